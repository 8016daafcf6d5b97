//! The rules of the conversation, as one table: where the mail belongs, what it asks, and what is done.

use super::decision::Outcome;
use super::exchange::{Exchange, Place};
use super::letter::{Part, Question};
use super::matches::{Offer, State};
use super::notes::Note;
use super::records::Consent;
use super::request::Request;
use super::route::Route;

/// Where a mail belongs.
#[derive(Clone, Copy, Debug)]
enum Stage {
    NoGame,
    /// An invitation, for the person who made it.
    Inviting(Place),
    /// An invitation, for the person who may take it.
    Invited(Place),
    /// A game between people, and nothing to show that the sender is one of them.
    Unproven,
    WithPerson(Place),
    AfterPerson(Place),
    WithBot(Place),
    AfterBot(Place),
}

impl Exchange<'_> {
    pub fn act(&mut self, route: &Route, request: Request) {
        use {Request as R, Stage::*};
        let stage = self.stage(route);
        if let (
            WithBot(place) | WithPerson(place) | Inviting(place),
            R::Move(_) | R::Unsure(Question::Move(_)) | R::Nothing,
        ) = (stage, &request)
        {
            match self.arrange(place) {
                Ok(true) => self.conclude(Outcome::Answered, Note::Arranged),
                Ok(false) => {}
                Err(why) => return self.refuse_move(why),
            }
        }
        // The seat and its secrets are not theirs until they have joined.
        if let Invited(_) = stage {
            self.answer().game = None;
        }
        match (stage, request) {
            (Inviting(_) | Invited(_) | Unproven, R::Unread(_)) if self.is_overheard() => {
                return self.keep_out();
            }
            (_, R::Unread(why)) => return self.refuse(why),
            (_, R::Stop) => return self.stop(),
            (_, R::Erase) => return self.erase(),
            (_, R::Unsure(Question::Forget)) => self.confirm(Question::Forget, Note::ConfirmForget),
            (Inviting(_) | Invited(_) | Unproven, R::Unsure(_)) if self.is_overheard() => {
                return self.keep_out();
            }
            (_, R::Unsure(Question::Stop)) => self.confirm(Question::Stop, Note::ConfirmStop),

            (NoGame, R::NewGame) => self.start(None, false),
            (NoGame, _) => {}

            (Invited(place), R::No) => return self.decline(place),
            (Invited(place), request) => {
                self.join(place, request);
                if self.decision.outcome != Outcome::Joined {
                    return;
                }
            }
            (Inviting(place), R::Resign) if place.is_proven => self.withdraw(place),
            (Inviting(_), _) if self.is_overheard() => return self.keep_out(),
            (Inviting(_), R::Nothing) => {}
            (Inviting(_), _) => self.refuse(Note::StillWaiting),

            (Unproven, R::Nothing | R::Yes | R::No | R::NewGame) if self.is_overheard() => {
                return self.keep_out();
            }
            (Unproven | WithPerson(_) | AfterPerson(_), R::NewGame) => self.start(None, false),
            (Unproven, R::Nothing) => {}
            (Unproven, _) => self.refuse(Note::NeedsThread),

            (WithPerson(place), R::Move(_) | R::Unsure(Question::Move(_)))
                if !self.is_to_move(place) =>
            {
                self.refuse_move(Note::NotYourTurn);
            }
            (WithBot(place) | WithPerson(place), R::Move(turn)) => self.make_move(place, &turn),
            (WithBot(place) | WithPerson(place), R::Unsure(Question::Move(notation))) => {
                self.confirm_move(place, notation)
            }
            (WithBot(_) | WithPerson(_), R::BadMove(why)) => self.refuse_move(why),
            (WithBot(_) | WithPerson(_), R::Unsure(Question::Resign)) => {
                self.confirm(Question::Resign, Note::ConfirmResign)
            }
            (WithBot(_) | WithPerson(_), R::Unsure(Question::Undo)) => {
                self.confirm(Question::Undo, Note::ConfirmUndo)
            }
            (WithBot(_) | WithPerson(_), R::Quit) => {
                self.conclude(Outcome::Confirming, Note::ResignOrStop)
            }
            (WithBot(_) | WithPerson(_), R::Review | R::Retry) => self.refuse(Note::NoReviewYet),

            (WithBot(place), R::Resign | R::Undo | R::Draw | R::Rematch) if !place.is_proven => {
                self.refuse(Note::NeedsThread)
            }
            (WithBot(place) | WithPerson(place), R::Resign) => self.resign(place),
            (WithBot(place), R::Undo) => self.undo(place),
            (WithBot(place), R::Draw) => self.offer_the_bot_a_draw(place),
            (WithBot(place), R::NewGame) => {
                self.start(Some(place).filter(|place| place.is_proven), false)
            }
            // Amid other words, "go again" may as well be about a move.
            (WithBot(_), R::Rematch) if !self.reading.is_brief() => {
                self.confirm(Question::Rematch, Note::ConfirmRematch)
            }
            (WithBot(place), R::Rematch) => self.start(Some(place), true),

            (WithPerson(place), R::Draw) => self.offer(place, Offer::Draw),
            (WithPerson(place), R::Undo) => self.offer(place, Offer::Undo),
            (WithPerson(_), R::Rematch) => self.refuse(Note::NoReviewYet),
            (WithPerson(place) | AfterPerson(place), R::No) if self.has_offer(place) => {
                self.turn_down(place)
            }
            (WithPerson(place), R::Yes) => self.accept(place),
            (AfterPerson(place), R::Rematch | R::Yes | R::Unsure(Question::Rematch)) => {
                self.offer(place, Offer::Rematch)
            }
            (WithBot(_) | WithPerson(_), R::No) if self.records.thread.asked.is_some() => {
                self.conclude(Outcome::Answered, Note::NothingChanged);
            }

            (AfterBot(place), R::NewGame) => self.start(Some(place), false),
            (AfterBot(place), R::Rematch | R::Yes | R::Unsure(Question::Rematch)) => {
                self.start(Some(place), true)
            }
            (AfterBot(place), R::Nothing) if self.reading.commands.level.is_some() => {
                self.start(Some(place), true)
            }
            (AfterBot(place), R::Retry) => self.retry(place),
            (AfterPerson(_), R::Retry) => self.refuse(Note::NoRetry),
            (AfterBot(place) | AfterPerson(place), R::Review) => self.review(place),
            (AfterBot(_) | AfterPerson(_), R::BadMove(_) | R::Undo) => self.refuse(Note::GameOver),
            (AfterBot(_) | AfterPerson(_), R::Quit) => {
                self.confirm(Question::Stop, Note::ConfirmStop)
            }

            (WithBot(_) | WithPerson(_) | AfterBot(_) | AfterPerson(_), _) => {}
        }
        self.answer_extras(route);
        if self.decision.outcome == Outcome::NotUnderstood {
            self.fall_back(route, stage);
        }
    }

    /// For a mail that has asked for nothing that can be done.
    fn fall_back(&mut self, route: &Route, stage: Stage) {
        let asks_something = !self.reading.commands.is_empty();
        match (stage, route) {
            (Stage::NoGame, Route::Several) => self.ask_which_game(),
            (Stage::NoGame, Route::Foreign) => self.refuse(Note::NotYourGame),
            (Stage::NoGame, Route::BadCode) => self.refuse(Note::BadCode),
            (Stage::NoGame, Route::Damaged) => self.refuse(Note::GameDamaged),
            (Stage::NoGame, _) if asks_something => self.refuse(Note::NoGame),
            (Stage::NoGame, _) => {
                self.decision.outcome = Outcome::Greeted;
                self.help(None);
            }
            (Stage::Inviting(_), _) => self.refuse(Note::StillWaiting),
            // A question is not small talk.
            (Stage::AfterBot(_) | Stage::AfterPerson(_), _)
                if asks_something || self.reading.has_question() =>
            {
                self.conclude(Outcome::NotUnderstood, Note::AfterTheGame);
            }
            (Stage::AfterBot(_) | Stage::AfterPerson(_), _) => self.keep_out(),
            _ if self.reading.challenge.is_unknown_game => {
                self.refuse(Note::UnknownGame);
                self.answer().parts |= Part::Games;
            }
            _ if self.reading.challenge.kind.is_some() && self.reading.has_question() => {
                self.conclude(Outcome::Answered, Note::GameIsOn);
                self.answer().parts |= Part::Games;
            }
            _ => self.conclude(Outcome::NotUnderstood, Note::NoMoveFound),
        }
    }

    fn stage(&self, route: &Route) -> Stage {
        let &Route::Game(place) = route else {
            return Stage::NoGame;
        };
        let record = self.record(place);
        match (record.state, record.bot()) {
            (State::Invited, _) if place.side == record.host() => Stage::Inviting(place),
            (State::Invited, _) => Stage::Invited(place),
            (_, None) if !place.is_proven => Stage::Unproven,
            (State::Open, None) => Stage::WithPerson(place),
            (_, None) => Stage::AfterPerson(place),
            (State::Open, Some(_)) => Stage::WithBot(place),
            (_, Some(_)) => Stage::AfterBot(place),
        }
    }

    fn is_to_move(&self, place: Place) -> bool {
        self.record(place).game.side_to_move() == place.side
    }

    pub fn keep_out(&mut self) {
        self.decision.outcome = Outcome::SmallTalk;
    }

    fn stop(&mut self) {
        self.conclude(Outcome::Stopped, Note::Stopped);
        self.answer().parts |= Part::Farewell;
        self.decision.profile.consent = Consent::Stopped;
        // Anyone can send a stop in another's name, and must not win a game by it.
        if self.records.thread.has_proof {
            self.leave();
        }
    }

    fn erase(&mut self) {
        self.conclude(Outcome::Forgotten, Note::Forgotten);
        self.answer().game = None;
        self.leave();
    }

    fn leave(&mut self) {
        let with_people = self
            .records
            .open
            .iter()
            .filter(|saved| saved.is_between_people());
        self.decision.leave(
            &self.records.player,
            with_people.filter_map(|saved| saved.replay().ok()),
        );
    }
}
