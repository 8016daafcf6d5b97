//! What a decision rests on: the records around a mail, and the settings.

use serde::{Deserialize, Serialize};

use super::letter::{Invitation, Question};
use crate::engine::Level;
use crate::games::{Game, Setup};
use crate::reading::Sent;
use crate::referee::{Gathering, Match, Player, Table};
use crate::text::Language;

/// What the store holds that may bear on one mail. It judges none of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    pub sender: Player,
    pub is_blocked: bool,
    /// For mail without proof, and for mail with it.
    pub loop_counts: [LoopCount; 2],
    /// The known mails that it cites, newest first.
    pub cited: Vec<MailRecord>,
    /// Our latest mails to the sender, newest first.
    pub latest: Vec<MailRecord>,
    /// What its `Game:` and `Join:` lines name, quoted or not.
    pub named: Vec<String>,
    /// The games that its ids and those lines lead to. They may be someone else's.
    pub games: Vec<Match<Setup>>,
    /// The same for gatherings.
    pub gatherings: Vec<Gathering>,
    /// The tables that those have become.
    pub tables: Vec<Table>,
    pub sits_at_a_table: bool,
    /// How many games and invitations the sender has open.
    pub open_count: usize,
}

/// A message id, ours or a player's, and what a reply to it is about.
#[derive(Clone, Debug, Default)]
pub(crate) struct MailRecord {
    pub id: String,
    /// The key of the person who got it, or wrote it.
    pub player: String,
    /// The game's public id.
    pub game: Option<String>,
    pub turn: u32,
    /// The position that it showed.
    pub shown: Option<String>,
    pub invitation: Option<Invitation>,
    pub question: Option<Question>,
    pub subject: String,
    /// Its words, by which we know them if they come back.
    pub echo: Option<String>,
    pub is_ours: bool,
    pub proves: Proves,
}

/// What it shows when the person who got a mail cites it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Proves {
    /// It is their own, or others have seen it.
    #[default]
    Nothing,
    Person,
    /// It has a `Join:` line and may be forwarded, so it counts only for its own invitation, while that stands.
    Host,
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

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub bot_address: String,
    pub bot_name: String,
    pub contact: Option<String>,
    pub level: Level,
    pub has_chess_engine: bool,
    pub language: Language,
    pub replies_per_day: usize,
    pub most_open_games: usize,
}

impl Records {
    /// The mails of ours that may come back in this one.
    pub fn sent(&self) -> Vec<Sent> {
        let is_older = |cited: &&MailRecord| self.latest.iter().all(|latest| latest.id != cited.id);
        let answered = self
            .cited
            .iter()
            .find(|cited| cited.echo.is_some())
            .filter(is_older);
        let sent = |mail: &MailRecord| {
            Some(Sent {
                text: mail.echo.clone()?,
                subject: mail.subject.clone(),
            })
        };
        self.latest
            .iter()
            .chain(answered)
            .filter_map(sent)
            .collect()
    }
}

impl Settings {
    pub fn highest_level(&self, game: &Game) -> Level {
        game.facts().highest_level(self.has_chess_engine)
    }

    /// The level at which `game` is played when `level` is asked for.
    pub fn nearest_level(&self, game: &Game, level: Level) -> Level {
        game.dial().nearest(level.min(self.highest_level(game)))
    }
}
