//! A letter: what one person is to be told. `reply/` puts it into words.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::matches::Offer;
use super::records::Invitation;
use crate::engine::Side;
use crate::games::TurningPoint;
use crate::text::{Language, Message};

#[derive(Clone, Debug, Default)]
pub(crate) struct Letter {
    pub to: String,
    /// Who its reader counts as, in lower case.
    pub player: String,
    pub language: Language,
    /// Whether it answers the mail in hand, and so goes into that mail's thread.
    pub is_answer: bool,
    /// Its game among those of the decision, and the reader's side in it.
    pub game: Option<(usize, Side)>,
    pub invitation: Option<Invitation>,
    /// The sentences before the moves are told.
    pub opening: Vec<Message>,
    /// The moves are told from this many on.
    pub moves_since: Option<usize>,
    /// The sentences after them.
    pub sequel: Vec<Message>,
    /// What the opponent wrote beside their move.
    pub remark: Option<String>,
    /// The paragraphs below the board, each a list of lines.
    pub paragraphs: Vec<Vec<Message>>,
    pub parts: EnumSet<Part>,
    /// For the notes in a record of the game.
    pub review: Vec<TurningPoint>,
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
    /// The commands.
    Help,
    /// The games that can be asked for.
    Games,
    /// The game as a file.
    Record,
    /// The `Join:` line.
    JoinCode,
    /// Nothing that asks for an answer.
    Farewell,
}

/// What the bot asks before it acts. It is saved with the mail that asks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Question {
    Move(String),
    Resign,
    Undo,
    Rematch,
    Stop,
    Forget,
    /// Whether the reader accepts it.
    Offer(Offer),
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
    pub fn to(address: &str, language: Language) -> Letter {
        Letter {
            to: address.to_owned(),
            player: address.to_lowercase(),
            language,
            ..Letter::default()
        }
    }

    pub fn say(&mut self, sentence: impl Into<Message>) -> &mut Letter {
        self.opening.push(sentence.into());
        self
    }

    pub fn add(&mut self, sentence: impl Into<Message>) {
        self.sequel.push(sentence.into());
    }

    pub fn add_paragraph<M: Into<Message>>(&mut self, lines: impl IntoIterator<Item = M>) {
        let lines: Vec<Message> = lines.into_iter().map(Into::into).collect();
        self.paragraphs.extend((!lines.is_empty()).then_some(lines));
    }
}
