//! A position with nothing of its game left in it. The HTML and the terminal are both drawn from this.

use crate::engine::Side;
use crate::text::Message;

#[derive(Default)]
pub(crate) struct View {
    pub panels: Vec<Panel>,
    /// Legal moves that no single cell stands for.
    pub other_moves: Vec<String>,
}

impl From<Table> for View {
    fn from(table: Table) -> View {
        View {
            panels: vec![Panel::Table(table)],
            other_moves: Vec::new(),
        }
    }
}

pub(crate) enum Panel {
    Table(Table),
    /// Labelled lines, such as the score.
    Text(String),
    Picture(Picture),
}

/// Lines and numbered dots, in a square from 0 to 1.
#[derive(Default)]
pub(crate) struct Picture {
    pub lines: Vec<(Vec<[f64; 2]>, Highlight)>,
    pub dots: Vec<Dot>,
    /// How far apart things mostly stand.
    pub spacing: f64,
}

pub(crate) struct Dot {
    pub at: [f64; 2],
    pub number: usize,
    pub is_spent: bool,
}

#[derive(Default)]
pub(crate) struct Table {
    pub title: Option<Message>,
    /// Labels above the columns; none where the cells label themselves.
    pub columns: Vec<String>,
    /// Labels beside the rows, likewise.
    pub rows: Vec<String>,
    pub cells: Vec<Vec<Cell>>,
}

#[derive(Clone, Default)]
pub(crate) struct Cell {
    /// Empty for a free cell.
    pub glyph: String,
    /// A picture of `glyph`, for places that have the fonts.
    pub symbol: Option<char>,
    pub shape: Shape,
    pub owner: Option<Side>,
    pub highlight: Highlight,
    /// The move that choosing this cell makes.
    pub play: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A square to put a mark in.
    #[default]
    Tile,
    /// A round one, to drop a disc into.
    Hole,
    /// The squares of a chequered board.
    Light,
    Dark,
    /// A small round cell.
    Point,
    /// Strokes between points; drawn when they have a glyph.
    Across,
    Down,
    /// A full-sized cell with no background.
    Space,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Highlight {
    #[default]
    None,
    LastMove,
    Winning,
    Danger,
}

impl Highlight {
    pub fn last_if(last: bool) -> Highlight {
        if last {
            Highlight::LastMove
        } else {
            Highlight::None
        }
    }
}
