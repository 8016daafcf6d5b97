//! The weaker styles of minimax. They look only a move or two ahead, so their mistakes are human ones.

use fastrand::Rng;

use super::choose::analyze;
use super::position::{Move, Position, WIN};
use super::style::Style;

/// The move to play in `style`, or `None` in a finished game.
pub(super) fn choose(
    position: &mut dyn Position,
    style: Style,
    rng: &mut Rng,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<Move> {
    if position.outcome().is_some() {
        return None;
    }
    // Of a hundred times, how often the best move that is left is overlooked.
    let oversight = match style {
        Style::Guess => 70,
        Style::Glance => 45,
        Style::Look => 12,
        Style::Search | Style::Full => {
            let mut candidates = Vec::new();
            position.candidates(&mut candidates);
            return match candidates.as_slice() {
                [only] => Some(only.mv),
                _ => analyze(position, rng, should_stop).best,
            };
        }
    };
    glance(position, oversight, rng, should_stop)
}

/// Ranks the moves by a look at the answers, and then by how they look at once. So the move that is played in place of
/// an overlooked one is still a natural one. A win on the spot is never overlooked.
fn glance(
    position: &mut dyn Position,
    oversight: u8,
    rng: &mut Rng,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<Move> {
    let mut moves = position.legal_moves();
    rng.shuffle(&mut moves);
    moves.sort_by_cached_key(|&mv| -plain_score(position, mv, 1));
    let mut scored = Vec::new();
    for mv in moves {
        scored.push((mv, plain_score(position, mv, 2)));
        if scored.len() % 16 == 0 && should_stop() {
            break;
        }
    }
    scored.sort_by_key(|&(_, score)| -score);
    let wins = plain_score(position, scored.first()?.0, 1) == WIN;
    let seen = scored.iter().find(|_| wins || rng.u8(..100) >= oversight);
    seen.or(scored.last()).map(|&(mv, _)| mv)
}

fn plain_score(position: &mut dyn Position, mv: Move, depth: i32) -> i32 {
    let mover = position.side_to_move();
    position.play(mv);
    let sign = if position.side_to_move() == mover {
        1
    } else {
        -1
    };
    let score = match position.outcome() {
        Some(outcome) => WIN * outcome.margin(mover),
        None if depth == 1 => sign * position.evaluate(),
        None => {
            let scores = position
                .legal_moves()
                .into_iter()
                .map(|next| plain_score(position, next, depth - 1));
            sign * scores.max().unwrap_or(0)
        }
    };
    position.undo(mv);
    score
}
