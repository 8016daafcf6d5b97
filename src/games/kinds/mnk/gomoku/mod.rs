//! The player of five in a row on large boards.

mod field;
mod fours;
mod margins;
mod search;
mod shapes;
mod styles;
#[cfg(feature = "tools")]
pub(crate) mod training;

use fastrand::Rng;

use super::board::Board;
use super::geometry::Size;
use crate::engine::{Finding, Move, Player, Rules, ShouldStop, Style};
use field::Field;
use search::Search;

/// On fewer cells, the general search can often prove the result.
const FEWEST_CELLS: usize = 81;

pub(super) struct Engine(Field);

impl Engine {
    /// `None` for a game that is over, or of another kind.
    pub fn new(board: &Board) -> Option<Engine> {
        let size = board.size();
        let suits = size.row == Size::GOMOKU.row && size.cells() >= FEWEST_CELLS;
        (suits && board.outcome().is_none()).then(|| Engine(Field::new(board)))
    }
}

impl Player for Engine {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        Search::new(self.0.clone(), should_stop).deepen(rng)
    }

    fn choose(&mut self, style: Style, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        let field = &self.0;
        let point = match style {
            Style::Guess => styles::novice(field, rng),
            Style::Glance => styles::beginner(field, rng),
            _ if field.forced().is_some() => field.forced(),
            Style::Look => styles::club_player(field, rng, should_stop),
            _ => return self.analyze(rng, should_stop).best,
        };
        point.map(|point| self.0.as_move(point))
    }
}
