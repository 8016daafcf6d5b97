//! The rules engine. The games are in `kinds/`; all else here is what they share, with [`Game`] over all of them.

mod dial;
mod drawing;
mod game;
mod grid;
mod kind;
mod kinds;
mod mention;
mod messages;
mod naming;
mod pair;
mod review;
mod setup;
mod state;
mod takeover;
#[cfg(test)]
mod tests;
mod turn;
mod view;

pub(crate) use drawing::{Arrangement, Clues, Content, Drawn};
pub use game::{Analysis, Game, GameError};
pub(crate) use grid::size_at;
pub(crate) use kind::{Kind, Secret};
pub(crate) use kinds::{DEFAULT, KINDS, NimWord};
#[cfg(feature = "tools")]
pub(crate) use kinds::{chess_training, gomoku_training, make_book, make_word_list};
pub(crate) use mention::Clarity;
#[cfg(test)]
pub(crate) use messages::Common;
pub(crate) use naming::{
    Link, about, blurb, kind_named, offered_games, variant_name, variant_title,
};
#[cfg(feature = "tools")]
pub(crate) use review::chance;
pub(crate) use review::{Review, TurningPoint, review};
pub(crate) use setup::Setup;
pub(crate) use state::{Annotation, Grade, RecordHead};
pub(crate) use takeover::take_over;
pub(crate) use turn::Turn;
pub(crate) use view::{Cell, Diagram, Dot, Highlight, Panel, Picture, Shape, View};
