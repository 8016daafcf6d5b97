//! The main lines of the well-known openings.

use std::sync::LazyLock;

use cozy_chess::Board;
use cozy_chess::util::parse_san_move;

use crate::games::kinds::chess::history::ChessMove;

/// No line is longer.
const LAST_MOVE: u16 = 10;

/// The key of each position on each line, and the move that follows.
#[expect(clippy::expect_used, reason = "a test reads the book")]
static BOOK: LazyLock<Vec<(u64, ChessMove)>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    let lines = include_str!("book.txt").lines();
    for (_name, moves) in lines.filter_map(|line| line.split_once(": ")) {
        let mut board = Board::default();
        for san in moves.split(' ') {
            let mv = parse_san_move(&board, san).expect(moves);
            entries.push((board.hash(), mv));
            board.play_unchecked(mv);
        }
    }
    entries
});

/// A move comes once for each line that has it, so that a choice by lot favours the usual ones.
pub(super) fn moves(board: &Board) -> Vec<ChessMove> {
    if board.fullmove_number() > LAST_MOVE {
        return Vec::new();
    }
    let known = BOOK.iter().filter(|(key, _)| *key == board.hash());
    known.map(|&(_, mv)| mv).collect()
}
