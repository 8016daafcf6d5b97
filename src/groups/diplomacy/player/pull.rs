//! How strongly the centres that a power wants draw its units from afar.

use std::sync::LazyLock;

use crate::groups::diplomacy::rules::{
    CENTRES, PROVINCES, Position, Power, Province, Provinces, Unit, UnitKind,
};

/// What crossing one sea costs an army, in moves: it must wait for a fleet, and ties it up.
const CROSSING: u8 = 2;
const FAR: u8 = 20;
/// What is left of a centre's pull with each further move.
const DECAY: f32 = 0.65;
/// The worth of an own centre under threat, where a foreign one has 1.
const DEFENCE: f32 = 0.7;
/// How much each unit near a centre weakens its pull.
const PER_FRIEND: f32 = 0.3;
const PER_GUARD: f32 = 0.05;

/// For each unit, the moves that it needs to each province.
static DISTANCES: LazyLock<Vec<[u8; PROVINCES]>> = LazyLock::new(|| {
    let mut table = vec![[FAR; PROVINCES]; Unit::INDICES];
    for &start in Unit::all() {
        let (mut best, mut open) = (
            [FAR; Unit::INDICES],
            std::collections::VecDeque::from([(start, 0)]),
        );
        while let Some((unit, distance)) = open.pop_front() {
            if distance >= best[unit.index()] {
                continue;
            }
            best[unit.index()] = distance;
            let entry = &mut table[start.index()][unit.province() as usize];
            *entry = distance.min(*entry);
            if unit.kind == UnitKind::Fleet {
                open.extend(
                    unit.steps()
                        .iter()
                        .map(|&to| (unit.moved_to(to), distance + 1)),
                );
            } else {
                let cost = |to: Province| if to.is_sea() { CROSSING } else { 1 };
                open.extend(
                    unit.province()
                        .neighbours()
                        .iter()
                        .map(|to| (Unit::army(to), distance + cost(to))),
                );
            }
        }
    }
    table
});

pub(super) fn distance(unit: Unit, to: Province) -> u8 {
    DISTANCES[unit.index()][to as usize]
}

/// What a centre is worth from afar. A unit in it or beside it has the whole.
fn nearness(unit: Unit, centre: Province) -> f32 {
    DECAY.powi(i32::from(distance(unit, centre).saturating_sub(1)))
}

pub(super) struct Pull {
    wanted: Vec<(Province, f32)>,
}

impl Pull {
    /// A centre draws less the more of `units`, the power's own, are near it already.
    pub fn new(position: &Position, power: Power, units: &[Unit]) -> Pull {
        let rivals = || {
            position
                .units()
                .iter()
                .filter(|it| it.0 != power)
                .map(|it| it.1)
        };
        let own: Provinces = position.centres(power);
        let weigh = |centre: Province| {
            let worth = match rivals().map(|unit| distance(unit, centre)).min() {
                _ if !own.contains(centre) => 1.0,
                Some(0 | 1) => DEFENCE,
                Some(2) => DEFENCE / 3.0,
                _ => return None,
            };
            let friends: f32 = units.iter().map(|&unit| nearness(unit, centre)).sum();
            let guards: f32 = rivals().map(|unit| nearness(unit, centre).powi(2)).sum();
            Some((
                centre,
                worth / (1.0 + PER_FRIEND * friends) / (1.0 + PER_GUARD * guards),
            ))
        };
        Pull {
            wanted: CENTRES.iter().filter_map(weigh).collect(),
        }
    }

    /// The root keeps the slope steep where it is low, so that units far behind the front come up.
    pub fn on(&self, unit: Unit) -> f32 {
        let sum: f32 = self
            .wanted
            .iter()
            .map(|&(centre, worth)| worth * nearness(unit, centre))
            .sum();
        sum.sqrt()
    }
}
