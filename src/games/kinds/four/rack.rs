//! The rules, and the estimate by which the weaker levels play.

use super::discs::{CELLS, Discs, ODD_ROWS, WIDTH, column, column_of, fours, fourths};
use crate::engine::{Candidate, Move, Outcome, Position, Rules, Side, scramble};

/// The frame with its discs. A move is a column.
#[derive(Clone, Default)]
pub(super) struct Rack {
    pub discs: Discs,
}

impl Rack {
    pub fn cell(&self, mv: Move) -> u64 {
        self.discs.playable() & column(mv.index())
    }

    /// The highest disc in the column of `mv`.
    pub fn top(&self, mv: Move) -> u64 {
        let taken = column(mv.index()) & !self.discs.free();
        taken & !(taken >> 1)
    }

    pub fn owner(&self, cell: u64) -> Option<Side> {
        let own = (self.discs.own & cell != 0).then_some(self.side_to_move());
        own.or((self.discs.other & cell != 0).then_some(self.side_to_move().other()))
    }
}

impl Rules for Rack {
    fn side_to_move(&self) -> Side {
        Side::BOTH[self.discs.count() as usize % 2]
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = (fours(self.discs.other) != 0).then(|| Outcome::Won(self.side_to_move().other()));
        won.or((self.discs.count() == CELLS).then_some(Outcome::Draw))
    }

    fn legal_moves(&self) -> Vec<Move> {
        (0..WIDTH)
            .map(Move::at)
            .filter(|&mv| self.cell(mv) != 0)
            .collect()
    }

    fn play(&mut self, mv: Move) {
        self.discs = self.discs.after(self.cell(mv));
    }
}

impl Position for Rack {
    fn undo(&mut self, mv: Move) {
        self.discs = Discs {
            own: self.discs.other & !self.top(mv),
            other: self.discs.own,
        };
    }

    fn key(&self) -> u64 {
        scramble(self.discs.exact_key())
    }

    fn candidates(&self, out: &mut Vec<Candidate>) {
        let sets = [self.discs.wins(), self.discs.safe(), self.discs.playable()];
        let cells = sets.into_iter().find(|&cells| cells != 0).unwrap_or(0);
        for cell in (0..WIDTH)
            .map(|index| cells & column(index))
            .filter(|&cell| cell != 0)
        {
            let index = column_of(cell);
            out.push(Candidate {
                mv: Move::at(index),
                priority: (index * (WIDTH - 1 - index)) as i32,
            });
        }
    }

    fn evaluate(&self) -> i32 {
        let worth = |discs: u64, side: Side| {
            let threats = fourths(discs) & self.discs.free();
            let lasting = threats & (ODD_ROWS << side.index());
            let central = discs & (column(2) | column(3) | column(4));
            let counts = [
                (threats, 40),
                (lasting, 50),
                (central, 15),
                (discs & column(3), 20),
            ];
            counts
                .map(|(cells, each)| cells.count_ones() as i32 * each)
                .iter()
                .sum::<i32>()
        };
        let mover = self.side_to_move();
        worth(self.discs.own, mover) - worth(self.discs.other, mover.other())
    }

    /// The solver does that far faster.
    fn provable(&self) -> bool {
        false
    }
}
