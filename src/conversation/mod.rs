//! From a mail and what is on record to a decision. No I/O, no clock, and nothing of any one game.
//!
//! `new_text` finds what the sender wrote, `meaning` reads it, `plan` picks the row of the conversation table,
//! and `decide` applies the guards and lets the bot move.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

mod decide;
mod decision;
mod guards;
mod meaning;
mod new_text;
mod plan;
mod records;
mod thinker;

pub(crate) use decide::decide;
pub(crate) use decision::{Answer, Decision, Opening, Refusal, Speech, Turn};
pub(crate) use meaning::game_ids;
pub(crate) use new_text::{NewText, Origin};
pub(crate) use plan::describe;
pub(crate) use records::{
    Consent, DAY, Dossier, HOUR, Match, Sent, Situation, Standing, Status, Tally, Thread,
};
pub(crate) use thinker::Thinker;
