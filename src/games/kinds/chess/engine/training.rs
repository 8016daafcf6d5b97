//! Positions from the engine's own games, for the network to learn from.

use cozy_chess::Board;
use fastrand::Rng;

pub(crate) use super::evaluate::material;
use super::exchange::is_sound;
pub(crate) use super::network::{BIASES, HIDDEN, SCALE, UNITS, inputs, outputs};
use super::picker::RankedMove;
use super::root::DEEPEST;
use super::search::Search;
use crate::engine::Rules;
use crate::games::kinds::chess::history::{History, legal_moves};

const RANDOM_PLIES: usize = 7;
/// A side that leads by this much plays some moves at random, so that games stay close and reach an ending.
const CLEAR_LEAD: i32 = 350;
/// A game is given up at this score, or after so many plies without a capture or a pawn's move.
const HOPELESS: i32 = 1_000;
const MOST_IDLE_PLIES: u8 = 16;
/// A search mostly meets positions a few aimless moves off the game, so each position of a game yields some.
const DETOURS: [usize; 3] = [0, 3, 6];

/// Those of one game.
pub(crate) fn positions(rng: &mut Rng) -> Vec<Board> {
    let (mut history, mut boards) = (History::default(), Vec::new());
    let random_plies = rng.usize(2..=RANDOM_PLIES + 1);
    while history.outcome().is_none() && history.board.halfmove_clock() < MOST_IDLE_PLIES {
        let board = &history.board;
        let finding = Search::new(&history, &mut || true).deepen(legal_moves(board), DEEPEST);
        let is_opening = history.past.len() < random_plies;
        let next = if is_opening || (finding.score > CLEAR_LEAD && rng.bool()) {
            rng.choice(history.legal_moves())
        } else {
            finding.best
        };
        let Some(mv) = next.filter(|_| finding.score.abs() < HOPELESS) else {
            break;
        };
        for plies in DETOURS.into_iter().filter(|_| !is_opening) {
            boards.extend(detour(board.clone(), plies, rng));
        }
        history.play(mv);
    }
    boards
}

fn detour(mut board: Board, plies: usize, rng: &mut Rng) -> Option<Board> {
    for _ in 0..plies {
        let mut moves = legal_moves(&board);
        moves.retain(|&mv| is_sound(&board, RankedMove::of(&board, mv).piece, mv, 0));
        board.play_unchecked(rng.choice(moves)?);
    }
    Some(board)
}
