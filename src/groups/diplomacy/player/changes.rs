//! Random changes to a plan, which is the orders of one power. Each leaves its orders legal and in tune with each other.

use fastrand::Rng;

use crate::groups::diplomacy::rules::{
    Action, Ordered, Place, Province, Provinces, SEAS, UnitKind, landings, routes,
};

/// `contested` is where a rival may interfere, and so where support is of use.
pub(super) fn change(plan: &mut [Ordered], contested: Provinces, rng: &mut Rng) {
    let index = rng.usize(..plan.len());
    match rng.u8(..10) {
        0 => {
            plan[index].action = Action::Hold;
            gather_support(plan, index, contested, rng);
        }
        1 => plan[index].action = some_support(plan, index, contested, rng),
        2 => gather_support(plan, index, contested, rng),
        3 | 4 if convoy(plan, index, rng) => make_way(plan, index, contested, rng),
        _ => {
            step(&mut plan[index], rng);
            make_way(plan, index, contested, rng);
        }
    }
    mend(plan, contested, rng);
}

/// Takes over what another plan does in and around one province.
pub(super) fn borrow(plan: &mut [Ordered], other: &[Ordered], contested: Provinces, rng: &mut Rng) {
    let middle = other[rng.usize(..other.len())].end();
    let region = middle.neighbours() | middle;
    for (own, theirs) in plan.iter_mut().zip(other) {
        if region.contains(own.unit.province()) {
            *own = *theirs;
        }
    }
    mend(plan, contested, rng);
}

/// A unit that holds may as well support a neighbour.
pub(super) fn employ_idle(plan: &mut [Ordered], contested: Provinces, rng: &mut Rng) {
    for index in 0..plan.len() {
        if plan[index].action == Action::Hold {
            plan[index].action = some_support(plan, index, contested, rng);
        }
    }
}

fn pick<T>(items: impl Iterator<Item = T>, rng: &mut Rng) -> Option<T> {
    items
        .enumerate()
        .filter(|&(seen, _)| rng.usize(..=seen) == 0)
        .last()
        .map(|it| it.1)
}

fn step(ordered: &mut Ordered, rng: &mut Rng) {
    let steps = ordered.unit.steps();
    ordered.action = Action::Move {
        to: steps[rng.usize(..steps.len())],
        by_convoy: false,
    };
}

fn some_support(plan: &[Ordered], index: usize, contested: Provinces, rng: &mut Rng) -> Action {
    let reach = plan[index].unit.reach() & contested;
    let others = plan
        .iter()
        .filter(|it| it.unit != plan[index].unit && reach.contains(it.end()));
    pick(others, rng).map_or(Action::Hold, |other| other.support())
}

fn gather_support(plan: &mut [Ordered], index: usize, contested: Provinces, rng: &mut Rng) {
    let (helped, keenness) = (plan[index], rng.f32() * 1.3);
    if !contested.contains(helped.end()) {
        return;
    }
    for other in plan
        .iter_mut()
        .filter(|it| it.unit != helped.unit && it.unit.reach().contains(helped.end()))
    {
        if !other.action.helps(helped.unit, helped.action) && rng.f32() < keenness {
            other.action = helped.support();
        }
    }
}

/// Follows up a new move: whoever was to end in that province helps or goes elsewhere, and another may close the gap.
fn make_way(plan: &mut [Ordered], index: usize, contested: Provinces, rng: &mut Rng) {
    let mut mover = index;
    for _ in 0..3 {
        let goal = plan[mover].end();
        let Some(other) = (0..plan.len()).find(|&it| it != mover && plan[it].end() == goal) else {
            break;
        };
        if contested.contains(goal) && plan[other].unit.reach().contains(goal) && rng.u8(..4) > 0 {
            // Two units that bounce in a province keep it without leaving their own.
            if rng.u8(..6) > 0 {
                plan[other].action = plan[mover].support();
            }
            break;
        }
        step(&mut plan[other], rng);
        mover = other;
    }
    if rng.u8(..4) == 0 {
        let gap = plan[index].unit.province();
        let into_gap = |it: &Ordered| {
            it.unit
                .steps()
                .iter()
                .copied()
                .find(|to| to.province == gap)
        };
        if let Some((to, follower)) = pick(
            plan.iter_mut().filter_map(|it| Some((into_gap(it)?, it))),
            rng,
        ) {
            follower.action = Action::Move {
                to,
                by_convoy: false,
            };
        }
    }
    if rng.bool() {
        gather_support(
            plan,
            if rng.u8(..3) == 0 { mover } else { index },
            contested,
            rng,
        );
    }
}

/// Sends an army over the power's own fleets, if it can go anywhere so.
fn convoy(plan: &mut [Ordered], index: usize, rng: &mut Rng) -> bool {
    let (army, from) = (plan[index].unit, plan[index].unit.province());
    if army.kind != UnitKind::Army {
        return false;
    }
    let fleets = plan
        .iter()
        .map(|it| it.unit.province())
        .collect::<Provinces>()
        & SEAS;
    let Some(to) = rng.choice(landings(from, fleets) - army.reach()) else {
        return false;
    };
    let route = rng.choice(routes(from, to, fleets)).unwrap_or_default();
    plan[index].action = Action::Move {
        to: Place::from(to),
        by_convoy: true,
    };
    for fleet in plan
        .iter_mut()
        .filter(|it| route.contains(it.unit.province()))
    {
        fleet.action = Action::Convoy { from, to };
    }
    true
}

/// Calls off the convoys that lack a fleet, and finds new work for those whose help matches no order.
fn mend(plan: &mut [Ordered], contested: Provinces, rng: &mut Rng) {
    for index in 0..plan.len() {
        if let Action::Move {
            to,
            by_convoy: true,
        } = plan[index].action
            && !is_carried(plan, plan[index].unit.province(), to.province)
        {
            plan[index].action = Action::Hold;
        }
    }
    for index in 0..plan.len() {
        let action = plan[index].action;
        if action.helped().is_some() && !plan.iter().any(|it| action.helps(it.unit, it.action)) {
            plan[index].action = Action::Hold;
        }
    }
    employ_idle(plan, contested, rng);
}

fn is_carried(plan: &[Ordered], from: Province, to: Province) -> bool {
    let fleets = plan
        .iter()
        .filter(|it| it.action == Action::Convoy { from, to });
    landings(from, fleets.map(|it| it.unit.province()).collect()).contains(to)
}
