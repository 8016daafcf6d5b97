//! A game for a group by mail: its start, its members' mails, and the letters that they get.

mod letters;
pub(super) mod mail;
mod notes;
mod start;
mod text;

pub(crate) use letters::table_letters;
pub(crate) use notes::TableNote;
pub(super) use start::{asked_for, labelled_values, start};
