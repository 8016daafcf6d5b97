//! What is on record about a sender.

use crate::engine::{Level, Outcome, Side};
use crate::games::Game;

pub(crate) const HOUR: i64 = 60 * 60;
pub(crate) const DAY: i64 = 24 * HOUR;

/// A game between the bot and one player.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub id: String,
    /// The player's address, as they wrote it.
    pub address: String,
    pub game: Game,
    pub bot: Side,
    pub level: Level,
    pub status: Status,
    /// Rises with every change, `undo` included.
    pub turn: u32,
    /// Whether the player has written since the game's first mail.
    pub answered: bool,
}

impl Match {
    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    /// The result, however it was reached.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::BotWon => Some(Outcome::Won(self.bot)),
            Status::PlayerWon => Some(Outcome::Won(self.bot.other())),
            Status::Draw => Some(Outcome::Draw),
            Status::Open | Status::Abandoned => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Open,
    BotWon,
    PlayerWon,
    Draw,
    Abandoned,
}

impl Status {
    pub const ALL: [Status; 5] = [
        Status::Open,
        Status::BotWon,
        Status::PlayerWon,
        Status::Draw,
        Status::Abandoned,
    ];

    /// As in `X-PBEM-Result` and the database.
    pub fn name(self) -> &'static str {
        match self {
            Status::Open => "open",
            Status::BotWon => "bot-won",
            Status::PlayerWon => "player-won",
            Status::Draw => "draw",
            Status::Abandoned => "abandoned",
        }
    }
}

/// Whether a sender wants our mail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Consent {
    #[default]
    Given,
    Stopped,
    /// Stopped, and then this game was asked for. As `From` can be forged, only an answer in it lifts the stop.
    OnTrial(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub consent: Consent,
    /// Answers sent since their last move.
    pub idle_answers: u32,
    /// When the bot said that it would be quiet.
    pub quiet_since: Option<i64>,
    /// When it last sent help unasked.
    pub helped_at: Option<i64>,
}

/// What a mail's ids or its `Game:` line lead to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Thread {
    /// It may be someone else's.
    pub game: Option<Match>,
    /// The position in the mail of ours that is being answered, where that is known.
    pub shown: Option<String>,
    /// The variant that we invited the sender to.
    pub invited: Option<String>,
}

/// A mail of ours, by which its echo is known.
#[derive(Clone, Debug)]
pub(crate) struct Sent {
    pub subject: String,
    /// Its prose and its `Move:` line.
    pub text: String,
}

/// A player's finished games of one variant at one level.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub variant: String,
    pub level: Level,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Dossier {
    pub standing: Standing,
    pub thread: Thread,
    /// The sender's open games, newest first, and how many there are in all.
    pub open: Vec<Match>,
    pub open_count: usize,
    pub last_finished: Option<Match>,
    /// The mail being answered, and our latest others to this sender.
    pub sent: Vec<Sent>,
    pub record: Vec<Tally>,
}

/// Everything that a decision depends on, besides the mail and the dossier.
pub(crate) struct Situation<'a> {
    pub bot_name: &'a str,
    pub bot_address: &'a str,
    pub level: Level,
    pub most_open_games: usize,
    pub blocked: bool,
    /// The size limit, if the mail is over it and only its headers were fetched.
    pub too_large: Option<u32>,
    pub now: i64,
    /// For a game that this mail starts.
    pub fresh_id: &'a str,
}
