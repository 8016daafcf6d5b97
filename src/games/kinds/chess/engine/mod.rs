//! The chess player: a book, a search and an evaluation of its own.

mod book;
mod evaluate;
mod exchange;
mod features;
mod margins;
mod network;
mod picker;
mod root;
mod search;
mod squares;
mod statistics;
mod styles;
#[cfg(feature = "tools")]
pub(crate) mod training;

use fastrand::Rng;

use super::history::{ChessMove, History, decode, encode, legal_moves};
use crate::engine::{Finding, Move, Player, Rules, ShouldStop, Style, Value};
use root::DEEPEST;
use search::Search;

pub(super) struct Engine {
    history: History,
    /// What it may play. A finished game has nothing.
    moves: Vec<ChessMove>,
}

impl Engine {
    pub fn new(history: &History) -> Engine {
        Engine {
            history: history.clone(),
            moves: match history.outcome() {
                Some(_) => Vec::new(),
                None => legal_moves(&history.board),
            },
        }
    }

    fn book_moves(&self) -> Vec<ChessMove> {
        let mut known = book::moves(&self.history.board);
        known.retain(|mv| self.moves.contains(mv));
        known
    }
}

impl Player for Engine {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        if let Some(outcome) = self.history.outcome().filter(|_| self.moves.is_empty()) {
            let margin = outcome.margin(self.history.side_to_move());
            return Finding::of(None, Value::of(margin), 0);
        }
        let mut moves = self.book_moves();
        if moves.is_empty() {
            moves = self.moves.clone();
        }
        rng.shuffle(&mut moves);
        Search::new(&self.history, should_stop).deepen(moves, DEEPEST)
    }

    fn choose(&mut self, style: Style, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        let knows_the_line = self.history.board.fullmove_number() <= styles::moves_by_heart(style);
        let known = rng.choice(self.book_moves()).filter(|_| knows_the_line);
        match (known, self.moves.as_slice()) {
            (_, []) => None,
            (Some(mv), _) | (_, &[mv]) => Some(encode(mv)),
            _ if style >= Style::Search => self.analyze(rng, should_stop).best,
            _ => styles::choose(&self.history, self.moves.clone(), style, rng, should_stop)
                .map(encode),
        }
    }

    fn keep_to(&mut self, moves: &[Move]) {
        self.moves = moves.iter().map(|&mv| decode(mv)).collect();
    }
}
