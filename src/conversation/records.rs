//! What a decision rests on: the records around a mail, the settings, and what chance supplies.

use serde::{Deserialize, Serialize};

use super::letter::Question;
use super::matches::Match;
use crate::engine::Level;
use crate::games::Game;
use crate::games::{Secret, Setup};
use crate::reading::Sent;
use crate::text::Language;

pub(crate) const HOUR: i64 = 60 * 60;
pub(crate) const DAY: i64 = 24 * HOUR;

/// Whether a person wants our mail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Consent {
    #[default]
    Given,
    Stopped,
    /// Stopped, and then this game was asked for. As `From` can be forged, only an answer in it lifts the stop.
    UntilAnswerIn(String),
}

/// What is kept about a person apart from their games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub consent: Consent,
    pub language: Option<Language>,
    /// What the ranking calls them.
    pub name: Option<String>,
    /// Games lost to the bot in a row.
    pub losses: u32,
    /// Days of pause taken, and when the year began in which they count.
    pub days_away: u32,
    pub away_year: i64,
    /// Whether our last mail to them could not be delivered.
    pub has_bounced: bool,
}

/// The answers since a sender's last move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LoopCount {
    pub answers: u32,
    /// Those to mail that could not be used, or that repeated the one before.
    pub futile: u32,
    /// A digest of that mail before.
    pub last_text: u32,
    /// When the bot said that it would be quiet.
    pub quiet_since: Option<i64>,
    /// When it last sent help unasked.
    pub helped_at: Option<i64>,
}

/// What the operator's `challenge` invited someone to.
#[derive(Clone, Debug)]
pub(crate) struct Invitation {
    pub variant: String,
    pub level: Option<Level>,
}

/// A question of ours that a yes may answer.
#[derive(Clone, Debug)]
pub(crate) struct Asked {
    pub question: Question,
    pub game: Option<String>,
    pub shown: Option<String>,
    /// Whether the mail cites our own id of the question.
    pub is_cited: bool,
}

/// What a mail's ids, or its `Game:` or `Join:` line, lead to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Thread {
    /// It may be someone else's.
    pub game: Option<Match<Setup>>,
    /// The position in the mail of ours that is being answered, where that is known.
    pub shown: Option<String>,
    pub invitation: Option<Invitation>,
    pub asked: Option<Asked>,
    /// Whether the mail has what only its sender can know: an id of a mail of ours to them, or their `Game:` id.
    pub has_proof: bool,
}

/// A person's finished games of one variant against one level, or against people.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub variant: String,
    pub level: Option<Level>,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    /// Who the sender counts as, in lower case. In a game's thread a `+tag` makes no other person.
    pub player: String,
    pub is_blocked: bool,
    pub profile: Profile,
    /// For mail without proof, and for mail with it in a game between people.
    pub loop_counts: [LoopCount; 2],
    pub thread: Thread,
    /// The sender's open games and invitations, newest first; and how many there are in all.
    pub open: Vec<Match<Setup>>,
    pub open_count: usize,
    /// Only for a mail without a thread.
    pub last_finished: Option<Match<Setup>>,
    /// The mail being answered, and our latest others to this sender.
    pub sent: Vec<Sent>,
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub bot_address: String,
    pub contact: Option<String>,
    pub level: Level,
    pub has_chess_engine: bool,
    pub language: Language,
    pub most_open_games: usize,
    /// In seconds.
    pub remind_after: i64,
    pub abandon_after: i64,
}

impl Thread {
    pub fn question(&self) -> Option<&Question> {
        self.asked.as_ref().map(|asked| &asked.question)
    }
}

impl Settings {
    pub fn highest_level(&self, game: &Game) -> Level {
        game.facts().highest_level(self.has_chess_engine)
    }
}

/// Secrets for a game that a mail may start.
#[derive(Clone)]
pub(crate) struct Fresh {
    /// One for each person.
    pub ids: [String; 2],
    pub join_code: String,
    pub secret: Secret,
}
