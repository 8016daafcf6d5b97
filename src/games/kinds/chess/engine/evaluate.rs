//! What a chess position is worth: its material, what the network adds, and a few endings that the network misjudges.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square};

use super::network::{self, Sums};
use super::squares::{beside, centrality, distance, front_span, rank, shade};

const MATERIAL: [i32; 5] = [80, 300, 320, 480, 900];
/// The scale of a position that is as winnable as it looks.
const FULL_SCALE: i32 = 16;
/// With more on the board, no ending is at hand.
const MOST_MEN_IN_AN_ENDING: u32 = 10;

/// For the side to move.
pub(super) fn evaluate(board: &Board, sums: &Sums) -> i32 {
    let us = board.side_to_move();
    let score = material(board) + network::score(board, sums);
    let (leader, mut lead) = (if score > 0 { us } else { !us }, score.abs());
    if board.occupied().len() <= MOST_MEN_IN_AN_ENDING {
        lead = lead * scale(board, leader) / FULL_SCALE;
        if lead > 350 && force(board, !leader) <= 2 {
            let (hunter, hunted) = (board.king(leader), board.king(!leader));
            lead += (30 * (6 - centrality(hunted)) + 20 * (7 - distance(hunter, hunted))) as i32;
        }
    }
    // An advantage fades as the fiftieth move nears, which urges progress.
    score.signum() * lead * (200 - i32::from(board.halfmove_clock())) / 200
}

/// For the side to move.
pub(crate) fn material(board: &Board) -> i32 {
    let ours = board.colors(board.side_to_move());
    let lead = |pieces: BitBoard| 2 * (pieces & ours).len() as i32 - pieces.len() as i32;
    Piece::ALL
        .iter()
        .zip(MATERIAL)
        .map(|(&piece, worth)| worth * lead(board.pieces(piece)))
        .sum()
}

/// How much of its advantage `leader` can hope to turn into a win.
fn scale(board: &Board, leader: Color) -> i32 {
    let (own, other) = (force(board, leader), force(board, !leader));
    let pawns = board.colored_pieces(leader, Piece::Pawn);
    let bishops = board.pieces(Piece::Bishop);
    let Some(pawn) = pawns.next_square() else {
        let has_two_knights = own == 2 && board.colored_pieces(leader, Piece::Knight).len() == 2;
        let is_lone_rook = own == 2 && other == 0;
        let is_drawn = (own - other <= 1 && !is_lone_rook) || has_two_knights;
        return if is_drawn { 2 } else { FULL_SCALE };
    };
    if own > 1 {
        return FULL_SCALE;
    }
    let (file, defender) = (pawn.file().bitboard(), board.king(!leader));
    let is_before =
        |it: Square| front_span(it.bitboard() | beside(it.bitboard()), leader).has(defender);
    if pawns.is_subset(file) && pawns.iter().all(is_before) {
        // A king in front holds against a rook's pawn, unless a bishop can drive it from the corner.
        let corner = Square::new(pawn.file(), cozy_chess::Rank::Eighth.relative_to(leader));
        let own_bishops = bishops & board.colors(leader);
        let is_wrong_bishop = own_bishops.iter().any(|it| !shade(it).has(corner));
        if matches!(pawn.file(), File::A | File::H) && (own == 0 || is_wrong_bishop) {
            return 0;
        }
        let is_unled = rank(board.king(leader), leader) <= rank(pawn, leader);
        if own == 0 && pawns.len() == 1 && is_unled && file.has(defender) {
            return 1;
        }
    }
    FULL_SCALE
}

fn force(board: &Board, color: Color) -> i32 {
    let minors = board.pieces(Piece::Knight) | board.pieces(Piece::Bishop);
    let count = |pieces: BitBoard| (pieces & board.colors(color)).len() as i32;
    count(minors) + 2 * count(board.pieces(Piece::Rook)) + 4 * count(board.pieces(Piece::Queen))
}
