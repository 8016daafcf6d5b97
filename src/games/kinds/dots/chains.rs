//! Chains of boxes: which moves are worth trying, and who will be made to open what.

use super::lattice::{Lattice, Lines, OUTSIDE, each};
use crate::engine::{Candidate, Move, POINT, TACTICAL};

/// With more safe moves left than this, a forecast is noise.
const FORESEEN_SAFE_MOVES: i32 = 6;

/// What is left to play for.
#[derive(Clone, Copy)]
pub(super) struct Web {
    pub free: Lines,
    /// How many sides each box lacks. The outside always lacks plenty.
    pub lacks: [u8; OUTSIDE + 1],
}

/// A run of boxes that lack two sides each.
struct Run {
    boxes: i32,
    lines: Lines,
    /// The box that ends it.
    end: usize,
}

impl Web {
    pub fn new(lattice: &Lattice) -> Web {
        let mut lacks = [4; OUTSIDE + 1];
        lacks[OUTSIDE] = 100;
        Web {
            free: (1 << lattice.ends.len()) - 1,
            lacks,
        }
    }

    /// Returns how many boxes the line closes.
    pub fn draw(&mut self, lattice: &Lattice, line: usize) -> i32 {
        self.free ^= 1 << line;
        let close = |square: usize| {
            self.lacks[square] -= 1;
            i32::from(self.lacks[square] == 0)
        };
        lattice.beside[line].map(close).iter().sum()
    }

    pub fn erase(&mut self, lattice: &Lattice, line: usize) {
        self.free ^= 1 << line;
        lattice.beside[line]
            .into_iter()
            .for_each(|square| self.lacks[square] += 1);
    }

    pub fn can_capture(&self) -> bool {
        self.lacks.contains(&1)
    }

    fn is_safe(&self, lattice: &Lattice, line: usize) -> bool {
        lattice.beside[line]
            .iter()
            .all(|&square| self.lacks[square] > 2)
    }

    /// Leaves `from` through `line`, and goes on while the boxes lack two sides.
    fn follow(&self, lattice: &Lattice, from: usize, mut line: usize) -> Run {
        let mut run = Run {
            boxes: 0,
            lines: 0,
            end: from,
        };
        loop {
            run.lines |= 1 << line;
            run.end = lattice.beside[line][0] + lattice.beside[line][1] - run.end;
            if self.lacks[run.end] != 2 || run.end == from {
                return run;
            }
            run.boxes += 1;
            line = (lattice.sides[run.end] & self.free & !(1 << line)).trailing_zeros() as usize;
        }
    }

    /// Every chain and loop that could be opened: its run, and whether it is a loop.
    fn chains(&self, lattice: &Lattice) -> impl Iterator<Item = (Run, bool)> {
        let mut seen: Lines = 0;
        (0..lattice.sides.len())
            .filter(|&square| self.lacks[square] == 2)
            .filter_map(move |square| {
                let mut exits = each(lattice.sides[square] & self.free & !seen);
                let one = self.follow(lattice, square, exits.next()?);
                let is_loop = one.end == square;
                let other = exits
                    .next()
                    .filter(|_| !is_loop)
                    .map(|line| self.follow(lattice, square, line));
                let (boxes, lines) = other.map_or((0, 0), |other| (other.boxes, other.lines));
                seen |= one.lines | lines;
                Some((
                    Run {
                        boxes: one.boxes + boxes + 1,
                        lines: one.lines | lines,
                        end: one.end,
                    },
                    is_loop,
                ))
            })
    }

    pub fn candidates(&self, lattice: &Lattice, out: &mut Vec<Candidate>) {
        let mut add = |line: usize, priority: i32| {
            out.push(Candidate {
                mv: Move::at(line),
                priority,
            })
        };
        if let Some((take, decline)) = self.capture(lattice) {
            add(take, TACTICAL + 1);
            return decline.into_iter().for_each(|line| add(line, TACTICAL));
        }
        each(self.free)
            .filter(|&line| self.is_safe(lattice, line) && lattice.twin[line] & self.free == 0)
            .for_each(|line| add(line, 0));
        for (chain, _) in self.chains(lattice) {
            // Any line opens a chain as well as any other, but a pair is opened in the middle,
            // where the opponent cannot decline it.
            let inner = each(chain.lines).find(|&line| {
                lattice.beside[line]
                    .iter()
                    .all(|&square| self.lacks[square] == 2)
            });
            add(
                inner.unwrap_or(chain.lines.trailing_zeros() as usize),
                -2_000 * chain.boxes,
            );
        }
    }

    /// The line that takes a box now, and the one that instead gives up the last two or four to keep control.
    fn capture(&self, lattice: &Lattice) -> Option<(usize, Option<usize>)> {
        let mut choice: Option<(usize, Run)> = None;
        for square in (0..lattice.sides.len()).filter(|&square| self.lacks[square] == 1) {
            let take = (lattice.sides[square] & self.free).trailing_zeros() as usize;
            let run = self.follow(lattice, square, take);
            if run.boxes != if self.lacks[run.end] == 1 { 2 } else { 1 } {
                return Some((take, None));
            }
            match &choice {
                Some((_, known)) if known.lines == run.lines => {}
                // Only one offer need be kept for declining: the one that costs two boxes rather than four.
                Some((other, known)) => {
                    return Some((
                        if known.boxes > run.boxes {
                            *other
                        } else {
                            take
                        },
                        None,
                    ));
                }
                None => choice = Some((take, run)),
            }
        }
        let (take, run) = choice?;
        let next = lattice.beside[take]
            .into_iter()
            .find(|&square| self.lacks[square] == 2)?;
        Some((
            take,
            each(lattice.sides[next] & run.lines & !(1 << take)).next(),
        ))
    }

    /// A guess at the mover's net gain: safe moves are made as they come, then chains are opened smallest first.
    pub fn forecast(mut self, lattice: &Lattice) -> i32 {
        if self.can_capture() {
            return 0;
        }
        let mut safe_moves = 0;
        for line in each(self.free) {
            if self.is_safe(lattice, line) {
                safe_moves += 1;
                if safe_moves > FORESEEN_SAFE_MOVES {
                    return 0;
                }
                self.draw(lattice, line);
            }
        }
        let sign = if safe_moves % 2 == 0 { 1 } else { -1 };
        sign * self.gain_of_opener(lattice) * POINT / (1 + 2 * safe_moves)
    }

    fn gain_of_opener(&mut self, lattice: &Lattice) -> i32 {
        // A loop costs its taker four boxes to decline, so it is opened before a chain of its size.
        let cheapest = self
            .chains(lattice)
            .min_by_key(|(chain, is_loop)| 2 * chain.boxes - 3 * i32::from(*is_loop));
        let Some((chain, is_loop)) = cheapest else {
            return 0;
        };
        let mut boxes: i32 = each(chain.lines).map(|line| self.draw(lattice, line)).sum();
        while let Some(square) = self.lacks.iter().position(|&lacks| lacks == 1) {
            boxes += self.draw(
                lattice,
                (lattice.sides[square] & self.free).trailing_zeros() as usize,
            );
        }
        let rest = self.gain_of_opener(lattice);
        let declining = boxes - if is_loop { 8 } else { 4 } - rest;
        -if boxes <= 2 {
            boxes + rest
        } else {
            declining.max(boxes + rest)
        }
    }
}
