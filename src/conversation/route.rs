//! Finds the game that a mail is about.

use super::exchange::{Exchange, Place};
use super::matches::{Match, State};
use super::request::{Shows, shows};
use crate::games::{DEFAULT, Game, KINDS, Link, kind_named};
use crate::reading::{Answer, Ask, Command, Said};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Route {
    /// A game or an invitation that the sender has a seat in, or may take one in.
    Game(Place),
    /// The mail asks for a game, or draws one that is not on record.
    NewGame,
    /// It may be about any of several open games.
    Several,
    /// Its thread is another player's.
    Foreign,
    /// Its `Join:` code is not one that the sender can use.
    BadCode,
    /// Its game cannot be replayed.
    Damaged,
    Nowhere,
}

impl Route {
    pub fn place(&self) -> Option<Place> {
        match *self {
            Route::Game(place) => Some(place),
            _ => None,
        }
    }
}

impl Exchange<'_> {
    pub fn route(&mut self) -> Route {
        let route = self.by_thread().unwrap_or_else(|| self.without_thread());
        if let Route::Game(place) = route {
            self.show(place);
        }
        route
    }

    /// By its ids, or its `Game:` or `Join:` line.
    fn by_thread(&mut self) -> Option<Route> {
        let thread = &self.records.thread;
        let Some(saved) = &thread.game else {
            return self.reading.join.as_ref().map(|_| Route::BadCode);
        };
        let guest = saved.host().other();
        let is_free = saved
            .person(guest)
            .is_some_and(|person| person.address.is_empty());
        let has_code = saved.join_code.is_some() && saved.join_code == self.reading.join;
        let Some(side) = saved
            .side_of(&self.records.player)
            .or((is_free && has_code).then_some(guest))
        else {
            let refusal = if self.reading.join.is_some() {
                Route::BadCode
            } else {
                Route::Foreign
            };
            return (!self.is_challenge() || self.reading.join.is_some()).then_some(refusal);
        };
        let Ok(record) = saved.replay() else {
            return (!self.is_challenge()).then_some(Route::Damaged);
        };
        // The board of some other game, in a finished game's thread, is found as if there were no thread.
        let draws_another =
            shows(self.reading, &record.game) == Shows::Other && !self.reading.has_echo;
        if record.outcome().is_some()
            && record.bot().is_some()
            && draws_another
            && !self.draws_an_opening(&record.game)
            && self.reading.challenge.ask == Ask::No
        {
            return None;
        }
        let is_proven = thread.has_proof || record.bot().is_some();
        Some(Route::Game(Place {
            index: self.decision.enter(record),
            side,
            is_proven,
        }))
    }

    fn without_thread(&mut self) -> Route {
        let reading = self.reading;
        let draws = KINDS
            .iter()
            .any(|kind| reading.drawn(*kind).is_ok_and(|drawn| !drawn.is_empty()));
        let is_challenge = self.is_challenge();
        if is_challenge && !draws {
            return Route::NewGame;
        }
        let open: Vec<Match> = self.open_games().collect();
        let is_drawn = |record: &&Match| match shows(reading, &record.game) {
            Shows::Next(_) => true,
            Shows::Current => reading.challenge.ask < Ask::Loosely,
            _ => false,
        };
        let mut fitting: Vec<&Match> = open.iter().filter(is_drawn).collect();
        if fitting.is_empty() {
            let is_behind = open
                .iter()
                .any(|record| shows(reading, &record.game) == Shows::Earlier);
            let is_botched =
                open.is_empty() && KINDS.iter().any(|kind| reading.drawn(*kind).is_err());
            if is_challenge || ((draws || is_botched) && !reading.has_echo && !is_behind) {
                return Route::NewGame;
            }
            let is_linked = |record: &&Match| {
                reading
                    .link
                    .is_none_or(|link| link == Link::To(record.game.kind()))
            };
            fitting = open.iter().filter(is_linked).collect();
        }

        let looks_back = !reading
            .commands
            .sure
            .is_disjoint(Command::Rematch | Command::Review | Command::Retry);
        let last = self
            .records
            .last_finished
            .as_ref()
            .filter(|_| looks_back && !reading.has_move_line());
        let record = match (
            last.and_then(|saved| saved.replay().ok()),
            fitting.as_slice(),
        ) {
            (Some(last), _) => last,
            (None, [only]) => (*only).clone(),
            (None, []) if looks_back && reading.commands.has(Command::Rematch) => {
                return Route::NewGame;
            }
            (None, []) => return Route::Nowhere,
            (None, _) => return Route::Several,
        };
        let Some(side) = record.side_of(&self.records.player) else {
            return Route::Nowhere;
        };
        let is_proven = self.records.thread.has_proof && record.is_between_people();
        Route::Game(Place {
            index: self.decision.enter(record),
            side,
            is_proven,
        })
    }

    /// One game that cannot be replayed must not keep the sender from the others.
    pub fn open_games(&self) -> impl Iterator<Item = Match> + use<'_> {
        let open = self
            .records
            .open
            .iter()
            .filter(|saved| saved.state == State::Open);
        open.filter_map(|saved| saved.replay().ok())
    }

    /// Whether a mail outside any game of the sender's asks for one.
    fn is_challenge(&self) -> bool {
        let reading = self.reading;
        let (body, subject) = (&reading.challenge, &reading.subject_challenge);
        if body.ask > Ask::Name {
            return true;
        }
        let is_invited = self.records.thread.invitation.is_some();
        let is_named = reading
            .all_words()
            .into_iter()
            .any(|words| kind_named(words).is_some());
        let may_ask = is_named
            || body.ask > Ask::No
            || subject.ask > Ask::No
            || is_invited
            || reading.link.is_some();
        let Ok(game) = self
            .wanted(None)
            .or_else(|_| Game::open(DEFAULT.facts().usual[0]))
        else {
            return false;
        };
        if self.draws_an_opening(&game) {
            return true;
        }
        let commands = reading.commands.sure - Command::Unmet;
        if !may_ask || !commands.is_empty() {
            return false;
        }
        let moves = matches!(reading.said(&game), Said::Move(_));
        let takes_a_side = reading.side(game.kind()).is_some();
        // "Chess: Nf3" is a move if a game of chess is open.
        let is_open = self
            .records
            .open
            .iter()
            .any(|saved| saved.game.variant == game.variant());
        let is_a_move = moves && is_open && body.level.is_none();
        if body.ask == Ask::Name || is_invited {
            let agrees = matches!(
                reading.commands.answer,
                Some(Answer::Yes | Answer::YesAndMore)
            );
            return if is_invited {
                moves || takes_a_side || agrees || body.ask == Ask::Name
            } else {
                !is_a_move
            };
        }
        let draws = reading
            .drawn(game.kind())
            .is_ok_and(|drawn| !drawn.is_empty());
        match subject.ask {
            _ if self.mail.is_reply || draws || is_a_move => false,
            _ if reading.link.is_some() => true,
            _ if is_named
                && !is_open
                && (body.is_eager || ((takes_a_side || moves) && !reading.has_question())) =>
            {
                true
            }
            Ask::No => false,
            Ask::Name => takes_a_side || moves || body.level.is_some() || !body.has_substance,
            _ => takes_a_side || moves || !body.has_doubts,
        }
    }
}
