//! Levels. The weaker ones look only a move or two ahead, so their mistakes are human ones.

use fastrand::Rng;

use super::choose::analyze;
use super::position::{Move, POINT, Position, WIN};

/// How much worse than the best a move may look and still be played at a glance.
const TOLERANCE: i32 = POINT * 3 / 5;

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
}

fn no_such_level(_: &str) -> String {
    "write easy, medium or hard".into()
}

impl Level {
    pub const BUILT_IN: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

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
        Level::Easy => glance(
            position,
            if rng.u8(..5) == 0 { 1 } else { 2 },
            rng,
            should_stop,
        ),
        Level::Medium if rng.u8(..5) < 2 => glance(position, 2, rng, should_stop),
        Level::Medium | Level::Hard => {
            let mut candidates = Vec::new();
            position.candidates(&mut candidates);
            match candidates.as_slice() {
                [only] => Some(only.mv),
                _ => analyze(position, rng, should_stop).best,
            }
        }
    }
}

/// Any move that looks within [`TOLERANCE`] of the best, `depth` plies ahead.
fn glance(
    position: &mut dyn Position,
    depth: i32,
    rng: &mut Rng,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<Move> {
    let mut moves = position.legal_moves();
    rng.shuffle(&mut moves);
    let mut scored = Vec::new();
    for mv in moves {
        scored.push((mv, plain_score(position, mv, depth)));
        if scored.len() % 16 == 0 && should_stop() {
            break;
        }
    }
    let best = scored.iter().map(|&(_, score)| score).max()?;
    scored
        .into_iter()
        .find(|&(_, score)| score >= best - TOLERANCE)
        .map(|(mv, _)| mv)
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
