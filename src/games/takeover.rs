//! From a drawing in a mail to a game that can be played on.

use std::sync::Arc;

use super::drawing::{Clues, Drawn};
use super::game::Game;
use super::messages::Common;
use crate::engine::Side;
use crate::text::Message;

/// The game that `drawings` show, with the sender's last move made.
pub(crate) fn take_over(drawings: &[Arc<dyn Drawn>], clues: Clues) -> Result<Game, Message> {
    let (last, others) = drawings.split_last().ok_or(Common::NoBoard)?;
    let game = choose(possible_games(last.as_ref(), clues)?, clues)?;
    let without_move = Clues {
        last_move: None,
        ..clues
    };
    let agrees = |other: &Arc<dyn Drawn>| {
        let picture = other.picture();
        let leads_on =
            |earlier: &Game| earlier.is_untouched() || earlier.turn_to(&last.picture()).is_some();
        picture == game.state().picture()
            || game.has_passed(&picture)
            || possible_games(other.as_ref(), without_move)
                .is_ok_and(|games| games.iter().any(leads_on))
    };
    if others.iter().all(agrees) {
        Ok(game)
    } else {
        Err(Common::BoardsDiffer.into())
    }
}

fn possible_games(drawn: &dyn Drawn, clues: Clues) -> Result<Vec<Game>, Message> {
    let setups = drawn.setups(clues)?;
    let unplayed = setups.first().filter(|setup| setup.moves.is_empty());
    if let Some(opening) = unplayed.and_then(|setup| as_opening(&setup.variant, drawn, clues)) {
        return Ok(vec![opening]);
    }
    any_ok(setups.iter().map(Game::replay))
}

/// The results that are sound; or, if none is, the first fault.
fn any_ok(results: impl Iterator<Item = Result<Game, Message>>) -> Result<Vec<Game>, Message> {
    let (games, faults): (Vec<_>, Vec<_>) = results.partition(Result::is_ok);
    if games.is_empty() { faults } else { games }
        .into_iter()
        .collect()
}

/// A drawing of the opening position, or of one move after it, needs no stored start.
fn as_opening(variant: &str, drawn: &dyn Drawn, clues: Clues) -> Option<Game> {
    let mut game = Game::open(variant).ok()?;
    if game.state().picture() != drawn.picture() {
        let turn = game.turn_to(&drawn.picture())?;
        let written = clues.last_move.and_then(|last| game.read_turn(last).ok());
        if written.is_some_and(|written| written != turn) && clues.sender == Some(Side::First) {
            return None;
        }
        game.play_turn(&turn);
    }
    Some(game)
}

/// Narrows `games` to the one that fits the sender's move and side.
fn choose(mut games: Vec<Game>, clues: Clues) -> Result<Game, Message> {
    if let Some(notation) = clues.last_move {
        let last = notation.rsplit(", ").next().unwrap_or(notation);
        let is_due = |game: &Game| {
            clues.sender == Some(game.side_to_move()) && game.read_turn(notation).is_ok()
        };
        let is_drawn =
            |game: &Game| !game.is_untouched() && game.state().could_follow(last) && !is_due(game);
        if games.iter().any(is_drawn) {
            games.retain(is_drawn);
        } else {
            games = any_ok(games.into_iter().map(|mut game| {
                game.play_turn(&game.read_turn(notation)?);
                Ok(game)
            }))?;
        }
    }
    if games.len() > 1 {
        games.retain(|game| Some(game.side_to_move().other()) == clues.sender);
    }
    let game = games.pop().ok_or(Common::WhoseMove)?;
    let claims_a_move = clues.last_move.is_some() && !game.is_opening() && !game.is_over();
    if claims_a_move && clues.sender == Some(game.side_to_move()) {
        let side = game.facts().side(game.side_to_move());
        return Err(Common::LastMoveNotYours { side }.into());
    }
    Ok(game)
}
