//! A game for a group under way: its seats, their orders, its clock and the talk that waits.
//!
//! A mail changes only its sender's seat. All else is done by [`Table::step`], so that many writers never collide.

use std::sync::Arc;

use super::gathering::{Gathering, Member};
use super::matches::{Clock, Person};
use super::pace::HOUR;
use super::pace::recheck_after;
use super::player::Trust;
use super::random::Random;
use super::search::{Search, Searches};
use crate::engine::Level;
use crate::groups::{GroupGame, GroupRules, Order, Record, RecordEntry, SeatResult, Seed, Setup};

/// Whoever misses this many phases in a row is out.
const MOST_MISSES: u32 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    /// Its players are the seats, in their order.
    pub gathering: Gathering,
    pub game: &'static GroupGame,
    pub record: Record,
    pub seats: Vec<TableSeat>,
    /// Rises with each phase. A link holds it, and so does the record of each mail.
    pub turn: u32,
    pub clock: Clock,
    pub has_ended: bool,
    /// Whether all are to be told that the table has been restored.
    pub is_restored: bool,
    /// Rises with each step that changes something; 0 before the first save.
    pub version: u32,
    /// Rises with each mail that changes a seat.
    pub writes: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TableSeat {
    pub order: Option<Order>,
    /// Whether its person has resigned, or has been silent too long.
    pub is_out: bool,
    /// The phases in a row that its person has let pass.
    pub misses: u32,
    /// When they last got a mail that held nothing but talk.
    pub heard_at: i64,
    /// Oldest first.
    pub unheard: Vec<Talk>,
    /// The serial of the last talk that this step's mail to them holds.
    pub heard_up_to: i64,
    /// When the server took or refused the first mail of this phase.
    pub first_try: Option<i64>,
    /// The id of our first mail to them, which holds their thread together if the last is still on its way.
    pub first_mail: Option<String>,
    pub has_mail_waiting: bool,
    pub is_blocked: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Talk {
    /// 0 until it is stored.
    pub serial: i64,
    pub speaker: usize,
    pub hearer: usize,
    /// Whether it stood below `To:`.
    pub is_private: bool,
    pub words: String,
}

/// What is to be saved of a table.
#[derive(Clone, Debug)]
pub(crate) enum TableChange {
    Whole {
        table: Box<Table>,
        due_at: Option<i64>,
    },
    /// All that one mail does.
    Seat {
        table: Box<Table>,
        seat: usize,
        said: Vec<Talk>,
        /// In place of a private id that others have seen.
        new_id: Option<String>,
    },
}

/// Why a seat gets a mail that it has not asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableEvent {
    Began,
    /// A phase has begun, or the game has ended.
    MovedOn,
    /// The same, for someone whose time ran out.
    Missed,
    PutOut,
    Reminded,
    Restored,
    Talked,
}

/// The operator's settings, in seconds.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub now: i64,
    pub remind_after: i64,
    pub talk_interval: i64,
}

impl Table {
    /// For a gathering that has just been closed.
    pub fn new(
        gathering: Gathering,
        game: &'static GroupGame,
        random: &mut Random,
        now: i64,
    ) -> Table {
        let players = || gathering.players();
        let bots = players().enumerate().filter(|(_, it)| it.bot.is_some());
        let setup = Setup {
            seed: Seed(random.message_id()),
            names: players().map(|it| it.person.name.clone()).collect(),
            bots: bots.map(|(seat, _)| seat).collect(),
            rounds: gathering.rounds.map(|rounds| rounds as usize),
            options: gathering.options.clone(),
            wishes: players().map(|it| it.wishes.clone()).collect(),
        };
        let mut table = Table {
            seats: vec![TableSeat::default(); setup.names.len()],
            record: Record {
                setup,
                steps: Vec::new(),
            },
            gathering,
            game,
            turn: 0,
            clock: Clock::default(),
            has_ended: false,
            is_restored: false,
            version: 0,
            writes: 0,
        };
        table.begin_phase(&*table.rules(), now);
        table
    }

    fn member(&self, seat: usize) -> Option<&Member> {
        self.gathering.players().nth(seat)
    }

    /// `None` for a seat of the bot's.
    pub fn person(&self, seat: usize) -> Option<&Person> {
        (self.member(seat).filter(|it| it.bot.is_none())).map(|it| &it.person)
    }

    pub fn seat_of(&self, key: &str) -> Option<usize> {
        (self.gathering.players()).position(|it| it.bot.is_none() && it.person.player.key == key)
    }

    /// Whether a person is still playing in this seat. To say stop, or to be blocked or forgotten, is to leave.
    pub fn is_present(&self, seat: usize) -> bool {
        let stays = |person: &Person| {
            let stop = person.player.profile.stop.as_ref();
            !person.address.is_empty() && stop.is_none_or(|it| it.is_doubtful)
        };
        let TableSeat {
            is_out, is_blocked, ..
        } = self.seats[seat];
        !is_out && !is_blocked && self.person(seat).is_some_and(stays)
    }

    pub fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.is_present(seat))
    }

    /// Joining can be forged, so whoever has never given proof gets only the first mail.
    fn is_reachable(&self, seat: usize) -> bool {
        (self.person(seat))
            .is_some_and(|it| it.takes_mail() && it.player.profile.trust == Trust::Proven)
    }

    /// The record, with those who have left or come back since its last step.
    fn settled(&self) -> Record {
        let mut record = self.record.clone();
        for seat in
            (0..self.seats.len()).filter(|&seat| self.person(seat).is_some() && !self.has_ended)
        {
            match (self.is_present(seat), self.record.has_left(seat)) {
                (false, false) => record.steps.push(RecordEntry::Left(seat)),
                (true, true) if self.game.bot_fills_seats => {
                    record.steps.push(RecordEntry::Back(seat))
                }
                _ => {}
            }
        }
        record
    }

    /// The game as it stands.
    pub fn rules(&self) -> Arc<dyn GroupRules> {
        self.settled().replay(self.game)
    }

    /// The earliest moment at which the phase ends by itself. It is the same for all, so it tells nothing.
    pub fn deadline(&self) -> i64 {
        self.clock.since + self.clock.allowed
    }

    fn begin_phase(&mut self, rules: &dyn GroupRules, now: i64) {
        self.turn += 1;
        self.has_ended = rules.standing(0) != SeatResult::Open;
        self.clock = Clock {
            since: now,
            allowed: (self.gathering.pace).map_or(rules.phase().hours * HOUR, |pace| pace.seconds),
            ..Clock::default()
        };
        for seat in &mut self.seats {
            (seat.order, seat.first_try) = (None, None);
        }
    }

    fn awaited(&self, rules: &dyn GroupRules) -> Vec<usize> {
        let is_awaited = |&seat: &usize| rules.awaits(seat, self.seats[seat].order.as_ref());
        self.present().filter(is_awaited).collect()
    }

    fn orders(&self) -> Vec<Option<Order>> {
        self.seats.iter().map(|seat| seat.order.clone()).collect()
    }

    /// When the clock next calls for a reminder or for the end. No time runs until the awaited have been told.
    fn clock_due(&self, awaited: &[usize], timing: Timing) -> i64 {
        let (seats, allowed) = (
            awaited.iter().map(|&it| &self.seats[it]),
            self.clock.allowed,
        );
        if seats
            .clone()
            .any(|it| it.first_try.is_none() && it.has_mail_waiting)
        {
            return timing.now + recheck_after(allowed);
        }
        let start = (seats.filter_map(|it| it.first_try)).fold(self.clock.since, i64::max);
        match self.clock.is_reminded {
            true => start + allowed,
            false => start + timing.remind_after.min(allowed - allowed / 4),
        }
    }

    fn talk_due(&self, seat: usize, timing: Timing) -> Option<i64> {
        let own = &self.seats[seat];
        (!own.unheard.is_empty() && self.is_reachable(seat))
            .then_some(own.heard_at + timing.talk_interval)
    }

    /// When [`Table::step`] will next have something to do.
    pub fn next_due(&self, timing: Timing) -> Option<i64> {
        let awaited = self.awaited(&*self.rules());
        let of_phase = match awaited.is_empty() {
            true => timing.now,
            false => self.clock_due(&awaited, timing),
        };
        let of_talk = self
            .present()
            .filter_map(|seat| self.talk_due(seat, timing));
        (!self.has_ended).then(|| of_talk.fold(of_phase, i64::min))
    }

    /// Does what is due. Gives each seat that is to be told, and why; or `None` if nothing has changed.
    pub fn step(
        &mut self,
        searches: &Searches,
        timing: Timing,
    ) -> Result<Option<Vec<(usize, TableEvent)>>, Box<Search>> {
        if self.has_ended {
            return Ok(None);
        }
        let (steps, now) = (self.record.steps.len(), timing.now);
        self.record = self.settled();
        for seat in 0..self.seats.len() {
            // A block or a stop may be lifted, which must not bring them back unasked.
            self.seats[seat].is_out |= self.record.has_left(seat);
        }
        let rules = self.rules();
        let awaited = self.awaited(&*rules);
        let is_due = !awaited.is_empty() && self.clock_due(&awaited, timing) <= now;
        let is_early = rules.ends_early(&self.orders());
        let all = |seats: Vec<usize>, event| seats.into_iter().map(|seat| (seat, event)).collect();

        let mut events: Vec<(usize, TableEvent)> = if rules.standing(0) != SeatResult::Open {
            self.begin_phase(&*rules, now);
            all(self.present().collect(), TableEvent::MovedOn)
        } else if std::mem::take(&mut self.is_restored) {
            self.clock.since = now;
            all(self.present().collect(), TableEvent::Restored)
        } else if awaited.is_empty() || is_early {
            self.end_phase(rules, &[], searches, now)?
        } else if is_due && self.clock.is_reminded {
            self.end_phase(rules, &awaited, searches, now)?
        } else if is_due {
            self.clock.note_reminder(now);
            all(awaited, TableEvent::Reminded)
        } else {
            Vec::new()
        };
        for seat in self.present().collect::<Vec<_>>() {
            let is_told = events.iter().any(|it| it.0 == seat);
            if !is_told && self.talk_due(seat, timing).is_some_and(|at| at <= now) {
                self.seats[seat].heard_at = now;
                events.push((seat, TableEvent::Talked));
            }
        }
        let is_changed = !events.is_empty() || self.record.steps.len() > steps || self.has_ended;
        events.retain(|&(seat, _)| self.is_reachable(seat));
        Ok(is_changed.then_some(events))
    }

    /// `late` are those whom the deadline has found still awaited.
    fn end_phase(
        &mut self,
        rules: Arc<dyn GroupRules>,
        late: &[usize],
        searches: &Searches,
        now: i64,
    ) -> Result<Vec<(usize, TableEvent)>, Box<Search>> {
        let (mut orders, present) = (self.orders(), self.present().collect::<Vec<_>>());
        for (seat, order) in orders.iter_mut().enumerate() {
            let filled = self.game.bot_fills_seats.then_some(Level::Hard);
            let level = self.member(seat).and_then(|it| it.bot).or(filled);
            if let Some(level) = level.filter(|_| rules.awaits(seat, order.as_ref())) {
                *order = Some(searches.order(&rules, seat, order.as_ref(), level)?);
            }
        }
        self.record.steps.push(RecordEntry::Orders(orders));
        let goes_on = self.rules().standing(0) == SeatResult::Open;
        let mut missed = Vec::new();
        for &seat in &present {
            let own = &mut self.seats[seat];
            missed.extend((own.order.is_none() && late.contains(&seat)).then_some(seat));
            if rules.phase().counts_misses && rules.awaits(seat, None) {
                own.misses = if missed.contains(&seat) {
                    own.misses + 1
                } else {
                    0
                };
                own.is_out = own.misses >= MOST_MISSES && goes_on;
            }
        }
        self.record = self.settled();
        let next = self.rules();
        self.begin_phase(&*next, now);
        let event = |seat: usize| match () {
            () if self.seats[seat].is_out => Some((seat, TableEvent::PutOut)),
            () if !self.has_ended && !next.is_told(seat) => None,
            () if missed.contains(&seat) => Some((seat, TableEvent::Missed)),
            () => Some((seat, TableEvent::MovedOn)),
        };
        Ok(present.into_iter().filter_map(event).collect())
    }
}
