//! Decides which moves of a movement phase succeed. The search calls it for every trial, so it allocates nothing.
//!
//! It follows the DATC's equations. A decision that depends on itself is tried with the best and the worst guess; if
//! the two differ, the cycle is a ring of moves, which all succeed, or a convoy paradox, whose convoys fail (Szykman).

use super::borders::landings;
use super::order::Action;
use super::position::MOST_UNITS;
use super::power::Power;
use super::province::{PROVINCES, Province, Provinces};
use super::unit::Unit;

/// A unit with its legal order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ordered {
    pub power: Power,
    pub unit: Unit,
    pub action: Action,
}

impl Ordered {
    /// Where it is meant to stand after the phase.
    pub fn end(self) -> Province {
        self.action
            .destination()
            .unwrap_or(self.unit.place)
            .province
    }

    /// The action that supports it.
    pub fn support(self) -> Action {
        Action::Support {
            unit: self.unit,
            to: self.action.destination().map(|it| it.province.into()),
        }
    }
}

/// A set of indices into the list of units.
type Units = u64;

const NOBODY: u8 = u8::MAX;

fn each(mut units: Units) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (units != 0).then(|| units.trailing_zeros() as usize)?;
        units &= units - 1;
        Some(first)
    })
}

fn has(units: Units, index: usize) -> bool {
    units >> index & 1 == 1
}

pub(crate) struct Adjudicator<'a> {
    orders: &'a [Ordered],
    occupant: [u8; PROVINCES],
    entering: [Units; PROVINCES],
    /// For each unit, those whose support or convoy matches its order.
    helpers: [Units; MOST_UNITS],
    movers: Units,
    convoys: Units,
    convoyed: Units,
    decided: Units,
    succeeded: Units,
    in_progress: Units,
    /// The guessed decisions on which the one in hand depends.
    unsure: Units,
}

impl<'a> Adjudicator<'a> {
    /// `orders` has every unit on the board once.
    pub fn new(orders: &'a [Ordered]) -> Adjudicator<'a> {
        let mut it = Adjudicator {
            orders,
            occupant: [NOBODY; PROVINCES],
            entering: [0; PROVINCES],
            helpers: [0; MOST_UNITS],
            movers: 0,
            convoys: 0,
            convoyed: 0,
            decided: 0,
            succeeded: 0,
            in_progress: 0,
            unsure: 0,
        };
        for (index, order) in orders.iter().enumerate() {
            it.occupant[order.unit.province() as usize] = index as u8;
            if let Action::Move { to, by_convoy } = order.action {
                it.entering[to.province as usize] |= 1 << index;
                it.movers |= 1 << index;
                it.convoyed |= Units::from(by_convoy) << index;
            }
        }
        for (index, order) in orders.iter().enumerate() {
            let Some(other) = it.helped(index) else {
                continue;
            };
            it.helpers[other] |= 1 << index;
            if matches!(order.action, Action::Convoy { .. }) {
                it.convoys |= 1 << index;
                // A convoy by its own power shows that an army is meant to go by sea, even to a neighbour.
                it.convoyed |= Units::from(orders[other].power == order.power) << other;
            }
        }
        it
    }

    /// The unit whose order this one's support or convoy matches.
    pub fn helped(&self, index: usize) -> Option<usize> {
        let action = self.orders[index].action;
        let other = self.occupant(action.helped()?.province())?;
        action
            .helps(self.orders[other].unit, self.orders[other].action)
            .then_some(other)
    }

    pub fn moves(&mut self, index: usize) -> bool {
        has(self.movers, index) && self.decide(index, true)
    }

    pub fn is_convoyed(&self, index: usize) -> bool {
        has(self.convoyed, index)
    }

    /// The unit that takes the province of one that does not move.
    pub fn dislodger(&mut self, index: usize) -> Option<usize> {
        each(self.attackers(index)).find(|&attacker| self.decide(attacker, true))
    }

    /// False for an army whose convoy was not ordered, or was broken.
    pub fn has_path(&mut self, index: usize) -> bool {
        self.path(index, true)
    }

    pub fn is_cut(&mut self, index: usize) -> bool {
        !self.gives_support(index, true)
    }

    /// Whether a move to the province has enough effect to keep retreats out of it.
    pub fn is_contested(&mut self, province: Province) -> bool {
        each(self.entering[province as usize]).any(|mover| self.prevent_strength(mover, true) > 0)
    }

    fn occupant(&self, province: Province) -> Option<usize> {
        let index = self.occupant[province as usize];
        (index != NOBODY).then_some(index.into())
    }

    fn attackers(&self, index: usize) -> Units {
        self.entering[self.orders[index].unit.province() as usize]
    }

    /// Where a unit moves or gives support.
    fn target(&self, index: usize) -> Province {
        match self.orders[index].action {
            Action::Move { to, .. } => to.province,
            Action::Support { unit, to } => to.unwrap_or(unit.place).province,
            _ => self.orders[index].unit.province(),
        }
    }

    /// Whether a move succeeds, or a convoying fleet stays. Within a cycle the answer is the `guess`.
    fn decide(&mut self, index: usize, guess: bool) -> bool {
        let bit = 1 << index;
        if has(self.decided, index) {
            return has(self.succeeded, index);
        }
        if has(self.in_progress, index) {
            self.unsure |= bit;
            return guess;
        }
        let before = std::mem::take(&mut self.unsure);
        self.in_progress |= bit;
        let at_best = self.succeeds(index, true);
        let at_worst = at_best && (self.unsure == 0 || self.succeeds(index, false));
        self.in_progress &= !bit;
        let cycle = std::mem::replace(&mut self.unsure, before) | bit;
        if at_best == at_worst {
            self.decided |= bit;
            self.succeeded |= Units::from(at_best) << index;
            at_best
        } else if cycle & self.in_progress != 0 {
            self.unsure |= cycle;
            guess
        } else {
            self.break_cycle(cycle);
            self.decide(index, guess)
        }
    }

    fn break_cycle(&mut self, cycle: Units) {
        if cycle & self.convoys == 0 {
            self.decided |= cycle;
            self.succeeded |= cycle;
        } else {
            self.decided |= cycle & self.convoys;
        }
    }

    fn succeeds(&mut self, index: usize, guess: bool) -> bool {
        if !has(self.movers, index) {
            return !each(self.attackers(index)).any(|attacker| self.decide(attacker, !guess));
        }
        if !self.path(index, guess) {
            return false;
        }
        let (target, power) = (self.target(index), self.orders[index].power);
        let is_head_to_head = self.opponent(index).is_some();
        let defender = self
            .occupant(target)
            .filter(|&it| is_head_to_head || !has(self.movers, it) || !self.decide(it, guess));
        let defending_power = defender.map(|it| self.orders[it].power);
        if defending_power == Some(power) {
            return false;
        }
        let attack = self.strength(index, defending_power, guess);
        let defence = match defender {
            None => 0,
            Some(it) if has(self.movers, it) && !is_head_to_head => 1,
            Some(it) => self.strength(it, None, !guess),
        };
        let rivals = self.entering[target as usize] & !(1 << index);
        attack > defence && each(rivals).all(|rival| attack > self.prevent_strength(rival, !guess))
    }

    /// The unit that a mover meets head to head.
    fn opponent(&self, index: usize) -> Option<usize> {
        let other = self.occupant(self.target(index))?;
        (has(self.attackers(index), other) && !self.is_convoyed(index) && !self.is_convoyed(other))
            .then_some(other)
    }

    /// No power helps to dislodge its own unit, so the supports of `victim` do not count.
    fn strength(&mut self, index: usize, victim: Option<Power>, guess: bool) -> usize {
        let supporters = each(self.helpers[index] & !self.convoys);
        1 + supporters
            .filter(|&it| Some(self.orders[it].power) != victim && self.gives_support(it, guess))
            .count()
    }

    fn prevent_strength(&mut self, index: usize, guess: bool) -> usize {
        if !self.path(index, guess)
            || self
                .opponent(index)
                .is_some_and(|it| self.decide(it, !guess))
        {
            return 0;
        }
        self.strength(index, None, guess)
    }

    fn gives_support(&mut self, index: usize, guess: bool) -> bool {
        !each(self.attackers(index)).any(|attacker| {
            let Ordered { power, unit, .. } = self.orders[attacker];
            if unit.province() == self.target(index) {
                self.decide(attacker, !guess)
            } else {
                power != self.orders[index].power && self.path(attacker, !guess)
            }
        })
    }

    fn path(&mut self, index: usize, guess: bool) -> bool {
        if !self.is_convoyed(index) {
            return true;
        }
        let mut fleets = Provinces::new();
        for fleet in each(self.helpers[index] & self.convoys) {
            if self.decide(fleet, guess) {
                fleets |= self.orders[fleet].unit.province();
            }
        }
        landings(self.orders[index].unit.province(), fleets).contains(self.target(index))
    }
}
