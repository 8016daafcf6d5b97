//! What one seat may know. A letter from a table is made from this, and can reach nothing else of the game.

use crate::text::{Arg, messages};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct View {
    /// One line, which an inbox also shows.
    pub headline: Option<Arg>,
    /// How the last phase ended, in paragraphs of lines. A receipt leaves it out.
    pub news: Vec<Vec<Arg>>,
    pub state: Vec<Vec<Arg>>,
    /// The seat's own order so far, as it was understood.
    pub order: Vec<Arg>,
    /// What the seat can do now.
    pub request: Vec<Arg>,
    pub choices: Vec<Choice>,
    /// A PNG file.
    pub picture: Option<Vec<u8>>,
}

/// A link to tap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choice {
    /// Without one, the link shows its line.
    pub label: Option<Arg>,
    /// The order that it writes.
    pub line: String,
}

messages! {
    /// What is said alike in several games.
    pub(crate) enum Shared {
        Annulled,
        NoOrderWanted,
        NobodyCalled { name: String, names: Arg },
        WordsTooLong { length: usize, most: usize },
        WordsMissing { label: &'static str },
        TalkIsPublic,
        TalkNeedsLabel,
        TooFewLeft,
        WinnersAre { names: Arg, count: usize },
        WaitingForWriter { name: String },
    }
}

impl Choice {
    pub fn new(label: impl Into<Arg>, line: String) -> Choice {
        Choice {
            label: Some(label.into()),
            line,
        }
    }

    /// A link that writes a label, for the sender to go on from.
    pub fn blank(label: &str) -> Choice {
        Choice::new(format!("{label}: …"), format!("{label}: "))
    }
}

/// A paragraph of lines, from messages and labelled text alike.
macro_rules! lines {
    ($($line:expr),* $(,)?) => { vec![$($crate::text::Arg::from($line)),*] };
}

pub(super) use lines;
