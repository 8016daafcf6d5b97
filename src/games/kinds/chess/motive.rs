//! The plain reason for a move, as a beginner would be told it.

use cozy_chess::{
    BitBoard, Board, Color, GameStatus, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use super::history::ChessMove;
use crate::games::state::Motive;

/// In pawns, in the order of [`Piece`].
const WORTH: [u8; 6] = [1, 3, 3, 5, 9, 100];

pub(super) fn of(board: &Board, mv: ChessMove) -> Option<Motive> {
    let mover = board.side_to_move();
    let mut after = board.clone();
    after.play_unchecked(mv);
    let lands_safely = !is_in_danger(&after, mv.to);
    let is_target = |&square: &Square| {
        attackers(&after, square, mover).has(mv.to)
            && is_in_danger(&after, square)
            && worth(&after, square) > 1
    };
    if after.status() == GameStatus::Won {
        Some(Motive::Mates)
    } else if lands_safely && after.colors(!mover).iter().filter(is_target).count() > 1 {
        Some(Motive::Forks)
    } else if board.colors(!mover).has(mv.to) {
        Some(Motive::Captures)
    } else {
        let is_piece = (2..=9).contains(&worth(board, mv.from));
        (is_piece && lands_safely && is_in_danger(board, mv.from)).then_some(Motive::SavesPiece)
    }
}

fn worth(board: &Board, square: Square) -> u8 {
    board
        .piece_on(square)
        .map_or(0, |piece| WORTH[piece as usize])
}

/// Whether the piece on `square` is attacked by a lesser one, or attacked and not defended.
fn is_in_danger(board: &Board, square: Square) -> bool {
    let Some(owner) = board.color_on(square) else {
        return false;
    };
    let is_defended = !attackers(board, square, owner).is_empty();
    let gains = |attacker: Square| !is_defended || worth(board, attacker) < worth(board, square);
    attackers(board, square, !owner).iter().any(gains)
}

/// The pieces of `color` that bear on `square`, pinned or not.
pub(super) fn attackers(board: &Board, square: Square, color: Color) -> BitBoard {
    let (occupied, queens) = (board.occupied(), board.pieces(Piece::Queen));
    let all = (get_pawn_attacks(square, !color) & board.pieces(Piece::Pawn))
        | (get_knight_moves(square) & board.pieces(Piece::Knight))
        | (get_bishop_moves(square, occupied) & (board.pieces(Piece::Bishop) | queens))
        | (get_rook_moves(square, occupied) & (board.pieces(Piece::Rook) | queens))
        | (get_king_moves(square) & board.pieces(Piece::King));
    all & board.colors(color)
}
