//! One mail and its decision in the making.

use super::decision::{Decision, Outcome};
use super::letter::{Letter, Question, Verdict};
use super::matches::Match;
use super::notes::Note;
use super::records::{Fresh, Records, Settings};
use crate::engine::Side;
use crate::mail::Incoming;
use crate::reading::Reading;
use crate::text::Message;

pub(super) struct Exchange<'a> {
    pub mail: &'a Incoming,
    pub reading: &'a Reading,
    pub records: &'a Records,
    pub fresh: &'a Fresh,
    pub decision: Decision,
}

/// The sender's place in a match of the decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub index: usize,
    pub side: Side,
    /// Whether the mail has more than a `From` address, which anyone can forge.
    pub is_proven: bool,
}

/// `too_large` is the size limit, if the mail is over it and only its headers were fetched.
pub(crate) fn decide(
    (mail, reading): (&Incoming, &Reading),
    too_large: Option<u32>,
    records: &Records,
    settings: &Settings,
    fresh: &Fresh,
    now: i64,
) -> Decision {
    let mut decision = Decision::new(settings, now);
    decision.profile = records.profile.clone();
    decision.loop_counts = records.loop_counts.clone();
    let language = (reading.commands.language.or(reading.language)).or(records.profile.language);
    decision.letters.push(Letter {
        is_answer: true,
        player: records.player.clone(),
        ..Letter::to(
            mail.from.as_deref().unwrap_or_default(),
            language.unwrap_or(settings.language),
        )
    });
    let mut exchange = Exchange {
        mail,
        reading,
        records,
        fresh,
        decision,
    };

    let verdict = exchange.check_sender().and_then(|()| {
        let route = exchange.route();
        let request = exchange.request(&route, too_large);
        exchange.act(&route, request);
        exchange.guard(&route)
    });
    match verdict {
        Ok(()) => {
            exchange.decision.add_deadlines();
            exchange.decision
        }
        Err(outcome) => Decision {
            outcome,
            ..Decision::new(settings, now)
        },
    }
}

impl Exchange<'_> {
    pub fn record(&self, place: Place) -> &Match {
        self.decision.record(place.index)
    }

    pub fn answer(&mut self) -> &mut Letter {
        self.decision.answer()
    }

    /// Makes the answer show this game.
    pub fn show(&mut self, place: Place) {
        self.answer().game = Some((place.index, place.side));
    }

    pub fn conclude(&mut self, outcome: Outcome, sentence: impl Into<Message>) {
        self.decision.outcome = outcome;
        self.answer().say(sentence);
    }

    pub fn refuse(&mut self, why: impl Into<Message>) {
        self.conclude(Outcome::Refused, why);
    }

    pub fn refuse_move(&mut self, why: impl Into<Message>) {
        self.refuse(why);
        self.answer().say(Note::NothingPlayed).verdict = Some(Verdict::Refused);
    }

    /// Asks whether something was meant. A yes in reply does it.
    pub fn confirm(&mut self, question: Question, sentence: impl Into<Message>) {
        self.decision.outcome = Outcome::Confirming;
        let letter = self.answer();
        letter.add(sentence);
        letter.verdict = matches!(question, Question::Move(_)).then_some(Verdict::Confirm);
        letter.question = Some(question);
    }
}
