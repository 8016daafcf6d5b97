//! Minimax for any two-player game of perfect information, and the interface of every player.
//!
//! Two searches share one table: `deepen` estimates, and `prove` decides. `choose` runs them in turn.

mod budget;
mod choose;
mod deepen;
mod level;
mod player;
mod position;
mod prove;
mod searcher;
mod table;

pub(crate) use budget::Budget;
pub(crate) use choose::Finding;
pub use choose::Value;
pub(crate) use level::Level;
pub(crate) use player::{Minimax, Player, ShouldStop};
pub(crate) use position::{
    Candidate, Move, POINT, Position, Rules, TACTICAL, Tuning, WIN, scramble,
};
pub use position::{Outcome, Side};
