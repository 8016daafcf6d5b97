//! The terms of the evaluation, as places in `weights.txt`, whose lines are in this order.

use std::sync::LazyLock;

use cozy_chess::{Color, Piece, Square};

use crate::engine::weights;

pub(super) const MATERIAL: usize = 0;
/// By piece, rank and distance from the edge.
const PLACE: usize = MATERIAL + 6;
/// For knight, bishop, rook and queen, by the safe squares that it reaches.
pub(super) const MOBILITY: [usize; 4] = {
    let first = PLACE + 6 * 32;
    [first, first + 9, first + 23, first + 38]
};
// These six are by rank.
pub(super) const PASSED: usize = MOBILITY[3] + 28;
pub(super) const PASSED_FREE: usize = PASSED + 7;
pub(super) const PASSED_OWN_KING: usize = PASSED_FREE + 7;
pub(super) const PASSED_ENEMY_KING: usize = PASSED_OWN_KING + 7;
pub(super) const DEFENDED: usize = PASSED_ENEMY_KING + 7;
pub(super) const PHALANX: usize = DEFENDED + 7;
pub(super) const ISOLATED: usize = PHALANX + 7;
pub(super) const DOUBLED: usize = ISOLATED + 1;
pub(super) const BISHOP_PAIR: usize = DOUBLED + 1;
pub(super) const BISHOP_PAWNS: usize = BISHOP_PAIR + 1;
pub(super) const ROOK_HALF_OPEN: usize = BISHOP_PAWNS + 1;
pub(super) const ROOK_OPEN: usize = ROOK_HALF_OPEN + 1;
/// For knight and bishop.
pub(super) const OUTPOST: usize = ROOK_OPEN + 1;
/// By a pawn, a minor piece or a rook, and by its victim.
pub(super) const THREAT: usize = OUTPOST + 2;
pub(super) const HANGING: usize = THREAT + 3 * 5;
pub(super) const PUSH_THREAT: usize = HANGING + 1;
// These two are for knight, bishop, rook and queen.
pub(super) const KING_ATTACK: usize = PUSH_THREAT + 1;
pub(super) const SAFE_CHECK: usize = KING_ATTACK + 4;
/// By how many pieces attack the king's squares, without and with a queen on the board.
pub(super) const KING_ATTACKERS: usize = SAFE_CHECK + 4;
pub(super) const WEAK_BY_KING: usize = KING_ATTACKERS + 2 * 5;
/// For the king's file and those beside it, by the ranks to the nearest own pawn; 0 for none near.
pub(super) const SHELTER: usize = WEAK_BY_KING + 1;
/// Likewise for enemy pawns.
pub(super) const STORM: usize = SHELTER + 2 * 4;
pub(super) const TEMPO: usize = STORM + 4;
pub(super) const COUNT: usize = TEMPO + 1;

pub(crate) const FILE: &str = include_str!("weights.txt");

/// Each term's worth in the middlegame, with that in the ending 16 bits up, so that one addition does both.
pub(super) type Weights = [i32; COUNT];

pub(super) static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let numbers = weights(FILE);
    debug_assert_eq!(numbers.len(), 2 * COUNT);
    std::array::from_fn(|term| numbers[2 * term] + (numbers[2 * term + 1] << 16))
});

pub(super) fn unpack(sum: i32) -> (i32, i32) {
    (i32::from(sum as i16), (sum + 0x8000) >> 16)
}

pub(super) fn place(piece: Piece, color: Color, square: Square) -> usize {
    let (file, rank) = (square.file() as usize, square.rank().relative_to(color));
    PLACE + 32 * piece as usize + 4 * rank as usize + file.min(7 - file)
}
