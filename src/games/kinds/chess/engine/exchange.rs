//! What a trade of pieces on one square wins or loses.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

use crate::games::kinds::chess::history::ChessMove;

pub(super) const WORTH: [i32; 6] = [100, 320, 320, 500, 950, 10_000];

#[inline(always)]
pub(super) fn attacks(piece: Piece, color: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, color),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}

/// The worth of what `mv` takes, but for en passant. Castling is coded as the king taking its own rook.
pub(super) fn booty(board: &Board, mv: ChessMove) -> i32 {
    if !board.colors(!board.side_to_move()).has(mv.to) {
        return 0;
    }
    board.piece_on(mv.to).map_or(0, |it| WORTH[it as usize])
}

/// What the opponent wins by trading on the square that `piece` moves to.
pub(super) fn price(board: &Board, piece: Piece, mv: ChessMove) -> i32 {
    if piece == Piece::King {
        return 0;
    }
    let occupied = board.occupied() ^ mv.from.bitboard();
    recapture(board, mv.to, piece, !board.side_to_move(), occupied)
}

/// Whether `mv` loses at most `allowed` once the trade is over.
pub(super) fn is_sound(board: &Board, piece: Piece, mv: ChessMove, allowed: i32) -> bool {
    let budget = booty(board, mv) + allowed;
    budget >= WORTH[piece as usize] || budget >= price(board, piece, mv)
}

fn recapture(board: &Board, square: Square, target: Piece, side: Color, occupied: BitBoard) -> i32 {
    let theirs = board.colors(side) & occupied;
    let cheapest = Piece::ALL.into_iter().find_map(|piece| {
        let attackers = attacks(piece, !side, square, occupied) & board.pieces(piece) & theirs;
        Some((piece, attackers.next_square()?))
    });
    cheapest.map_or(0, |(piece, from)| {
        let answer = recapture(board, square, piece, !side, occupied ^ from.bitboard());
        (WORTH[target as usize] - answer).max(0)
    })
}
