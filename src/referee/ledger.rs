//! The matches that one step touches, each with its events. They are saved together, or not at all.

use super::action::{Action, Event};
use super::apply::{Time, apply};
use super::gathering::Gathering;
use super::matches::{Match, Offer, Person, Seat};
use super::random::Random;
use super::rating::Rating;
use super::table::TableChange;
use crate::engine::Side;
use crate::text::Message;

#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    pub entries: Vec<Entry>,
    /// Those that are to be saved.
    pub gatherings: Vec<Gathering>,
    pub table: Option<TableChange>,
    pub random: Random,
    ratings: Vec<RatingChange>,
    time: Time,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub record: Match,
    pub events: Vec<Event>,
    pub is_changed: bool,
}

/// What all the ledger's games together have done to one rating.
#[derive(Clone, Debug)]
pub(crate) struct RatingChange {
    pub key: String,
    pub variant: String,
    pub before: Rating,
    pub after: Rating,
}

/// A seat in one of a ledger's matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatId {
    pub index: usize,
    pub side: Side,
}

impl SeatId {
    pub fn other(self) -> SeatId {
        SeatId {
            side: self.side.other(),
            ..self
        }
    }
}

impl Ledger {
    /// A turn gets `time_per_move` seconds.
    pub fn new(random: Random, now: i64, time_per_move: i64) -> Ledger {
        Ledger {
            entries: Vec::new(),
            gatherings: Vec::new(),
            table: None,
            random,
            ratings: Vec::new(),
            time: Time {
                now,
                per_move: time_per_move,
            },
        }
    }

    pub fn now(&self) -> i64 {
        self.time.now
    }

    /// Takes in a stored match, unless it is here already.
    pub fn enter(&mut self, record: Match, side: Side) -> SeatId {
        let known = self
            .entries
            .iter()
            .position(|entry| entry.record.id == record.id);
        let index = known.unwrap_or(self.entries.len());
        if known.is_none() {
            self.entries.push(Entry {
                record,
                events: Vec::new(),
                is_changed: false,
            });
        }
        SeatId { index, side }
    }

    /// Takes in a new match and starts its clock. Gives its host's seat.
    pub fn open(&mut self, mut record: Match) -> SeatId {
        record.begin_turn(self.time.now, record.allowance(self.time.per_move));
        (record.created_at, record.updated_at) = (self.time.now, self.time.now);
        let seat = SeatId {
            index: self.entries.len(),
            side: record.host,
        };
        let events = Vec::from_iter(record.is_open().then_some(Event::Began));
        self.entries.push(Entry {
            record,
            events,
            is_changed: true,
        });
        seat
    }

    pub fn record(&self, seat: SeatId) -> &Match {
        &self.entries[seat.index].record
    }

    pub fn person(&self, seat: SeatId) -> Option<&Person> {
        self.record(seat).person(seat.side)
    }

    /// For what no rule concerns, such as a name.
    pub fn edit(&mut self, seat: SeatId) -> &mut Match {
        self.entries[seat.index].is_changed = true;
        &mut self.entries[seat.index].record
    }

    /// Takes an action for a seat. Gives the seat at which play goes on, which is a new one after a rematch.
    pub fn apply(&mut self, seat: SeatId, action: Action) -> Result<SeatId, Message> {
        let entry = &mut self.entries[seat.index];
        // Another of their games may have ended in this very step.
        for RatingChange {
            key,
            variant,
            after,
            ..
        } in &self.ratings
        {
            let person = entry
                .record
                .side_of(key)
                .and_then(|side| entry.record.person_mut(side));
            person.map(|person| person.player.ratings.insert(variant.clone(), after.clone()));
        }
        let events = apply(&mut entry.record, seat.side, action, self.time)?;
        let rated = entry
            .record
            .people()
            .filter(|&(side, _)| events.contains(&Event::Rated(side)));
        for (key, game) in
            rated.filter_map(|(_, it)| Some((it.player.key.clone(), it.rated.as_ref()?)))
        {
            let variant = entry.record.game.variant().to_owned();
            match self
                .ratings
                .iter_mut()
                .find(|it| it.key == key && it.variant == variant)
            {
                Some(change) => change.after = game.after(),
                None => self.ratings.push(RatingChange {
                    key,
                    variant,
                    before: game.before.clone(),
                    after: game.after(),
                }),
            }
        }
        let is_rematch = events.contains(&Event::Accepted(seat.side, Offer::Rematch));
        entry.events.extend(events);
        entry.is_changed = true;
        if is_rematch {
            self.rematch(seat)
        } else {
            Ok(seat)
        }
    }

    pub fn ratings(&self) -> &[RatingChange] {
        &self.ratings
    }

    fn rematch(&mut self, seat: SeatId) -> Result<SeatId, Message> {
        let old = &self.entries[seat.index].record;
        let [host, guest] =
            [old.host, old.host.other()].map(|side| match &old.seats[side.index()] {
                Seat::Person(person) => person.reseated(&mut self.random).into(),
                bot => bot.clone(),
            });
        let record = Match::new(
            old.rematch_game()?,
            (host, old.host.other()),
            guest,
            &mut self.random,
        );
        let pace = old.pace;
        Ok(SeatId {
            side: seat.side.other(),
            ..self.open(Match { pace, ..record })
        })
    }
}
