//! A position with nothing of its game left in it. The HTML and the terminal are both drawn from this.

use crate::engine::Side;
use crate::text::{Arg, Message};

#[derive(Default)]
pub(crate) struct View {
    pub panels: Vec<Panel>,
    /// Legal moves that no single cell stands for.
    pub other_moves: Vec<Choice>,
}

impl From<Diagram> for View {
    fn from(diagram: Diagram) -> View {
        View {
            panels: vec![Panel::Diagram(diagram)],
            ..View::default()
        }
    }
}

impl View {
    pub fn captions(&self) -> impl Iterator<Item = &Message> {
        self.panels.iter().filter_map(|panel| match panel {
            Panel::Diagram(diagram) => diagram.caption.as_ref(),
            _ => None,
        })
    }
}

/// A turn to tap.
pub(crate) struct Choice {
    pub label: Arg,
    pub notation: String,
}

impl From<String> for Choice {
    fn from(notation: String) -> Choice {
        Choice {
            label: notation.clone().into(),
            notation,
        }
    }
}

pub(crate) enum Panel {
    Diagram(Diagram),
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
pub(crate) struct Diagram {
    pub title: Option<Message>,
    /// Labels above the columns; none where the cells label themselves.
    pub columns: Vec<String>,
    /// Labels beside the rows, likewise.
    pub rows: Vec<String>,
    pub cells: Vec<Vec<Cell>>,
    /// A sentence below it, which the plain text has too.
    pub caption: Option<Message>,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
