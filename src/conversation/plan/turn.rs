//! Weighs the written move against the drawn boards and the game as it stands.

use crate::conversation::decision::Refusal;
use crate::conversation::meaning::{Intent, Said};
use crate::engine::Move;
use crate::games::Game;

/// What a mail's drawings are to a game.
#[derive(PartialEq, Eq)]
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

pub(super) fn shows(intent: &Intent, game: &Game) -> Shows {
    if intent.drawn().is_empty() {
        return Shows::Nothing;
    }
    let (history, mut seen) = (game.pictures(), Shows::Earlier);
    for drawn in intent.drawn() {
        let next = game.turn_to(&drawn.picture).map(Shows::Next);
        seen = match (next, seen) {
            (Some(next), known @ Shows::Next(_)) if next != known => return Shows::Other,
            (Some(next), _) => next,
            (None, _) if !history.contains(&drawn.picture) => return Shows::Other,
            (None, Shows::Earlier) if history.first() == Some(&drawn.picture) => Shows::Current,
            (None, known) => known,
        };
    }
    seen
}

/// The turn that the mail makes, if it tries to make one. `stale` says that it answers an earlier position.
pub(super) fn intended(
    intent: &Intent,
    game: &Game,
    stale: bool,
) -> Option<Result<Vec<Move>, Refusal>> {
    let drawn = shows(intent, game);
    Some(match (&intent.said, drawn) {
        (Said::Torn(moves), _) => Err(unsure(moves, game)),
        (Said::Unreadable(text), _) => Err(Refusal::UnreadableMove(text.clone())),
        (Said::Move(notation), Shows::Next(turn)) => match game.read_turn(notation) {
            // The lines of one turn may be drawn in another order than they are written.
            Ok(written)
                if written.len() == turn.len() && written.iter().all(|mv| turn.contains(mv)) =>
            {
                Ok(written)
            }
            _ => Err(Refusal::Disagree(
                spelled(notation, game),
                Some(game.described(&turn)),
            )),
        },
        // "What if I went here?" above a board asks, and does not move.
        (_, Shows::Next(turn)) if intent.supposes => {
            Err(Refusal::Unsure(vec![game.described(&turn)]))
        }
        (_, Shows::Next(turn)) => Ok(turn),
        (Said::Move(_), _) if stale => Err(Refusal::Stale),
        (Said::Move(_), Shows::Earlier) => Err(Refusal::Stale),
        (Said::Move(notation), Shows::Other) => {
            Err(game.read_turn(notation).map_or_else(Refusal::Illegal, |_| {
                Refusal::Disagree(spelled(notation, game), None)
            }))
        }
        (_, Shows::Other) => Err(Refusal::BoardDoesNotFollow),
        (said, _) => match (said, &intent.drawings) {
            (_, Err(why)) => Err(Refusal::Illegal(why.clone())),
            (Said::Move(notation), _) => game.read_turn(notation).map_err(Refusal::Illegal),
            _ => return None,
        },
    })
}

pub(super) fn unsure(notations: &[String], game: &Game) -> Refusal {
    Refusal::Unsure(
        notations
            .iter()
            .take(6)
            .map(|notation| spelled(notation, game))
            .collect(),
    )
}

pub(super) fn spelled(notation: &str, game: &Game) -> String {
    game.read_turn(notation).map_or_else(
        |_| notation.chars().take(40).collect(),
        |turn| game.described(&turn),
    )
}
