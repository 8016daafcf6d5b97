//! A match: a game with two seats, each the bot or a person.

use serde::{Deserialize, Serialize};

use super::pace::Pace;
use super::player::{Player, Proof, Trust};
use super::random::Random;
use super::rating::RatedGame;
use crate::engine::{Level, Outcome, Side};
use crate::games::{Game, Setup};
use crate::text::Message;

/// `G` is a [`Setup`] as long as the game has not been replayed.
#[derive(Clone, Debug)]
pub(crate) struct Match<G = Game> {
    /// Anyone may see it. Each person's own id is on their seat.
    pub id: String,
    pub game: G,
    /// In moving order.
    pub seats: [Seat; 2],
    /// The side of the person who began it.
    pub host: Side,
    pub status: Status,
    /// Rises with every change of position, `undo` included.
    pub turn: u32,
    /// Rises with every save; 0 before the first.
    pub version: u32,
    pub is_rated: bool,
    /// The bot's lowest level in this game, once its opponent has had help. Then only a loss is rated.
    pub aided_at: Option<Level>,
    /// By which the second person may join.
    pub join_code: Option<String>,
    /// Whether it began as an open challenge, for any opponent.
    pub is_seek: bool,
    /// Without one, the operator's time for each move applies.
    pub pace: Option<Pace>,
    pub pairing: Option<Pairing>,
    pub offers: Offers,
    /// The last turn, if it was read from prose: how many moves came before it, and how much time was left.
    pub retractable: Option<(usize, i64)>,
    /// How many moves came before the one that lost it.
    pub turning_point: Option<usize>,
    pub clock: Clock,
    pub created_at: i64,
    pub updated_at: i64,
}

/// A match's place in a tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub tournament: String,
    /// Of its players, from 0 and in moving order.
    pub numbers: [usize; 2],
    /// The name and level of each seat that is a bot's.
    pub bots: [Option<(String, String)>; 2],
}

#[derive(Clone, Debug)]
pub(crate) enum Seat {
    Bot(Level),
    Person(Box<Person>),
}

/// A person in one seat.
#[derive(Clone, Debug, Default)]
pub(crate) struct Person {
    pub player: Player,
    /// As they wrote it. Empty for a seat that anyone may take, and after `forget`.
    pub address: String,
    pub name: String,
    /// What their `Game:` line holds. It proves who they are, so no opponent sees it. Empty until they join.
    pub id: String,
    /// The best that any of their mails about this game has had.
    pub proof: Proof,
    /// Whether they have answered a mail about this game, with proof or without.
    pub has_answered: bool,
    pub plans: Vec<Plan>,
    /// Whether they want none of their opponent's words.
    pub has_muted: bool,
    /// The opponent's words that they have yet to be sent.
    pub unheard: Vec<String>,
    /// When they last got a mail that held nothing but words.
    pub heard_at: i64,
    /// The turn at which a program in this seat was last corrected.
    pub corrected_at: Option<u32>,
    /// Their time does not run before this.
    pub away_until: i64,
    /// The seconds in their bank, once they have drawn on it.
    pub bank: Option<i64>,
    pub rated: Option<RatedGame>,
    /// What has become of our mails about the present turn. `None` before the first try.
    pub telling: Option<Telling>,
    /// The id and the subject of our last mail to them about this game.
    pub last_mail: Option<(String, String)>,
}

/// Conditional moves: the opponent's turn, the answer to it, and so on. An empty turn stands for any.
pub(crate) type Plan = Vec<String>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Telling {
    pub first_try: i64,
    /// Whether the server accepted one that has not bounced.
    pub got_through: bool,
}

/// The time for the present turn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// It runs from this moment or from the first try at telling the player, whichever is later.
    pub since: i64,
    /// In seconds. It is fixed when the turn begins, so that a date once promised stands.
    pub allowed: i64,
    /// Whether the turn has been announced a second time, as the first did not get through.
    pub is_retold: bool,
    pub is_reminded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The second person has yet to join.
    Invited,
    Open,
    Over(Outcome, Ending),
    Abandoned(Cause),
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

/// Why a game has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// It was nobody's fault, or it ended before it began.
    Unfinished,
    /// This side knew that it was their move, and went away.
    Left(Side),
    /// No mail got through to this side.
    Unreached(Side),
    Blocked(Side),
    Annulled,
}

/// What has been offered in this position, and by whom.
#[derive(Clone, Debug, Default)]
pub(crate) struct Offers {
    pub made: Vec<(Side, Offer)>,
    /// Only the last can be open.
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Offer {
    Draw,
    Undo,
    Rematch,
}

impl Offers {
    /// The offer that `side` may accept.
    pub fn open_to(&self, side: Side) -> Option<Offer> {
        let &(maker, offer) = self.made.last()?;
        (self.is_open && maker != side).then_some(offer)
    }
}

impl Person {
    /// Whether anyone has taken this seat, and has not said stop.
    pub fn takes_mail(&self) -> bool {
        !self.id.is_empty() && !self.address.is_empty() && self.player.profile.stop.is_none()
    }

    /// The same person, at the start of another game.
    pub fn reseated(&self, random: &mut Random) -> Person {
        Person {
            id: random.private_id(),
            plans: Vec::new(),
            unheard: Vec::new(),
            corrected_at: None,
            bank: None,
            rated: None,
            telling: None,
            ..self.clone()
        }
    }
}

impl From<Person> for Seat {
    fn from(person: Person) -> Seat {
        Seat::Person(Box::new(person))
    }
}

impl<G> Match<G> {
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

    /// The level of the bot, if it plays `side`.
    pub fn level(&self, side: Side) -> Option<Level> {
        match self.seats[side.index()] {
            Seat::Bot(level) => Some(level),
            Seat::Person(_) => None,
        }
    }

    /// The bot's side and level, unless two people play.
    pub fn bot(&self) -> Option<(Side, Level)> {
        Side::BOTH
            .into_iter()
            .find_map(|side| Some((side, self.level(side)?)))
    }

    pub fn is_between_people(&self) -> bool {
        self.bot().is_none()
    }

    /// Whether others depend on its result. Then clocks bind, every action needs proof, and the bot gives no help.
    pub fn is_refereed(&self) -> bool {
        self.is_between_people() || self.pairing.is_some()
    }

    pub fn is_seeking(&self) -> bool {
        self.is_seek && self.status == Status::Invited
    }

    /// The name that the seat has in its tournament, if this is a game of one.
    pub fn entrant(&self, side: Side) -> Option<&str> {
        let bot = self.pairing.as_ref()?.bots[side.index()].as_ref();
        Some(
            bot.map(|(name, _)| name)
                .or(self.person(side).map(|it| &it.name))?,
        )
    }

    /// Whether the person may be sent more than a game's first mail. Anyone can enter a tournament in another's name.
    pub fn may_follow_up(&self, person: &Person) -> bool {
        self.pairing.is_none() || person.player.profile.trust == Trust::Proven
    }

    /// Whether one person has both seats, under two addresses.
    pub fn is_solitaire(&self) -> bool {
        let [one, other] = Side::BOTH.map(|side| self.person(side).map(|it| &it.player.key));
        one.is_some() && one == other
    }

    pub fn side_of(&self, key: &str) -> Option<Side> {
        let seat = self.people().find(|(_, person)| person.player.key == key);
        seat.map(|(side, _)| side)
    }

    pub fn with_game<H>(self, game: H) -> Match<H> {
        let Match {
            id,
            seats,
            host,
            status,
            turn,
            version,
            is_rated,
            aided_at,
            join_code,
            is_seek,
            pace,
            pairing,
            offers,
            retractable,
            turning_point,
            clock,
            created_at,
            updated_at,
            game: _,
        } = self;
        Match {
            id,
            game,
            seats,
            host,
            status,
            turn,
            version,
            is_rated,
            aided_at,
            join_code,
            is_seek,
            pace,
            pairing,
            offers,
            retractable,
            turning_point,
            clock,
            created_at,
            updated_at,
        }
    }

    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.status, Status::Over(..) | Status::Abandoned(_))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Over(outcome, _) => Some(outcome),
            _ => None,
        }
    }

    /// As in `X-PBEM-Result` for the person on `side`; or, without one, as in `games`.
    pub fn result(&self, side: Option<Side>) -> &'static str {
        let winner = match self.status {
            Status::Invited if self.is_seek => return "seeking",
            Status::Invited => return "invited",
            Status::Open => return "open",
            Status::Abandoned(_) => return "abandoned",
            Status::Over(Outcome::Draw, _) => return "draw",
            Status::Over(Outcome::Won(winner), _) => winner,
        };
        match (self.bot().filter(|_| self.people().next().is_some()), side) {
            (Some((bot, _)), _) if bot == winner => "bot-won",
            (Some(_), _) => "player-won",
            (None, Some(side)) if side == winner => "won",
            (None, Some(_)) => "lost",
            (None, None) => ["first-won", "second-won"][winner.index()],
        }
    }
}

impl Match<Setup> {
    pub fn replay(&self) -> Result<Match, Message> {
        let mut record = self.clone().with_game(Game::replay(&self.game)?);
        // An ending on the board outranks the stored one.
        if let (Status::Over(..), Some(outcome)) = (record.status, record.game.outcome()) {
            record.status = Status::Over(outcome, Ending::Rules);
        }
        Ok(record)
    }
}

impl Match {
    /// An open match that `host` begins on `side`. Its clock starts when a ledger takes it.
    pub fn new(
        game: Game,
        (host, side): (Seat, Side),
        opponent: Seat,
        random: &mut Random,
    ) -> Match {
        let mut seats = [host, opponent];
        seats.rotate_left(side.index());
        Match {
            id: random.public_id(),
            is_rated: game.is_usual() && game.is_opening(),
            game: game.dealt(&random.secret()),
            seats,
            host: side,
            status: Status::Open,
            turn: 0,
            version: 0,
            aided_at: None,
            join_code: None,
            is_seek: false,
            pace: None,
            pairing: None,
            offers: Offers::default(),
            retractable: None,
            turning_point: None,
            clock: Clock::default(),
            created_at: 0,
            updated_at: 0,
        }
    }

    /// The position from which a rematch begins.
    pub fn rematch_game(&self) -> Result<Game, Message> {
        let keeps_start = self.game.facts().rematch_keeps_start;
        let start = self.game.setup().start.clone().filter(|_| keeps_start);
        Game::replay(&Setup::new(self.game.variant(), start))
    }

    pub fn is_to_move(&self, side: Side) -> bool {
        self.is_open() && self.game.side_to_move() == side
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
