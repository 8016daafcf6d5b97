//! What a search learns as it goes: which quiet moves do well, and how far the evaluation is off.

use cozy_chess::{Board, Piece};
use prefetch_index::prefetch_index;

use super::evaluate::evaluate;
use super::network::Sums;
use super::squares::{PLACES, place};
use crate::engine::scramble;
use crate::games::kinds::chess::history::ChessMove;

const MOST_CREDIT: i32 = 1 << 14;
/// The credit for each hundredth of a pawn that a move would gain in the root position.
const CREDIT_FOR_WORTH: i32 = 30;
const EVALUATIONS: usize = 1 << 15;
const PAWN_STRUCTURES: usize = 1 << 12;
/// How fast a correction follows the errors, in 256ths for each ply searched, and how much of it is applied, in 64ths.
const CORRECTION_RATE: i32 = 6;
const CORRECTION_SHARE: i32 = 32;
const LARGEST_ERROR: i32 = 150;

/// What led to a position, for the ordering of its quiet moves.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveContext {
    /// The last move and the one before, each as the [`place`] that it reached.
    pub previous: [usize; 2],
    pub killer: Option<ChessMove>,
}

pub(super) struct MoveStatistics {
    /// How well each quiet move has done: by itself, and after each other move.
    credits: Vec<i16>,
    /// By place, what the network thinks of it in the root position. It orders moves that have no credit yet.
    worths: [i32; PLACES],
    /// By pawn structure, how much more the search has found than the evaluation, in 256ths.
    corrections: Vec<i32>,
    /// Recent evaluations, each with the upper half of its key. A third of all positions are met again.
    evaluations: Vec<(u32, i32)>,
}

impl MoveStatistics {
    pub fn new(root: &Board, sums: &Sums) -> MoveStatistics {
        MoveStatistics {
            credits: vec![0; 2 * 64 * 64 + PLACES * PLACES],
            worths: std::array::from_fn(|place| sums.worth(root, place)),
            corrections: vec![0; PAWN_STRUCTURES],
            evaluations: vec![(0, 0); EVALUATIONS],
        }
    }

    fn slots(board: &Board, piece: Piece, mv: ChessMove, context: &MoveContext) -> [usize; 3] {
        let mover = board.side_to_move();
        let alone = (mover as usize * 64 + mv.from as usize) * 64 + mv.to as usize;
        let [last, before] = (context.previous)
            .map(|previous| 2 * 64 * 64 + previous * PLACES + place(mover, piece, mv.to));
        [alone, last, before]
    }

    pub fn credit(&self, board: &Board, piece: Piece, mv: ChessMove, context: &MoveContext) -> i32 {
        let slots = MoveStatistics::slots(board, piece, mv, context);
        let earned: i32 = slots.iter().map(|&at| i32::from(self.credits[at])).sum();
        let worth = |square| self.worths[place(board.side_to_move(), piece, square)];
        earned + CREDIT_FOR_WORTH * (worth(mv.to) - worth(mv.from))
    }

    pub fn add(
        &mut self,
        board: &Board,
        piece: Piece,
        mv: ChessMove,
        context: &MoveContext,
        change: i32,
    ) {
        for slot in MoveStatistics::slots(board, piece, mv, context) {
            let credit = &mut self.credits[slot];
            *credit += (change - i32::from(*credit) * change.abs() / MOST_CREDIT) as i16;
        }
    }

    pub fn prefetch(&self, board: &Board) {
        prefetch_index(&self.evaluations, board.hash() as usize % EVALUATIONS);
    }

    /// The evaluation, corrected.
    pub fn estimate(&mut self, board: &Board, sums: &Sums) -> i32 {
        let known = &mut self.evaluations[board.hash() as usize % EVALUATIONS];
        let check = (board.hash() >> 32) as u32 ^ u32::from(board.halfmove_clock());
        if known.0 != check {
            *known = (check, evaluate(board, sums));
        }
        known.1 + self.corrections[structure(board)] * CORRECTION_SHARE / (64 * 256)
    }

    /// A search of `depth` has found `error` more than the corrected evaluation.
    pub fn correct(&mut self, board: &Board, error: i32, depth: i32) {
        let correction = &mut self.corrections[structure(board)];
        let error = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        *correction += (256 * error - *correction) * CORRECTION_RATE * depth.min(8) / 256;
    }
}

fn structure(board: &Board) -> usize {
    let pawns = |color| board.colored_pieces(color, Piece::Pawn).0;
    let mover = board.side_to_move();
    scramble(pawns(mover) ^ pawns(!mover).wrapping_mul(7) ^ mover as u64) as usize % PAWN_STRUCTURES
}
