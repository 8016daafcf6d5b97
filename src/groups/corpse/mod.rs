//! Exquisite corpse: each writes on from the last four words, and sees no more until the end.

#[cfg(test)]
mod tests;

use fastrand::Rng;
use strum::VariantNames;

use super::labels;
use super::roster::Roster;
use super::rules::{
    Audience, GroupGame, GroupRules, OPENING, Order, OrderReading, Phase, SeatResult, Setup, Term,
    Text,
};
use super::view::{Choice, Shared, View, lines};
use crate::engine::{Budget, Level};
use crate::text::{Arg, messages};

pub(super) static GAME: GroupGame = GroupGame {
    name: "exquisite corpse",
    title: || Says::CorpseTitle.into(),
    seats: 3..=20,
    options: &[Term {
        label: OPENING,
        kept: str::to_owned,
    }],
    wishes: &[],
    labels: &["text"],
    bot_fills_seats: false,
    has_secrets: true,
    messages: Says::VARIANTS,
    start: |setup| Box::new(Corpse::new(setup)),
};

const ROUNDS: usize = 2;
const MOST_ROUNDS: usize = 10;
const LONGEST_PART: usize = 400;
const WORDS_SHOWN: usize = 4;
const STAND_IN_PARTS: [&str; 6] = [
    "umbrella, which nobody had expected. Then the lighthouse keeper picked up a",
    "teapot full of bees. Far away, someone was patiently tuning the",
    "map of a country that had not been invented yet, and sold it to the",
    "last train of the evening. All that remained on the platform was a",
    "very small orchestra. By morning the whole town was talking about the",
    "staircase that led nowhere, unless you happened to be carrying a",
];

messages! {
    enum Says {
        CorpseTitle,
        CorpseRules,
        CorpseYourTurn { round: usize, rounds: usize },
        CorpseAskFirst { most: usize },
        CorpseAsk { most: usize },
        CorpseYourText { text: String },
        CorpseUnfolded,
        CorpseWrittenBy { names: Arg },
    }
}

#[derive(Clone, Debug)]
struct Corpse {
    roster: Roster,
    /// The opening has no writer.
    parts: Vec<(Option<usize>, String)>,
    writer: usize,
    turn: usize,
    round: usize,
    rounds: usize,
}

impl Corpse {
    fn new(setup: &Setup) -> Corpse {
        let opening = setup.options.get(OPENING).map(|it| labels::unquoted(it));
        Corpse {
            roster: Roster::new(setup),
            parts: Vec::from_iter(opening.map(|it| (None, it.to_owned()))),
            writer: 0,
            turn: 1,
            round: 1,
            rounds: setup.rounds.unwrap_or(ROUNDS).clamp(1, MOST_ROUNDS),
        }
    }

    fn text(&self) -> String {
        let parts: Vec<&str> = self.parts.iter().map(|it| it.1.as_str()).collect();
        parts.join(" ")
    }

    fn cue(&self) -> String {
        let text = self.text();
        let words: Vec<&str> = text.split_whitespace().collect();
        words[words.len().saturating_sub(WORDS_SHOWN)..].join(" ")
    }
}

impl GroupRules for Corpse {
    fn phase(&self) -> Phase {
        Phase {
            name: format!("turn {}", self.turn),
            hours: 48,
            counts_misses: true,
        }
    }

    fn standing(&self, _seat: usize) -> SeatResult {
        self.roster.standing_unless_won(self.round > self.rounds)
    }

    fn awaits(&self, seat: usize, own: Option<&Order>) -> bool {
        own.is_none() && seat == self.writer && self.roster.has(seat)
    }

    fn read(&self, seat: usize, _own: Option<&Order>, text: Text) -> OrderReading {
        let order = |it: &str| labels::bounded(it, "Text", LONGEST_PART).map(Order::words);
        match (labels::find(text.text, GAME.labels), seat == self.writer) {
            (Some(line), true) => OrderReading::of(order(&line.paragraph())),
            (Some(_), false) => OrderReading::not_wanted(),
            (None, true) if text.text.contains(char::is_alphanumeric) => {
                let guess = |order| OrderReading::Guess {
                    order,
                    is_talk: false,
                };
                order(text.text).map_or_else(OrderReading::refused, guess)
            }
            (None, _) => OrderReading::Nothing,
        }
    }

    fn resolve(&mut self, orders: &[Option<Order>]) {
        if let Some(Some(order)) = orders.get(self.writer) {
            self.parts.push((Some(self.writer), order.words.clone()));
        }
        let next = self.roster.after(self.writer);
        self.round += usize::from(next <= self.writer);
        (self.writer, self.turn) = (next, self.turn + 1);
    }

    fn view(&self, seat: usize, own: Option<&Order>) -> View {
        let (mut view, most) = (View::default(), LONGEST_PART);
        let (round, rounds) = (self.round, self.rounds);
        let headline: Arg = match self.standing(seat) {
            SeatResult::Open if seat == self.writer => {
                view.request = lines![Says::CorpseAskFirst { most }];
                if !self.parts.is_empty() {
                    view.state = vec![lines![format!("Continue from: \"…{}\"", self.cue())]];
                    view.request = lines![Says::CorpseAsk { most }];
                }
                let text = own.map(|order| order.words.clone());
                view.order
                    .extend(text.map(|text| Says::CorpseYourText { text }.into()));
                view.choices = vec![Choice::blank("Text")];
                Says::CorpseYourTurn { round, rounds }.into()
            }
            SeatResult::Open => {
                let name = self.roster.name(self.writer);
                Shared::WaitingForWriter { name }.into()
            }
            ending => {
                let names = self.roster.names(self.parts.iter().filter_map(|it| it.0));
                view.state = vec![
                    lines![Says::CorpseUnfolded],
                    lines![format!("“{}”", self.text())],
                    lines![Says::CorpseWrittenBy { names }],
                ];
                match ending {
                    SeatResult::Finished => "EXQUISITE CORPSE — COMPLETE".into(),
                    _ => Shared::TooFewLeft.into(),
                }
            }
        };
        view.headline = Some(headline);
        view
    }

    fn rules(&self) -> Vec<Vec<Arg>> {
        vec![lines![Says::CorpseRules]]
    }

    fn hearers(&self, seat: usize, address: &Audience) -> Result<Vec<usize>, Arg> {
        self.roster.hearers(seat, address, true)
    }

    fn name(&self, seat: usize) -> String {
        self.roster.name(seat)
    }

    fn leave(&mut self, seat: usize) {
        self.roster.remove(seat);
    }

    fn is_told(&self, seat: usize) -> bool {
        seat == self.writer
    }

    fn stand_in(&self, _: usize, _: Option<&Order>, _: Level, _: Budget, _: &mut Rng) -> Order {
        Order::words(STAND_IN_PARTS[self.turn % STAND_IN_PARTS.len()])
    }
}
