//! The rules of a match: seats, offers, clocks and ratings. An action goes in, and events come out.
//!
//! A mail, the clock, the operator, the bot's own seat and the terminal all change a game through [`Ledger::apply`].

mod action;
mod apply;
mod bot;
mod clock;
mod ending;
mod fingerprint;
mod gathering;
mod ledger;
mod matches;
mod pace;
mod player;
mod random;
mod rating;
mod search;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod tournament;

pub(crate) use action::{Action, Event, Refusal};
pub(crate) use bot::bots_action;
pub(crate) use gathering::{GATHERING_TIME, Gathering, GatheringState, Member, Obstacle};
pub(crate) use ledger::{Entry, Ledger, SeatId};
pub(crate) use matches::{
    Cause, Clock, Ending, Match, Offer, Offers, Pairing, Person, Plan, Seat, Status, Telling,
};
pub(crate) use pace::{DAY, HOUR, Pace, recheck_after};
pub(crate) use player::{Player, Profile, Proof, Stop, Trust};
pub(crate) use random::Random;
pub(crate) use rating::{RatedGame, Rating};
pub(crate) use search::{Found, Search, Searches};
pub(crate) use table::{Table, TableChange, TableEvent, TableSeat, Talk, Timing};
pub(crate) use tournament::{LEAST_PLAYERS, Score, Standing, results_of, standings};
