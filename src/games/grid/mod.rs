//! What games on a grid share: sizes, coordinates, places in words, and boards as people draw them.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

mod coordinates;
mod drawing;
mod halves;
mod lines;
mod loose;
mod mirror;
mod places;
mod relative;

pub(crate) use coordinates::size_at;
pub(super) use coordinates::{CROSSES_AND_NOUGHTS, Grid, letter, parse_coordinate, size_in};
pub(super) use drawing::{Heading, Marks, drawings};
pub(super) use halves::{column_at, step_towards};
pub(super) use lines::GridWord;
pub(super) use loose::spelt_cell;
pub(super) use mirror::mirrored;
pub(super) use places::Places;
