//! Minimax for any two-player game of perfect information.
//!
//! Two searches share one table: `deepen` estimates, and `prove` decides. `choose` runs them in turn.

mod choose;
mod deepen;
mod level;
mod position;
mod prove;
mod searcher;
mod table;

pub use choose::Value;
pub(crate) use choose::{Finding, analyze};
pub(crate) use level::{Level, choose};
pub(crate) use position::{Candidate, LOUD, Move, POINT, Position, Tuning, WIN, scramble};
pub use position::{Outcome, Side};
