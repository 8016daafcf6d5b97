//! What is settled when a game starts: who plays which power, whether there is talk, and the last year.

use std::ops::RangeInclusive;

use super::rules::Power;
use super::says::{self, Says};
use crate::groups::plain::{Target, Words, has_phrase};
use crate::groups::roster::Roster;
use crate::groups::rules::{Setup, Term};
use crate::text::Arg;

const POWER: &str = "power";
const PRESS: &str = "press";
const UNTIL: &str = "until";

pub(super) const OPTIONS: &[Term] = &[
    Term {
        label: PRESS,
        kept: |text| kept(has_press(text).map(|it| if it { "yes" } else { "no" })),
    },
    Term {
        label: UNTIL,
        kept: |text| kept(last_year(text)),
    },
];
pub(super) const WISHES: &[Term] = &[Term {
    label: POWER,
    kept: |text| kept(power_named(text).map(<&str>::from)),
}];

/// The last is the default, since centres could change hands for ever.
const LAST_YEARS: RangeInclusive<u32> = 1901..=2000;

#[derive(Debug)]
pub(super) struct Terms {
    pub roster: Roster,
    /// For each seat.
    pub powers: Vec<Power>,
    pub has_press: bool,
    pub last_year: u32,
    /// For each seat, what could not be done as it was asked for.
    pub notes: Vec<Vec<Arg>>,
}

impl Terms {
    pub fn new(setup: &Setup) -> Terms {
        let option = |label| setup.options.get(label);
        let press = option(PRESS).map(|text| has_press(text).ok_or(Says::DiplomacyPressUnclear));
        let year = option(UNTIL).map(|text| {
            last_year(text).ok_or(Says::DiplomacyUntilUnclear {
                first: LAST_YEARS.start().to_string(),
                last: LAST_YEARS.end().to_string(),
            })
        });
        let unclear = [
            press.clone().and_then(Result::err),
            year.clone().and_then(Result::err),
        ];
        let wish = |seat: usize| setup.wishes.get(seat)?.get(POWER);
        let wished = |seat| wish(seat).and_then(|text| power_named(text));
        let powers = deal(setup, wished);
        let notes = |(seat, &power): (usize, &Power)| {
            let refused = match wished(seat) {
                Some(wished) if wished != power => Some(Says::DiplomacyPowerTaken {
                    power: says::power(wished),
                }),
                Some(_) => None,
                None => wish(seat).map(|_| Says::DiplomacyPowerUnclear),
            };
            let notes = unclear.iter().cloned().chain([refused]);
            notes.flatten().map(Arg::from).collect()
        };
        Terms {
            roster: Roster::new(setup),
            notes: powers.iter().enumerate().map(notes).collect(),
            powers,
            has_press: press.and_then(Result::ok).unwrap_or(true),
            last_year: year.and_then(Result::ok).unwrap_or(*LAST_YEARS.end()),
        }
    }

    pub fn seat_of(&self, power: Power) -> usize {
        let seat = self.powers.iter().position(|&it| it == power);
        seat.unwrap_or_default()
    }

    /// By its power, or else by its player.
    pub fn seat_called(&self, name: &str) -> Result<usize, Arg> {
        match Target::named(&power_targets(), name) {
            Some(power) => Ok(self.seat_of(Power::ALL[power])),
            None => self.roster.find(name).map_err(|_| {
                let name = says::quote(name);
                let powers = Power::ALL.into_iter().map(says::power).collect();
                Says::DiplomacyNoSuchPower { name, powers }.into()
            }),
        }
    }
}

/// Wishes are met in the order of joining, and the other powers go by lot.
fn deal(setup: &Setup, wished: impl Fn(usize) -> Option<Power>) -> Vec<Power> {
    let mut free = setup.seed.shuffled("powers", Power::ALL);
    let take = |seat| {
        let place = free.iter().position(|&it| Some(it) == wished(seat))?;
        Some(free.remove(place))
    };
    let granted: Vec<Option<Power>> = (0..Power::ALL.len()).map(take).collect();
    let or_by_lot = |granted: Option<Power>| granted.or_else(|| free.pop());
    granted.into_iter().filter_map(or_by_lot).collect()
}

fn power_targets() -> [Target; 7] {
    Power::ALL.map(|it| Target::listed(it as usize, it.into()))
}

/// What was not understood is kept as such, so that its writer is told.
fn kept(value: Option<impl ToString>) -> String {
    value.map_or("?".into(), |it| it.to_string())
}

/// The first in the text.
fn power_named(text: &str) -> Option<Power> {
    let (targets, mut words) = (power_targets(), Words::of(text).into_iter());
    let power = words.find_map(|word| Target::named(&targets, &word))?;
    Some(Power::ALL[power])
}

fn has_press(text: &str) -> Option<bool> {
    let first = Words::of(text).into_iter().next()?;
    let is = |keys: [&str; 2]| keys.iter().any(|key| has_phrase(&first, key));
    match () {
        () if is(["no", "no press"]) => Some(false),
        () if is(["yes", "press"]) => Some(true),
        () => None,
    }
}

fn last_year(text: &str) -> Option<u32> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    let year = numbers.find_map(|digits| digits.parse().ok())?;
    LAST_YEARS.contains(&year).then_some(year)
}
