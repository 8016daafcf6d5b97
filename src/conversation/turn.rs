//! The move that a mail makes: what it writes, held against what it draws.

use super::intent::Request;
use super::notes::Note;
use crate::engine::Move;
use crate::games::Game;
use crate::reading::{Meaning, Reading, Said};
use crate::text::Arg;

const LONGEST_QUOTE: usize = 40;

/// What a mail's drawings are to a game.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Shows {
    Nothing,
    /// The position as it stands.
    Current,
    /// The position after this turn.
    Next(Vec<Move>),
    /// Only positions that the game has left behind.
    Earlier,
    /// A position that is not of this game, or two different next ones.
    Other,
}

pub(super) fn shows(reading: &Reading, game: &Game) -> Shows {
    let mut seen = Shows::Nothing;
    for drawn in reading.drawn(game.kind()).unwrap_or_default() {
        let picture = drawn.picture();
        seen = match (game.turn_to(&picture).map(Shows::Next), seen) {
            (Some(next), known @ Shows::Next(_)) if next != known => return Shows::Other,
            (Some(next), _) => next,
            (None, known @ Shows::Next(_)) if picture == game.state().picture() => known,
            (None, _) if picture == game.state().picture() => Shows::Current,
            (None, _) if !game.has_passed(&picture) => return Shows::Other,
            (None, Shows::Nothing) => Shows::Earlier,
            (None, known) => known,
        };
    }
    seen
}

/// A notation as a sentence has it, legal or not.
pub(super) fn spelled(notation: &str, game: &Game) -> Arg {
    match game.read_turn(notation) {
        Ok(turn) => game.tell(&turn).described,
        Err(_) => notation
            .chars()
            .take(LONGEST_QUOTE)
            .collect::<String>()
            .into(),
    }
}

pub(super) fn to_play(notation: &str, game: &Game) -> Request {
    match game.read_turn(notation) {
        Ok(turn) => Request::Move(turn),
        Err(_) if !game.choices(notation).is_empty() => Request::LikelyMove(notation.into()),
        Err(why) => Request::BadMove(why),
    }
}

pub(super) fn which_move(notations: &[String], game: &Game) -> Note {
    Note::WhichMove {
        turns: notations
            .iter()
            .map(|notation| spelled(notation, game))
            .collect(),
    }
}

/// `is_stale` says whether the mail answers a position that the game has left.
pub(super) fn turn(reading: &Reading, meaning: &Meaning, game: &Game, is_stale: bool) -> Request {
    let bad = |why: Note| Request::BadMove(why.into());
    let drawings = reading.drawn(game.kind()).unwrap_or_default();
    let mismatch = || {
        game.state().mismatch(
            &drawings
                .last()
                .map(|drawn| drawn.picture())
                .unwrap_or_default(),
        )
    };
    let leads_to_drawing = |turn: &[Move]| {
        let mut next = game.clone();
        next.play_turn(turn);
        drawings
            .iter()
            .all(|drawn| drawn.picture() == next.state().picture())
    };
    let ask = |turn: &[Move]| Request::LikelyMove(game.notation(turn));
    match (&meaning.said, shows(reading, game)) {
        (Said::Unreadable(text), _) => bad(Note::UnreadableMove { text: text.clone() }),
        (Said::Move(notation), Shows::Next(drawn)) => match game.read_turn(notation) {
            // The lines of one turn may be drawn in another order than they are written.
            Ok(turn) if turn.len() == drawn.len() && turn.iter().all(|mv| drawn.contains(mv)) => {
                Request::Move(turn)
            }
            _ => bad(Note::BoardShowsOther {
                written: spelled(notation, game),
                drawn: game.tell(&drawn).described,
            }),
        },
        // "What if I went here?" above a board asks, and does not move.
        (_, Shows::Next(drawn)) if meaning.wavers => ask(&drawn),
        (Said::Likely(notation), Shows::Next(drawn))
            if game.read_turn(notation).as_ref() != Ok(&drawn) =>
        {
            ask(&drawn)
        }
        (Said::Torn(_), Shows::Next(drawn)) if reading.has_move_line() => ask(&drawn),
        (_, Shows::Next(drawn)) => Request::Move(drawn),
        (Said::Move(_) | Said::Likely(_), _) if is_stale => bad(Note::Stale),
        (Said::Move(_), Shows::Earlier) => bad(Note::Stale),
        (Said::Move(notation), Shows::Other) => match game.read_turn(notation) {
            // A drawing may fit several moves, and so show none.
            Ok(turn) if leads_to_drawing(&turn) => Request::Move(turn),
            Ok(_) => bad(Note::BoardDisagrees {
                written: spelled(notation, game),
                why: mismatch(),
            }),
            Err(_) => to_play(notation, game),
        },
        (_, Shows::Other) => Request::BadMove(mismatch()),
        _ if let Err(why) = reading.drawn(game.kind()) => Request::BadMove(why),
        (Said::Move(notation), _) => to_play(notation, game),
        (Said::Likely(notation), _) => Request::LikelyMove(notation.clone()),
        (Said::Torn(notations), _) => bad(which_move(notations, game)),
        (Said::Nothing, _) => Request::Nothing,
    }
}
