//! Which chess moves to try first: captures that win material, then quiet moves, then captures that lose it.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

use super::history::{ChessMove, encode};
use crate::engine::{Candidate, TACTICAL};

const WORTH: [i32; 6] = [100, 320, 320, 500, 950, 10_000];
const BLUNDER: i32 = -TACTICAL;

pub(super) fn all(board: &Board, out: &mut Vec<Candidate>) {
    board.generate_moves(|moves| {
        out.extend(moves.into_iter().map(|mv| Candidate {
            mv: encode(mv),
            priority: priority(board, moves.piece, mv),
        }));
        false
    });
}

/// Captures that lose nothing, and promotions to a queen.
pub(super) fn captures(board: &Board, out: &mut Vec<Candidate>) {
    let enemy = board.colors(!board.side_to_move());
    let back_ranks = cozy_chess::Rank::First.bitboard() | cozy_chess::Rank::Eighth.bitboard();
    board.generate_moves(|mut moves| {
        moves.to &= if moves.piece == Piece::Pawn {
            enemy | back_ranks
        } else {
            enemy
        };
        let ranked = moves.into_iter().map(|mv| Candidate {
            mv: encode(mv),
            priority: priority(board, moves.piece, mv),
        });
        out.extend(ranked.filter(|candidate| candidate.priority >= TACTICAL));
        false
    });
}

fn priority(board: &Board, piece: Piece, mv: ChessMove) -> i32 {
    let us = board.side_to_move();
    match mv.promotion {
        Some(Piece::Queen) => return TACTICAL + 10_000,
        Some(_) => return 2 * BLUNDER,
        None => {}
    }
    // Castling is coded as the king taking its own rook.
    let Some(victim) = board
        .piece_on(mv.to)
        .filter(|_| board.colors(!us).has(mv.to))
    else {
        let into_pawn =
            !(get_pawn_attacks(mv.to, us) & board.colored_pieces(!us, Piece::Pawn)).is_empty();
        let checks = attacks(piece, us, mv.to, board.occupied()).has(board.king(!us));
        return if checks { 4_000 } else { 0 }
            - if into_pawn && piece != Piece::Pawn {
                3_000
            } else {
                0
            };
    };
    let gain = WORTH[victim as usize];
    let sound = gain >= WORTH[piece as usize]
        || gain
            >= recapture(
                board,
                mv.to,
                piece,
                !us,
                board.occupied() ^ mv.from.bitboard(),
            );
    if sound {
        TACTICAL + 10 * gain + 10 - piece as i32
    } else {
        gain - 2_000
    }
}

/// What `side` gains by starting to trade on `square`, where `target` stands.
fn recapture(board: &Board, square: Square, target: Piece, side: Color, occupied: BitBoard) -> i32 {
    let cheapest = Piece::ALL.into_iter().find_map(|piece| {
        let attackers =
            attacks(piece, !side, square, occupied) & board.colored_pieces(side, piece) & occupied;
        Some((piece, attackers.next_square()?))
    });
    cheapest.map_or(0, |(piece, from)| {
        (WORTH[target as usize]
            - recapture(board, square, piece, !side, occupied ^ from.bitboard()))
        .max(0)
    })
}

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
