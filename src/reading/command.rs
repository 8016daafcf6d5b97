//! The commands, each declared once. The help, the buttons and the terminal follow from this.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

/// Those of one mail are obeyed in this order.
#[derive(
    Debug,
    EnumSetType,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::Display,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Command {
    Stop,
    Forget,
    Quit,
    Resign,
    /// Leaves a tournament.
    Withdraw,
    /// Cancels a gathering.
    CallOff,
    Undo,
    Retry,
    Rematch,
    NewGame,
    AddBot,
    Remove,
    Start,
    SetLevel,
    Draw,
    CancelPlans,
    Pause,
    Mute,
    Unmute,
    Name,
    Language,
    /// Joins another address to the sender's.
    Link,
    /// Asks for what the bot does not do, such as odds or a puzzle.
    Unmet,
    Board,
    Moves,
    Hint,
    /// Asks why the bot moved as it did.
    Why,
    /// Asks at what level it plays.
    Level,
    Review,
    Pgn,
    Rules,
    Games,
    Stats,
    Ranking,
    Standings,
    Lobby,
    Help,
}

/// Where the writer of a mail stands.
#[derive(Debug, EnumSetType)]
pub(crate) enum Stage {
    NoGame,
    /// They have invited somebody, who has yet to join.
    Inviting,
    /// They write in the thread in which people gather, or did.
    Gathering,
    WithBot,
    WithPerson,
    AfterBot,
    AfterPerson,
}

/// What a command does, and so what it costs to obey one that was not meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    /// It shows something. It is answered after the bot has moved.
    Shows,
    /// It changes what can be changed back.
    Adjusts,
    /// It uses up something: days of pause, an offer, or the rating of a game.
    Spends,
    /// It ends a game or goes back in one, so it cannot stand beside a move or another of its kind.
    Ends,
}

impl Command {
    fn facts(self) -> (Effect, EnumSet<Stage>) {
        use {Effect::*, Stage::*};
        let (anywhere, open, after) =
            (EnumSet::all(), WithBot | WithPerson, AfterBot | AfterPerson);
        let any_game = anywhere - NoGame - Gathering;
        match self {
            Command::Stop | Command::Forget | Command::NewGame => (Ends, anywhere),
            Command::Quit => (Ends, open | after),
            Command::Resign => (Ends, open | Inviting | Gathering),
            Command::Withdraw => (Ends, WithPerson | AfterPerson | Inviting | Gathering),
            Command::CallOff => (Ends, Gathering | Inviting),
            Command::Start | Command::Remove => (Spends, Gathering.into()),
            Command::AddBot => (Adjusts, Gathering.into()),
            Command::Standings => (Shows, WithPerson | AfterPerson | Gathering),
            Command::Undo => (Ends, open),
            Command::Retry => (Ends, after),
            Command::Rematch => (Ends, after | WithBot | NoGame),
            Command::SetLevel => (Spends, WithBot.into()),
            Command::Draw => (Spends, open),
            Command::Pause => (Spends, anywhere),
            Command::Hint => (Spends, WithBot.into()),
            Command::CancelPlans => (Adjusts, WithPerson | Inviting),
            Command::Mute | Command::Unmute => (Adjusts, WithPerson | AfterPerson),
            Command::Name | Command::Language | Command::Link => (Adjusts, anywhere),
            Command::Board | Command::Pgn => (Shows, any_game),
            Command::Moves => (Shows, open),
            Command::Why => (Shows, WithBot | AfterBot),
            Command::Level => (Shows, WithBot | AfterBot | NoGame),
            Command::Review => (Shows, after | NoGame),
            Command::Rules
            | Command::Games
            | Command::Stats
            | Command::Ranking
            | Command::Lobby
            | Command::Help
            | Command::Unmet => (Shows, anywhere),
        }
    }

    pub fn effect(self) -> Effect {
        self.facts().0
    }

    /// Whether a mail offers it as a button, where it applies.
    pub fn has_button(self) -> bool {
        use Command::*;
        (Hint | Undo | Draw | Rematch | Retry | Review).contains(self)
    }

    /// Where it applies.
    pub fn stages(self) -> EnumSet<Stage> {
        self.facts().1
    }
}
