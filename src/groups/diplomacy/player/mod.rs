//! Chooses the orders of a power from the position alone.

mod changes;
mod evaluation;
mod placement;
mod pull;
mod search;
mod simple;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use super::rules::{Order, Ordered, PhaseKind, Position, Power};
use crate::engine::{Budget, Level};

/// One legal order for each that the phase wants of `power`.
pub(crate) fn choose(
    position: &Position,
    power: Power,
    level: Level,
    budget: Budget,
    rng: &mut Rng,
) -> Vec<Order> {
    if position.orders_due(power) == 0 {
        return Vec::new();
    }
    let plan = match (position.phase().kind, level) {
        (PhaseKind::Retreat, _) => return placement::retreats(position, power),
        (PhaseKind::Adjustment, _) => return placement::adjustments(position, power, rng),
        (PhaseKind::Movement, Level::Easy | Level::Rated(..1000)) => {
            simple::Outlook::new(position, power).beginners_plan(rng)
        }
        (PhaseKind::Movement, Level::Medium | Level::Rated(..1600)) => {
            search::quick_plan(position, power, budget, rng)
        }
        (PhaseKind::Movement, _) => search::best_plan(position, power, budget, rng),
    };
    orders(plan)
}

/// A player who looks no move ahead, against whom the others are measured.
#[cfg(any(test, feature = "tools"))]
pub(crate) fn simple_orders(position: &Position, power: Power, rng: &mut Rng) -> Vec<Order> {
    match position.phase().kind {
        PhaseKind::Movement => {
            orders(simple::Outlook::new(position, power).plan_with(simple::NOISE / 2.0, 1.0, rng))
        }
        _ => choose(position, power, Level::Easy, Budget(&|| 1.0), rng),
    }
}

fn orders(plan: Vec<Ordered>) -> Vec<Order> {
    let order = |it: Ordered| Order::Unit(it.unit, it.action);
    plan.into_iter().map(order).collect()
}
