//! Nomic: a game of changing its own rules. The bot numbers, counts and keeps them, and interprets nothing.

mod proposal;
mod says;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;

use fastrand::Rng;
use strum::VariantNames;

use super::labels;
use super::plain::{self, Target};
use super::roster::Roster;
use super::rules::{
    Audience, GroupGame, GroupRules, Order, OrderReading, Phase, SeatResult, Setup, Text,
    any_choice,
};
use super::view::View;
use crate::engine::{Budget, Level};
use crate::reading::{Chosen, OrderKind, Wanted};
use crate::text::Arg;
use proposal::Change;
use says::Says;

pub(super) static GAME: GroupGame = GroupGame {
    name: "nomic",
    title: || Says::NomicTitle.into(),
    seats: 3..=20,
    options: &[],
    wishes: &[],
    labels: &[
        "enact",
        "amend",
        "repeal",
        "transmute",
        "points",
        "proposal",
        "vote",
    ],
    bot_fills_seats: false,
    has_secrets: false,
    messages: Says::VARIANTS,
    start: |setup| Box::new(Nomic::new(setup)),
};

const FIRST_PROPOSAL: usize = 301;
const WINNING_POINTS: i64 = 10;
/// A vote is its place here.
const VOTES: [&str; 3] = ["YES", "NO", "ABSTAIN"];
const STAND_IN_RULES: [&str; 3] = [
    "Every proposal must be polite.",
    "Whoever has the fewest points is called the Underdog.",
    "No rule may mention the weather.",
];

#[derive(Clone, Debug)]
struct Nomic {
    roster: Roster,
    rules: BTreeMap<usize, Rule>,
    points: Vec<i64>,
    number: usize,
    author: usize,
    /// While it is voted on.
    proposal: Option<Proposal>,
    last: Option<Ballot>,
}

#[derive(Clone, Debug)]
struct Rule {
    text: Arg,
    is_mutable: bool,
}

#[derive(Clone, Debug)]
struct Proposal {
    number: usize,
    author: usize,
    change: Change,
    words: String,
}

#[derive(Clone, Debug)]
struct Ballot {
    proposal: Proposal,
    /// Who cast each of [`VOTES`].
    voters: [Vec<usize>; 3],
    has_passed: bool,
}

impl Nomic {
    fn new(setup: &Setup) -> Nomic {
        let rule = |number: usize| {
            let (text, is_mutable) = (Says::NomicRule { number }.into(), number > 200);
            (number, Rule { text, is_mutable })
        };
        Nomic {
            roster: Roster::new(setup),
            rules: (101..=109).chain(201..=209).map(rule).collect(),
            points: vec![0; setup.names.len()],
            number: FIRST_PROPOSAL,
            author: 0,
            proposal: None,
            last: None,
        }
    }

    fn winners(&self) -> Vec<usize> {
        let has_won = |seat: &usize| self.points[*seat] >= WINNING_POINTS;
        self.roster.all().filter(has_won).collect()
    }

    fn read_vote(&self, text: Text) -> OrderReading {
        let target = |(place, key)| Target::listed(place, key);
        let targets = ["yes", "no", "abstain"].into_iter().enumerate().map(target);
        let targets: Vec<Target> = targets.collect();
        if let Some(line) = labels::find(text.text, &["vote"]) {
            let number = self.number;
            let is_this = line.number().is_none_or(|named| named == number);
            let vote = Target::named(&targets, line.value()).filter(|_| is_this);
            return OrderReading::of(
                (vote.map(Order::choice)).ok_or(Says::NomicAskVote { number }.into()),
            );
        }
        if labels::find(text.text, GAME.labels).is_some() {
            return OrderReading::not_wanted();
        }
        let wanted = Wanted {
            kind: OrderKind::Ballot,
            choices: &[],
            writer: 0,
        };
        plain::read(text, wanted).map_or(OrderReading::Nothing, |plain| {
            let vote = match plain.chosen {
                Chosen::Yes => 0,
                Chosen::No => 1,
                _ => 2,
            };
            OrderReading::plain(Ok(Order::choice(vote)), plain.is_sure, true)
        })
    }

    fn count(&mut self, proposal: Proposal, orders: &[Option<Order>]) {
        let vote = |seat: usize| orders.get(seat)?.as_ref()?.index();
        let voters: [Vec<usize>; 3] = std::array::from_fn(|place| {
            (self
                .roster
                .present()
                .filter(|&seat| vote(seat) == Some(place)))
            .collect()
        });
        let (yes, players) = (voters[0].len(), self.roster.present().count());
        let has_passed = match proposal.change {
            Change::Transmute(_) => yes == players,
            _ => 2 * yes > players,
        };
        if has_passed {
            self.adopt(&proposal);
        }
        self.last = Some(Ballot {
            proposal,
            voters,
            has_passed,
        });
    }

    fn adopt(&mut self, proposal: &Proposal) {
        self.points[proposal.author] += 1;
        let rule = Rule {
            text: format!("“{}”", proposal.words).into(),
            is_mutable: true,
        };
        match &proposal.change {
            Change::Enact => drop(self.rules.insert(proposal.number, rule)),
            Change::Amend(number) => drop(self.rules.insert(*number, rule)),
            Change::Repeal(number) => drop(self.rules.remove(number)),
            Change::Transmute(number) => {
                (self.rules.entry(*number)).and_modify(|rule| rule.is_mutable ^= true);
            }
            Change::Points(gains) => {
                for &(seat, gain) in gains {
                    self.points[seat] += gain;
                }
            }
        }
    }
}

impl GroupRules for Nomic {
    fn phase(&self) -> Phase {
        let name = self.proposal.as_ref().map_or("propose", |_| "vote");
        Phase {
            name: format!("{name} {}", self.number),
            hours: 48,
            counts_misses: true,
        }
    }

    fn standing(&self, seat: usize) -> SeatResult {
        match &self.winners()[..] {
            [] => self.roster.standing_unless_won(false),
            winners if winners.contains(&seat) => SeatResult::Won,
            _ => SeatResult::Lost,
        }
    }

    fn awaits(&self, seat: usize, own: Option<&Order>) -> bool {
        own.is_none() && self.roster.has(seat) && (self.proposal.is_some() || seat == self.author)
    }

    fn read(&self, seat: usize, _own: Option<&Order>, text: Text) -> OrderReading {
        if self.proposal.is_some() {
            return self.read_vote(text);
        }
        match self.read_proposal(text) {
            reading if seat == self.author => reading,
            OrderReading::Nothing | OrderReading::Guess { .. } => OrderReading::Nothing,
            _ => OrderReading::not_wanted(),
        }
    }

    fn resolve(&mut self, orders: &[Option<Order>]) {
        if let Some(proposal) = self.proposal.take() {
            self.count(proposal, orders);
        } else {
            let order = orders.get(self.author).and_then(Option::as_ref);
            (self.proposal, self.last) = (order.and_then(|it| self.proposal_of(it)), None);
        }
        if self.proposal.is_none() {
            (self.number, self.author) = (self.number + 1, self.roster.after(self.author));
        }
    }

    fn view(&self, seat: usize, own: Option<&Order>) -> View {
        self.view_of(seat, own)
    }

    fn rules(&self) -> Vec<Vec<Arg>> {
        self.rule_book()
    }

    fn hearers(&self, seat: usize, address: &Audience) -> Result<Vec<usize>, Arg> {
        match address {
            Audience::One(name) => Ok(vec![self.roster.find(name)?]),
            _ => Ok(self.roster.others(seat)),
        }
    }

    fn name(&self, seat: usize) -> String {
        self.roster.name(seat)
    }

    fn leave(&mut self, seat: usize) {
        self.roster.remove(seat);
    }

    fn stand_in(
        &self,
        seat: usize,
        own: Option<&Order>,
        _: Level,
        _: Budget,
        rng: &mut Rng,
    ) -> Order {
        match self.proposal {
            Some(_) if rng.bool() => Order::choice(0),
            Some(_) => any_choice(self, seat, own, rng),
            None => Change::Enact.order(STAND_IN_RULES[self.number % STAND_IN_RULES.len()]),
        }
    }
}
