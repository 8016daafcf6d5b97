//! Chains of boxes: which moves are worth trying, and who will be made to open what.

use super::grid::{Grid, Lines, OUTSIDE, each};
use crate::engine::{Candidate, LOUD, Move, POINT};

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
    pub fn new(grid: &Grid) -> Web {
        let mut lacks = [4; OUTSIDE + 1];
        lacks[OUTSIDE] = 100;
        Web {
            free: (1 << grid.ends.len()) - 1,
            lacks,
        }
    }

    /// Returns how many boxes the line closes.
    pub fn draw(&mut self, grid: &Grid, line: usize) -> i32 {
        self.free ^= 1 << line;
        let close = |square: usize| {
            self.lacks[square] -= 1;
            i32::from(self.lacks[square] == 0)
        };
        grid.beside[line].map(close).iter().sum()
    }

    pub fn erase(&mut self, grid: &Grid, line: usize) {
        self.free ^= 1 << line;
        grid.beside[line]
            .into_iter()
            .for_each(|square| self.lacks[square] += 1);
    }

    pub fn can_capture(&self) -> bool {
        self.lacks.contains(&1)
    }

    fn is_safe(&self, grid: &Grid, line: usize) -> bool {
        grid.beside[line]
            .iter()
            .all(|&square| self.lacks[square] > 2)
    }

    /// Leaves `from` through `line`, and goes on while the boxes lack two sides.
    fn follow(&self, grid: &Grid, from: usize, mut line: usize) -> Run {
        let mut run = Run {
            boxes: 0,
            lines: 0,
            end: from,
        };
        loop {
            run.lines |= 1 << line;
            run.end = grid.beside[line][0] + grid.beside[line][1] - run.end;
            if self.lacks[run.end] != 2 || run.end == from {
                return run;
            }
            run.boxes += 1;
            line = (grid.sides[run.end] & self.free & !(1 << line)).trailing_zeros() as usize;
        }
    }

    /// Every chain and loop that could be opened: its run, and whether it is a loop.
    fn chains(&self, grid: &Grid) -> impl Iterator<Item = (Run, bool)> {
        let mut seen: Lines = 0;
        (0..grid.sides.len())
            .filter(|&square| self.lacks[square] == 2)
            .filter_map(move |square| {
                let mut exits = each(grid.sides[square] & self.free & !seen);
                let one = self.follow(grid, square, exits.next()?);
                let is_loop = one.end == square;
                let other = exits
                    .next()
                    .filter(|_| !is_loop)
                    .map(|line| self.follow(grid, square, line));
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

    pub fn candidates(&self, grid: &Grid, out: &mut Vec<Candidate>) {
        let mut add = |line: usize, priority: i32| {
            out.push(Candidate {
                mv: Move(line as u16),
                priority,
            })
        };
        if let Some((take, decline)) = self.capture(grid) {
            add(take, LOUD + 1);
            return decline.into_iter().for_each(|line| add(line, LOUD));
        }
        each(self.free)
            .filter(|&line| self.is_safe(grid, line) && grid.twin[line] & self.free == 0)
            .for_each(|line| add(line, 0));
        for (chain, _) in self.chains(grid) {
            // Any line opens a chain as well as any other, but a pair is opened in the middle,
            // where the opponent cannot decline it.
            let inner = each(chain.lines).find(|&line| {
                grid.beside[line]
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
    fn capture(&self, grid: &Grid) -> Option<(usize, Option<usize>)> {
        let mut choice: Option<(usize, Run)> = None;
        for square in (0..grid.sides.len()).filter(|&square| self.lacks[square] == 1) {
            let take = (grid.sides[square] & self.free).trailing_zeros() as usize;
            let run = self.follow(grid, square, take);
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
        let next = grid.beside[take]
            .into_iter()
            .find(|&square| self.lacks[square] == 2)?;
        Some((
            take,
            each(grid.sides[next] & run.lines & !(1 << take)).next(),
        ))
    }

    /// A guess at the mover's net gain: safe moves are made as they come, then chains are opened smallest first.
    pub fn forecast(mut self, grid: &Grid) -> i32 {
        if self.can_capture() {
            return 0;
        }
        let mut safe_moves = 0;
        for line in each(self.free) {
            if self.is_safe(grid, line) {
                safe_moves += 1;
                if safe_moves > FORESEEN_SAFE_MOVES {
                    return 0;
                }
                self.draw(grid, line);
            }
        }
        let sign = if safe_moves % 2 == 0 { 1 } else { -1 };
        sign * self.gain_of_opener(grid) * POINT / (1 + 2 * safe_moves)
    }

    fn gain_of_opener(&mut self, grid: &Grid) -> i32 {
        // A loop costs its taker four boxes to decline, so it is opened before a chain of its size.
        let cheapest = self
            .chains(grid)
            .min_by_key(|(chain, is_loop)| 2 * chain.boxes - 3 * i32::from(*is_loop));
        let Some((chain, is_loop)) = cheapest else {
            return 0;
        };
        let mut boxes: i32 = each(chain.lines).map(|line| self.draw(grid, line)).sum();
        while let Some(square) = self.lacks.iter().position(|&lacks| lacks == 1) {
            boxes += self.draw(
                grid,
                (grid.sides[square] & self.free).trailing_zeros() as usize,
            );
        }
        let rest = self.gain_of_opener(grid);
        let declining = boxes - if is_loop { 8 } else { 4 } - rest;
        -if boxes <= 2 {
            boxes + rest
        } else {
            declining.max(boxes + rest)
        }
    }
}
