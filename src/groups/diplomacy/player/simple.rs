//! Orders by rule of thumb: each unit goes where it likes best, or helps the one that got there first.
//! They are the beginner's game, the search's first guess at its rivals, and the opponent that it is measured against.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::changes::employ_idle;
use crate::groups::diplomacy::rules::{
    Action, CENTRES, Ordered, PROVINCES, Place, Position, Power, Provinces, Season, Unit,
};

/// By how much a unit may misjudge a province, as a share of its worth.
pub(super) const NOISE: f32 = 0.6;
const BEGINNERS_NOISE: f32 = 1.4;

/// The map as one power sees it.
pub(super) struct Outlook {
    holds: Vec<Ordered>,
    /// Where a rival's unit stands or can go.
    pub contested: Provinces,
    /// What it gains by standing in each province now.
    prize: [f32; PROVINCES],
    /// What lies near each place.
    promise: [f32; Unit::INDICES],
}

impl Outlook {
    pub fn new(position: &Position, power: Power) -> Outlook {
        let rivals = position.units().iter().filter(|it| it.0 != power);
        let contested: Provinces = rivals
            .flat_map(|it| it.1.reach() | it.1.province())
            .collect();
        let mut prize = [0.0; PROVINCES];
        for centre in CENTRES {
            prize[centre as usize] = match position.owner(centre) {
                Some(owner) if owner == power => 0.7 * f32::from(contested.contains(centre)),
                Some(owner) => 0.7 + 0.08 * position.centres(owner).len() as f32,
                None => 1.0,
            };
        }
        let mut layer: [f32; Unit::INDICES] = std::array::from_fn(|index| prize[index / 3]);
        let mut promise = [0.0; Unit::INDICES];
        for weight in [1.0, 0.3, 0.1, 0.05, 0.03] {
            let inner = layer;
            for &unit in Unit::all() {
                let around: f32 = unit
                    .steps()
                    .iter()
                    .map(|&to| inner[unit.moved_to(to).index()])
                    .sum();
                layer[unit.index()] = (inner[unit.index()] + around) / 5.0;
                promise[unit.index()] += weight * layer[unit.index()];
            }
        }
        let urgency = if position.phase().season == Season::Fall {
            3.0
        } else {
            0.3
        };
        let holds = position.units_of(power).map(|unit| Ordered {
            power,
            unit,
            action: Action::Hold,
        });
        Outlook {
            holds: holds.collect(),
            contested,
            prize: prize.map(|it| urgency * it),
            promise,
        }
    }

    /// Each plan is that of a player of another temper.
    pub fn plan(&self, rng: &mut Rng) -> Vec<Ordered> {
        self.plan_with(NOISE * (0.5 + rng.f32()), 0.3 + 1.7 * rng.f32(), rng)
    }

    pub fn beginners_plan(&self, rng: &mut Rng) -> Vec<Ordered> {
        let mut plan = self.plan_with(BEGINNERS_NOISE, 1.0, rng);
        for index in 0..plan.len() {
            let Ordered { unit, action, .. } = plan[index];
            let is_supported = plan.iter().any(|it| it.action.helped() == Some(unit));
            if action == Action::Hold
                && !is_supported
                && self.prize[unit.province() as usize] == 0.0
            {
                let ends: Provinces = plan.iter().map(|it| it.end()).collect();
                let free: Vec<Place> = unit
                    .steps()
                    .iter()
                    .copied()
                    .filter(|to| !ends.contains(to.province))
                    .collect();
                plan[index].action = rng.choice(free).map_or(action, |to| Action::Move {
                    to,
                    by_convoy: false,
                });
            }
        }
        employ_idle(&mut plan, Provinces::all(), rng);
        plan
    }

    pub fn plan_with(&self, noise: f32, greed: f32, rng: &mut Rng) -> Vec<Ordered> {
        let mut planner = Planner {
            outlook: self,
            noise,
            greed,
            plan: self.holds.clone(),
            begun: Provinces::new(),
            left: Provinces::new(),
            taker: [None; PROVINCES],
        };
        let mut turns: Vec<usize> = (0..self.holds.len()).collect();
        rng.shuffle(&mut turns);
        turns
            .into_iter()
            .for_each(|index| planner.order(index, rng));
        employ_idle(&mut planner.plan, self.contested, rng);
        planner.plan
    }
}

struct Planner<'a> {
    outlook: &'a Outlook,
    noise: f32,
    greed: f32,
    plan: Vec<Ordered>,
    /// The provinces of the units that have begun to choose, and of those that chose to move.
    begun: Provinces,
    left: Provinces,
    /// The unit that is to end in each province.
    taker: [Option<u8>; PROVINCES],
}

impl Planner<'_> {
    fn order(&mut self, index: usize, rng: &mut Rng) {
        let unit = self.plan[index].unit;
        if !self.begun.insert(unit.province()) {
            return;
        }
        let mut wishes = ArrayVec::<(Place, f32), 12>::new();
        for &to in unit.steps().iter().chain([&unit.place]) {
            let worth = self.greed * self.outlook.prize[to.province as usize]
                + self.outlook.promise[unit.moved_to(to).index()];
            wishes.push((to, worth * (1.0 + self.noise * (rng.f32() - rng.f32()))));
        }
        wishes.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        for (to, _) in wishes.into_iter().take_while(|it| it.0 != unit.place) {
            let occupant = self
                .plan
                .iter()
                .position(|it| it.unit.province() == to.province);
            occupant
                .into_iter()
                .for_each(|other| self.order(other, rng));
            if let Some(other) = self.taker[to.province as usize] {
                if self.outlook.contested.contains(to.province) && rng.u8(..4) > 0 {
                    self.plan[index].action = self.plan[usize::from(other)].support();
                    break;
                }
            } else if occupant.is_none() || self.left.contains(to.province) {
                self.plan[index].action = Action::Move {
                    to,
                    by_convoy: false,
                };
                self.left |= unit.province();
                break;
            }
        }
        self.taker[self.plan[index].end() as usize] = Some(index as u8);
    }
}
