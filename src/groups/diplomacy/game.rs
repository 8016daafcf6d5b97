//! A game between two phases: the position, who sits where, the votes for a draw, and how it ends.

use std::sync::OnceLock;

use super::entry::Entry;
use super::map;
use super::rules::{Order, PhaseKind, Position, Power, Ruling, Season};
use super::terms::Terms;
use crate::groups::{self, Setup};

/// So many years in which no centre changes hands end the game.
pub(super) const QUIET_YEARS: usize = 5;

#[derive(Debug)]
pub(super) struct Diplomacy {
    pub terms: Terms,
    pub position: Position,
    pub last: Option<Report>,
    pub ending: Option<Ending>,
    /// For each seat, whether a person plays it now.
    has_person: [bool; 7],
    /// For each seat, its vote as the last phase left it.
    wants_draw: [bool; 7],
    quiet_years: usize,
    /// Those of the last moves, and of the retreats and builds since.
    arrows: Vec<Ruling>,
    /// Every seat gets the same.
    picture: OnceLock<Option<Vec<u8>>>,
}

/// How a phase went.
#[derive(Debug)]
pub(super) struct Report {
    pub before: Position,
    pub rulings: Vec<Ruling>,
    /// For each power, the orders that the bot gave for a person who was late.
    pub filled: [Vec<Order>; 7],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Victory,
    LastYear,
    Stalemate,
    Agreed,
}

impl Diplomacy {
    pub fn new(setup: &Setup) -> Diplomacy {
        Diplomacy {
            terms: Terms::new(setup),
            position: Position::opening(),
            last: None,
            ending: None,
            has_person: std::array::from_fn(|it| {
                it < setup.names.len() && !setup.bots.contains(&it)
            }),
            wants_draw: [false; 7],
            quiet_years: 0,
            arrows: Vec::new(),
            picture: OnceLock::new(),
        }
    }

    pub fn power(&self, seat: usize) -> Power {
        self.terms.powers[seat]
    }

    pub fn entry(&self, seat: usize, own: Option<&groups::Order>) -> Entry<'_> {
        Entry::of(&self.position, self.power(seat), own)
    }

    pub fn has_person(&self, seat: usize) -> bool {
        self.has_person[seat]
    }

    pub fn set_person(&mut self, seat: usize, has_person: bool) {
        self.has_person[seat] = has_person;
    }

    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..Power::ALL.len()).filter(|&seat| self.has_person(seat))
    }

    /// The people who are still in the game.
    pub fn contenders(&self) -> impl Iterator<Item = usize> {
        (self.people()).filter(|&seat| self.position.survives(self.power(seat)))
    }

    pub fn wants_draw(&self, seat: usize, own: Option<&groups::Order>) -> bool {
        self.entry(seat, own).draw.unwrap_or(self.wants_draw[seat])
    }

    /// People cannot vote away the lead of a bot.
    pub fn is_draw_agreed(&self, orders: &[Option<groups::Order>]) -> bool {
        let leaders = self.leaders();
        (self.contenders()).any(|seat| leaders.contains(&self.power(seat)))
            && (self.contenders()).all(|seat| self.wants_draw(seat, own(orders, seat)))
    }

    fn leaders(&self) -> Vec<Power> {
        let size = |power| self.position.centres(power).len();
        let most = Power::ALL.map(size).into_iter().max();
        let leads = |&power: &Power| Some(size(power)) == most;
        Power::ALL.into_iter().filter(leads).collect()
    }

    /// Several share a draw.
    pub fn winners(&self, ending: Ending) -> Vec<Power> {
        let survives = |&power: &Power| !self.position.centres(power).is_empty();
        match ending {
            Ending::Victory | Ending::LastYear => self.leaders(),
            Ending::Stalemate | Ending::Agreed => Power::ALL.into_iter().filter(survives).collect(),
        }
    }

    pub fn picture(&self) -> Option<Vec<u8>> {
        let draw = || map::png(&self.position, &self.arrows);
        self.picture.get_or_init(draw).clone()
    }

    /// An agreed draw ends the game before the orders are played.
    pub fn end_phase(&mut self, orders: &[Option<groups::Order>]) {
        if self.is_draw_agreed(orders) {
            (self.ending, self.last) = (Some(Ending::Agreed), None);
            return;
        }
        self.wants_draw = std::array::from_fn(|seat| self.wants_draw(seat, own(orders, seat)));
        let report = self.play(orders);
        let (played, next) = (report.before.phase(), self.position.phase());
        let is_year_over = played.season == Season::Fall && next.season != Season::Fall;
        if is_year_over {
            let is_same = |power| report.before.centres(power) == self.position.centres(power);
            let is_quiet = Power::ALL.into_iter().all(is_same);
            self.quiet_years = if is_quiet { self.quiet_years + 1 } else { 0 };
        }
        self.ending = match () {
            () if self.position.winner().is_some() => Some(Ending::Victory),
            () if is_year_over && played.year >= self.terms.last_year => Some(Ending::LastYear),
            () if self.quiet_years >= QUIET_YEARS => Some(Ending::Stalemate),
            () => self.is_draw_agreed(&[]).then_some(Ending::Agreed),
        };
        if played.kind == PhaseKind::Movement {
            self.arrows.clear();
        }
        self.arrows.extend(&report.rulings);
        (self.last, self.picture) = (Some(report), OnceLock::new());
    }

    fn play(&mut self, orders: &[Option<groups::Order>]) -> Report {
        let seats = Power::ALL.map(|power| self.terms.seat_of(power));
        let entries = seats.map(|seat| (seat, self.entry(seat, own(orders, seat))));
        let given = entries.each_ref().map(|it| it.1.sheet.orders().to_vec());
        let filled = entries.map(|(seat, entry)| match self.has_person(seat) {
            true => entry.filled_orders().to_vec(),
            false => Vec::new(),
        });
        Report {
            before: self.position.clone(),
            rulings: self.position.play(&given),
            filled,
        }
    }
}

fn own(orders: &[Option<groups::Order>], seat: usize) -> Option<&groups::Order> {
    orders.get(seat)?.as_ref()
}
