//! How a match ends, and what that does to ratings.

use super::action::Event;
use super::matches::{Cause, Ending, Match, Offers, Status};
use super::player::Proof;
use super::rating::{RatedGame, Rating};
use crate::engine::{Outcome, Side};

/// A game is rated once each side has had this many turns.
const RATED_ROUNDS: usize = 2;

impl Match {
    pub(super) fn end(&mut self, status: Status, now: i64) -> Vec<Event> {
        self.turn += 1;
        (self.status, self.join_code, self.offers) = (status, None, Offers::default());
        let rated: Vec<(Side, RatedGame)> = Side::BOTH
            .into_iter()
            .filter_map(|side| Some((side, self.rated_game(side, now)?)))
            .collect();
        let (mut events, variant) = (vec![Event::Ended], self.game.variant().to_owned());
        for (side, game) in rated {
            if let Some(person) = self.person_mut(side) {
                person.player.ratings.insert(variant.clone(), game.after());
                person.rated = Some(game);
                events.push(Event::Rated(side));
            }
        }
        events
    }

    /// What becomes of the match when the time of the side to move is up.
    pub(super) fn status_after_time_out(&self) -> Status {
        let mover = self.game.side_to_move();
        if !self.is_open() {
            Status::Abandoned(Cause::Unfinished)
        } else if !self.is_mover_told() {
            Status::Abandoned(Cause::Unreached(mover))
        } else if !self.is_refereed() || (self.rounds() == 0 && self.pairing.is_none()) {
            Status::Abandoned(Cause::Left(mover))
        } else if self.game.can_win(mover.other()) {
            Status::Over(Outcome::Won(mover.other()), Ending::Time)
        } else {
            Status::Over(Outcome::Draw, Ending::Time)
        }
    }

    /// What the ending does to the rating of the person on `side`, if anything.
    fn rated_game(&self, side: Side, now: i64) -> Option<RatedGame> {
        let person = self.person(side)?;
        let margin = match self.status {
            Status::Over(outcome, _) => outcome.margin(side),
            Status::Abandoned(Cause::Left(_)) if !self.is_between_people() => -1,
            _ => return None,
        };
        let counts = self.is_rated && self.rounds() >= RATED_ROUNDS && !self.is_solitaire();
        // Without proof, anyone could have played it in this person's name.
        let are_known = self.people().all(|(_, person)| person.proof > Proof::None);
        if !counts || !are_known || (self.aided_at.is_some() && margin >= 0) {
            return None;
        }
        let (variant, rival) = (self.game.variant(), self.person(side.other()));
        let opponent = match self.aided_at.or(self.level(side.other())) {
            Some(level) => Rating::fixed(self.game.dial().rating(level).into()),
            None => rival?.player.rating(variant),
        };
        let rival = rival.map(|rival| rival.player.key.as_str());
        Some(RatedGame::new(
            person.player.rating(variant),
            &opponent,
            rival,
            margin,
            now,
        ))
    }
}
