//! The chess player: a book, a search and an evaluation of its own.

mod book;
mod evaluate;
mod exchange;
mod features;
mod levels;
mod margins;
mod network;
mod picker;
mod records;
mod root;
mod search;
mod squares;
#[cfg(feature = "tools")]
pub(crate) mod training;

use fastrand::Rng;

use super::history::{History, encode, legal_moves, side};
use crate::engine::{Finding, Level, Move, Player, Rules, ShouldStop, Value};
use root::DEEPEST;
use search::Search;

pub(super) struct Engine(pub History);

impl Player for Engine {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        let board = &self.0.board;
        if let Some(outcome) = self.0.outcome() {
            let margin = outcome.margin(side(board.side_to_move()));
            return Finding::of(None, Value::of(margin), 0);
        }
        let mut moves = book::moves(board);
        if moves.is_empty() {
            moves = legal_moves(board);
        }
        rng.shuffle(&mut moves);
        Search::new(&self.0, should_stop).deepen(moves, DEEPEST)
    }

    fn choose(&mut self, level: Level, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        let board = &self.0.board;
        let knows_the_line = board.fullmove_number() <= levels::moves_by_heart(level);
        let known = rng.choice(book::moves(board)).filter(|_| knows_the_line);
        match (known, legal_moves(board).as_slice()) {
            _ if self.0.outcome().is_some() => None,
            (Some(mv), _) | (_, &[mv]) => Some(encode(mv)),
            _ if level >= Level::Hard => self.analyze(rng, should_stop).best,
            _ => levels::choose(&self.0, level, rng, should_stop).map(encode),
        }
    }
}
