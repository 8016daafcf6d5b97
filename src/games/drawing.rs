//! Positions as a mail draws them. Nothing about one is checked yet, so it is no [`GameState`](super::state::GameState).

use std::ops::Range;
use std::sync::Arc;

use super::setup::Setup;
use crate::engine::Side;
use crate::text::{Message, Word};

pub(crate) trait Drawn: Send + Sync {
    /// Comparable with [`Notation::picture`](super::state::Notation::picture).
    fn picture(&self) -> String;

    /// The games that it could stand for.
    fn setups(&self, clues: Clues) -> Result<Vec<Setup>, Message>;
}

/// What a mail says beside its drawings.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clues<'a> {
    /// The words that are about the game.
    pub words: &'a [Word],
    /// The variant that its words or its thread lead one to expect.
    pub variant: &'a str,
    /// The sender's last move, drawn or not yet.
    pub last_move: Option<&'a str>,
    pub sender: Option<Side>,
}

#[derive(Clone)]
pub(crate) enum Content {
    Position(Arc<dyn Drawn>),
    /// Such as a key to the notation.
    NoPosition,
    Unreadable(Message),
    /// Some of what the sender hides, in the notation of [`Arrangement::Given`].
    Secrets(String),
    /// What a sentence tells of a game so far. It counts only where a game is to start.
    Past(Result<Arc<dyn Drawn>, Message>),
}

/// What a player asks to be done about the things that they hide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// They keep them to themselves, and answer for them.
    Kept,
    /// They hand them over, in the game's own notation.
    Given(String),
}

impl Content {
    pub(super) fn position(drawn: impl Drawn + 'static) -> Content {
        Content::Position(Arc::new(drawn))
    }
}

/// Lines of a mail that draw something.
pub(crate) struct Drawing {
    pub lines: Range<usize>,
    pub content: Content,
}

/// The drawing that some lines begin with: how many of them it takes, and what it shows.
pub(super) type LeadingDrawing = Option<(usize, Content)>;

/// Tries `read` at each line that no earlier drawing has taken.
pub(super) fn scan(lines: &[&str], read: impl Fn(&[&str]) -> LeadingDrawing) -> Vec<Drawing> {
    let (mut drawings, mut index) = (Vec::new(), 0);
    while let Some(rest @ [first, ..]) = lines.get(index..) {
        let found = if first.is_empty() { None } else { read(rest) };
        let length = found.as_ref().map_or(1, |&(length, _)| length.max(1));
        drawings.extend(found.map(|(_, content)| Drawing {
            lines: index..index + length,
            content,
        }));
        index += length;
    }
    drawings
}
