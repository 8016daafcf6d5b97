//! What the search needs to know about k in a row.

use super::board::Board;
use super::geometry::MOST_CELLS;
use super::threats::Wins;
use crate::engine::{Candidate, Move, Outcome, Position, Rules, Side, TACTICAL, Tuning, WIN};

/// With more live lines than this, a search to the end is hopeless.
const PROVABLE_LINES: i32 = 200;
/// The worth of a line that lacks 1, 2, 3 or 4 marks, to the side to move and to the side that waits.
const WORTH: [[i32; 5]; 2] = [[0, 200, 36, 12, 2], [0, 60, 24, 9, 2]];
/// How much such a line recommends its free cells, likewise.
const PULL: [[i32; 5]; 2] = [[0, 0, 44, 20, 4], [0, 0, 36, 15, 3]];

impl Board {
    /// Erdős and Selfridge: a blocker can spoil every line of `side` while this stays below 2^row,
    /// or below half of that if `side` is to move.
    fn potential(&self, side: Side) -> i32 {
        let row = self.size().row;
        (1..=row)
            .map(|lacks| self.lacking[side.index()][lacks] << (row - lacks))
            .sum()
    }

    fn live_lines(&self) -> i32 {
        self.lacking.iter().flatten().sum()
    }

    /// How much the live lines through each cell recommend it.
    fn pulls(&self) -> [i32; MOST_CELLS] {
        let (row, mover) = (self.size().row, self.mover.index());
        let mut by_marks = [[0; 20]; 2];
        let small = self.tallies.len() as i32 * 2 <= PROVABLE_LINES;
        for (waits, weights) in by_marks.iter_mut().enumerate() {
            for (marks, weight) in weights.iter_mut().enumerate().take(row) {
                // Proofs are shortest when moves are ranked by the potential that they decide.
                *weight = if small {
                    1 << marks
                } else {
                    PULL[waits]
                        .get(row - marks)
                        .map_or(marks.min(1) as i32, |&pull| pull)
                };
            }
        }
        let mut pulls = [0; MOST_CELLS];
        for (line, tally) in self.tallies.iter().enumerate() {
            let (own, other) = (
                usize::from(tally.marks[mover]),
                usize::from(tally.marks[1 - mover]),
            );
            let pull = if other == 0 { by_marks[0][own] } else { 0 }
                + if own == 0 { by_marks[1][other] } else { 0 };
            if pull > 0 {
                self.gaps(line).for_each(|cell| pulls[cell] += pull);
            }
        }
        pulls
    }
}

impl Rules for Board {
    fn side_to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self
            .has_won(self.mover.other())
            .then_some(Outcome::Won(self.mover.other()));
        won.or((self.filled == self.cells.len()).then_some(Outcome::Draw))
    }

    fn legal_moves(&self) -> Vec<Move> {
        (0..self.cells.len())
            .filter(|&cell| self.cells[cell].is_none())
            .map(Move::at)
            .collect()
    }

    fn play(&mut self, mv: Move) {
        self.place(mv.index());
    }
}

impl Position for Board {
    fn undo(&mut self, mv: Move) {
        self.remove(mv.index());
    }

    fn key(&self) -> u64 {
        self.keys.into_iter().min().unwrap_or(0)
    }

    fn candidates(&self, out: &mut Vec<Candidate>) {
        let candidate = |cell: usize, priority: i32| Candidate {
            mv: Move::at(cell),
            priority,
        };
        for side in [self.mover, self.mover.other()] {
            if let Wins::One(cell) | Wins::Several(cell) = self.wins(side) {
                return out.push(candidate(cell, TACTICAL));
            }
        }
        let (first, pulls) = (out.len(), self.pulls());
        if let Some(defences) = self.fork_defences() {
            // Anything but these, or a four of our own, loses to the fork.
            out.extend(
                defences
                    .into_iter()
                    .flatten()
                    .map(|cell| candidate(cell, TACTICAL + pulls[cell])),
            );
            self.each_four(self.mover, |four| {
                if out[first..]
                    .iter()
                    .all(|known| known.mv.index() != four.cell)
                {
                    out.push(candidate(four.cell, pulls[four.cell]));
                }
            });
            if out.len() == first {
                self.each_fork(self.mover.other(), |[cell, ..]| {
                    out.push(candidate(cell, TACTICAL + pulls[cell]))
                });
                out.truncate(first + 1);
            }
            return;
        }
        let free = (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none());
        out.extend(
            free.map(|cell| candidate(cell, pulls[cell] * 16 + self.geometry.centrality[cell])),
        );
    }

    fn evaluate(&self) -> i32 {
        let worth = |side: Side, worth: [i32; 5]| {
            let lines = (1..self.size().row)
                .map(|lacks| self.lacking[side.index()][lacks] * worth.get(lacks).unwrap_or(&1));
            lines.sum::<i32>()
        };
        (worth(self.mover, WORTH[0]) - worth(self.mover.other(), WORTH[1])).clamp(-WIN / 2, WIN / 2)
    }

    fn settled(&self) -> Option<i32> {
        if let Some(outcome) = self.outcome() {
            Some(WIN * outcome.margin(self.mover))
        } else if self.lacking[self.mover.index()][1] > 0 {
            Some(WIN - 1)
        } else {
            matches!(self.wins(self.mover.other()), Wins::Several(_)).then_some(2 - WIN)
        }
    }

    fn provable(&self) -> bool {
        self.live_lines() <= PROVABLE_LINES
    }

    fn bounds(&self) -> (i32, i32) {
        if let Some(score) = self.settled() {
            return (score.signum(), score.signum());
        }
        let whole = 1 << self.size().row;
        (
            -i32::from(self.potential(self.mover.other()) >= whole),
            i32::from(2 * self.potential(self.mover) >= whole),
        )
    }

    fn tuning(&self) -> Tuning {
        let selective = Tuning {
            breadth: |depth| if depth > 0 { 6 + 2 * depth as usize } else { 1 },
            reduces: true,
            learns_order: false,
        };
        if self.cells.len() > 16 {
            selective
        } else {
            Tuning {
                learns_order: false,
                ..Tuning::EXHAUSTIVE
            }
        }
    }

    fn urgent(&self) -> bool {
        self.lacking[self.mover.other().index()][1] > 0 || self.fork_defences().is_some()
    }

    fn win_by_threats(&mut self, effort: &mut u32) -> Option<i32> {
        self.win_by_fours(effort)
    }
}
