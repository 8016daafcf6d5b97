//! A letter: what one person is to be told. `reply/` puts it into words.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::notes::Note;
use crate::engine::{Level, Side};
use crate::games::{Game, Review, Setup, variant_name};
use crate::groups::{GroupGame, Order, SeatResult, View};
use crate::reading::Command;
use crate::referee::{
    Gathering, GatheringState, Ledger, Match, Offer, Pace, Person, RatedGame, SeatId,
};
use crate::text::{Arg, Language, Message};

#[derive(Clone, Debug, Default)]
pub(crate) struct Letter {
    pub to: String,
    /// Its reader's key.
    pub player: String,
    pub language: Language,
    /// The reader's seat in the game that it shows.
    pub seat: Option<SeatId>,
    /// A game that it shows though it is not on record.
    pub exhibit: Option<Game>,
    pub invitation: Option<Invitation>,
    pub roll: Option<Roll>,
    pub seating: Option<Seating>,
    /// The sentences before the moves are told.
    pub opening: Vec<Message>,
    /// The moves are told from this many on.
    pub moves_since: Option<usize>,
    /// The sentences after them.
    pub sequel: Vec<Message>,
    /// What was asked for, which stands above the board. Each is a list of lines.
    pub lists: Vec<Vec<Message>>,
    /// The reader's open games.
    pub desk: Vec<OpenGame>,
    /// The variants that it offers to start.
    pub suggested: Vec<String>,
    /// A person's words, each under a line that says whose they are.
    pub quotes: Vec<(Message, String)>,
    /// The paragraphs below the board, each a list of lines.
    pub paragraphs: Vec<Vec<Message>>,
    pub parts: EnumSet<Part>,
    /// For the `Rating:` line.
    pub rated: Option<RatedGame>,
    /// The earliest moment at which its reader loses on time.
    pub deadline: Option<i64>,
    pub review: Option<Review>,
    pub question: Option<Question>,
    pub verdict: Option<Verdict>,
}

/// What a letter has only when it is called for.
#[derive(Debug, EnumSetType)]
pub(crate) enum Part {
    /// Who plays which side.
    Sides,
    /// The key to the notation.
    Primer,
    /// No tips for a newcomer, which another installation would take for requests.
    ForProgram,
    /// The games that can be asked for.
    Games,
    /// The news that its game has ended.
    Ending,
    /// The game as a file.
    Record,
    /// The `Join:` line. Such a letter may be forwarded, so it holds nothing private.
    JoinCode,
    /// An answer that is not about the game in whose thread it stands.
    Aside,
    /// Nothing that asks for an answer.
    Farewell,
    /// Nothing of the game in whose thread it stands.
    NoGame,
}

/// A line in the list of a player's games.
#[derive(Clone, Debug)]
pub(crate) struct OpenGame {
    /// The reader's private id in it.
    pub id: String,
    /// The game and the opponent.
    pub title: Message,
    /// Whose move it is, and by when.
    pub standing: Message,
    pub is_due: bool,
}

/// A table as one seat may know it.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    /// Its public id.
    pub table: String,
    pub game: &'static GroupGame,
    pub reader: Person,
    /// The id of our first mail to them about it.
    pub first_mail: Option<String>,
    pub turn: u32,
    pub phase: String,
    pub standing: SeatResult,
    pub deadline: Option<i64>,
    pub view: View,
    /// How the game is played, if that is to be said.
    pub rules: Vec<Vec<Arg>>,
    /// Others' words, each under a line that says whose they are.
    pub talk: Vec<(Message, String)>,
}

/// A gathering as a letter shows it.
#[derive(Clone, Debug)]
pub(crate) struct Roll {
    pub gathering: Gathering,
    /// The reader's among its members.
    pub place: Option<usize>,
    /// The tournament's, if the standings are to be shown.
    pub games: Option<Vec<Match<Setup>>>,
}

/// The game that the operator's `challenge` invited someone to.
#[derive(Clone, Debug)]
pub(crate) struct Invitation {
    pub variant: String,
    pub level: Option<Level>,
}

/// What the bot asks before it acts. It is saved with the mail that asks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Question {
    Move(String),
    /// Whether the reader accepts it.
    Offer(Offer),
    /// For a table.
    Order(Order),
    Pause(usize),
    Level(String),
    Challenge(Box<Wish>),
    /// Whether their open challenge is to count.
    Seek,
    /// Whether the reader is the person with this key, who is then asked too.
    AskToLink(String),
    /// Whether this address is the reader's too.
    Link(String),
    #[serde(untagged)]
    Command(Command),
}

/// All that a challenge has settled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wish {
    pub variant: String,
    pub start: Option<String>,
    pub moves: Vec<String>,
    pub is_first: bool,
    pub opponent: Opponent,
    pub pace: Option<Pace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opponent {
    /// At this level, if one is named.
    Bot(Option<String>),
    /// The mail was addressed to them, so they can reply to all.
    Recipient(String),
    /// They get a code from the sender. With an address, only that one may use it.
    Friend(Option<String>),
    /// Whoever else asks for the same game and pace.
    Anyone,
    /// All who join a tournament, with the sender among them if they play.
    Field { rounds: Option<u32>, plays: bool },
}

impl Opponent {
    pub(super) fn address(&self) -> Option<&String> {
        match self {
            Opponent::Recipient(address) | Opponent::Friend(Some(address)) => Some(address),
            _ => None,
        }
    }
}

impl Default for Opponent {
    fn default() -> Opponent {
        Opponent::Bot(None)
    }
}

/// As in `X-PBEM-Move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verdict {
    Played,
    Refused,
    Confirm,
}

impl Letter {
    /// Its reader, as seated in its game or as a member of its gathering.
    pub fn reader<'a>(&'a self, ledger: &'a Ledger) -> Option<&'a Person> {
        match (self.seat, &self.roll) {
            (Some(seat), _) => ledger.person(seat),
            (None, Some(roll)) => Some(&roll.gathering.members.get(roll.place?)?.person),
            (None, None) => self.seating.as_ref().map(|it| &it.reader),
        }
    }

    /// As in `X-PBEM-Result`. Only a tournament's last mail says `finished`.
    pub fn roll_result(&self) -> Option<&'static str> {
        let progress = self
            .roll
            .as_ref()
            .filter(|roll| roll.place.is_some())?
            .gathering
            .progress;
        (progress == GatheringState::Gathering || self.parts.contains(Part::Record))
            .then_some(progress.into())
    }

    /// The subject of a tournament game's first mail. Two rounds have the same two players, so it names who begins.
    pub fn tournament_title(&self, ledger: &Ledger) -> Option<Message> {
        let record = ledger.record(self.seat?);
        let [first, second] =
            Side::BOTH.map(|side| record.entrant(side).unwrap_or_default().to_owned());
        let id = record
            .pairing
            .as_ref()?
            .tournament
            .chars()
            .take(4)
            .collect();
        let title = Note::TournamentTitle {
            game: variant_name(record.game.variant()),
            id,
            first,
            second,
        };
        Some(title.into())
    }

    /// The reader's id in the game that it shows, unless the letter may be forwarded.
    pub fn private_id<'a>(&'a self, ledger: &'a Ledger) -> Option<&'a str> {
        let person = self
            .reader(ledger)
            .filter(|_| !self.parts.contains(Part::JoinCode))?;
        Some(person.id.as_str()).filter(|id| !id.is_empty())
    }

    /// Whether it answers a question that the board does not, and tells no move or ending.
    pub fn is_aside(&self) -> bool {
        let has_answer = self.roll.is_some()
            || !self.lists.is_empty()
            || self.review.is_some()
            || self.parts.contains(Part::Aside);
        has_answer && self.moves_since.is_none() && !self.parts.contains(Part::Ending)
    }

    pub fn say(&mut self, sentence: impl Into<Message>) {
        self.opening.push(sentence.into());
    }

    pub fn add(&mut self, sentence: impl Into<Message>) {
        self.sequel.push(sentence.into());
    }

    pub fn add_paragraph<M: Into<Message>>(&mut self, lines: impl IntoIterator<Item = M>) {
        let lines: Vec<Message> = lines.into_iter().map(Into::into).collect();
        self.paragraphs.extend((!lines.is_empty()).then_some(lines));
    }

    /// Adds what another letter to the same reader says.
    pub(super) fn append(&mut self, other: Letter) {
        self.seat = other.seat.or(self.seat);
        self.roll = other.roll.or(self.roll.take());
        self.seating = other.seating.or(self.seating.take());
        self.exhibit = self.exhibit.take().or(other.exhibit);
        self.moves_since = self.moves_since.or(other.moves_since);
        self.question = self.question.take().or(other.question);
        self.rated = self.rated.take().or(other.rated);
        self.verdict = self.verdict.or(other.verdict);
        self.opening.extend(other.opening);
        self.sequel.extend(other.sequel);
        self.lists.extend(other.lists);
        self.desk.extend(other.desk);
        self.suggested.extend(other.suggested);
        self.paragraphs.extend(other.paragraphs);
        self.review = self.review.take().or(other.review);
        self.parts |= other.parts;
    }
}
