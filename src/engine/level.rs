//! Levels. The weaker ones look only a move or two ahead, so their mistakes are human ones.

use fastrand::Rng;

use super::choose::analyze;
use super::position::{Move, Position, WIN};

/// Of a hundred times, how often a beginner overlooks the best move that is left.
const OVERSIGHT: u8 = 45;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = String, parse_err_fn = no_such_level)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    /// Chess alone has it, if the operator has named a program to play it.
    Master,
}

fn no_such_level(_: &str) -> String {
    "write easy, medium or hard".into()
}

impl Level {
    pub const BUILT_IN: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn built_in(name: &str) -> Result<Level, String> {
        let level = name
            .parse()
            .ok()
            .filter(|level| Level::BUILT_IN.contains(level));
        level.ok_or_else(|| no_such_level(name))
    }

    pub fn lower(self) -> Option<Level> {
        Level::BUILT_IN.into_iter().rfind(|&level| level < self)
    }
}

/// The move to play at `level`, or `None` in a finished game.
pub(crate) fn choose(
    position: &mut dyn Position,
    level: Level,
    rng: &mut Rng,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<Move> {
    if position.outcome().is_some() {
        return None;
    }
    match level {
        Level::Easy => glance(position, OVERSIGHT, rng, should_stop),
        Level::Medium if rng.u8(..5) < 2 => glance(position, OVERSIGHT / 4, rng, should_stop),
        _ => {
            let mut candidates = Vec::new();
            position.candidates(&mut candidates);
            match candidates.as_slice() {
                [only] => Some(only.mv),
                _ => analyze(position, rng, should_stop).best,
            }
        }
    }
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
