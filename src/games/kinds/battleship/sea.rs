//! The board and its ships. A set of cells is a bitboard whose rows end in a spare bit, so that none wraps round.

use crate::games::grid::Grid;

pub(super) type Cells = u128;
const STRIDE: usize = 11;

#[derive(PartialEq, Eq)]
pub(super) struct Sea {
    pub id: &'static str,
    pub grid: Grid,
    /// The name and the length of each, longest first.
    pub ships: &'static [(&'static str, usize)],
}

pub(super) const SEAS: [&Sea; 2] = [
    &Sea {
        id: "battleship",
        grid: Grid::new(10, 10),
        ships: &[
            ("Carrier", 5),
            ("Battleship", 4),
            ("Cruiser", 3),
            ("Submarine", 3),
            ("Destroyer", 2),
        ],
    },
    &Sea {
        id: "battleship 5x5",
        grid: Grid::new(5, 5),
        ships: &[("Cruiser", 3), ("Destroyer", 2), ("Patrol", 2)],
    },
];

pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// `cells`, and those that share a side with one.
pub(super) fn with_sides(cells: Cells) -> Cells {
    cells | cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

/// `cells`, and those that share a side or a corner with one.
pub(super) fn with_corners(cells: Cells) -> Cells {
    let rows = cells | cells << 1 | cells >> 1;
    rows | rows << STRIDE | rows >> STRIDE
}

pub(super) fn name(cell: usize) -> String {
    Grid::new(STRIDE, STRIDE)
        .coordinate(cell)
        .to_ascii_uppercase()
}

pub(super) fn is_upright(ship: Cells) -> bool {
    ship & (ship << STRIDE) != 0
}

impl Sea {
    /// By rows from the top left.
    pub fn all(&self) -> Cells {
        let row = (1 << self.grid.width) - 1;
        (0..self.grid.height).fold(0, |all, y| all | row << (y * STRIDE))
    }

    pub fn cell(&self, coordinate: &str) -> Option<usize> {
        let cell = self.grid.cell_at(coordinate)?;
        Some(cell / self.grid.width * STRIDE + cell % self.grid.width)
    }

    /// The ship that runs right or down from `bow`, if it stays on the board.
    pub fn ship(&self, bow: usize, length: usize, is_upright: bool) -> Option<Cells> {
        let (step, start) = if is_upright {
            (STRIDE, bow / STRIDE)
        } else {
            (1, bow % STRIDE)
        };
        (start + length <= self.grid.width)
            .then(|| (0..length).fold(0, |ship, at| ship | 1 << (bow + at * step)))
    }

    pub fn placements(&self, length: usize) -> Vec<Cells> {
        let both_ways =
            |bow: usize| [false, true].map(|is_upright| self.ship(bow, length, is_upright));
        each(self.all()).flat_map(both_ways).flatten().collect()
    }
}
