//! The geometry of the board.

use cozy_chess::{BitBoard, Color, File, Piece, Square};

pub(super) const PLACES: usize = 2 * 6 * 64;

/// A number for a piece on a square.
pub(super) fn place(color: Color, piece: Piece, square: Square) -> usize {
    (6 * color as usize + piece as usize) * 64 + square as usize
}

/// One rank further on, for `color`.
pub(super) fn forward(squares: BitBoard, color: Color) -> BitBoard {
    BitBoard(match color {
        Color::White => squares.0 << 8,
        Color::Black => squares.0 >> 8,
    })
}

/// Every square in front of one of `squares`, on its file.
pub(super) fn front_span(squares: BitBoard, color: Color) -> BitBoard {
    let spread = |bits: u64, by: u32| match color {
        Color::White => bits | bits << by,
        Color::Black => bits | bits >> by,
    };
    BitBoard(
        [8, 16, 32]
            .into_iter()
            .fold(forward(squares, color).0, spread),
    )
}

/// One file to the left, and one to the right.
pub(super) fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

/// Every square of the same colour.
pub(super) fn shade(square: Square) -> BitBoard {
    let dark = BitBoard::DARK_SQUARES;
    if dark.has(square) { dark } else { !dark }
}

pub(super) fn rank(square: Square, color: Color) -> usize {
    square.rank().relative_to(color) as usize
}

/// From 0 in a corner to 6 in the middle.
pub(super) fn centrality(square: Square) -> usize {
    let (file, rank) = (square.file() as usize, square.rank() as usize);
    file.min(7 - file) + rank.min(7 - rank)
}

/// In moves of a king.
pub(super) fn distance(one: Square, other: Square) -> usize {
    let files = (one.file() as usize).abs_diff(other.file() as usize);
    files.max((one.rank() as usize).abs_diff(other.rank() as usize))
}
