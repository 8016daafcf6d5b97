//! Retreats, builds and disbands, which go by where a unit is of most use.

use fastrand::Rng;

use super::pull::Pull;
use crate::groups::diplomacy::rules::{
    Action, CENTRES, Order, Position, Power, Provinces, Season, Unit,
};

fn best<T: Copy>(items: impl Iterator<Item = T>, mut worth: impl FnMut(T) -> f32) -> Option<T> {
    items
        .map(|it| (it, worth(it)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|it| it.0)
}

/// The power's own centres that a rival's unit borders.
fn threatened(position: &Position, power: Power) -> Provinces {
    let rivals = position.units().iter().filter(|it| it.0 != power);
    rivals.flat_map(|it| it.1.reach()).collect::<Provinces>() & position.centres(power)
}

pub(super) fn retreats(position: &Position, power: Power) -> Vec<Order> {
    let units: Vec<Unit> = position.units_of(power).collect();
    let (pull, threatened) = (
        Pull::new(position, power, &units),
        threatened(position, power),
    );
    let prize = if position.phase().season == Season::Fall {
        3.0
    } else {
        1.0
    };
    let worth = |unit: Unit| {
        pull.on(unit)
            + prize * f32::from((CENTRES - position.centres(power)).contains(unit.province()))
            + 0.6 * f32::from(threatened.contains(unit.province()))
    };
    let mut used = Provinces::new();
    let orders = position.dislodged_of(power).map(|dislodged| {
        let free = dislodged
            .retreats
            .iter()
            .copied()
            .filter(|to| !used.contains(to.province));
        let to = best(free, |to| worth(dislodged.unit.moved_to(to)));
        used.extend(to.map(|it| it.province));
        Order::Unit(
            dislodged.unit,
            to.map_or(Action::Disband, |to| Action::Retreat { to }),
        )
    });
    orders.collect()
}

pub(super) fn adjustments(position: &Position, power: Power, rng: &mut Rng) -> Vec<Order> {
    let (mut units, mut orders) = (position.units_of(power).collect::<Vec<Unit>>(), Vec::new());
    let threatened = threatened(position, power);
    let worth = |unit: Unit, units: &[Unit]| {
        // Fleets and armies want different work, so a unit is crowded by those of its own kind.
        let alike: Vec<Unit> = units
            .iter()
            .copied()
            .filter(|it| it.kind == unit.kind && *it != unit)
            .collect();
        Pull::new(position, power, &alike).on(unit)
            + 0.3 * f32::from(threatened.contains(unit.province()))
    };
    for _ in 0..position.builds(power) {
        let free = position
            .possible_builds(power)
            .filter(|new| units.iter().all(|it| it.province() != new.province()));
        let built = best(free, |unit| worth(unit, &units) * (1.0 + 0.05 * rng.f32()));
        units.extend(built);
        orders.extend(built.map(|unit| Order::Unit(unit, Action::Build)));
    }
    for _ in 0..position.disbands(power) {
        let at_home = |unit: Unit| (unit.reach() & position.centres(power)).len() as f32;
        let removed = best(units.iter().copied(), |unit| {
            -worth(unit, &units) - 0.1 * at_home(unit)
        });
        units.retain(|&it| Some(it) != removed);
        orders.extend(removed.map(|unit| Order::Unit(unit, Action::Disband)));
    }
    orders
}
