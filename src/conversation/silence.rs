//! What a player's silence brings about: one reminder, and then the end of the game.

use super::decision::Decision;
use super::matches::{Ending, Match, State};
use super::notes::Note;
use super::records::{Consent, DAY, Settings};
use crate::engine::{Outcome, Side};

/// How long an invitation stands.
pub(crate) const LAPSE: i64 = 14 * DAY;

/// For a match in which something is due.
pub(crate) fn after_silence(record: Match, settings: &Settings, now: i64) -> Decision {
    let mut decision = Decision::new(settings, now);
    let mover = record.game.side_to_move();
    let person = record.person(mover).cloned().unwrap_or_default();
    let is_owed_a_reminder = record.is_open()
        && person.has_answered
        && record.reminded_at.is_none()
        && settings.remind_after < settings.abandon_after;
    let is_between_people = record.is_open() && record.is_between_people();
    // Somebody who gets no mail cannot know that it is their move.
    let forfeits =
        is_between_people && record.rounds() > 0 && person.profile.consent == Consent::Given;
    let index = decision.enter(record);

    if is_owed_a_reminder {
        decision.change(index).reminded_at = Some(now);
        if !person.profile.has_bounced {
            decision
                .write_to(index, mover)
                .map(|letter| letter.say(Note::Reminder));
        }
    } else {
        let lost = State::Over(Outcome::Won(mover.other()), Ending::Time);
        decision.end(index, if forfeits { lost } else { State::Abandoned });
        for side in Side::BOTH.into_iter().filter(|_| is_between_people) {
            decision.write_to(index, side);
        }
    }
    decision.add_deadlines();
    decision
}
