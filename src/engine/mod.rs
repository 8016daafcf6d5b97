//! The interface of every player, the parts that all searches share, and minimax for any game of perfect information.
//!
//! That has two searches with one table: `deepen` estimates, and `prove` decides. `choose` runs them in turn.

mod budget;
mod choose;
mod clock;
mod deepen;
mod finding;
mod glance;
mod level;
mod player;
mod position;
mod prove;
mod searcher;
mod style;
mod table;
mod window;

pub(crate) use budget::Budget;
pub(crate) use clock::{Clock, Halted, ShouldStop};
pub(crate) use finding::Finding;
pub use finding::Value;
pub(crate) use level::Level;
pub(crate) use player::{Minimax, Player};
pub(crate) use position::{
    Candidate, DECISIVE, Move, POINT, Position, Rules, TACTICAL, Tuning, WIN, WON, scramble,
};
pub use position::{Outcome, Side};
pub(crate) use style::{Skill, Style};
pub(crate) use table::{Transposition, Transpositions, returnable};
pub(crate) use window::Window;
