//! A small neural network that judges a position, beyond its material. `pbem-bot tools train-chess` writes its weights.
//!
//! It has one hidden layer, whose sums are kept for each side and brought up to date by each move. The
//! features of a position are added afresh, to the sums of the side to move.

use std::iter::empty;

use arrayvec::ArrayVec;
use cozy_chess::{BitBoard, Board, Color, File, Piece};
use multiversion::multiversion;

use super::features::{FEATURES, Features, features, first_with};
use super::squares::{PLACES, place};

pub(crate) const HIDDEN: usize = 128;
/// The weights are rows of [`HIDDEN`]: one for each feature, one for each piece on each square, the biases, and the outputs.
pub(crate) const BIASES: usize = FEATURES + PLACES;
/// What stands for 1 in the hidden layer, and in the output weights. Their product with a weight fits 16 bits.
pub(crate) const UNITS: [i16; 2] = [255, 64];
/// The score at which the odds of winning are e to 1.
pub(crate) const SCALE: i32 = 200;
/// So many sums fit the registers at once.
const LANES: usize = 64;

static WEIGHTS: &[[[u8; 2]; HIDDEN]] = include_bytes!("network.bin").as_chunks().0.as_chunks().0;

type PlaceList = ArrayVec<u16, 32>;

/// The place of each man on `squares`.
fn places(board: &Board, squares: BitBoard) -> PlaceList {
    let each = (squares & board.occupied()).iter().map(|square| {
        let color = Color::index(board.colors(Color::Black).has(square).into());
        let piece = first_with(Piece::ALL.map(|it| board.pieces(it)), square);
        place(color, Piece::index(piece), square) as u16
    });
    each.collect()
}

/// Each side sees the board from its own end, and mirrored so that its king is on the left.
fn flip(board: &Board, viewer: Color) -> usize {
    56 * viewer as usize + 7 * usize::from(board.king(viewer).file() > File::D)
}

/// The row of each place, as `viewer` sees it.
fn rows(board: &Board, viewer: Color, places: &[u16]) -> impl Iterator<Item = usize> + Clone {
    let (first, flip) = (PLACES / 2 * viewer as usize, flip(board, viewer));
    places
        .iter()
        .map(move |&place| FEATURES + (((usize::from(place) + first) % PLACES) ^ flip))
}

/// The rows that are summed for the side to move, and for the other.
#[cfg(feature = "tools")]
pub(crate) fn inputs(board: &Board) -> [Box<[u16]>; 2] {
    let (mover, men, mut found) = (
        board.side_to_move(),
        places(board, BitBoard::FULL),
        Features::new(),
    );
    features(board, &mut found);
    let of = |viewer| rows(board, viewer, &men).map(|row| row as u16);
    [of(mover).chain(found).collect(), of(!mover).collect()]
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
        let [gone, come] = [old, new].map(|board| places(board, white | black));
        for viewer in Color::ALL {
            if flip(old, viewer) == flip(new, viewer) {
                let [gone, come] = [&gone, &come].map(|places| rows(new, viewer, places));
                set(
                    &mut self.0[viewer as usize],
                    &before.0[viewer as usize],
                    gone,
                    come,
                );
            } else {
                self.renew(new, viewer);
            }
        }
    }

    fn renew(&mut self, board: &Board, viewer: Color) {
        let (biases, men) = (
            WEIGHTS[BIASES].map(i16::from_le_bytes),
            places(board, BitBoard::FULL),
        );
        set(
            &mut self.0[viewer as usize],
            &biases,
            empty(),
            rows(board, viewer, &men),
        );
    }

    /// What one more man in `place` would add for its side, beyond its material.
    pub fn worth(&self, board: &Board, place: usize) -> i32 {
        let (mut more, man) = (self.clone(), [place as u16]);
        for viewer in Color::ALL {
            set(
                &mut more.0[viewer as usize],
                &self.0[viewer as usize],
                empty(),
                rows(board, viewer, &man),
            );
        }
        let is_movers = place / (PLACES / 2) == board.side_to_move() as usize;
        score(board, &more) * if is_movers { 1 } else { -1 }
    }
}

/// For the side to move, in hundredths of a pawn. Each sum is clipped and squared.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn score(board: &Board, sums: &Sums) -> i32 {
    let (mover, mut found, mut own) = (board.side_to_move(), Features::new(), [0; HIDDEN]);
    features(board, &mut found);
    set(
        &mut own,
        &sums.0[mover as usize],
        empty(),
        found.iter().map(|&row| row.into()),
    );
    let mut total = 0;
    for (sums, weights) in [&own, &sums.0[!mover as usize]]
        .into_iter()
        .zip(&WEIGHTS[outputs(board)..])
    {
        for (&sum, &weight) in sums.iter().zip(weights) {
            let level = sum.clamp(0, UNITS[0]);
            total += i32::from(level.wrapping_mul(i16::from_le_bytes(weight))) * i32::from(level);
        }
    }
    let [hidden, output] = UNITS.map(i32::from);
    total / hidden * SCALE / (hidden * output)
}

/// Sets `sums` to `start`, less the rows `gone` and with the rows `come`.
#[inline(always)]
fn set(
    sums: &mut [i16; HIDDEN],
    start: &[i16; HIDDEN],
    gone: impl Iterator<Item = usize> + Clone,
    come: impl Iterator<Item = usize> + Clone,
) {
    for (index, part) in sums.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let mut sums = start.as_chunks::<LANES>().0[index];
        let mut apply = |row: usize, operation: fn(i16, i16) -> i16| {
            let weights = &WEIGHTS[row].as_chunks::<LANES>().0[index];
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum = operation(*sum, i16::from_le_bytes(*weight));
            }
        };
        gone.clone().for_each(|row| apply(row, i16::wrapping_sub));
        come.clone().for_each(|row| apply(row, i16::wrapping_add));
        *part = sums;
    }
}

#[test]
fn the_sums_after_any_move_are_those_of_the_position_afresh() {
    use crate::games::kinds::chess::history::legal_moves;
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
