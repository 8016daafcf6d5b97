//! One word story: each adds a word in turn.

#[cfg(test)]
mod tests;

use fastrand::Rng;
use strum::VariantNames;

use super::labels;
use super::roster::Roster;
use super::rules::{Audience, GroupGame, GroupRules, Order, OrderReading, Phase, SeatResult, Text};
use super::view::{Choice, Shared, View, lines};
use crate::engine::{Budget, Level};
use crate::text::{Arg, messages};

pub(super) static GAME: GroupGame = GroupGame {
    name: "one word story",
    title: || Says::StoryTitle.into(),
    seats: 3..=20,
    options: &[],
    wishes: &[],
    labels: &["my word", "word"],
    bot_fills_seats: false,
    has_secrets: false,
    messages: Says::VARIANTS,
    start: |setup| {
        Box::new(Story {
            roster: Roster::new(setup),
            words: Vec::new(),
            writer: 0,
            turn: 1,
            has_ended: false,
        })
    },
};

const MOST_WORDS: usize = 200;
const LONGEST_WORD: usize = 40;
const THE_END: &str = "THE END";
const STAND_IN_WORDS: [&str; 10] = [
    "suddenly",
    "the",
    "purple",
    "goose",
    "whispered",
    "and",
    "a",
    "nervous",
    "king",
    "vanished.",
];

messages! {
    enum Says {
        StoryTitle,
        StoryRules { most: usize },
        StoryYourTurn,
        StoryAsk,
        StoryMayEnd,
        StoryYourWord { word: String },
        StoryYouEnd,
        StoryIsTold { count: usize },
        StoryOneWordOnly,
        StoryInMidSentence,
    }
}

#[derive(Clone, Debug)]
struct Story {
    roster: Roster,
    words: Vec<String>,
    writer: usize,
    turn: usize,
    has_ended: bool,
}

impl Story {
    fn may_end(&self) -> bool {
        let last = self.words.last().map_or("", String::as_str);
        let bare = last.trim_end_matches(['"', '\'', '”', '“', '’', '»', '«', ')']);
        bare.ends_with(['.', '!', '?', '…'])
    }

    fn order(&self, text: &str) -> Result<Order, Arg> {
        let bare = text.trim_matches(|c: char| !c.is_alphanumeric());
        if labels::one_line(bare).eq_ignore_ascii_case(THE_END) {
            let end = self.may_end().then(|| Order::choice(THE_END));
            return end.ok_or(Says::StoryInMidSentence.into());
        }
        // French sets some marks off with a space.
        let words = text.split_whitespace();
        if words
            .filter(|it| it.contains(char::is_alphanumeric))
            .count()
            > 1
        {
            return Err(Says::StoryOneWordOnly.into());
        }
        labels::bounded(text, "My word", LONGEST_WORD).map(Order::words)
    }
}

impl GroupRules for Story {
    fn phase(&self) -> Phase {
        Phase {
            name: format!("turn {}", self.turn),
            hours: 48,
            counts_misses: true,
        }
    }

    fn standing(&self, _seat: usize) -> SeatResult {
        self.roster.standing_unless_won(self.has_ended)
    }

    fn awaits(&self, seat: usize, own: Option<&Order>) -> bool {
        own.is_none() && seat == self.writer && self.roster.has(seat)
    }

    fn read(&self, seat: usize, _own: Option<&Order>, text: Text) -> OrderReading {
        match (labels::find(text.text, GAME.labels), seat == self.writer) {
            (Some(line), true) => OrderReading::of(self.order(line.value())),
            (Some(_), false) => OrderReading::not_wanted(),
            (None, true) => self
                .order(text.text)
                .map_or(OrderReading::Nothing, |order| OrderReading::Guess {
                    order,
                    is_talk: false,
                }),
            (None, false) => OrderReading::Nothing,
        }
    }

    fn resolve(&mut self, orders: &[Option<Order>]) {
        match orders.get(self.writer) {
            Some(Some(order)) if order.choice == THE_END => self.has_ended = true,
            Some(Some(order)) => self.words.push(order.words.clone()),
            _ => {}
        }
        self.has_ended |= self.words.len() >= MOST_WORDS;
        (self.writer, self.turn) = (self.roster.after(self.writer), self.turn + 1);
    }

    fn view(&self, seat: usize, own: Option<&Order>) -> View {
        let (mut view, story) = (View::default(), self.words.join(" "));
        let (name, count) = (self.roster.name(self.writer), self.words.len());
        view.state = vec![match self.standing(seat) {
            SeatResult::Open => lines![format!("Story: {story} …"), format!("Next: {name}")],
            _ => lines!["FINAL STORY:", format!("“{story}”")],
        }];
        view.headline = Some(match self.standing(seat) {
            SeatResult::Open if seat == self.writer => Says::StoryYourTurn.into(),
            SeatResult::Open => Shared::WaitingForWriter { name }.into(),
            SeatResult::Finished => Says::StoryIsTold { count }.into(),
            _ => Shared::TooFewLeft.into(),
        });
        if self.standing(seat) != SeatResult::Open || seat != self.writer {
            return view;
        }
        view.request = lines![Says::StoryAsk];
        view.choices = vec![Choice::blank("My word")];
        if self.may_end() {
            view.request.push(Says::StoryMayEnd.into());
            view.choices
                .push(Choice::new(THE_END, format!("My word: {THE_END}")));
        }
        view.order
            .extend(own.map(|order| match order.words.clone() {
                _ if order.choice == THE_END => Says::StoryYouEnd.into(),
                word => Arg::from(Says::StoryYourWord { word }),
            }));
        view
    }

    fn rules(&self) -> Vec<Vec<Arg>> {
        vec![lines![Says::StoryRules { most: MOST_WORDS }]]
    }

    fn hearers(&self, seat: usize, address: &Audience) -> Result<Vec<usize>, Arg> {
        self.roster.hearers(seat, address, false)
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
        if self.may_end() && self.words.len() >= 2 * STAND_IN_WORDS.len() {
            return Order::choice(THE_END);
        }
        Order::words(STAND_IN_WORDS[self.words.len() % STAND_IN_WORDS.len()])
    }
}
