//! From a reading and what is on record to a decision. No I/O, no clock, no words, and nothing of any one game.
//!
//! `route` finds the mail's game, `request` says what is asked of it, and `table` says what is done about that.
//! `guards` may then turn the decision into silence. A decision that needs a search or a query says so.
#![deny(clippy::string_slice)]

mod decision;
mod exchange;
mod extras;
mod guards;
mod invitation;
mod letter;
mod matches;
mod needs;
mod notes;
mod offers;
mod play;
mod rating;
mod records;
mod request;
mod route;
mod silence;
mod start;
mod table;
#[cfg(test)]
mod tests;
mod wanted;

pub(crate) use decision::{Decision, Entry, Outcome, level_name};
pub(crate) use exchange::decide;
pub(crate) use letter::{Letter, Part, Question};
pub(crate) use matches::{Ending, Match, Offer, Person, Seat, State};
pub(crate) use needs::{Found, Need, Ranking, Search, Stats, review_lines};
pub(crate) use notes::Note;
pub(crate) use rating::{Rating, RatingChange};
pub(crate) use records::{
    Asked, Consent, DAY, Fresh, HOUR, Invitation, LoopCount, Profile, Records, Settings, Tally,
    Thread,
};
pub(crate) use silence::{LAPSE, after_silence};
