//! The board as the search keeps it: what a stone of either side would make on each free point, and the sum of that.

use std::sync::LazyLock;

use super::shapes::{FIVE, FORK, FOUR, Formation, FormationLookup, PAIRS, REACH, TABLES};
use crate::engine::{Move, Side, scramble};
use crate::games::kinds::mnk::board::Board;
use crate::games::kinds::mnk::geometry::LONGEST_SIDE;

/// The board has a border of blocked points, so that no step needs a check.
const STRIDE: usize = LONGEST_SIDE + REACH;
pub(super) const POINTS: usize = STRIDE * (LONGEST_SIDE + 2 * REACH) + 2 * REACH;
const FIRST: usize = REACH * STRIDE + REACH;
/// The neighbours within two steps, on each of the four lines.
const WITHIN_TWO: u64 = 0x003C_003C_003C_003C;
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub(crate) const FILE: &str = include_str!("weights.txt");

/// The numbers of the weights file, in their order. Each line that has any begins with a label and a colon.
pub(crate) fn numbers() -> Vec<i32> {
    let lines = FILE.lines().filter_map(|line| line.split_once(':'));
    let numbers = lines.flat_map(|(_, numbers)| numbers.split_whitespace());
    numbers.filter_map(|number| number.parse().ok()).collect()
}

/// What a free point counts, by its pair: its worth to the side to move, its worth to the side that waits, whether it
/// makes a four, and whether it makes a fork or, 16 bits up, five. Four numbers are added in one instruction, and with a
/// row for every byte no index needs a check.
type Weights = [[i32; 4]; 256];

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let numbers = numbers();
    std::array::from_fn(|pair| {
        let makes = |threat: u8| i32::from(pair >= threat.into());
        [
            numbers[pair % PAIRS],
            numbers[PAIRS + pair % PAIRS],
            makes(FOUR),
            makes(FORK) + (makes(FIVE) << 16),
        ]
    })
});

#[derive(Clone, Copy)]
struct Point {
    /// What stands on each of its four lines, in 16 bits.
    lines: u64,
    /// By side: what a stone here would make of each line, in four bits, and the pair of the best two.
    shapes: [u16; 2],
    pairs: [u8; 2],
}

/// A point that is taken or off the board. No stone changes it, so placing one needs no branch.
const BLOCKED: Point = Point {
    lines: u64::MAX,
    shapes: [0; 2],
    pairs: [0; 2],
};

impl Point {
    /// With `stones` added to one line.
    #[inline(always)]
    fn with(mut self, direction: usize, stones: u16, tables: &FormationLookup) -> Point {
        self.lines |= u64::from(stones) << (16 * direction);
        let both = tables.shapes[usize::from((self.lines >> (16 * direction)) as u16)];
        for (side, shape) in [both & 15, both >> 4].into_iter().enumerate() {
            let others = self.shapes[side] & !(15 << (4 * direction));
            self.shapes[side] = others | u16::from(shape) << (4 * direction);
            self.pairs[side] = tables.pairs[usize::from(self.shapes[side])];
        }
        self
    }
}

/// What a stone has changed, as it was before.
#[derive(Clone)]
struct Undo {
    point: usize,
    sums: Sums,
    centre: Point,
    around: [[Point; 2 * REACH]; 4],
}

/// By side, the sum of the [`Weights`] of the free points.
#[derive(Clone, Copy, Default)]
struct Sums([[i32; 4]; 2]);

impl Sums {
    #[inline(always)]
    fn add(&mut self, weights: &Weights, point: &Point, by: i32) {
        for (sums, pair) in self.0.iter_mut().zip(point.pairs) {
            let row = &weights[usize::from(pair)];
            *sums = std::array::from_fn(|at| sums[at] + by * row[at]);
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
    /// One for each cell, of which the first `stones` are in use.
    undos: Vec<Undo>,
    stones: usize,
    tables: &'static FormationLookup,
    weights: &'static Weights,
}

/// The point in whose line, in the direction of `step`, `point` has the bit `place`.
fn neighbour(point: usize, step: usize, place: usize) -> usize {
    point + REACH * step - (place + usize::from(place >= REACH)) * step
}

fn neighbours(point: usize, step: usize) -> impl Iterator<Item = usize> {
    (0..2 * REACH).map(move |place| neighbour(point, step, place))
}

impl Field {
    pub fn new(board: &Board) -> Field {
        let size = board.size();
        let point = |cell: usize| FIRST + cell / size.width * STRIDE + cell % size.width;
        let undo = Undo {
            point: FIRST,
            sums: Sums::default(),
            centre: BLOCKED,
            around: [[BLOCKED; 2 * REACH]; 4],
        };
        let mut field = Field {
            mover: 0,
            key: 0,
            points: vec![BLOCKED; POINTS],
            sums: Sums::default(),
            cells: (0..size.cells()).map(point).collect(),
            centre: point(size.height / 2 * size.width + size.width / 2),
            undos: vec![undo; size.cells()],
            stones: 0,
            tables: &TABLES,
            weights: &WEIGHTS,
        };
        field
            .cells
            .iter()
            .for_each(|&at| field.points[at].lines = 0);
        for &at in &field.cells {
            for (direction, step) in STEPS.into_iter().enumerate() {
                let off =
                    (0..2 * REACH).filter(|&place| !field.is_free(neighbour(at, step, place)));
                let edge: u16 = off.map(|place| 0x8080 >> place).sum();
                field.points[at] = field.points[at].with(direction, edge, field.tables);
            }
            field.sums.add(field.weights, &field.points[at], 1);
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
        let (points, undo) = (&mut self.points[..POINTS], &mut self.undos[self.stones]);
        let (mut sums, weights, tables) = (self.sums, self.weights, self.tables);
        (undo.point, undo.sums) = (point, sums);
        undo.centre = std::mem::replace(&mut points[point], BLOCKED);
        sums.add(weights, &undo.centre, -1);
        for place in 0..2 * REACH {
            for (direction, step) in STEPS.into_iter().enumerate() {
                let at = neighbour(point, step, place);
                let before = points[at];
                let after = before.with(direction, 1 << (8 * self.mover + place), tables);
                (undo.around[direction][place], points[at]) = (before, after);
                sums.add(weights, &before, -1);
                sums.add(weights, &after, 1);
            }
        }
        self.key ^= scramble((2 * point + self.mover) as u64);
        (self.sums, self.stones, self.mover) = (sums, self.stones + 1, 1 - self.mover);
    }

    pub fn take_back(&mut self) {
        (self.stones, self.mover) = (self.stones - 1, 1 - self.mover);
        let (points, undo) = (&mut self.points[..POINTS], &self.undos[self.stones]);
        for (step, line) in STEPS.into_iter().zip(&undo.around) {
            for (at, before) in neighbours(undo.point, step).zip(line) {
                points[at] = *before;
            }
        }
        (points[undo.point], self.sums) = (undo.centre, undo.sums);
        self.key ^= scramble((2 * undo.point + self.mover) as u64);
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

    /// What a free point counts in the evaluation, for both sides together.
    pub fn worth(&self, point: usize) -> i32 {
        let weights = |side: usize| self.weights[usize::from(self.pair(point, side))];
        weights(self.mover)[0] + weights(1 - self.mover)[1]
    }

    /// Whether the point is free, and a stone stands on one of its lines within two steps.
    pub fn is_near_a_stone(&self, point: usize) -> bool {
        let lines = self.points[point].lines;
        (lines ^ lines >> 8) & WITHIN_TWO != 0
    }

    fn is_free(&self, point: usize) -> bool {
        self.points[point].lines != BLOCKED.lines
    }

    /// Every point of the board. One that is taken makes no shape.
    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().copied()
    }

    pub fn free(&self) -> impl Iterator<Item = usize> {
        self.all().filter(|&at| self.is_free(at))
    }

    pub fn free_count(&self) -> usize {
        self.cells.len() - self.stones
    }

    /// The points on the four lines through `point`.
    pub fn around(&self, point: usize) -> impl Iterator<Item = usize> {
        STEPS
            .into_iter()
            .flat_map(move |step| neighbours(point, step))
    }

    /// A point where `side` would make at least `threat`. The last stone is its likeliest cause.
    pub fn find(&self, side: usize, threat: u8) -> Option<usize> {
        if self.threats(side, threat) == 0 {
            return None;
        }
        let makes_it = |&at: &usize| self.pair(at, side) >= threat;
        let last = self.undos[..self.stones].last()?.point;
        self.around(last)
            .find(makes_it)
            .or_else(|| self.all().find(makes_it))
    }

    /// The point that wins at once, or else one that must be blocked.
    pub fn forced(&self) -> Option<usize> {
        (self.find(self.mover, FIVE)).or_else(|| self.find(1 - self.mover, FIVE))
    }

    /// The other points of the fours that `side` would make on `fork`. Only these and `fork` itself can spoil it.
    pub fn spoilers(&self, fork: usize, side: usize) -> impl Iterator<Item = usize> {
        let has_four = move |at: usize, direction: usize| {
            self.points[at].shapes[side] >> (4 * direction) & 15 >= Formation::ClosedFour as u16
        };
        (0..4)
            .filter(move |&direction| has_four(fork, direction))
            .flat_map(move |direction| {
                let line = neighbours(fork, STEPS[direction]);
                line.filter(move |&at| has_four(at, direction))
            })
    }

    /// How good a point looks for `side`, by what it would make there.
    pub fn pull(&self, point: usize, side: usize) -> i32 {
        self.tables.pulls[usize::from(self.points[point].shapes[side])].into()
    }
}
