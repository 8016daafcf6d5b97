//! The ids of the sizes, and the names of the sides.

use super::lattice::LONGEST_SIDE;
use super::messages::Says;
use crate::games::grid::Grid;
use crate::text::Message;

pub(super) const SIDES: [&str; 2] = ["A", "B"];

pub(super) fn id(grid: Grid) -> Result<String, Message> {
    if [grid.width, grid.height]
        .iter()
        .all(|side| (3..=LONGEST_SIDE).contains(side))
    {
        return Ok(format!("dots and boxes {grid}"));
    }
    Err(Says::DotsBadSize {
        size: grid.to_string(),
        most: LONGEST_SIDE,
    }
    .into())
}
