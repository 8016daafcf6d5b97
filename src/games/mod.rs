//! The rules engine: one folder for each game, and [`Game`] over all of them.

mod chess;
mod dots;
mod game;
mod list;
mod mirror;
mod mnk;
mod nim;
mod phrases;
mod rules;
mod takeover;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod words;

pub use game::{Analysis, Game, GameError};
pub(crate) use list::{DEFAULT, KINDS, kind_linked, kind_named, unknown_game};
pub(crate) use rules::{Drawn, Kind};
pub(crate) use takeover::{Clues, take_over};
pub(crate) use view::{Cell, Highlight, Shape, View};
