//! A match: a game with two seats, each the bot or a person.

use serde::{Deserialize, Serialize};

use super::rating::Rating;
use super::records::Profile;
use crate::engine::{Level, Outcome, Side};
use crate::games::{Game, Setup};
use crate::mail::untagged;
use crate::text::Message;

/// `G` is a [`Setup`] as long as the game has not been replayed.
#[derive(Clone, Debug)]
pub(crate) struct Match<G = Game> {
    /// The id of the person who began it.
    pub id: String,
    pub game: G,
    /// In moving order.
    pub seats: [Seat; 2],
    pub state: State,
    /// Rises with every change of position, `undo` included.
    pub turn: u32,
    /// Rises with every save; 0 before the first.
    pub version: u32,
    pub is_rated: bool,
    /// By which the second person may join.
    pub join_code: Option<String>,
    /// What has been offered in this position, and by whom. Only the last offer can be open.
    pub offers: Vec<(Side, Offer)>,
    pub has_open_offer: bool,
    /// How many moves came before the one that lost it.
    pub turning_point: Option<usize>,
    /// When the side to move began to use up its time.
    pub waiting_since: i64,
    pub reminded_at: Option<i64>,
    pub created_at: i64,
    pub updated_at: i64,
}

#[derive(Clone, Debug)]
pub(crate) enum Seat {
    Bot(Level),
    Person(Box<Person>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Person {
    /// As they wrote it. Empty for a seat that anyone may take, and after `forget`.
    pub address: String,
    pub name: String,
    /// What their `Game:` line holds. It proves who they are, so no opponent sees it.
    pub id: String,
    /// Whether they have answered a mail of ours about this game.
    pub has_answered: bool,
    /// Whether they want none of their opponent's remarks.
    pub has_muted: bool,
    /// Their `if` lines: the opponent's turn, their answer, and so on.
    pub plans: Vec<Vec<String>>,
    /// The turn at which a program in this seat was last corrected.
    pub corrected_at: Option<u32>,
    /// Their time does not run before this.
    pub away_until: i64,
    /// For this variant.
    pub rating: Rating,
    pub profile: Profile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// The second person has yet to join.
    Invited,
    Open,
    Over(Outcome, Ending),
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ending {
    /// On the board.
    Rules,
    Resignation,
    Agreement,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Offer {
    Draw,
    Undo,
    Rematch,
}

impl Person {
    /// Their address as a key.
    pub fn player(&self) -> String {
        self.address.to_lowercase()
    }
}

impl<G> Match<G> {
    pub fn new(id: &str, game: G, seats: [Seat; 2], now: i64) -> Match<G> {
        Match {
            id: id.to_owned(),
            game,
            seats,
            state: State::Open,
            turn: 1,
            version: 0,
            is_rated: false,
            join_code: None,
            offers: Vec::new(),
            has_open_offer: false,
            turning_point: None,
            waiting_since: now,
            reminded_at: None,
            created_at: now,
            updated_at: now,
        }
    }

    pub fn person(&self, side: Side) -> Option<&Person> {
        match &self.seats[side.index()] {
            Seat::Person(person) => Some(person),
            Seat::Bot(_) => None,
        }
    }

    pub fn person_mut(&mut self, side: Side) -> Option<&mut Person> {
        match &mut self.seats[side.index()] {
            Seat::Person(person) => Some(person),
            Seat::Bot(_) => None,
        }
    }

    pub fn people(&self) -> impl Iterator<Item = (Side, &Person)> {
        Side::BOTH
            .into_iter()
            .filter_map(|side| Some((side, self.person(side)?)))
    }

    pub fn is_between_people(&self) -> bool {
        self.bot().is_none()
    }

    /// The bot's side and level, unless two people play.
    pub fn bot(&self) -> Option<(Side, Level)> {
        Side::BOTH
            .into_iter()
            .find_map(|side| match self.seats[side.index()] {
                Seat::Bot(level) => Some((side, level)),
                Seat::Person(_) => None,
            })
    }

    /// The side of the person who began it.
    pub fn host(&self) -> Side {
        let host = self.people().find(|(_, person)| person.id == self.id);
        host.map_or(Side::First, |(side, _)| side)
    }

    /// The side that an address in lower case plays. A `+tag` makes no difference, but an exact match wins.
    pub fn side_of(&self, player: &str) -> Option<Side> {
        let seated = || {
            self.people()
                .filter(|(_, person)| !person.address.is_empty())
        };
        let exact = seated().find(|(_, person)| person.player() == player);
        let found = exact
            .or_else(|| seated().find(|(_, person)| untagged(&person.address) == untagged(player)));
        found.map(|(side, _)| side)
    }

    pub fn is_open(&self) -> bool {
        self.state == State::Open
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state, State::Over(..) | State::Abandoned)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Over(outcome, _) => Some(outcome),
            _ => None,
        }
    }

    pub fn open_offer(&self) -> Option<(Side, Offer)> {
        self.offers.last().copied().filter(|_| self.has_open_offer)
    }

    /// As in `X-PBEM-Result` for the person on `side`; or, without one, as in `games`.
    pub fn result(&self, side: Option<Side>) -> &'static str {
        let winner = match self.state {
            State::Invited => return "invited",
            State::Open => return "open",
            State::Abandoned => return "abandoned",
            State::Over(Outcome::Draw, _) => return "draw",
            State::Over(Outcome::Won(winner), _) => winner,
        };
        match (self.bot(), side) {
            (Some((bot, _)), _) if bot == winner => "bot-won",
            (Some(_), _) => "player-won",
            (None, Some(side)) if side == winner => "won",
            (None, Some(_)) => "lost",
            (None, None) => ["first-won", "second-won"][winner.index()],
        }
    }

    fn with_game<H>(self, game: H) -> Match<H> {
        Match {
            game,
            id: self.id,
            seats: self.seats,
            state: self.state,
            turn: self.turn,
            version: self.version,
            is_rated: self.is_rated,
            join_code: self.join_code,
            offers: self.offers,
            has_open_offer: self.has_open_offer,
            turning_point: self.turning_point,
            waiting_since: self.waiting_since,
            reminded_at: self.reminded_at,
            created_at: self.created_at,
            updated_at: self.updated_at,
        }
    }
}

impl Match<Setup> {
    pub fn replay(&self) -> Result<Match, Message> {
        let mut record = self.clone().with_game(Game::replay(&self.game)?);
        if let Some(outcome) = record.game.outcome() {
            record.state = State::Over(outcome, Ending::Rules);
        }
        Ok(record)
    }
}

impl Match {
    /// Notes that the position has changed: offers lapse, and the time of the side to move begins.
    pub(super) fn advance(&mut self, now: i64) {
        self.turn += 1;
        self.offers.clear();
        self.has_open_offer = false;
        self.reminded_at = None;
        let mover = self.person(self.game.side_to_move());
        self.waiting_since = mover.map_or(now, |person| person.away_until.max(now));
    }

    /// How many turns the side with fewer has had.
    pub(super) fn rounds(&self) -> usize {
        self.game
            .played()
            .chunk_by(|one, next| one.0 == next.0)
            .count()
            / 2
    }
}
