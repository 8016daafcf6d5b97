//! A small neural network that judges a position, beyond its material. `pbem-bot tools train-chess` writes its weights.
//!
//! It has one hidden layer, whose sums are kept for each side and brought up to date by each move.

use std::sync::LazyLock;

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square};

pub(crate) const HIDDEN: usize = 64;
/// The weights are rows of [`HIDDEN`]: one for each piece on each square, the biases, and the output of each side.
pub(crate) const BIASES: usize = 2 * 6 * 64;
/// What stands for 1 in the hidden layer, and in the output weights. Their product with a weight fits 16 bits.
pub(crate) const UNITS: [i16; 2] = [255, 64];
/// The score at which the odds of winning are e to 1.
pub(crate) const SCALE: i32 = 200;

type Row = [i16; HIDDEN];

static WEIGHTS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let (pairs, _) = include_bytes!("network.bin").as_chunks();
    let rows = pairs.as_chunks().0.iter();
    rows.map(|row: &[[u8; 2]; HIDDEN]| row.map(i16::from_le_bytes))
        .collect()
});

/// Each side sees the board from its own end, and mirrored so that its king is on the left.
fn flip(board: &Board, viewer: Color) -> usize {
    56 * viewer as usize + 7 * usize::from(board.king(viewer).file() > File::D)
}

/// Calls `found` with the row of each piece on `squares`, as `viewer` sees it.
pub(crate) fn each_input(
    board: &Board,
    viewer: Color,
    squares: BitBoard,
    mut found: impl FnMut(usize),
) {
    let flip = flip(board, viewer);
    let row = |piece: Piece, square: Square| {
        let is_theirs = !board.colors(viewer).has(square);
        (6 * usize::from(is_theirs) + piece as usize) * 64 + (square as usize ^ flip)
    };
    for piece in Piece::ALL {
        (board.pieces(piece) & squares)
            .into_iter()
            .for_each(|square| found(row(piece, square)));
    }
}

/// The hidden layer, as White and as Black see the board.
#[derive(Clone)]
pub(super) struct Sums([Row; 2]);

impl Sums {
    pub fn of(board: &Board) -> Sums {
        let mut sums = Sums([WEIGHTS[BIASES]; 2]);
        for viewer in Color::ALL {
            sums.add::<1>(board, viewer, BitBoard::FULL);
        }
        sums
    }

    pub fn update(&mut self, old: &Board, new: &Board) {
        let [white, black] = [Color::White, Color::Black];
        let changed =
            (old.colors(white) ^ new.colors(white)) | (old.colors(black) ^ new.colors(black));
        for viewer in Color::ALL {
            if flip(old, viewer) == flip(new, viewer) {
                self.add::<-1>(old, viewer, changed);
                self.add::<1>(new, viewer, changed);
            } else {
                self.0[viewer as usize] = WEIGHTS[BIASES];
                self.add::<1>(new, viewer, BitBoard::FULL);
            }
        }
    }

    fn add<const SIGN: i16>(&mut self, board: &Board, viewer: Color, squares: BitBoard) {
        let (sums, weights) = (&mut self.0[viewer as usize], WEIGHTS.as_slice());
        each_input(board, viewer, squares, |row| {
            for (sum, weight) in sums.iter_mut().zip(&weights[row]) {
                *sum = sum.wrapping_add(weight.wrapping_mul(SIGN));
            }
        });
    }

    /// In hundredths of a pawn. Each sum is clipped and squared.
    pub fn score(&self, mover: Color) -> i32 {
        let mut total = 0;
        for (viewer, weights) in [mover, !mover].into_iter().zip(&WEIGHTS[BIASES + 1..]) {
            for (sum, weight) in self.0[viewer as usize].iter().zip(weights) {
                let level = (*sum).clamp(0, UNITS[0]);
                total += i32::from(level.wrapping_mul(*weight)) * i32::from(level);
            }
        }
        let [hidden, output] = UNITS.map(i32::from);
        total / hidden * SCALE / (hidden * output)
    }
}
