//! Fictionary: all make up a meaning for a rare word, and then look for the true one.

mod dictionary;
#[cfg(feature = "tools")]
mod make;
#[cfg(test)]
mod tests;
mod view;

use fastrand::Rng;
use strum::VariantNames;

use super::labels;
use super::plain::{self, Target, Words};
use super::roster::Roster;
use super::rules::{
    Audience, GroupGame, GroupRules, Order, OrderReading, Phase, SeatResult, Setup, Text,
    any_choice,
};
use super::seed::Seed;
use super::view::{View, lines};
use crate::engine::{Budget, Level};
use crate::reading::{Chosen, OrderKind, Wanted};
use crate::text::Arg;
use dictionary::{ENTRIES, Entry};
#[cfg(feature = "tools")]
pub(crate) use make::make_dictionary;
use view::Says;

pub(super) static GAME: GroupGame = GroupGame {
    name: "fictionary",
    title: || Says::FictionaryTitle.into(),
    seats: 3..=20,
    options: &[],
    wishes: &[],
    labels: &["definition", "my definition", "vote"],
    bot_fills_seats: false,
    has_secrets: true,
    messages: Says::VARIANTS,
    start: |setup| Box::new(Fictionary::new(setup)),
};

const ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 50;
/// In words, before a colon.
const LONGEST_LEAD_IN: usize = 4;
/// Shorter words tell no definition from another.
const SHORTEST_CLUE: usize = 5;
const LONGEST_DEFINITION: usize = 300;

#[derive(Clone, Debug)]
struct Fictionary {
    seed: Seed,
    roster: Roster,
    /// One for each round.
    words: Vec<Entry>,
    /// Those that have been voted on.
    rounds: Vec<Vec<Definition>>,
    /// Empty until the vote.
    ballot: Vec<Definition>,
    points: Vec<i64>,
}

#[derive(Clone, Debug)]
struct Definition {
    /// The true one has none.
    author: Option<usize>,
    text: String,
    voters: Vec<usize>,
}

fn letter(place: usize) -> char {
    ('A'..='Z').nth(place).unwrap_or('?')
}

/// In one case and as one sentence, so that style betrays nobody.
fn evened(text: &str) -> String {
    let text = text.trim_end_matches(['.', '!', '?', ' ']).to_lowercase();
    let text = text.replace(". ", "; ");
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

impl Fictionary {
    fn new(setup: &Setup) -> Fictionary {
        let rounds = setup.rounds.unwrap_or(ROUNDS).clamp(1, MOST_ROUNDS);
        let mut words = Vec::new();
        for draw in 0.. {
            let entry = ENTRIES[setup.seed.pick(&format!("word {draw}"), ENTRIES.len())];
            match words.len() {
                count if count == rounds => break,
                _ if words.contains(&entry) => {}
                _ => words.push(entry),
            }
        }
        Fictionary {
            seed: setup.seed.clone(),
            roster: Roster::new(setup),
            words,
            rounds: Vec::new(),
            ballot: Vec::new(),
            points: vec![0; setup.names.len()],
        }
    }

    /// `None` after the last round.
    fn entry(&self) -> Option<Entry> {
        self.words.get(self.rounds.len()).copied()
    }

    fn is_vote(&self) -> bool {
        !self.ballot.is_empty()
    }

    fn leaders(&self) -> Vec<usize> {
        let best = self.roster.present().map(|seat| self.points[seat]).max();
        let is_best = |seat: &usize| Some(self.points[*seat]) == best;
        self.roster.present().filter(is_best).collect()
    }

    fn read_definition(&self, own: Option<&Order>, text: Text) -> OrderReading {
        let order =
            |it: &str| labels::bounded(it, "Definition", LONGEST_DEFINITION).map(Order::words);
        if let Some(line) = labels::find(text.text, &["definition", "my definition"]) {
            return OrderReading::of(order(&line.paragraph()));
        }
        if labels::find(text.text, &["vote"]).is_some() {
            return OrderReading::refused(Says::FictionaryNoVoteYet);
        }
        let fewest = if own.is_some() { 3 } else { 1 };
        // A greeting, a lead-in or a name below would tell whose it is.
        let paragraphs = text.text.split("\n\n");
        let longest = paragraphs.max_by_key(|it| it.len()).unwrap_or_default();
        let label = longest
            .split_once(": ")
            .filter(|it| it.0.split(' ').count() <= LONGEST_LEAD_IN);
        let words = match label
            .map(|it| it.1)
            .or(plain::after_phrase(longest, "define"))
        {
            Some(words) => words.trim_end_matches('?'),
            None if longest.trim_end().ends_with('?') => return OrderReading::Nothing,
            None => longest,
        };
        match order(words) {
            Ok(order) if order.words.split(' ').count() >= fewest => OrderReading::Guess {
                order,
                is_talk: false,
            },
            _ => OrderReading::Nothing,
        }
    }

    fn read_vote(&self, seat: usize, text: Text) -> OrderReading {
        let target = |(place, it): (usize, &Definition)| {
            Target::new(place, [letter(place).to_string(), it.text.clone()])
        };
        let targets: Vec<Target> = self.ballot.iter().enumerate().map(target).collect();
        let order = |place: usize| match self.ballot.get(place) {
            Some(it) if it.author != Some(seat) => Ok(Order::choice(place)),
            _ => Err(Says::FictionaryNotYourOwn.into()),
        };
        if let Some(line) = labels::find(text.text, &["vote"]) {
            let last = letter(self.ballot.len() - 1);
            let place = Target::named(&targets, line.value());
            let place = place.ok_or(Says::FictionaryNoSuchLetter { last }.into());
            return OrderReading::of(place.and_then(order));
        }
        if labels::find(text.text, GAME.labels).is_some() {
            return OrderReading::refused(Says::FictionaryTooLate);
        }
        let words = Words::of(text.text);
        let quoted = (self.ballot.iter()).position(|it| Words::of(&it.text) == words);
        // What stands for a forgotten definition has no words either.
        if let Some(place) = quoted.filter(|_| text.text.contains(char::is_alphanumeric)) {
            return OrderReading::of(order(place));
        }
        let letters: Vec<String> = (0..self.ballot.len()).map(|it| letter(it).into()).collect();
        let wanted = Wanted {
            kind: OrderKind::Pick,
            choices: &letters,
            writer: seat,
        };
        let lettered = plain::read(text, wanted).and_then(|it| match it.chosen {
            Chosen::One(place) => Some((place, it.is_sure)),
            _ => None,
        });
        let described = self.described(words).map(|place| (place, false));
        let picked = lettered.filter(|it| it.1).or(described).or(lettered);
        picked.map_or(OrderReading::Nothing, |(place, is_sure)| {
            OrderReading::plain(order(place), is_sure, false)
        })
    }

    /// The only definition that has one of these words, as in "the nightclub one".
    fn described(&self, words: Words) -> Option<usize> {
        let clues: Vec<String> =
            (words.into_iter().filter(|it| it.len() >= SHORTEST_CLUE)).collect();
        let has_clue = |text| Words::of(text).into_iter().any(|it| clues.contains(&it));
        let mut places = (0..self.ballot.len()).filter(|&at| has_clue(&self.ballot[at].text));
        places.next().filter(|_| places.next().is_none())
    }
}

impl GroupRules for Fictionary {
    fn phase(&self) -> Phase {
        let name = if self.is_vote() { "vote" } else { "define" };
        Phase {
            name: format!("{name} {}", self.rounds.len() + 1),
            hours: 48,
            counts_misses: true,
        }
    }

    fn standing(&self, seat: usize) -> SeatResult {
        match &self.leaders()[..] {
            _ if self.entry().is_some() => self.roster.standing_unless_won(false),
            [winner] if *winner == seat => SeatResult::Won,
            leaders if leaders.contains(&seat) => SeatResult::Draw,
            _ => SeatResult::Lost,
        }
    }

    fn awaits(&self, seat: usize, own: Option<&Order>) -> bool {
        own.is_none() && self.roster.has(seat)
    }

    fn read(&self, seat: usize, own: Option<&Order>, text: Text) -> OrderReading {
        if self.is_vote() {
            self.read_vote(seat, text)
        } else {
            self.read_definition(own, text)
        }
    }

    fn resolve(&mut self, orders: &[Option<Order>]) {
        let given =
            (self.roster.present()).filter_map(|seat| Some((seat, orders.get(seat)?.as_ref()?)));
        if !self.is_vote() {
            let fakes = given.map(|(seat, order)| (Some(seat), order.words.as_str()));
            let truth = self.entry().map(|entry| (None, entry.meaning));
            let all = fakes.chain(truth).map(|(author, text)| Definition {
                author,
                text: evened(text),
                voters: Vec::new(),
            });
            let lot = format!("ballot {}", self.rounds.len());
            self.ballot = self.seed.shuffled(&lot, all);
            return;
        }
        for (seat, order) in given {
            let Some(chosen) = order.index().and_then(|it| self.ballot.get_mut(it)) else {
                continue;
            };
            chosen.voters.push(seat);
            match chosen.author {
                Some(author) => self.points[author] += 1,
                None => self.points[seat] += 2,
            }
        }
        self.rounds.push(std::mem::take(&mut self.ballot));
    }

    fn view(&self, seat: usize, own: Option<&Order>) -> View {
        self.view_of(seat, own)
    }

    fn rules(&self) -> Vec<Vec<Arg>> {
        vec![lines![Says::FictionaryRules]]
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

    /// The bot's fake is the meaning of another word.
    fn stand_in(
        &self,
        seat: usize,
        own: Option<&Order>,
        _: Level,
        _: Budget,
        rng: &mut Rng,
    ) -> Order {
        if self.is_vote() {
            return any_choice(self, seat, own, rng);
        }
        let others: Vec<&Entry> = ENTRIES
            .iter()
            .filter(|it| !self.words.contains(it))
            .collect();
        Order::words(rng.choice(others).map_or("", |entry| entry.meaning))
    }
}
