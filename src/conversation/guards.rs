//! The reasons for silence: who sent the mail, a `stop`, other programs, and the loop rule.

use super::decision::Outcome;
use super::exchange::{Exchange, Place};
use super::letter::Verdict;
use super::notes::Note;
use super::records::{Consent, DAY, LoopCount};
use super::request::{Shows, shows};
use super::route::Route;
use crate::mail::Author;
use crate::reading::Said;

/// Since a sender's last move: the most answers to mail that is of no use, and the most in all.
const MOST_FUTILE_ANSWERS: u32 = 8;
const MOST_ANSWERS: u32 = 30;

impl Exchange<'_> {
    /// Before the mail is looked at.
    pub fn check_sender(&self) -> Result<(), Outcome> {
        let mail = self.mail;
        Err(match mail.author {
            Author::Bounce(_) => Outcome::Bounce,
            Author::List | Author::OutOfOffice | Author::Receipt | Author::Reaction => {
                Outcome::Automatic
            }
            _ if mail.from.is_none() => Outcome::NoSender,
            _ if mail.sender() == self.decision.settings.bot_address.to_lowercase() => {
                Outcome::OwnMail
            }
            _ if self.records.is_blocked => Outcome::Blocked,
            _ if mail.forged => Outcome::Forged,
            Author::Person | Author::Program => return Ok(()),
        })
    }

    /// After it has been decided what the mail would bring about.
    pub fn guard(&mut self, route: &Route) -> Result<(), Outcome> {
        let place = route.place();
        if self.decision.outcome == Outcome::SmallTalk {
            return Err(Outcome::SmallTalk);
        }
        if self.mail.author == Author::Program && !self.suits_a_program(place) {
            return Err(Outcome::Automatic);
        }
        self.check_consent(place)?;
        self.count_answer(place)?;
        // Any word in a game's thread shows that somebody is there.
        if let Some(place) =
            place.filter(|place| place.is_proven && self.decision.outcome != Outcome::Joined)
            && self
                .record(place)
                .person(place.side)
                .is_some_and(|person| !person.has_answered)
            && let Some(person) = self.decision.change(place.index).person_mut(place.side)
        {
            person.has_answered = true;
        }
        Ok(())
    }

    /// Automatic mail gets an answer only to a proper turn, so that two bots cannot loop.
    fn suits_a_program(&mut self, place: Option<Place>) -> bool {
        let has_move_line = self.reading.has_move_line();
        let is_refused = self.decision.letters[0].verdict == Some(Verdict::Refused);
        self.reading.link.is_some()
            && match (self.decision.outcome, place) {
                (Outcome::Started | Outcome::Invited, None) => {
                    let is_opening = self
                        .decision
                        .matches
                        .last()
                        .is_some_and(|new| new.record.game.is_opening());
                    is_opening || has_move_line
                }
                (_, Some(place)) if self.is_echo(place) => false,
                (Outcome::Played | Outcome::Joined, _) => has_move_line,
                (Outcome::Resigned, _) => true,
                (Outcome::Refused, Some(place))
                    if is_refused && has_move_line && place.is_proven =>
                {
                    self.corrects_once(place)
                }
                _ => false,
            }
    }

    /// Whether the mail has the last move that we sent, and the board after it.
    fn is_echo(&self, place: Place) -> bool {
        let Some(game) = self
            .records
            .thread
            .game
            .as_ref()
            .and_then(|saved| saved.replay().ok())
            .map(|it| it.game)
        else {
            return false;
        };
        let Some(since) = game.before_last_turn(place.side.other()) else {
            return false;
        };
        let before = game.after(since);
        let last = before.read_turn(&game.setup().moves[since..].join(", "));
        let repeats = matches!(self.reading.said(&before), Said::Move(notation) if before.read_turn(&notation) == last);
        repeats && shows(self.reading, &game) == Shows::Current
    }

    fn corrects_once(&mut self, place: Place) -> bool {
        let record = self.decision.change(place.index);
        let turn = Some(record.turn);
        let person = record.person_mut(place.side);
        person.is_some_and(|person| std::mem::replace(&mut person.corrected_at, turn) != turn)
    }

    fn check_consent(&mut self, place: Option<Place>) -> Result<(), Outcome> {
        let outcome = self.decision.outcome;
        let saved = self
            .records
            .thread
            .game
            .as_ref()
            .filter(|_| place.is_some_and(|place| place.is_proven));
        // A stop that left a game between people open may have been forged.
        let is_disproved = saved.is_some_and(|saved| saved.is_open() && saved.is_between_people());
        let shown = self.decision.letters[0]
            .game
            .map(|(index, _)| self.decision.record(index));
        let is_asked_for = matches!(
            outcome,
            Outcome::Started | Outcome::Invited | Outcome::Joined
        ) && shown
            .is_some_and(|record| record.game.is_opening() || outcome == Outcome::Joined);
        let consent = match &self.records.profile.consent {
            Consent::Stopped if outcome == Outcome::Stopped && !is_disproved => {
                return Err(Outcome::AfterStop);
            }
            _ if outcome == Outcome::Stopped => Consent::Stopped,
            consent if outcome == Outcome::Forgotten || self.asks_to_be_forgotten() => {
                consent.clone()
            }
            Consent::Given => Consent::Given,
            _ if is_disproved => Consent::Given,
            Consent::UntilAnswerIn(id) if saved.is_some_and(|saved| saved.id == *id) => {
                Consent::Given
            }
            Consent::UntilAnswerIn(id) if self.records.open.iter().any(|open| open.id == *id) => {
                return Err(Outcome::AfterStop);
            }
            _ if is_asked_for => {
                Consent::UntilAnswerIn(shown.map(|record| record.id.clone()).unwrap_or_default())
            }
            _ => return Err(Outcome::AfterStop),
        };
        self.decision.profile.consent = consent;
        Ok(())
    }

    /// With proof, that is answered even after a stop.
    fn asks_to_be_forgotten(&self) -> bool {
        self.decision.letters[0].question == Some(super::Question::Forget)
            && self.records.thread.has_proof
    }

    fn count_answer(&mut self, place: Option<Place>) -> Result<(), Outcome> {
        let (outcome, now) = (self.decision.outcome, self.decision.now);
        if outcome == Outcome::Played {
            self.decision.loop_counts = Default::default();
            return Ok(());
        }
        // A forger must not use up the answers of the person whose name they take.
        let is_apart =
            place.is_some_and(|place| place.is_proven && self.record(place).is_between_people());
        let text = self.reading.digest;
        let count = &mut self.decision.loop_counts[usize::from(is_apart)];
        let is_recent = |at: i64| (now - DAY + 1..=now).contains(&at);
        if count.quiet_since.is_some_and(|since| !is_recent(since)) {
            *count = LoopCount::default();
        }
        if matches!(
            outcome,
            Outcome::Stopped | Outcome::Resigned | Outcome::Forgotten
        ) {
            return Ok(());
        }
        if count.quiet_since.is_some() {
            return Err(Outcome::Loop);
        }
        if outcome == Outcome::Greeted && count.helped_at.replace(now).is_some_and(is_recent) {
            return Err(Outcome::HelpedToday);
        }
        let is_repeat = std::mem::replace(&mut count.last_text, text) == text;
        let is_of_no_use = matches!(
            outcome,
            Outcome::Refused | Outcome::NotUnderstood | Outcome::Greeted
        );
        count.answers += 1;
        count.futile += u32::from(is_repeat || is_of_no_use);
        if count.futile >= MOST_FUTILE_ANSWERS || count.answers >= MOST_ANSWERS {
            count.quiet_since = Some(now);
            self.answer().add_paragraph([Note::GoingQuiet]);
        }
        Ok(())
    }
}
