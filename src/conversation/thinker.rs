//! The bot's own moves and judgements.

use fastrand::Rng;

use super::records::{Match, Status};
use crate::engine::{Level, Move, Outcome, POINT, Value};
use crate::games::Game;

/// A level game of this many plies may be agreed drawn.
const LONG_GAME: usize = 60;

/// The leave to search.
pub(crate) struct Thinker<'a> {
    pub rng: Rng,
    /// Called before each move, and gives its `should_stop`.
    pub timer: &'a dyn Fn() -> Box<dyn FnMut() -> bool + 'a>,
}

impl Thinker<'_> {
    pub(super) fn turn(&mut self, game: &Game, level: Level) -> Vec<Move> {
        game.choose_turn(level, &mut self.rng, self.timer)
    }

    /// Makes the bot's move if it has one, and notes how the game then stands.
    pub(super) fn answer(&mut self, game: &mut Match) -> Option<String> {
        let turn = if game.game.side_to_move() == game.bot {
            self.turn(&game.game, game.level)
        } else {
            Vec::new()
        };
        let written = game.game.written(&turn);
        game.game.play_turn(&turn);
        game.status = match game.game.outcome() {
            None => Status::Open,
            Some(Outcome::Draw) => Status::Draw,
            Some(Outcome::Won(side)) if side == game.bot => Status::BotWon,
            Some(Outcome::Won(_)) => Status::PlayerWon,
        };
        (!turn.is_empty()).then_some(written)
    }

    pub(super) fn accepts_draw(&mut self, game: &Match) -> bool {
        let finding = game.game.search(&mut self.rng, &mut (self.timer)());
        let ours = if game.game.side_to_move() == game.bot {
            finding.score
        } else {
            -finding.score
        };
        let content_with = if game.game.moves().len() >= LONG_GAME {
            POINT / 4
        } else {
            -POINT
        };
        finding.value == Value::Draw || ours <= content_with
    }
}
