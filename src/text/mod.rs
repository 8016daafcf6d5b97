//! Words in and sentences out: tokens, and the lexicon and catalogue of each language, which are data.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

mod catalogue;
mod compiled;
mod language;
mod lexicon;
mod mail_words;
mod message;
mod spelling;
mod tag;
mod term;
#[cfg(test)]
mod tests;
mod tokens;
mod word;

pub(crate) use language::Language;
pub(crate) use mail_words::MAIL_WORDS;
pub(crate) use message::{Arg, Message, messages};
pub(crate) use tag::{Tag, Tags};
pub(crate) use term::{LabelWord, Pointer, Term, WordTable, terms};
pub(crate) use tokens::{fold, is_slip_of, plain_words};
pub(crate) use word::{Word, any, begins, ends, skip, tags_of, words, words_in_any_language};
