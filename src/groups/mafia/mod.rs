//! Mafia: a hidden few kill by night, and the town votes by day.

mod orders;
mod says;
#[cfg(test)]
mod tests;
mod view;

use strum::VariantNames;

use super::roster::Roster;
use super::rules::{
    Audience, GroupGame, GroupRules, Order, OrderReading, Phase, SeatResult, Setup, Text,
};
use super::seed::Seed;
use super::view::{View, lines};
use crate::text::Arg;
use says::Says;

pub(super) static GAME: GroupGame = GroupGame {
    name: "mafia",
    title: || Says::MafiaTitle.into(),
    seats: 5..=20,
    options: &[],
    wishes: &[],
    labels: &["kill", "protect", "investigate", "vote"],
    bot_fills_seats: false,
    has_secrets: true,
    messages: Says::VARIANTS,
    start: |setup| Box::new(Mafia::new(setup)),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
enum Role {
    Mafia,
    Doctor,
    Cop,
    Villager,
}

#[derive(Clone, Debug)]
struct Mafia {
    seed: Seed,
    /// The living.
    roster: Roster,
    roles: Vec<Role>,
    nights: Vec<Night>,
    days: Vec<Day>,
    /// Who has left alive, and after how many phases.
    leavers: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug)]
struct Night {
    attacked: Option<usize>,
    protected: Option<usize>,
    investigated: Option<usize>,
}

#[derive(Clone, Debug)]
struct Day {
    /// Each voter, and whom they voted for, if anyone.
    votes: Vec<(usize, Option<usize>)>,
    eliminated: Option<usize>,
}

impl Night {
    fn victim(self) -> Option<usize> {
        self.attacked.filter(|_| self.attacked != self.protected)
    }
}

impl Mafia {
    fn new(setup: &Setup) -> Mafia {
        let size = setup.names.len();
        let mut roles = vec![Role::Mafia; Mafia::size_of_mafia(size)];
        if size >= 7 {
            roles.extend([Role::Doctor, Role::Cop]);
        }
        roles.resize(size, Role::Villager);
        Mafia {
            roles: setup.seed.shuffled("roles", roles),
            seed: setup.seed.clone(),
            roster: Roster::new(setup),
            nights: Vec::new(),
            days: Vec::new(),
            leavers: Vec::new(),
        }
    }

    fn size_of_mafia(players: usize) -> usize {
        match players {
            ..=6 => 1,
            7..=10 => 2,
            11..=14 => 3,
            _ => 4,
        }
    }

    fn is_night(&self) -> bool {
        self.nights.len() == self.days.len()
    }

    fn phases_played(&self) -> usize {
        self.nights.len() + self.days.len()
    }

    fn living(&self, role: Role) -> impl Iterator<Item = usize> {
        (self.roster.present()).filter(move |&seat| self.roles[seat] == role)
    }

    /// Once the game is over.
    fn has_mafia_won(&self) -> Option<bool> {
        let mafia = self.living(Role::Mafia).count();
        (mafia == 0 || 2 * mafia >= self.roster.present().count()).then_some(mafia > 0)
    }

    /// The living member whom an order names.
    fn target(&self, order: &Option<Order>) -> Option<usize> {
        (order.as_ref()?.index()).filter(|&seat| self.roster.has(seat))
    }

    fn resolve_night(&mut self, orders: &[Option<Order>]) {
        let chosen = |role| (self.living(role)).filter_map(|seat| self.target(orders.get(seat)?));
        let votes = |seat: &usize| chosen(Role::Mafia).filter(|it| it == seat).count();
        let lot = format!("night {}", self.nights.len());
        let candidates = self.seed.shuffled(&lot, self.roster.present());
        let night = Night {
            attacked: (candidates.into_iter().max_by_key(votes)).filter(|it| votes(it) > 0),
            protected: chosen(Role::Doctor).next(),
            investigated: chosen(Role::Cop).next(),
        };
        if let Some(victim) = night.victim() {
            self.roster.remove(victim);
        }
        self.nights.push(night);
    }

    fn resolve_day(&mut self, orders: &[Option<Order>]) {
        let vote = |seat: usize| {
            let order = orders.get(seat).filter(|order| order.is_some())?;
            Some((seat, self.target(order)))
        };
        let votes: Vec<_> = self.roster.present().filter_map(vote).collect();
        let has_majority = |&seat: &usize| {
            let against = votes.iter().filter(|vote| vote.1 == Some(seat));
            2 * against.count() > self.roster.present().count()
        };
        let eliminated = self.roster.present().find(has_majority);
        if let Some(seat) = eliminated {
            self.roster.remove(seat);
        }
        self.days.push(Day { votes, eliminated });
    }
}

impl GroupRules for Mafia {
    fn phase(&self) -> Phase {
        let (name, hours) = match self.is_night() {
            true => ("night", 24),
            false => ("day", 48),
        };
        Phase {
            name: format!("{name} {}", self.days.len() + 1),
            hours,
            counts_misses: !self.is_night(),
        }
    }

    fn standing(&self, seat: usize) -> SeatResult {
        match self.has_mafia_won() {
            None => SeatResult::Open,
            Some(has_won) if has_won == (self.roles[seat] == Role::Mafia) => SeatResult::Won,
            Some(_) => SeatResult::Lost,
        }
    }

    fn awaits(&self, seat: usize, own: Option<&Order>) -> bool {
        own.is_none() && self.wanted(seat).is_some()
    }

    fn read(&self, seat: usize, _own: Option<&Order>, text: Text) -> OrderReading {
        self.read_order(seat, text)
    }

    fn resolve(&mut self, orders: &[Option<Order>]) {
        if self.is_night() {
            self.resolve_night(orders);
        } else {
            self.resolve_day(orders);
        }
    }

    fn view(&self, seat: usize, own: Option<&Order>) -> View {
        self.view_of(seat, own)
    }

    fn rules(&self) -> Vec<Vec<Arg>> {
        let rules = Says::MafiaRules {
            mafia: Mafia::size_of_mafia(self.roles.len()),
        };
        let helpers = self.roles.contains(&Role::Cop);
        let mut paragraphs = vec![lines![rules]];
        paragraphs.extend(helpers.then(|| lines![Says::MafiaRulesOfHelpers]));
        paragraphs
    }

    fn hearers(&self, seat: usize, address: &Audience) -> Result<Vec<usize>, Arg> {
        if !self.roster.has(seat) {
            return Err(Says::MafiaDeadAreSilent.into());
        }
        self.roster.hearers(seat, address, false)?;
        let is_other = |other: &usize| *other != seat;
        match self.roles[seat] {
            _ if !self.is_night() => Ok(self.roster.all().filter(is_other).collect()),
            Role::Mafia => Ok(self.living(Role::Mafia).filter(is_other).collect()),
            _ => Err(Says::MafiaTownSleeps.into()),
        }
    }

    fn has_new_hearers(&self, seat: usize) -> bool {
        self.roles[seat] == Role::Mafia && !self.is_night()
    }

    fn name(&self, seat: usize) -> String {
        self.roster.name(seat)
    }

    fn leave(&mut self, seat: usize) {
        if self.roster.has(seat) {
            self.roster.remove(seat);
            self.leavers.push((seat, self.phases_played()));
        }
    }
}
