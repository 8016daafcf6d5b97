//! From a mail and what is on record to changed matches and letters. No I/O, no clock, no words, and nothing of any one game.
//!
//! A mail passes these steps, each of which returns a value:
//! 1. `identify` says who wrote, with what proof, and in which thread.
//! 2. `interpret` finds the game, and says what the mail asks of it.
//! 3. `respond` has the referee apply that. `guards` may then turn it into silence.
//! 4. `letters` turns the referee's events into one letter for each reader.
//!
//! `decide` runs the last two. A step that lacks a search or a query returns a [`Need`], and is run again with the result.
#![deny(clippy::string_slice)]

mod account;
mod challenge;
mod commands;
mod context;
mod decide;
mod gathering;
mod guards;
mod identify;
mod inquiries;
mod intent;
mod interpret;
mod joining;
mod letter;
mod letters;
mod needs;
mod notes;
mod playing;
mod records;
mod respond;
mod response;
mod reviews;
mod seeks;
mod start;
mod table;
mod talk;
#[cfg(test)]
mod tests;
mod topic;
mod tournament;
mod turn;
mod wanted;

pub(crate) use account::leave;
pub(crate) use context::Case;
pub(crate) use decide::{Decision, Ruling, decide};
pub(crate) use inquiries::commands_for;
pub(crate) use intent::{Intent, Topic};
pub(crate) use interpret::interpret;
pub(crate) use letter::{Invitation, Letter, OpenGame, Part, Question, Roll, Seating};
pub(crate) use needs::{Findings, Need, Query, Ranking, Tally};
pub(crate) use notes::{Note, date, level_name, name_of, title_of};
pub(crate) use records::{LoopCount, MailRecord, Proves, Records, Settings};
pub(crate) use response::{Change, Outcome};
pub(crate) use table::{TableNote, table_letters};
pub(crate) use tournament::final_letters;
