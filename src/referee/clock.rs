//! When a turn's time runs, and what falls due while a player is silent.

use super::action::Action;
use super::matches::{Clock, Match, Person, Status};
use super::pace::{DAY, HOUR};
use super::player::Proof;
use crate::engine::Side;

/// How long an invitation stands.
const INVITATION_TIME: i64 = 14 * DAY;
/// Words without a move go at most this often.
const TALK_INTERVAL: i64 = HOUR;

impl Match {
    /// The seconds that the side to move has for a new turn. `usual` is the operator's setting.
    pub(super) fn allowance(&self, usual: i64) -> i64 {
        let bank = self.mover().and_then(|person| person.bank);
        bank.or(self.pace.map(|pace| pace.seconds)).unwrap_or(usual)
    }

    pub(super) fn time_left(&self, now: i64) -> i64 {
        (self.deadline(now) - now).clamp(0, self.clock.allowed.max(0))
    }

    /// Charges the turn that is about to be played to its player's bank.
    pub(super) fn charge_bank(&mut self, now: i64) {
        let left = self.time_left(now);
        let bank = self
            .pace
            .and_then(|pace| Some((left + pace.gain?).min(pace.seconds)));
        if let Some(person) = self.person_mut(self.game.side_to_move()) {
            person.bank = bank;
        }
    }

    /// Begins a turn, for which there are `allowed` seconds.
    pub(super) fn begin_turn(&mut self, now: i64, allowed: i64) {
        self.turn += 1;
        for side in Side::BOTH {
            if let Some(person) = self.person_mut(side) {
                person.telling = None;
            }
        }
        let since = self
            .mover()
            .map_or(now, |person| person.away_until.max(now));
        let allowed = if self.status == Status::Invited {
            INVITATION_TIME
        } else {
            allowed
        };
        self.clock = Clock {
            since,
            allowed,
            ..Clock::default()
        };
    }

    pub fn mover(&self) -> Option<&Person> {
        self.person(self.game.side_to_move())
    }

    /// Whether the person to move is known to have been told so.
    pub fn is_mover_told(&self) -> bool {
        let telling = self.mover().and_then(|person| person.telling);
        telling.is_some_and(|telling| telling.got_through)
    }

    /// `untried` stands in for the first try at telling the player, if there has been none.
    fn start(&self, untried: i64) -> i64 {
        let telling = self.mover().and_then(|person| person.telling);
        let first_try = telling.filter(|_| self.is_open()).map(|it| it.first_try);
        first_try.unwrap_or(untried).max(self.clock.since)
    }

    /// The earliest moment of a loss on time, as a mail that is written `now` can promise it.
    pub fn deadline(&self, now: i64) -> i64 {
        self.start(now) + self.clock.allowed
    }

    pub(super) fn put_off(&mut self, seconds: i64) {
        self.clock.since = self.start(self.clock.since) + seconds;
        self.clock.is_reminded = false;
    }

    /// Whether the person to move is to hear from us again if they stay silent.
    fn is_mover_followed_up(&self) -> bool {
        // Anyone can start a game against the bot in another's name.
        let is_wanted = |person: &Person| self.is_refereed() || person.has_answered;
        self.is_open()
            && self
                .mover()
                .is_some_and(|it| it.takes_mail() && is_wanted(it) && self.may_follow_up(it))
    }

    /// What time alone will next bring about, and when. `remind_after` is in seconds.
    fn next(&self, remind_after: i64) -> Option<(i64, Side, Action)> {
        let (start, allowed) = (self.start(self.clock.since), self.clock.allowed);
        let mover = self.game.side_to_move();
        let of_clock = if self.has_ended() {
            None
        } else if self.is_mover_followed_up() && !self.clock.is_reminded {
            Some((
                start + remind_after.min(allowed - allowed / 4),
                mover,
                Action::Remind,
            ))
        } else {
            Some((start + allowed, mover, Action::TimeOut))
        };
        let of_talk =
            (self.people().filter(|(_, person)| person.awaits_words())).map(|(side, person)| {
                (
                    person.heard_at + TALK_INTERVAL,
                    side,
                    Action::Hear { is_alone: true },
                )
            });
        of_clock
            .into_iter()
            .chain(of_talk)
            .min_by_key(|next| next.0)
    }

    /// When something will fall due, if our mails get through.
    pub fn next_due(&self, remind_after: i64) -> Option<i64> {
        if self.is_open() && self.mover().is_none() {
            return Some(self.clock.since);
        }
        self.next(remind_after).map(|(at, ..)| at)
    }

    /// What is due `now`. No mail to the person to move may still be waiting to be sent.
    pub fn due(&self, remind_after: i64, now: i64) -> Option<(Side, Action)> {
        if self.is_mover_followed_up() && !self.is_mover_told() && !self.clock.is_retold {
            return Some((self.game.side_to_move(), Action::Retell));
        }
        let (at, side, action) = self.next(remind_after)?;
        (at <= now).then_some((side, action))
    }
}

impl Clock {
    /// A reminder that is late still leaves a quarter of the time.
    pub(super) fn note_reminder(&mut self, now: i64) {
        self.since = self.since.max(now - (self.allowed - self.allowed / 4));
        self.is_reminded = true;
    }
}

impl Person {
    /// Whether words wait for them. They get none before they have answered a mail of ours.
    pub fn awaits_words(&self) -> bool {
        !self.unheard.is_empty() && self.proof == Proof::Given && self.takes_mail()
    }

    /// Whether those words may have a mail of their own.
    pub fn is_due_words(&self, now: i64) -> bool {
        self.awaits_words() && now >= self.heard_at + TALK_INTERVAL
    }
}
