//! The exact search: null-window alpha-beta to the end of the game, with no estimate in it.

use super::clock::Halted;
use super::position::{Move, Position};
use super::searcher::Searcher;
use super::table::Bound;

impl Searcher<'_> {
    /// The sign of the final margin, and the first of `moves` that keeps it.
    pub(super) fn prove(&mut self, moves: &[Move]) -> Result<(i32, Option<Move>), Halted> {
        for goal in [1, 0] {
            if self.reaches(goal)? {
                for &mv in moves {
                    if self.keeps(mv, goal)? {
                        return Ok((goal, Some(mv)));
                    }
                }
            }
        }
        Ok((-1, None))
    }

    /// Whether `mv` secures a final margin of at least `goal`.
    pub(super) fn keeps(&mut self, mv: Move, goal: i32) -> Result<bool, Halted> {
        self.after(mv, |next, again| {
            if again {
                next.reaches(goal)
            } else {
                next.reaches(1 - goal).map(|yes| !yes)
            }
        })
    }

    /// How many answers to `mv` would cost the opponent the margin `goal` that they could have had.
    /// Counting stops once it cannot exceed `to_beat`.
    pub(super) fn traps(&mut self, mv: Move, goal: i32, to_beat: usize) -> Result<usize, Halted> {
        self.after(mv, |next, again| {
            if again {
                // The opponent does not answer yet, and what was won is worth more than a trap.
                return Ok(usize::MAX);
            }
            let answers = if next.position.outcome().is_some() {
                Vec::new()
            } else {
                next.position.legal_moves()
            };
            let mut possible = answers.len();
            for answer in answers {
                if possible <= to_beat {
                    break;
                }
                possible -= usize::from(next.keeps(answer, goal)?);
            }
            Ok(possible)
        })
    }

    fn reaches(&mut self, goal: i32) -> Result<bool, Halted> {
        self.visit()?;
        if let Some(known) = decided(self.position.bounds(), goal) {
            return Ok(known);
        }
        let (key, gain) = (self.position.key(), goal - Position::lead(self.position));
        let entry = self.table.get(key);
        if let Some(known) = decided((entry.least.into(), entry.most.into()), gain) {
            return Ok(known);
        }

        let (first, nodes_before) = (self.moves.len(), self.clock.nodes);
        self.position.candidates(&mut self.moves);
        self.order(first, None);
        let (mut index, mut reached) = (first, false);
        while let Some(candidate) = self.pick(index) {
            if self.keeps(candidate.mv, goal)? {
                reached = true;
                break;
            }
            index += 1;
        }
        let work = (self.clock.nodes - nodes_before + 1).ilog2();
        if reached && self.moves.len() > first + 1 {
            self.learn(first, index, work as i32);
        }
        self.moves.truncate(first);

        let entry = self.table.entry(key);
        if reached {
            entry.least = gain as i8;
        } else {
            entry.most = (gain - 1) as i8;
        }
        if entry.bound == Bound::None {
            entry.depth = entry.depth.max(work as u8);
        }
        Ok(reached)
    }
}

fn decided((least, most): (i32, i32), goal: i32) -> Option<bool> {
    (least >= goal || most < goal).then_some(least >= goal)
}
