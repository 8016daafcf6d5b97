//! Finds the moves on which a game turned: exactly where its positions can be solved, and by evaluation elsewhere.

use fastrand::Rng;

use super::game::Game;
use crate::engine::{Budget, Finding, POINT, Side, Value};
use crate::text::Arg;

/// An estimate must fall by this much before a move is blamed for it.
const MISTAKE: i32 = 3 * POINT / 2;
const MOST_POINTS: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct TurningPoint {
    /// How many moves came before it.
    pub index: usize,
    pub side: Side,
    pub played: Arg,
    pub better: Arg,
    /// What the better move would have kept, and what was left instead. Both are unknown unless both are proven.
    pub values: (Value, Value),
    /// How much it gave away.
    pub cost: i32,
}

/// The costliest moves, in their order.
pub(crate) fn review(game: &Game, rng: &mut Rng, budget: Budget) -> Vec<TurningPoint> {
    let count = game.played().len();
    // The end is solved soonest, and leaves its time to the opening.
    let analyze = |index: usize| {
        let position = game.after(index);
        let mut should_stop = budget.share(1.0 / (index + 1) as f64);
        let finding = position.state().player().analyze(rng, &mut should_stop);
        (position, finding)
    };
    let mut findings: Vec<(Game, Finding)> = (0..=count).rev().map(analyze).collect();
    findings.reverse();

    let judge = |(index, [(before, had), (after, has)]): (usize, &[(Game, Finding); 2])| {
        let (side, mv) = game.played()[index];
        let better = had.best.filter(|&best| best != mv)?;
        let again = after.side_to_move() == side;
        let left = if again {
            has.value
        } else {
            opposite(has.value)
        };
        let cost = had.worth() - if again { has.worth() } else { -has.worth() };
        let is_proven = had.value != Value::Unknown && left != Value::Unknown;
        (cost >= MISTAKE).then(|| TurningPoint {
            index,
            side,
            played: before.state().described(mv),
            better: before.state().described(better),
            values: if is_proven {
                (had.value, left)
            } else {
                (Value::Unknown, Value::Unknown)
            },
            cost,
        })
    };
    let mut points: Vec<TurningPoint> = findings
        .array_windows()
        .enumerate()
        .filter_map(judge)
        .collect();
    points.sort_by_key(|point| std::cmp::Reverse((point.cost, point.index)));
    points.truncate(MOST_POINTS);
    points.sort_by_key(|point| point.index);
    points
}

fn opposite(value: Value) -> Value {
    match value {
        Value::Win => Value::Loss,
        Value::Loss => Value::Win,
        level => level,
    }
}
