//! What a mail does besides making a move. These are the classes of the model.

use std::fmt;
use std::str::FromStr;

use enumset::EnumSet;

use super::command::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Talk,
    Yes,
    No,
    /// Chooses nobody and nothing at a table.
    Abstain,
    /// Asks to play the bot.
    Starts,
    /// Asks to play a person whom the writer knows.
    Invites,
    /// Asks to play any person.
    Seeks,
    Tournament,
    Command(Command),
}

impl Act {
    pub const CHALLENGES: [Act; 4] = [Act::Starts, Act::Invites, Act::Seeks, Act::Tournament];

    pub fn all() -> impl Iterator<Item = Act> {
        // A new game is a challenge, and a name is read by rule.
        let commands = (EnumSet::all() - Command::NewGame - Command::Name)
            .into_iter()
            .map(Act::Command);
        let others = [Act::Talk, Act::Yes, Act::No, Act::Abstain].into_iter();
        others.chain(Act::CHALLENGES).chain(commands)
    }
}

impl fmt::Display for Act {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Act::Command(command) => command.fmt(out),
            other => out.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}

impl FromStr for Act {
    type Err = String;

    fn from_str(name: &str) -> Result<Act, String> {
        let found = Act::all().find(|act| act.to_string() == name);
        found.ok_or_else(|| format!("there is no act called {name}"))
    }
}
