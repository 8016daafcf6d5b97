//! Between people, a draw, an undo and a rematch are offers. A yes accepts, a move declines, and silence does nothing.

use super::decision::Outcome;
use super::exchange::{Exchange, Place};
use super::letter::{Part, Question};
use super::matches::{Ending, Match, Offer, Person, Seat, State};
use super::notes::Note;
use crate::engine::{self, Side};

impl Exchange<'_> {
    /// Whether the opponent has an offer open.
    pub fn has_offer(&self, place: Place) -> bool {
        self.record(place)
            .open_offer()
            .is_some_and(|(by, _)| by != place.side)
    }

    fn is_opponent_gone(&self, place: Place) -> bool {
        let opponent = self.record(place).person(place.side.other());
        opponent.is_none_or(|person| person.address.is_empty())
    }

    pub fn offer(&mut self, place: Place, offer: Offer) {
        let Place { index, side, .. } = place;
        let record = self.record(place);
        if offer != Offer::Undo && record.open_offer() == Some((side.other(), offer)) {
            return self.accept(place);
        }
        let refusal = match offer {
            _ if record.offers.iter().any(|&(_, made)| made == offer) => {
                Some(Note::OfferedBefore.into())
            }
            _ if self.is_opponent_gone(place) => Some(Note::OpponentGone.into()),
            Offer::Undo => self.undo_point(place).err(),
            Offer::Draw | Offer::Rematch => None,
        };
        if let Some(why) = refusal {
            return self.refuse(why);
        }
        let news = Note::OfferReceived {
            offer: offer.into(),
            opponent: record.name(side),
        };
        let record = self.decision.change(index);
        record.offers.push((side, offer));
        record.has_open_offer = true;
        self.decision.outcome = Outcome::Answered;
        self.answer().add(Note::OfferMade {
            offer: offer.into(),
        });
        // An offer beside a move goes in the mail of that move.
        let written = self
            .decision
            .letters
            .iter()
            .position(|letter| !letter.is_answer);
        let letter = match written {
            Some(at) => self.decision.letters.get_mut(at),
            None => self.decision.notify(index, side.other()),
        };
        if let Some(letter) = letter {
            letter.add(news);
            letter.question = Some(Question::Offer(offer));
        }
    }

    pub fn accept(&mut self, place: Place) {
        let Place { index, side, .. } = place;
        let Some((by, offer)) = self
            .record(place)
            .open_offer()
            .filter(|_| self.has_offer(place))
        else {
            return self.refuse(Note::NoOfferOpen);
        };
        // A yes to an earlier mail was not said to this offer.
        let shown = self.records.thread.shown.as_ref();
        let asked = self.records.thread.question();
        let is_to_another = matches!(asked, Some(Question::Offer(other)) if *other != offer);
        if is_to_another || shown.is_some_and(|shown| *shown != self.record(place).game.shown()) {
            return self.refuse(Note::Stale);
        }
        if self.is_opponent_gone(place) {
            return self.refuse(Note::OpponentGone);
        }
        self.decision.outcome = Outcome::Answered;
        match offer {
            Offer::Draw => {
                self.decision
                    .end(index, State::Over(engine::Outcome::Draw, Ending::Agreement));
                self.decision.write_to(index, by);
            }
            Offer::Undo => {
                let kept = self.undo_point(Place { side: by, ..place });
                self.take_back(index, kept.unwrap_or(usize::MAX));
                self.answer().say(Note::UndoAgreed);
                self.decision
                    .write_to(index, by)
                    .map(|letter| letter.say(Note::UndoAgreed));
            }
            Offer::Rematch => self.rematch(index, side),
        }
    }

    pub fn turn_down(&mut self, place: Place) {
        let opponent = self.record(place).name(place.side);
        self.decision.change(place.index).has_open_offer = false;
        self.conclude(Outcome::Answered, Note::OfferRefused);
        let letter = self.decision.notify(place.index, place.side.other());
        letter.map(|letter| letter.say(Note::OfferTurnedDown { opponent }));
    }

    fn rematch(&mut self, index: usize, side: Side) {
        let old = self.decision.record(index).clone();
        let game = match self
            .has_room(None)
            .and_then(|()| self.rematch_game(&old.game))
        {
            Ok(game) => game,
            Err(why) => return self.refuse(why),
        };
        let seats = Side::BOTH.map(|new| {
            let person = old.person(new.other()).cloned().unwrap_or_default();
            let id = self.fresh.ids[usize::from(new.other() == side)].clone();
            Seat::Person(Box::new(Person {
                id,
                plans: Vec::new(),
                corrected_at: None,
                ..person
            }))
        });
        let mut record = Match::new(&self.fresh.ids[0], game, seats, self.decision.now);
        record.is_rated = record.game.is_usual();
        self.decision.change(index).has_open_offer = false;
        let index = self.decision.enter(record);
        self.decision.outcome = Outcome::Started;
        self.answer().game = Some((index, side.other()));
        self.decision.write_to(index, side);
        for letter in &mut self.decision.letters {
            letter.say(Note::RematchOn).parts |= Part::Sides;
        }
    }
}
