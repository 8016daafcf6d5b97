//! What is to be changed and said, and the changes that are the same whatever brought them about.

use super::letter::{Letter, Part};
use super::matches::{Ending, Match, Seat, State};
use super::needs::Need;
use super::notes::Note;
use super::rating::{Rating, RatingChange};
use super::records::{Consent, LoopCount, Profile, Settings};
use crate::engine::{self, Level, Side};
use crate::text::{Arg, Message};

/// A game is rated once each side has had this many turns.
const RATED_ROUNDS: usize = 2;
/// After this many losses in a row, a lower level is offered.
const LOSSES_BEFORE_OFFER: u32 = 2;

/// What became of a mail, for the log and the metrics.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::Display,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Outcome {
    Started,
    Invited,
    Joined,
    Played,
    Resigned,
    /// Any other command or question was answered.
    Answered,
    Stopped,
    Forgotten,
    /// The bot asked whether something was meant.
    Confirming,
    Refused,
    #[default]
    NotUnderstood,
    /// Help that nobody asked for.
    Greeted,

    // These get silence.
    Duplicate,
    Bounce,
    Automatic,
    NoSender,
    OwnMail,
    Blocked,
    Forged,
    SmallTalk,
    AfterStop,
    Loop,
    HelpedToday,
    OverLimit,
}

/// A match that the decision is about.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub record: Match,
    pub is_changed: bool,
    /// Whether this decision ends it.
    pub has_ended: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Decision {
    pub outcome: Outcome,
    pub matches: Vec<Entry>,
    /// The answer to the sender comes first.
    pub letters: Vec<Letter>,
    pub ratings: Vec<RatingChange>,
    /// The sender's, as they are to be saved.
    pub profile: Profile,
    pub loop_counts: [LoopCount; 2],
    /// In the order in which they must be met.
    pub(super) needs: Vec<Need>,
    pub(super) settings: Settings,
    pub(super) now: i64,
}

impl Decision {
    pub fn new(settings: &Settings, now: i64) -> Decision {
        Decision {
            outcome: Outcome::default(),
            matches: Vec::new(),
            letters: Vec::new(),
            ratings: Vec::new(),
            profile: Profile::default(),
            loop_counts: Default::default(),
            needs: Vec::new(),
            settings: settings.clone(),
            now,
        }
    }

    /// Brings a match into the decision, unless it is there, and gives its index.
    pub fn enter(&mut self, record: Match) -> usize {
        let known = self
            .matches
            .iter()
            .position(|entry| entry.record.id == record.id);
        known.unwrap_or_else(|| {
            let is_changed = record.version == 0;
            self.matches.push(Entry {
                record,
                is_changed,
                has_ended: false,
            });
            self.matches.len() - 1
        })
    }

    pub fn record(&self, index: usize) -> &Match {
        &self.matches[index].record
    }

    pub(super) fn change(&mut self, index: usize) -> &mut Match {
        self.matches[index].is_changed = true;
        &mut self.matches[index].record
    }

    pub(super) fn answer(&mut self) -> &mut Letter {
        &mut self.letters[0]
    }

    /// A new letter to the person on `side`, unless nobody is there who wants mail.
    pub(super) fn write_to(&mut self, index: usize, side: Side) -> Option<&mut Letter> {
        let person = self.record(index).person(side)?;
        if person.address.is_empty() || person.profile.consent != Consent::Given {
            return None;
        }
        let language = person.profile.language.unwrap_or(self.settings.language);
        let letter = Letter {
            game: Some((index, side)),
            ..Letter::to(&person.address, language)
        };
        Some(self.letters.push_mut(letter))
    }

    /// The same, for news that only somebody who has answered us is sent.
    pub(super) fn notify(&mut self, index: usize, side: Side) -> Option<&mut Letter> {
        self.record(index)
            .person(side)
            .filter(|person| person.has_answered)?;
        self.write_to(index, side)
    }

    /// Ends a match, and rates it.
    pub(super) fn end(&mut self, index: usize, state: State) {
        let now = self.now;
        let record = self.change(index);
        record.advance(now);
        record.state = state;
        record.join_code = None;
        // Leaving a game against the bot is a loss in the rating alone, unless under a stop, which anyone can send.
        let is_stopped = record
            .people()
            .any(|(_, person)| person.profile.consent == Consent::Stopped);
        let left = record
            .bot()
            .filter(|_| !is_stopped)
            .map(|(bot, _)| engine::Outcome::Won(bot));
        // A game that ends in the mail that starts it has not been given its player's rating.
        let is_rated = record.is_rated && record.version > 0;
        let outcome = record.outcome().or(left);
        if let Some(outcome) = outcome.filter(|_| is_rated && record.rounds() >= RATED_ROUNDS) {
            self.rate(index, outcome);
        }
        self.matches[index].has_ended = true;
        if let (Some((bot, level)), Some(outcome)) =
            (self.record(index).bot(), self.record(index).outcome())
        {
            self.teach(index, outcome == engine::Outcome::Won(bot), level);
        }
    }

    pub(super) fn resign(&mut self, index: usize, side: Side) {
        self.end(
            index,
            State::Over(engine::Outcome::Won(side.other()), Ending::Resignation),
        );
        self.write_to(index, side.other());
    }

    /// Gives up every game that `player` has with people. Games with the bot stay as they are.
    pub fn leave(&mut self, player: &str, open: impl IntoIterator<Item = Match>) {
        for record in open.into_iter().filter(|record| record.is_between_people()) {
            let (side, state) = (record.side_of(player), record.state);
            let index = self.enter(record);
            match side {
                Some(side) if state == State::Open => self.resign(index, side),
                _ => self.end(index, State::Abandoned),
            }
        }
    }

    fn rate(&mut self, index: usize, outcome: engine::Outcome) {
        let record = &self.matches[index].record;
        let variant = record.game.variant();
        let rating = |side: Side| match &record.seats[side.index()] {
            Seat::Bot(level) => Rating::fixed(record.game.facts().rating(*level)),
            Seat::Person(person) => {
                let is_theirs = |change: &&RatingChange| {
                    change.player == person.player() && change.variant == variant
                };
                self.ratings
                    .iter()
                    .rfind(is_theirs)
                    .map_or(person.rating, |change| change.after)
            }
        };
        let changes: Vec<RatingChange> = (record.people())
            .map(|(side, person)| RatingChange {
                player: person.player(),
                variant: variant.to_owned(),
                before: rating(side),
                after: rating(side).after(rating(side.other()), outcome.margin(side), self.now),
            })
            .collect();
        self.ratings.extend(changes);
    }

    fn teach(&mut self, index: usize, has_lost: bool, level: Level) {
        self.profile.losses = if has_lost { self.profile.losses + 1 } else { 0 };
        if has_lost && !self.record(index).game.facts().has_secrets {
            self.needs.push(Need::Lesson(index));
        }
        if let Some(lower) = level
            .lower()
            .filter(|_| self.profile.losses >= LOSSES_BEFORE_OFFER)
        {
            self.answer().add_paragraph([Note::OfferEasier {
                level: lower.into(),
                name: level_name(lower),
            }]);
        }
    }

    /// The last touch, once nothing more changes: whoever is to move against a person is told by when.
    pub(super) fn add_deadlines(&mut self) {
        for letter in &mut self.letters {
            let Some((index, side)) = letter.game else {
                continue;
            };
            let record = &self.matches[index].record;
            let is_due = record.is_open()
                && record.is_between_people()
                && record.game.side_to_move() == side;
            let due =
                jiff::Timestamp::from_second(record.waiting_since + self.settings.abandon_after);
            if let Some(due) = due
                .ok()
                .filter(|_| is_due && !letter.parts.contains(Part::Farewell))
            {
                letter.add_paragraph([Note::MoveBy {
                    date: due.strftime("%Y-%m-%d").to_string(),
                }]);
            }
        }
    }
}

pub(crate) fn level_name(level: Level) -> Message {
    Note::LevelName {
        level: level.into(),
    }
    .into()
}

impl<G> Match<G> {
    /// What the seat on `side` is called in a letter to the other.
    pub fn name(&self, side: Side) -> Arg {
        match self.person(side) {
            Some(person) if !person.name.is_empty() => person.name.clone().into(),
            Some(_) => Note::SomeFriend.into(),
            None => Note::TheBot.into(),
        }
    }
}
