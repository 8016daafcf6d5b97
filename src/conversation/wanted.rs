//! Works out which game a challenge asks for, and from which position.

use std::slice;

use super::notes::Note;
use super::turn::which_move;
use crate::engine::Side;
use crate::games::{Clues, DEFAULT, Game, KINDS, Kind, take_over};
use crate::reading::{Reading, Said};
use crate::text::Message;

/// Where a new game begins.
pub(super) struct Beginning {
    /// With the sender's move made, if they made one.
    pub game: Game,
    /// The side that the sender names, or that their move shows.
    pub side: Option<Side>,
    /// What the mail says of a move.
    pub said: Said,
}

/// The opening position of the variant that is asked for. `earlier` is meant unless the mail names another.
pub(super) fn wanted(
    reading: &Reading,
    earlier: Option<&Game>,
    in_thread: bool,
) -> Result<Game, Message> {
    let named = reading.named_game(in_thread);
    if named.is_unknown {
        return Err(Note::UnknownGame.into());
    }
    let kind = named
        .kind
        .or_else(|| drawn_kind(reading))
        .or(earlier.map(Game::kind))
        .unwrap_or(DEFAULT);
    let variant = kind.variant(&named.words)?;
    let says_nothing_new = !named.is_in_text && kind.variant(&[]).as_ref() == Ok(&variant);
    match earlier {
        Some(earlier) if earlier.kind() == kind && says_nothing_new => {
            Game::open(earlier.variant())
        }
        _ => Game::open(&variant),
    }
}

/// The kind of game that the mail draws a position of.
fn drawn_kind(reading: &Reading) -> Option<&'static dyn Kind> {
    let taken = KINDS.iter().rev().filter_map(|&kind| {
        let drawn = reading.drawn(kind).ok().filter(|drawn| !drawn.is_empty())?;
        Some((kind, take_over(&drawn, Clues::default())))
    });
    // A blank grid of dots looks just like the key to tic-tac-toe.
    let taken = taken.filter(|(_, game)| !game.as_ref().is_ok_and(Game::is_untouched));
    taken
        .min_by_key(|(_, game)| game.is_err())
        .map(|(kind, _)| kind)
}

/// Whether the mail draws a start position of this kind of game, with at most one move.
pub(super) fn draws_an_opening(reading: &Reading, game: &Game) -> bool {
    let drawn = reading.drawn(game.kind()).unwrap_or_default();
    let words = reading.named_game(true).words;
    let clues = Clues {
        words: &words,
        variant: game.variant(),
        ..Clues::default()
    };
    let is_opening = |drawn| {
        let taken = take_over(slice::from_ref(drawn), clues);
        taken.is_ok_and(|game| game.is_opening() && !(game.is_untouched() && reading.has_echo))
    };
    !drawn.is_empty() && drawn.iter().all(is_opening)
}

/// The game may be over, if that is what the mail draws. `game` is the opening position that is wanted.
pub(super) fn beginning(
    reading: &Reading,
    mut game: Game,
    follows: Option<&Game>,
) -> Result<Beginning, Message> {
    let mut drawn = reading.drawn_at_start(game.kind())?;
    // The board of the game just finished is a keepsake, not a position to take over.
    let keepsake = follows
        .filter(|old| !old.is_opening())
        .map(|old| old.state().picture());
    drawn.retain(|drawn| Some(drawn.picture()) != keepsake);
    // Blank boards of several sizes offer a choice, which the words or the default settle.
    let is_blank = |drawn| {
        take_over(slice::from_ref(drawn), Clues::default()).is_ok_and(|game| game.is_untouched())
    };
    if drawn.len() > 1 && drawn.iter().all(is_blank) {
        drawn.clear();
    }

    let (words, variant) = (
        reading.named_game(follows.is_some()).words,
        game.variant().to_owned(),
    );
    let side = reading.side();
    let mut clues = Clues {
        words: &words,
        variant: &variant,
        last_move: None,
        sender: side,
    };
    // Words such as "centre" depend on the board that is drawn.
    let board = take_over(&drawn, clues)
        .ok()
        .filter(|drawn| !drawn.is_opening() || drawn.variant() != variant);
    let said = match reading.opening_move(board.as_ref().unwrap_or(&game)) {
        Said::Torn(notations) if reading.has_move_line() => {
            return Err(which_move(&notations, &game).into());
        }
        Said::Unreadable(text) => return Err(Note::UnreadableMove { text }.into()),
        // A bare number that is no move is part of the variant, or of small talk.
        Said::Move(notation)
            if notation.parse::<u32>().is_ok()
                && game.read_turn(&notation).is_err()
                && !reading.has_move_line() =>
        {
            Said::Nothing
        }
        Said::Move(notation)
            if drawn.len() < 2 && !game.choices(&notation).is_empty() && board.is_none() =>
        {
            drawn.clear();
            Said::Likely(notation)
        }
        said => said,
    };
    if let Said::Move(notation) = &said {
        clues.last_move = Some(notation);
    }
    if !drawn.is_empty() {
        game = take_over(&drawn, clues)?;
    } else if let Some(notation) = clues.last_move.filter(|_| side != Some(Side::Second)) {
        game.play_turn(&game.read_turn(notation)?);
    }
    let has_moved =
        (!game.is_untouched()).then(|| game.last_mover().unwrap_or(game.side_to_move().other()));
    Ok(Beginning {
        side: side.or(has_moved),
        game,
        said,
    })
}
