//! The board as the search keeps it: what a stone of either side would make on each free point, and the sum of that.

use std::sync::LazyLock;

use super::shapes::{REACH, SHAPE_OF, SHAPES, Shape};
use crate::engine::{Move, Side, scramble, weights};
use crate::games::mnk::board::Board;
use crate::games::mnk::geometry::LONGEST_SIDE;

/// The board has a border of blocked points, so that no step needs a check.
const STRIDE: usize = LONGEST_SIDE + REACH;
pub(super) const POINTS: usize = STRIDE * (LONGEST_SIDE + 2 * REACH) + 2 * REACH;
const FIRST: usize = REACH * STRIDE + REACH;
const WITHIN_TWO: u16 = 0b0011_1100;
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// The two best shapes that a stone would make, as one number.
pub(super) const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
pub(super) const FILE: &str = include_str!("weights.txt");

/// What a free point counts, by its pair: its worth to the side to move, its worth to the side that waits, whether it
/// makes a four, and whether it makes a fork or, 16 bits up, five. Four numbers are added in one instruction.
type Weights = [[i32; 4]; PAIRS];

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let numbers = weights(FILE);
    std::array::from_fn(|pair| {
        let makes = |threat: u8| i32::from(pair >= threat.into());
        [
            numbers[pair],
            numbers[PAIRS + pair],
            makes(FOUR),
            makes(FORK) + (makes(FIVE) << 16),
        ]
    })
});

const fn pair(best: Shape, second: Shape) -> u8 {
    best as u8 * (best as u8 + 1) / 2 + second as u8
}

/// A stone with at least this pair makes an open three, a four, a win in two moves, or five.
pub(super) const THREE: u8 = pair(Shape::OpenThree, Shape::Dead);
pub(super) const FOUR: u8 = pair(Shape::ClosedFour, Shape::Dead);
pub(super) const FORK: u8 = pair(Shape::ClosedFour, Shape::ClosedFour);
pub(super) const FIVE: u8 = pair(Shape::Five, Shape::Dead);
/// A four whose stone is of some use on another line too.
pub(super) const LASTING_FOUR: u8 = pair(Shape::ClosedFour, Shape::ClosedTwo);

#[derive(Clone, Copy, Default)]
struct Point {
    is_free: bool,
    /// Whether a stone stands on one of its lines within two steps.
    is_near: bool,
    /// By side.
    pairs: [u8; 2],
    /// By side and direction: what stands on the line, and what a stone here would make of it.
    lines: [[u16; 4]; 2],
    shapes: [[Shape; 4]; 2],
}

fn pair_of(shapes: &[Shape; 4]) -> u8 {
    let [a, b, c, d] = [
        shapes[0] as u8,
        shapes[1] as u8,
        shapes[2] as u8,
        shapes[3] as u8,
    ];
    let (one, other) = (a.max(b), c.max(d));
    let (best, second) = (one.max(other), one.min(other).max(a.min(b)).max(c.min(d)));
    best * (best + 1) / 2 + second
}

/// By side, the sum of the [`Weights`] of the free points.
#[derive(Clone, Copy, Default)]
struct Sums([[i32; 4]; 2]);

impl Sums {
    #[inline(always)]
    fn add(&mut self, weights: &Weights, side: usize, pair: u8, by: i32) {
        let row = &weights[usize::from(pair)];
        for (sum, weight) in self.0[side].iter_mut().zip(row) {
            *sum += by * weight;
        }
    }
}

#[derive(Clone)]
pub(super) struct Field {
    pub mover: usize,
    pub key: u64,
    points: Vec<Point>,
    sums: Sums,
    /// The points of the board, in the order of its cells.
    cells: Vec<usize>,
    pub centre: usize,
    /// For each stone: the sums before it, where it went, and where its changes begin.
    placed: Vec<(Sums, usize, usize)>,
    /// The points as they were before each change.
    changed: Vec<(usize, Point)>,
    shape_of: &'static [Shape; 1 << 16],
    weights: &'static Weights,
}

/// The neighbours of `point` in one direction, each with the bit that `point` has in that neighbour's line.
fn neighbours(point: usize, step: usize) -> impl Iterator<Item = (usize, u16)> {
    (0..2 * REACH).map(move |place| {
        let skip = usize::from(place >= REACH);
        (point + REACH * step - (place + skip) * step, 1 << place)
    })
}

impl Field {
    pub fn new(board: &Board) -> Field {
        let size = board.size();
        let point = |cell: usize| FIRST + cell / size.width * STRIDE + cell % size.width;
        let mut field = Field {
            mover: 0,
            key: 0,
            points: vec![Point::default(); POINTS],
            sums: Sums::default(),
            cells: (0..size.cells()).map(point).collect(),
            centre: point(size.height / 2 * size.width + size.width / 2),
            placed: Vec::new(),
            changed: Vec::new(),
            shape_of: &SHAPE_OF,
            weights: &WEIGHTS,
        };
        for at in field.cells.clone() {
            field.points[at].is_free = true;
        }
        for at in field.cells.clone() {
            let blocked = |step: usize| {
                let off = neighbours(at, step).filter(|&(other, _)| !field.points[other].is_free);
                off.map(|(_, bit)| u16::from((bit as u8).reverse_bits()) << 8)
                    .sum()
            };
            let lines = STEPS.map(blocked);
            let shapes = lines.map(|line: u16| field.shape_of[usize::from(line)]);
            let (point, pair) = (&mut field.points[at], pair_of(&shapes));
            (point.lines, point.shapes, point.pairs) = ([lines; 2], [shapes; 2], [pair; 2]);
            (0..2).for_each(|side| field.sums.add(field.weights, side, pair, 1));
        }
        for (cell, side) in board.cells.iter().enumerate() {
            if let Some(side) = side.map(Side::index) {
                field.mover = side;
                field.place(point(cell));
            }
        }
        field.mover = board.mover.index();
        field
    }

    pub fn as_move(&self, point: usize) -> Move {
        Move::at(self.cells.partition_point(|&other| other < point))
    }

    pub fn place(&mut self, point: usize) {
        self.placed.push((self.sums, point, self.changed.len()));
        self.points[point].is_free = false;
        let (side, weights, shape_of) = (self.mover & 1, self.weights, self.shape_of);
        for (side, pair) in self.points[point].pairs.into_iter().enumerate() {
            self.sums.add(weights, side, pair, -1);
        }
        for (direction, step) in STEPS.into_iter().enumerate() {
            for (at, bit) in neighbours(point, step) {
                let other = &mut self.points[at];
                if !other.is_free {
                    continue;
                }
                self.changed.push((at, *other));
                other.is_near |= bit & WITHIN_TWO != 0;
                for (owner, bit) in [(side, bit), (1 - side, bit << 8)] {
                    let line = &mut other.lines[owner][direction];
                    *line |= bit;
                    let shape = shape_of[usize::from(*line)];
                    if shape != std::mem::replace(&mut other.shapes[owner][direction], shape) {
                        self.sums.add(weights, owner, other.pairs[owner], -1);
                        other.pairs[owner] = pair_of(&other.shapes[owner]);
                        self.sums.add(weights, owner, other.pairs[owner], 1);
                    }
                }
            }
        }
        self.key ^= scramble((2 * point + side) as u64);
        self.mover ^= 1;
    }

    pub fn take_back(&mut self) {
        let Some((sums, point, first)) = self.placed.pop() else {
            return;
        };
        for &(at, before) in &self.changed[first..] {
            self.points[at] = before;
        }
        self.changed.truncate(first);
        self.mover ^= 1;
        self.key ^= scramble((2 * point + self.mover) as u64);
        self.points[point].is_free = true;
        self.sums = sums;
    }

    /// For the side to move. The weights are in quarters, since most points are worth very little.
    pub fn evaluate(&self) -> i32 {
        let worth = &self.sums.0;
        ((worth[self.mover][0] - worth[1 - self.mover][1]) / 4).clamp(-5_000, 5_000)
    }

    /// On how many points `side` would make at least `threat`, which is [`FOUR`], [`FORK`] or [`FIVE`].
    pub fn threats(&self, side: usize, threat: u8) -> i32 {
        let counts = &self.sums.0[side];
        match threat {
            FIVE => counts[3] >> 16,
            FORK => counts[3] & 0xFFFF,
            _ => counts[2],
        }
    }

    pub fn pair(&self, point: usize, side: usize) -> u8 {
        self.points[point].pairs[side]
    }

    pub fn is_near_a_stone(&self, point: usize) -> bool {
        self.points[point].is_near
    }

    pub fn free(&self) -> impl Iterator<Item = usize> {
        self.cells
            .iter()
            .copied()
            .filter(|&at| self.points[at].is_free)
    }

    pub fn free_count(&self) -> usize {
        self.cells.len() - self.placed.len()
    }

    /// The free points on the four lines through `point`.
    pub fn around(&self, point: usize) -> impl Iterator<Item = usize> {
        let all = STEPS
            .into_iter()
            .flat_map(move |step| neighbours(point, step));
        all.map(|(at, _)| at).filter(|&at| self.points[at].is_free)
    }

    /// A point where `side` would make at least `threat`. The last stone is its likeliest cause.
    pub fn find(&self, side: usize, threat: u8) -> Option<usize> {
        if self.threats(side, threat) == 0 {
            return None;
        }
        let makes_it = |&at: &usize| self.pair(at, side) >= threat;
        let by_last = self
            .placed
            .last()
            .and_then(|&(_, last, _)| self.around(last).find(makes_it));
        by_last.or_else(|| self.free().find(makes_it))
    }

    /// The point that wins at once, or else one that must be blocked.
    pub fn forced(&self) -> Option<usize> {
        (self.find(self.mover, FIVE)).or_else(|| self.find(1 - self.mover, FIVE))
    }

    /// The other points of the fours that `side` would make on `fork`. Only these and `fork` itself can spoil it.
    pub fn spoilers(&self, fork: usize, side: usize) -> impl Iterator<Item = usize> {
        let has_four = move |at: usize, direction: usize| {
            self.points[at].is_free && self.points[at].shapes[side][direction] >= Shape::ClosedFour
        };
        (0..4)
            .filter(move |&direction| has_four(fork, direction))
            .flat_map(move |direction| {
                let line = neighbours(fork, STEPS[direction]).map(|(at, _)| at);
                line.filter(move |&at| has_four(at, direction))
            })
    }

    /// How good a point looks for `side`, by what it would make there.
    pub fn pull(&self, point: usize, side: usize) -> i32 {
        const PULLS: [i32; SHAPES] = [0, 1, 3, 5, 14, 18, 19, 40, 48, 42, 400, 4_000];
        let pulls = self.points[point].shapes[side]
            .iter()
            .map(|&shape| PULLS[shape as usize]);
        let (sum, most) = pulls.fold((0, 0), |(sum, most), pull| (sum + pull, most.max(pull)));
        // Shapes that meet are worth more than their sum.
        sum + most.min(48) * (sum - most) / 24
    }
}
