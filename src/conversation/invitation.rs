//! How a game between two people begins. The bot writes to nobody who has not written to it.

use super::decision::Outcome;
use super::exchange::{Exchange, Place};
use super::letter::{Part, Verdict};
use super::matches::State;
use super::notes::Note;
use super::request::Request;
use crate::games::variant_name;
use crate::mail::untagged;
use crate::reading::{Answer, Ask, Opponent};
use crate::text::Message;

impl Exchange<'_> {
    fn is_bot(&self, address: &str) -> bool {
        untagged(address) == untagged(&self.decision.settings.bot_address)
    }

    /// Whether the mail is to somebody else, with the bot only in `Cc:`.
    pub fn is_overheard(&self) -> bool {
        let has_bot = |addresses: &[String]| addresses.iter().any(|address| self.is_bot(address));
        has_bot(&self.mail.cc) && !has_bot(&self.mail.to)
    }

    /// The person whom a challenge is for, and whether they need a code to join.
    pub fn opponent(&self) -> Option<(Opponent, bool)> {
        let challenge = &self.reading.challenge;
        let others: Vec<&String> = self
            .mail
            .to
            .iter()
            .filter(|address| !self.is_bot(address))
            .collect();
        let is_refereed =
            self.is_overheard() || (challenge.wants_referee && others.len() < self.mail.to.len());
        if let ([other], true) = (others.as_slice(), is_refereed) {
            return Some((Opponent::Address((*other).clone()), false));
        }
        let named = challenge.opponent.clone().or(self
            .reading
            .subject_challenge
            .opponent
            .clone())?;
        let is_the_bot = matches!(&named, Opponent::Address(address) if self.is_bot(address));
        (!is_the_bot).then_some((named, true))
    }

    pub fn join(&mut self, place: Place, request: Request) {
        let Place { index, side, .. } = place;
        let reading = self.reading;
        let is_to_move = self.record(place).game.side_to_move() == side;
        let agrees = matches!(
            reading.commands.answer,
            Some(Answer::Yes | Answer::YesAndMore)
        ) || (reading.challenge.ask > Ask::Name
            && !reading.challenge.is_for_later
            && !reading.has_question());
        let variant = self.record(place).game.variant().to_owned();
        let prefers_another = reading
            .challenge
            .kind
            .is_some_and(|kind| kind != self.record(place).game.kind());
        let agrees = agrees && !prefers_another;
        let moves = matches!(request, Request::Move(_)) || (!is_to_move && reading.has_move_line());
        if !agrees && !moves && reading.join.is_none() {
            if self.is_overheard() {
                return self.keep_out();
            }
            let record = self.record(place);
            let (opponent, goal) = (record.name(side.other()), record.game.state().goal());
            self.refuse(Note::SayYesToJoin {
                game: variant_name(&variant),
                opponent,
            });
            return self.answer().add_paragraph([goal]);
        }
        if let Err(why) = self.has_room(None) {
            return self.refuse(why);
        }

        // A bare "ja" tells no language, and friends mostly share one.
        let host = self
            .record(place)
            .person(side.other())
            .and_then(|it| it.profile.language);
        if let (None, Some(language)) = (reading.language.or(self.decision.profile.language), host)
        {
            self.decision.profile.language = Some(language);
            self.answer().language = language;
        }
        self.show(place);
        let (now, mut guest) = (self.decision.now, self.new_person());
        let record = self.decision.change(index);
        if let Some(seat) = record.person_mut(side) {
            guest.id = seat.id.clone();
            *seat = guest;
        }
        (record.state, record.join_code) = (State::Open, None);
        record.advance(now);
        self.decision.outcome = Outcome::Joined;
        self.decision.write_to(index, side.other());
        let record = self.record(place).clone();
        for letter in &mut self.decision.letters {
            let reader = letter.game.map_or(side, |(_, reader)| reader);
            letter.say(Note::Refereeing {
                game: variant_name(&variant),
                opponent: record.name(reader.other()),
            });
            letter.parts |= Part::Sides | Part::Primer;
            letter.moves_since = Some(0);
        }
        let seated = Place {
            is_proven: true,
            ..place
        };
        if let Err(why) = self.arrange(seated) {
            return self.leave_unplayed(why);
        }
        match request {
            Request::Move(turn) if is_to_move => {
                self.keep_plans(place, &turn);
                self.answer().verdict = Some(Verdict::Played);
                self.decision.play(index, &turn);
            }
            Request::BadMove(why) if is_to_move => self.leave_unplayed(why),
            _ if moves => self.leave_unplayed(Note::NotYourTurn.into()),
            _ => self.keep_plans(place, &[]),
        }
    }

    fn leave_unplayed(&mut self, why: Message) {
        let letter = self.answer();
        letter.sequel.extend([why, Note::NothingPlayed.into()]);
        letter.verdict = Some(Verdict::Refused);
    }

    pub fn decline(&mut self, place: Place) {
        self.show(place);
        self.decision.end(place.index, State::Abandoned);
        self.conclude(Outcome::Answered, Note::Declined);
        self.decision
            .write_to(place.index, place.side.other())
            .map(|letter| letter.say(Note::DeclinedByGuest));
        self.decision
            .letters
            .iter_mut()
            .for_each(|letter| letter.parts |= Part::Farewell);
    }

    pub fn withdraw(&mut self, place: Place) {
        self.decision.end(place.index, State::Abandoned);
        self.conclude(Outcome::Resigned, Note::Withdrawn);
        self.answer().parts |= Part::Farewell;
    }
}
