//! Plays games by email. The library is the rules engine with its search ([`Game`]) and the command line ([`main`]).
#![cfg_attr(
    not(test),
    deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

mod cli;
mod config;
mod conversation;
mod daemon;
mod engine;
#[cfg(feature = "fuzz")]
pub mod fuzzing;
mod games;
mod groups;
mod mail;
mod reading;
mod referee;
mod reply;
mod store;
mod test_server;
mod text;
#[cfg(feature = "tools")]
mod tools;
mod transport;
#[cfg(any(test, feature = "tools"))]
mod wording;

pub use cli::main;
pub use engine::{Outcome, Side, Value};
pub use games::{Analysis, Game, GameError};
