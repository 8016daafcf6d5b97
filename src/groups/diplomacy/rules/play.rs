//! Plays a phase, and says what came of each order.

use super::adjudicator::{Adjudicator, Ordered};
use super::borders::neighbours;
use super::order::{Action, Order};
use super::phase::{PhaseKind, Season};
use super::position::{Dislodged, Position, WINNING_CENTRES};
use super::power::Power;
use super::province::{CENTRES, Provinces};
use super::unit::Unit;

/// The checked orders of each power, in the order of [`Power::ALL`].
pub(crate) type Orders = [Vec<Order>; 7];

/// Why a legal order came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// Another unit went to the same province with as much strength, or more.
    Bounced,
    /// The unit in that province held it.
    Repelled,
    /// A power cannot dislodge its own unit.
    OwnUnit,
    /// The fleets did not convoy the army, or were dislodged.
    NoConvoy,
    /// The supporting unit was attacked.
    Cut,
    /// The unit that was to be supported or convoyed did something else.
    Unmatched,
    Dislodged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It must now retreat.
    Dislodged,
    /// It was dislodged with nowhere to go, or its retreat bounced.
    Destroyed,
}

/// What came of an order. A unit without one has the hold or the disband that the rules gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ruling {
    pub power: Power,
    pub order: Order,
    pub failure: Option<Failure>,
    pub fate: Option<Fate>,
}

impl Ruling {
    fn success(power: Power, order: Order) -> Ruling {
        Ruling {
            power,
            order,
            failure: None,
            fate: None,
        }
    }
}

impl Position {
    /// Goes on to the next phase in which anyone has something to order. A game that is won stays as it is.
    pub fn play(&mut self, orders: &Orders) -> Vec<Ruling> {
        if self.winner.is_some() {
            return Vec::new();
        }
        let rulings = match self.phase.kind {
            PhaseKind::Movement => self.play_movement(orders),
            PhaseKind::Retreat => self.play_retreats(orders),
            PhaseKind::Adjustment => self.play_adjustments(orders),
        };
        self.units.sort();
        loop {
            self.phase = self.phase.next();
            if self.phase.season == Season::Winter {
                self.take_centres();
            }
            let is_due = Power::ALL
                .into_iter()
                .any(|power| self.orders_due(power) > 0);
            if is_due || self.winner.is_some() || self.phase.kind == PhaseKind::Movement {
                return rulings;
            }
        }
    }

    fn take_centres(&mut self) {
        let occupied = self.occupied();
        for power in Power::ALL {
            let held: Provinces = self.units_of(power).map(Unit::province).collect();
            self.centres[power as usize] = (self.centres(power) - occupied) | (held & CENTRES);
        }
        self.winner = Power::ALL
            .into_iter()
            .find(|&it| self.centres(it).len() >= WINNING_CENTRES);
    }

    fn play_movement(&mut self, orders: &Orders) -> Vec<Ruling> {
        let ordered = |(power, unit)| Ordered {
            power,
            unit,
            action: action_of(orders, power, unit).unwrap_or(Action::Hold),
        };
        let all: Vec<Ordered> = self.units.drain(..).map(ordered).collect();
        let mut judge = Adjudicator::new(&all);
        let (mut rulings, mut beaten) = (Vec::new(), Vec::new());
        for (
            index,
            &Ordered {
                power,
                unit,
                action,
            },
        ) in all.iter().enumerate()
        {
            if let Some(to) = action.destination().filter(|_| judge.moves(index)) {
                self.units.push((power, unit.moved_to(to)));
            } else if let Some(attacker) = judge.dislodger(index) {
                beaten.push((index, attacker));
            } else {
                self.units.push((power, unit));
            }
            let failure = failure(&mut judge, &all, index);
            rulings.push(Ruling {
                failure,
                ..Ruling::success(power, Order::Unit(unit, action))
            });
        }
        for (index, attacker) in beaten {
            let (Ordered { power, unit, .. }, mut closed) = (all[index], self.occupied());
            if !judge.is_convoyed(attacker) {
                closed |= all[attacker].unit.province();
            }
            let mut retreats = unit.steps().to_vec();
            retreats.retain(|to| !closed.contains(to.province) && !judge.is_contested(to.province));
            if retreats.is_empty() {
                rulings[index].fate = Some(Fate::Destroyed);
            } else {
                rulings[index].fate = Some(Fate::Dislodged);
                self.dislodged.push(Dislodged {
                    power,
                    unit,
                    retreats,
                });
            }
        }
        rulings
    }

    fn play_retreats(&mut self, orders: &Orders) -> Vec<Ruling> {
        let ordered = |Dislodged { power, unit, .. }| Ordered {
            power,
            unit,
            action: action_of(orders, power, unit).unwrap_or(Action::Disband),
        };
        let all: Vec<Ordered> = self.dislodged.drain(..).map(ordered).collect();
        let goals: Vec<_> = all
            .iter()
            .filter_map(|it| it.action.destination())
            .collect();
        let mut rulings = Vec::new();
        for Ordered {
            power,
            unit,
            action,
        } in all
        {
            let mut ruling = Ruling::success(power, Order::Unit(unit, action));
            match action.destination() {
                Some(to) if goals.iter().filter(|it| it.province == to.province).count() > 1 => {
                    (ruling.failure, ruling.fate) = (Some(Failure::Bounced), Some(Fate::Destroyed));
                }
                Some(to) => self.units.push((power, unit.moved_to(to))),
                None => {}
            }
            rulings.push(ruling);
        }
        rulings
    }

    fn play_adjustments(&mut self, orders: &Orders) -> Vec<Ruling> {
        let mut rulings = Vec::new();
        for power in Power::ALL {
            for &order in &orders[power as usize] {
                match order {
                    Order::Unit(unit, Action::Build) => self.units.push((power, unit)),
                    Order::Unit(unit, _) => self.units.retain(|it| it.1 != unit),
                    Order::Waive => {}
                }
                rulings.push(Ruling::success(power, order));
            }
            for unit in self.civil_disorder(power) {
                self.units.retain(|it| it.1 != unit);
                rulings.push(Ruling::success(power, Order::Unit(unit, Action::Disband)));
            }
        }
        rulings
    }

    /// The units that go when a power has not disbanded enough: the farthest from its centres, then fleets before
    /// armies, then by the alphabet.
    fn civil_disorder(&self, power: Power) -> Vec<Unit> {
        let distance = |unit: &Unit| {
            let grow =
                |&near: &Provinces| Some(near | neighbours(near)).filter(|&wider| wider != near);
            std::iter::successors(Some(self.centres(power)), grow)
                .position(|near| near.contains(unit.province()))
        };
        let mut units: Vec<Unit> = self.units_of(power).collect();
        units.sort_by_cached_key(|unit| {
            (
                std::cmp::Reverse((distance(unit), unit.kind)),
                unit.province().name(),
            )
        });
        units.truncate(self.disbands(power));
        units
    }
}

fn action_of(orders: &Orders, power: Power, unit: Unit) -> Option<Action> {
    orders[power as usize]
        .iter()
        .rev()
        .find_map(|&order| match order {
            Order::Unit(ordered, action) if ordered == unit => Some(action),
            _ => None,
        })
}

fn failure(judge: &mut Adjudicator, all: &[Ordered], index: usize) -> Option<Failure> {
    match all[index].action {
        Action::Move { .. } if judge.moves(index) => None,
        Action::Move { .. } if !judge.has_path(index) => Some(Failure::NoConvoy),
        Action::Move { to, .. } => {
            let occupant = all.iter().position(|it| it.unit.province() == to.province);
            Some(
                match occupant.filter(|&it| !judge.moves(it) && judge.dislodger(it).is_none()) {
                    Some(it) if all[it].power == all[index].power => Failure::OwnUnit,
                    Some(_) => Failure::Repelled,
                    None if occupant.is_some_and(|it| judge.dislodger(index) == Some(it)) => {
                        Failure::Dislodged
                    }
                    None => Failure::Bounced,
                },
            )
        }
        _ if judge.dislodger(index).is_some() => Some(Failure::Dislodged),
        Action::Support { .. } | Action::Convoy { .. } if judge.helped(index).is_none() => {
            Some(Failure::Unmatched)
        }
        Action::Support { .. } => judge.is_cut(index).then_some(Failure::Cut),
        Action::Convoy { .. } => judge
            .helped(index)
            .filter(|&army| !judge.has_path(army))
            .map(|_| Failure::NoConvoy),
        _ => None,
    }
}
