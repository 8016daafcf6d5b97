//! The size of a board and the lines on it. A line is any run of cells long enough to win.

use std::sync::{Arc, LazyLock};

use super::messages::Says;
use crate::engine::scramble;
use crate::games::grid::{Grid, mirrored};
use crate::text::Message;

/// The Gomocup protocol demands 20.
pub(super) const LONGEST_SIDE: usize = 20;
/// What a player can ask for, so that the board fits a mail.
const LONGEST_SIDE_BY_MAIL: usize = 19;
pub(super) const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Size {
    pub width: usize,
    pub height: usize,
    /// How many in a row win.
    pub row: usize,
}

impl Size {
    pub const CLASSIC: Size = Size {
        width: 3,
        height: 3,
        row: 3,
    };
    pub const GOMOKU: Size = Size {
        width: 15,
        height: 15,
        row: 5,
    };

    pub fn new(grid: Grid, row: Option<usize>) -> Result<Size, Message> {
        Size::up_to(LONGEST_SIDE_BY_MAIL, grid, row)
    }

    fn up_to(longest_side: usize, grid: Grid, row: Option<usize>) -> Result<Size, Message> {
        let Grid { width, height } = grid;
        if [width, height]
            .iter()
            .any(|side| !(3..=longest_side).contains(side))
        {
            return Err(Says::MnkBadSize {
                size: grid.to_string(),
                most: longest_side,
            }
            .into());
        }
        let row = row.unwrap_or(match width.min(height) {
            3 => 3,
            4 | 5 => 4,
            _ => 5,
        });
        let most = width.max(height);
        if !(3..=most).contains(&row) {
            return Err(Says::MnkBadRow {
                size: grid.to_string(),
                most,
                row,
            }
            .into());
        }
        Ok(Size { width, height, row })
    }

    pub fn from_id(id: &str) -> Option<Size> {
        let in_full = || {
            let (grid, row) = id.split_once(" connect ")?;
            Size::up_to(LONGEST_SIDE, Grid::parse(grid)?, Some(row.parse().ok()?)).ok()
        };
        let named = [Size::CLASSIC, Size::GOMOKU]
            .into_iter()
            .find(|size| size.id() == id);
        named.or_else(in_full)
    }

    pub fn grid(self) -> Grid {
        Grid::new(self.width, self.height)
    }

    pub fn id(self) -> String {
        match self {
            Size::CLASSIC => "tic-tac-toe".into(),
            Size::GOMOKU => "gomoku".into(),
            _ => self.in_full(),
        }
    }

    pub fn in_full(self) -> String {
        format!("{}x{} connect {}", self.width, self.height, self.row)
    }

    pub fn cells(self) -> usize {
        self.width * self.height
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    first: u16,
    step: u16,
}

impl Line {
    pub fn cell(self, place: u32) -> usize {
        usize::from(self.first) + usize::from(self.step) * place as usize
    }

    /// The cells at the places whose bits are set.
    pub fn cells(self, mut places: u32) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let place = (places != 0).then(|| places.trailing_zeros())?;
            places &= places - 1;
            Some(self.cell(place))
        })
    }
}

pub(super) struct Geometry {
    pub size: Size,
    pub lines: Vec<Line>,
    /// For each cell, the lines through it and the bit of its place on each.
    pub through: Vec<Vec<(u32, u32)>>,
    /// For each cell, how near it is to the middle.
    pub centrality: Vec<i32>,
    /// For each cell and side, a mark's share of the position's key in each mirror image of the board.
    pub keys: Vec<[[u64; 8]; 2]>,
}

impl Geometry {
    /// Nearly every mail needs the classic board, so that is made once.
    pub fn of(size: Size) -> Arc<Geometry> {
        static CLASSIC: LazyLock<Arc<Geometry>> =
            LazyLock::new(|| Arc::new(Geometry::new(Size::CLASSIC)));
        if size == Size::CLASSIC {
            CLASSIC.clone()
        } else {
            Arc::new(Geometry::new(size))
        }
    }

    fn new(size: Size) -> Geometry {
        let Size { width, height, row } = size;
        let (mut lines, mut through) = (Vec::new(), vec![Vec::new(); size.cells()]);
        for cell in 0..size.cells() {
            let (x, y) = (cell % width, cell / width);
            let (right, down, left) = (x + row <= width, y + row <= height, x + 1 >= row);
            for (fits, step) in [
                (right, 1),
                (down, width),
                (right && down, width + 1),
                (left && down, width - 1),
            ] {
                if fits {
                    (0..row).for_each(|place| {
                        through[cell + step * place].push((lines.len() as u32, 1 << place))
                    });
                    lines.push(Line {
                        first: cell as u16,
                        step: step as u16,
                    });
                }
            }
        }
        let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side) / 2;
        let centrality = |cell| {
            (LONGEST_SIDE - off_centre(cell % width, width) - off_centre(cell / width, height))
                as i32
        };
        let key = |cell: usize, side: usize, image: usize| {
            scramble((2 * mirrored(cell, (width, height), image) + side) as u64)
        };
        let keys = |cell| [0, 1].map(|side| std::array::from_fn(|image| key(cell, side, image)));
        let cells = 0..size.cells();
        Geometry {
            size,
            lines,
            through,
            centrality: cells.clone().map(centrality).collect(),
            keys: cells.map(keys).collect(),
        }
    }
}
