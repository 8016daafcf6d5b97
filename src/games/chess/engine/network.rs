//! A small neural network that judges a position, beyond its material. `pbem-bot tools train-chess` writes its weights.
//!
//! It has one hidden layer, whose sums are kept for each side and brought up to date by each move.

use arrayvec::ArrayVec;
use cozy_chess::{BitBoard, Board, Color, File, Piece, Square};
use wide::{i16x8, i32x4};

pub(crate) const HIDDEN: usize = 256;
/// The weights are rows of [`HIDDEN`]: one for each piece on each square, then the biases, then the outputs.
pub(crate) const BIASES: usize = 2 * 6 * 64;
/// What stands for 1 in the hidden layer, and in the output weights. Their product with a weight fits 16 bits.
pub(crate) const UNITS: [i16; 2] = [255, 64];
/// The score at which the odds of winning are e to 1.
pub(crate) const SCALE: i32 = 200;
/// So many sums fit the registers at once.
const LANES: usize = 64;

static WEIGHTS: &[[[u8; 2]; HIDDEN]] = include_bytes!("network.bin").as_chunks().0.as_chunks().0;

pub(crate) type Inputs = ArrayVec<u16, 32>;

/// Each side sees the board from its own end, and mirrored so that its king is on the left.
fn flip(board: &Board, viewer: Color) -> usize {
    56 * viewer as usize + 7 * usize::from(board.king(viewer).file() > File::D)
}

fn row(is_theirs: bool, piece: usize, square: Square, flip: usize) -> u16 {
    ((6 * usize::from(is_theirs) + piece) * 64 + (square as usize ^ flip)) as u16
}

/// The row of each piece on `squares`, as `viewer` sees it.
pub(crate) fn inputs(board: &Board, viewer: Color, squares: BitBoard) -> Inputs {
    let (flip, mut rows) = (flip(board, viewer), Inputs::new());
    for square in squares & board.occupied() {
        let is_theirs = !board.colors(viewer).has(square);
        // This has no branch to mispredict, unlike `piece_on`.
        let kind = |piece: Piece| piece as usize * usize::from(board.pieces(piece).has(square));
        let piece: usize = Piece::ALL.map(kind).iter().sum();
        rows.push(row(is_theirs, piece, square, flip));
    }
    rows
}

/// The output row of the side to move; the other's follows. There is a pair for each eight men on the board.
pub(crate) fn outputs(board: &Board) -> usize {
    BIASES + 1 + 2 * ((board.occupied().len() as usize - 1) / 8)
}

/// The hidden layer, as White and as Black see the board.
#[derive(Clone)]
pub(super) struct Sums([[i16; HIDDEN]; 2]);

impl Sums {
    pub fn of(board: &Board) -> Sums {
        let mut sums = Sums([[0; HIDDEN]; 2]);
        for viewer in Color::ALL {
            sums.renew(board, viewer);
        }
        sums
    }

    /// Becomes the sums of `new`, given those of `old`, which is a move before it.
    pub fn follow(&mut self, before: &Sums, old: &Board, new: &Board) {
        let [white, black] = Color::ALL.map(|color| old.colors(color) ^ new.colors(color));
        for viewer in Color::ALL {
            if flip(old, viewer) == flip(new, viewer) {
                let gone = inputs(old, viewer, white | black);
                let come = inputs(new, viewer, white | black);
                self.set(viewer, &before.0[viewer as usize], &gone, &come);
            } else {
                self.renew(new, viewer);
            }
        }
    }

    fn renew(&mut self, board: &Board, viewer: Color) {
        let biases = WEIGHTS[BIASES].map(i16::from_le_bytes);
        self.set(viewer, &biases, &[], &inputs(board, viewer, BitBoard::FULL));
    }

    fn set(&mut self, viewer: Color, start: &[i16; HIDDEN], gone: &[u16], come: &[u16]) {
        let parts = self.0[viewer as usize].as_chunks_mut::<LANES>().0;
        for (index, part) in parts.iter_mut().enumerate() {
            let mut sums = start.as_chunks::<LANES>().0[index];
            let mut apply = |row: u16, operation: fn(i16, i16) -> i16| {
                let weights = &WEIGHTS[usize::from(row)].as_chunks::<LANES>().0[index];
                for (sum, weight) in sums.iter_mut().zip(weights) {
                    *sum = operation(*sum, i16::from_le_bytes(*weight));
                }
            };
            gone.iter().for_each(|&row| apply(row, i16::wrapping_sub));
            come.iter().for_each(|&row| apply(row, i16::wrapping_add));
            *part = sums;
        }
    }

    /// What one more `piece` of `color` on `square` would add for that side, beyond its material.
    pub fn worth(&self, board: &Board, color: Color, piece: Piece, square: Square) -> i32 {
        let mut more = self.clone();
        for viewer in Color::ALL {
            let row = row(color != viewer, piece as usize, square, flip(board, viewer));
            more.set(viewer, &self.0[viewer as usize], &[], &[row]);
        }
        let sign = if color == board.side_to_move() { 1 } else { -1 };
        sign * more.score(board)
    }

    /// For the side to move, in hundredths of a pawn. Each sum is clipped and squared.
    pub fn score(&self, board: &Board) -> i32 {
        let (mover, mut totals) = (board.side_to_move(), i32x4::ZERO);
        for (viewer, weights) in [mover, !mover].into_iter().zip(&WEIGHTS[outputs(board)..]) {
            let sums = self.0[viewer as usize].as_chunks().0;
            for (&sums, weights) in sums.iter().zip(weights.as_chunks().0) {
                let levels = i16x8::from_array(sums)
                    .max(i16x8::ZERO)
                    .min(i16x8::splat(UNITS[0]));
                totals += (levels * i16x8::from_array(weights.map(i16::from_le_bytes))).dot(levels);
            }
        }
        let total = totals.reduce_add();
        let [hidden, output] = UNITS.map(i32::from);
        total / hidden * SCALE / (hidden * output)
    }
}

#[test]
fn the_sums_after_any_move_are_those_of_the_position_afresh() {
    use crate::games::chess::history::legal_moves;
    let mut rng = fastrand::Rng::with_seed(1);
    let start = "r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q2/PPPBBPpP/R3K2R w KQkq - 0 1";
    for _ in 0..200 {
        let mut board: Board = start.parse().unwrap();
        let mut sums = Sums::of(&board);
        for _ in 0..30 {
            let old = board.clone();
            if let Some(mv) = rng.choice(legal_moves(&board)) {
                board.play(mv);
            }
            sums.follow(&sums.clone(), &old, &board);
            assert_eq!(sums.0, Sums::of(&board).0, "{board}");
        }
    }
}
