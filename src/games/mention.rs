//! Words that name a move. Whether the writer means to play it is for the reader to say.

use crate::text::{Tag, Word};

/// The most words of a loose mention.
const REACH: usize = 16;

/// How surely some words are about a move at all, were nothing around them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clarity {
    /// They could be another move, so the bot always asks.
    Doubtful,
    /// They are seldom a move: "the top row", with one cell free in it.
    Faint,
    /// They have other uses too: "7", "the middle".
    Common,
    /// "bottom left", "Nf3".
    Distinct,
}

/// Words that name a move, legal or not.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    /// How many words it takes up.
    pub length: usize,
    /// For `Notation::read`, with commas between the moves of one turn. `None` for words such as "a corner",
    /// which fit several moves.
    pub notation: Option<String>,
    pub clarity: Clarity,
}

impl Mention {
    pub fn new(length: usize, notation: String, clarity: Clarity) -> Mention {
        Mention {
            length,
            notation: Some(notation),
            clarity,
        }
    }

    /// One whose parts stand apart, or that only describes its move.
    pub fn loose(length: usize, notation: String) -> Mention {
        Mention::new(length, notation, Clarity::Faint)
    }

    pub fn vague(length: usize) -> Mention {
        Mention {
            length,
            notation: None,
            clarity: Clarity::Faint,
        }
    }
}

/// As many of `words` as a loose mention may take.
pub(super) fn within_reach(words: &[Word]) -> &[Word] {
    words.get(..REACH).unwrap_or(words)
}

/// Likewise, but not beyond the end of the sentence.
pub(super) fn sentence(words: &[Word]) -> &[Word] {
    let mut sentences = within_reach(words).split(|word| word.is(Tag::End));
    sentences.next().unwrap_or_default()
}

/// Likewise, but not beyond the next comma.
pub(super) fn clause(words: &[Word]) -> &[Word] {
    let mut clauses = sentence(words).split(|word| word.is(Tag::Pause));
    clauses.next().unwrap_or_default()
}

/// The one item of `items`, if there is just one.
pub(super) fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}
