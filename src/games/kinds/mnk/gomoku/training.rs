//! Games of the engine against itself, as samples for the tuner.

use fastrand::Rng;

use super::field::Field;
pub(crate) use super::field::{FILE, numbers};
use super::search::Search;
use super::shapes::{FIVE, FORK, PAIRS};
use crate::engine::{Outcome, Rules, Side, WON};
use crate::games::kinds::mnk::board::Board;
use crate::games::kinds::mnk::geometry::Size;

const POLLS_A_MOVE: u32 = 8;
/// By then the board is so full that the game is as good as drawn.
const MOST_STONES: usize = 110;

/// A quiet position.
pub(crate) struct Sample {
    /// By what each weight is multiplied.
    pub features: Vec<(u16, f32)>,
    /// What a search made of it.
    pub score: i32,
    /// For whom both count.
    pub side: Side,
}

pub(crate) fn play(rng: &mut Rng) -> (Vec<Sample>, Outcome) {
    let (mut board, mut samples) = (Board::new(Size::GOMOKU), Vec::new());
    let (left, top, stones) = (rng.usize(0..=8), rng.usize(0..=8), rng.usize(3..=7));
    while board.filled < stones {
        let cell = (top + rng.usize(..7)) * Size::GOMOKU.width + left + rng.usize(..7);
        if board.cells[cell].is_none() {
            board.place(cell);
        }
    }
    while board.filled < MOST_STONES {
        let (field, side, mut polls) = (Field::new(&board), board.mover, 0..POLLS_A_MOVE);
        let finding = Search::new(field.clone(), &mut || polls.next().is_none()).deepen(rng);
        let (score, them) = (finding.score, 1 - field.mover);
        let is_quiet = field.threats(them, FIVE) + field.threats(field.mover, FORK) == 0;
        if is_quiet && field.threats(them, FORK) == 0 && finding.nodes > 200 {
            samples.push(Sample {
                features: features(&field),
                score: score.clamp(-2_000, 2_000),
                side,
            });
        }
        match finding.best {
            Some(mv) if score.abs() <= WON => board.play(mv),
            _ => {
                return (
                    samples,
                    Outcome::Won(if score > 0 { side } else { side.other() }),
                );
            }
        }
    }
    (samples, Outcome::Draw)
}

fn features(field: &Field) -> Vec<(u16, f32)> {
    let mut sizes = [0.0; 2 * PAIRS];
    for point in field.free() {
        sizes[usize::from(field.pair(point, field.mover))] += 0.25;
        sizes[PAIRS + usize::from(field.pair(point, 1 - field.mover))] -= 0.25;
    }
    (0..).zip(sizes).filter(|&(_, size)| size != 0.0).collect()
}
