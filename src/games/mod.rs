//! The rules engine: one folder for each game, and [`Game`] over all of them.

mod battleship;
mod chess;
mod dots;
mod drawing;
mod four;
mod game;
mod ghost;
mod grid;
mod kind;
mod list;
mod mnk;
mod nim;
mod pair;
mod review;
mod sprouts;
mod state;
mod takeover;
#[cfg(test)]
mod tests;
mod turn;
mod view;

pub(crate) use drawing::{Arrangement, Clues, Content, Drawn};
pub use game::{Analysis, Game, GameError};
pub(crate) use grid::size_at;
#[cfg(test)]
pub(crate) use kind::Common;
pub(crate) use kind::{Kind, Secret, Setup};
pub(crate) use list::{DEFAULT, KINDS, Link, kind_named, variant_name};
pub(crate) use review::{TurningPoint, review};
pub(crate) use state::{Clarity, Mention, RecordHead};
pub(crate) use takeover::take_over;
pub(crate) use turn::Turn;
pub(crate) use view::{Cell, Dot, Highlight, Panel, Picture, Shape, Table, View};
#[cfg(feature = "tools")]
pub(crate) use {
    chess::training as chess_training, four::make_book, ghost::make_word_list,
    mnk::training as gomoku_training,
};
