//! From a drawing in a mail to a game that can be played on.

use super::game::Game;
use super::rules::{Drawn, Kind, Setup};
use crate::engine::Side;

/// What a mail says beside its drawings.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clues<'a> {
    pub text: &'a str,
    /// The sender's last move, drawn or not yet.
    pub last_move: Option<&'a str>,
    pub sender: Option<Side>,
}

/// The game that `drawings` show, with the sender's last move made.
pub(crate) fn take_over(kind: &dyn Kind, drawings: &[Drawn], clues: Clues) -> Result<Game, String> {
    let (drawn, others) = drawings
        .split_last()
        .ok_or("There is no board in your mail.")?;
    let game = choose(possible_games(kind, drawn, clues)?, clues)?;
    let history = game.pictures();
    let agrees = |other: &Drawn| {
        let before = || {
            possible_games(
                kind,
                other,
                Clues {
                    last_move: None,
                    ..clues
                },
            )
            .unwrap_or_default()
        };
        history.contains(&other.picture)
            || before()
                .iter()
                .any(|earlier| earlier.is_untouched() || earlier.turn_to(&drawn.picture).is_some())
    };
    if others.iter().all(agrees) {
        Ok(game)
    } else {
        Err("Your mail shows positions that differ.".into())
    }
}

fn possible_games(kind: &dyn Kind, drawn: &Drawn, clues: Clues) -> Result<Vec<Game>, String> {
    let setups = kind.setups(drawn, clues.text, clues.last_move.is_some())?;
    let restore = |Setup {
                       variant,
                       start,
                       moves,
                   }: &Setup| {
        Game::restore(variant, start.as_deref(), moves.iter().map(String::as_str))
    };
    let opening = setups.first().and_then(|setup| {
        as_opening(&setup.variant, drawn, clues).filter(|_| setup.moves.is_empty())
    });
    if let Some(opening) = opening {
        return Ok(vec![opening]);
    }
    let (games, faults): (Vec<_>, Vec<_>) = setups.iter().map(restore).partition(Result::is_ok);
    if games.is_empty() {
        faults.into_iter().collect()
    } else {
        games.into_iter().collect()
    }
}

/// A drawing of the opening position, or of one move after it, needs no stored start.
fn as_opening(variant: &str, drawn: &Drawn, clues: Clues) -> Option<Game> {
    let mut game = Game::new(variant).ok()?;
    if game.rules().picture() != drawn.picture {
        let turn = game.turn_to(&drawn.picture)?;
        let other_move = clues
            .last_move
            .and_then(|last| game.read_turn(last).ok())
            .is_some_and(|last| last != turn);
        if other_move && clues.sender == Some(Side::First) {
            return None;
        }
        game.play_turn(&turn);
    }
    Some(game)
}

/// Narrows `games` to the one that fits the sender's move and side.
fn choose(mut games: Vec<Game>, clues: Clues) -> Result<Game, String> {
    if let Some(notation) = clues.last_move {
        let last = notation.rsplit(',').next().unwrap_or(notation).trim();
        let is_due = |game: &Game| {
            clues.sender == Some(game.side_to_move()) && game.read_turn(notation).is_ok()
        };
        let drawn_already =
            |game: &Game| !game.is_untouched() && game.rules().could_follow(last) && !is_due(game);
        if games.iter().any(drawn_already) {
            games.retain(drawn_already);
        } else {
            let turns: Vec<_> = games.iter().map(|game| game.read_turn(notation)).collect();
            if !turns.iter().any(Result::is_ok) {
                turns.iter().cloned().try_for_each(|turn| turn.map(drop))?;
            }
            let played = |(mut game, turn): (Game, Result<Vec<_>, _>)| {
                turn.ok().map(|turn| game.play_turn(&turn)).map(|()| game)
            };
            games = games.into_iter().zip(turns).filter_map(played).collect();
        }
    }
    if games.len() > 1 {
        games.retain(|game| Some(game.side_to_move().other()) == clues.sender);
    }
    let game = games
        .pop()
        .ok_or("I can't tell whose move it is on that board. Please say which side you play.")?;
    match clues.sender {
        Some(sender)
            if !game.is_opening()
                && !game.is_over()
                && sender == game.side_to_move()
                && clues.last_move.is_some() =>
        {
            Err(format!(
                "You play {}, but on that board the last move was not yours.",
                game.side_name(sender)
            ))
        }
        _ => Ok(game),
    }
}
