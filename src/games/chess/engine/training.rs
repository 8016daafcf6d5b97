//! Games of the engine against itself, as samples for the tuner.

use cozy_chess::{Board, Color, Piece};
use fastrand::Rng;

use super::evaluate::{FULL_SCALE, OPENING, each_term, phase, scale};
use super::picker::Choice;
use super::search::{DEEPEST, Search};
use super::terms::{COUNT, FILE, MATERIAL, place};
use crate::engine::{Outcome, Rules, Sample, Side, Training};
use crate::games::chess::history::{History, decode};

pub(crate) const TRAINING: Training = Training {
    weights: FILE,
    scale: 200.0,
    restraint: 0.08,
    play,
};

const RANDOM_PLIES: usize = 7;
/// Later slips bring the uneven material that careful games lack.
const RANDOM_ONE_IN: u8 = 25;
const POLLS_A_MOVE: u32 = 2;
/// A game is given up at this score.
const HOPELESS: i32 = 900;

fn play(rng: &mut Rng) -> (Vec<Sample>, Outcome) {
    let (mut history, mut samples) = (History::default(), Vec::new());
    let random_plies = RANDOM_PLIES + rng.usize(..2);
    loop {
        if let Some(outcome) = history.outcome() {
            return (samples, outcome);
        }
        let mut polls = 0..POLLS_A_MOVE;
        let moves = crate::games::chess::history::legal_moves(&history.board);
        let finding = Search::new(&history, &mut || polls.next().is_none()).deepen(moves, DEEPEST);
        let is_random = history.past.len() < random_plies || rng.u8(..RANDOM_ONE_IN) == 0;
        let mv = if is_random {
            rng.choice(history.legal_moves())
        } else {
            finding.best
        };
        let (Some(mv), board) = (mv, &history.board) else {
            return (samples, Outcome::Draw);
        };
        let score = finding.score * sign(board.side_to_move());
        if score.abs() > HOPELESS {
            return (samples, Outcome::Won(Side::BOTH[usize::from(score < 0)]));
        }
        if !is_random && board.checkers().is_empty() && Choice::of(board, decode(mv)).is_quiet {
            samples.push(Sample {
                features: features(board, score),
                score,
                side: Side::First,
                fen: Some(board.to_string()),
            });
        }
        history.play(mv);
    }
}

fn sign(color: Color) -> i32 {
    if color == Color::White { 1 } else { -1 }
}

fn features(board: &Board, score: i32) -> Vec<(u16, f32)> {
    let mut counts = [0; COUNT];
    for (color, piece) in Color::ALL
        .into_iter()
        .flat_map(|color| Piece::ALL.map(|it| (color, it)))
    {
        for square in board.colored_pieces(color, piece) {
            counts[MATERIAL + piece as usize] += sign(color);
            counts[place(piece, color, square)] += sign(color);
        }
    }
    each_term(board, &mut |term, times| counts[term] += times);
    let leader = if score > 0 {
        Color::White
    } else {
        Color::Black
    };
    let scale = scale(board, leader) as f32 / (FULL_SCALE * OPENING) as f32;
    let shares = [phase(board), OPENING - phase(board)].map(|share| share as f32 * scale);
    let features = counts
        .into_iter()
        .flat_map(|count| shares.map(|share| share * count as f32));
    (0..)
        .zip(features)
        .filter(|&(_, size)| size != 0.0)
        .collect()
}
