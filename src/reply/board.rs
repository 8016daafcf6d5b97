//! Lays out a board for the HTML part: as large as fits a phone, with each cell's look and link.

use askama::Template;

use super::page::Page;
use crate::engine::Side;
use crate::games::{Cell, Diagram, Highlight, Shape};

/// What fits the narrowest phones, in pixels.
pub(super) const BOARD_WIDTH: usize = 328;
const LARGEST_CELL: usize = 88;
/// What a thumb needs.
const THUMB: usize = 44;
/// From this size on a cell has room for its name.
const ROOMY_CELL: usize = 30;
const STROKE: usize = 8;

#[derive(Template)]
#[template(path = "board.html")]
pub(super) struct Board {
    pub title: Option<String>,
    pub caption: Option<String>,
    /// The colour of the frame that holds discs.
    pub frame: Option<&'static str>,
    pub gap: usize,
    pub font: usize,
    /// The label and the width of each column.
    pub columns: Vec<(String, usize)>,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub label: String,
    pub height: usize,
    pub squares: Vec<Square>,
}

#[derive(Default)]
pub(super) struct Square {
    /// The template's dark scheme knows these classes.
    pub class: String,
    pub background: &'static str,
    pub style: String,
    pub text: String,
    /// The width, height and colour of a line that is drawn in place of the text. It is a table of its own, since
    /// classic Outlook gives nothing else a size.
    pub stroke: Option<(usize, usize, &'static str)>,
    pub link: Option<String>,
}

impl Board {
    /// At most `width` pixels wide. `link` gives the link that makes a move, if it can be made.
    pub fn of(
        table: &Diagram,
        width: usize,
        page: &Page,
        link: &dyn Fn(&str) -> Option<String>,
    ) -> Board {
        let widest: &[Cell] = table
            .cells
            .iter()
            .max_by_key(|row| row.len())
            .map_or(&[], Vec::as_slice);
        let first_row = table.cells.first().map_or(&[][..], Vec::as_slice);
        let points = first_row
            .iter()
            .filter(|cell| cell.shape == Shape::Point)
            .count();
        let is_seamless = points > 0 || widest.iter().any(|cell| cell.shape == Shape::Dark);
        let gap = match widest.len() {
            _ if is_seamless => 0,
            0..=8 => 4,
            _ => 1,
        };
        let point = if points > 5 { 22 } else { 28 };
        let margin = table
            .rows
            .iter()
            .map(|label| 4 + 6 * label.len())
            .max()
            .unwrap_or(0);
        let room = (width - margin - points * point) / (widest.len() - points).max(1) - gap;
        // Rows that stand each for itself, as piles and words do, need be no larger than a thumb.
        let is_loose = table.columns.is_empty() && !table.rows.is_empty();
        let side = room.min(if is_loose {
            THUMB
        } else {
            LARGEST_CELL * width.pow(2) / BOARD_WIDTH.pow(2)
        });

        let label =
            |labels: &[String], index: usize| labels.get(index).cloned().unwrap_or_default();
        let extent = |index: usize| {
            if points > 0 && index.is_multiple_of(2) {
                point
            } else {
                side
            }
        };
        let row = |(index, cells): (usize, &Vec<Cell>)| Row {
            label: label(&table.rows, index),
            height: extent(index),
            squares: cells
                .iter()
                .map(|cell| Square::of(cell, side, cell.play.as_deref().and_then(link)))
                .collect(),
        };
        Board {
            title: table.title.clone().map(|title| page.say(title)),
            caption: table.caption.clone().map(|caption| page.say(caption)),
            frame: widest
                .iter()
                .any(|cell| cell.shape == Shape::Hole)
                .then_some("#1b5fc1"),
            gap,
            font: (side * 2 / 7).max(10),
            columns: (0..widest.len())
                .map(|index| (label(&table.columns, index), extent(index)))
                .collect(),
            rows: table.cells.iter().enumerate().map(row).collect(),
        }
    }

    pub fn has_column_labels(&self) -> bool {
        self.columns.iter().any(|(label, _)| !label.is_empty())
    }

    pub fn has_row_labels(&self) -> bool {
        self.rows.iter().any(|row| !row.label.is_empty())
    }

    pub fn has_links(&self) -> bool {
        self.rows
            .iter()
            .flat_map(|row| &row.squares)
            .any(|square| square.link.is_some())
    }
}

impl Square {
    fn of(cell: &Cell, side: usize, link: Option<String>) -> Square {
        let square = match cell.shape {
            Shape::Hole if let Some(owner) = cell.owner => Square::disc(cell, owner, side),
            Shape::Tile | Shape::Hole | Shape::Space => Square::tile(cell, side),
            Shape::Light | Shape::Dark => Square::chequer(cell, side),
            Shape::Across | Shape::Down => Square::stroke(cell, side),
            Shape::Point => Square {
                background: "#5d6878",
                style: "border-radius:50%;font-size:11px;color:#fff".into(),
                text: cell.glyph.clone(),
                ..Square::default()
            },
        };
        Square { link, ..square }
    }

    fn tile(cell: &Cell, side: usize) -> Square {
        let (ground, background) = match (cell.highlight, cell.shape) {
            (Highlight::Winning, _) => ("w", "#a5e3b5"),
            (Highlight::LastMove, _) => ("l", "#ffe58f"),
            (Highlight::Danger, _) => ("d", "#f6b3a9"),
            (_, Shape::Tile | Shape::Hole) => ("t", "#e9edf3"),
            _ => ("", ""),
        };
        let (ink, colour) = match cell.owner {
            Some(Side::First) => ("a", "#1b5fc1"),
            Some(Side::Second) => ("b", "#c4372b"),
            None => ("n", "#39424e"),
        };
        let is_roomy = side >= ROOMY_CELL;
        let mut square = Square {
            class: ground.into(),
            background,
            ..Square::default()
        };
        square.style = match cell.shape {
            Shape::Hole => "border-radius:50%;".into(),
            Shape::Tile if is_roomy => format!("border-radius:{}px;", side / 8),
            _ => String::new(),
        };
        if cell.glyph.is_empty() {
            let name = cell
                .play
                .clone()
                .filter(|_| is_roomy && cell.shape != Shape::Hole);
            square.text = name.unwrap_or_else(|| cell.play.as_ref().map_or("", |_| "·").into());
        } else {
            let size = side * if is_roomy { 6 } else { 8 } / 10;
            square.class = format!("{ground} {ink}").trim().into();
            square.style += &format!("font-size:{size}px;color:{colour};font-weight:700");
            square.text = cell.symbol.map_or(cell.glyph.clone(), String::from);
        }
        square
    }

    /// Its letter is for those who cannot tell the colours apart, and is the side's name in the sentences.
    fn disc(cell: &Cell, owner: Side, side: usize) -> Square {
        let (background, ink) = [("#e0382c", "#ffd9d5"), ("#ffcf24", "#7a5c00")][owner.index()];
        let ring = match cell.highlight {
            Highlight::None => "",
            Highlight::Winning => ";box-shadow:0 0 0 4px #5df08a",
            _ => ";box-shadow:0 0 0 3px #fff",
        };
        // Not every client draws the ring.
        let size = if ring.is_empty() {
            side / 3
        } else {
            side * 3 / 5
        };
        Square {
            background,
            style: format!(
                "border-radius:50%;font-size:{size}px;font-weight:700;color:{ink}{ring}"
            ),
            text: cell.glyph.clone(),
            ..Square::default()
        }
    }

    /// Both colours are light, so that black pieces and the outlines of white ones show on either.
    fn chequer(cell: &Cell, side: usize) -> Square {
        let is_dark = cell.shape == Shape::Dark;
        let background = match cell.highlight {
            Highlight::Danger => "#f4897b",
            Highlight::Winning => "#8fd6a0",
            Highlight::LastMove if is_dark => "#dccb5f",
            Highlight::LastMove => "#f6ec8c",
            _ if is_dark => "#d2b48a",
            _ => "#f7ecd6",
        };
        // The variation selector keeps phones from drawing the black pawn as an emoji.
        let piece = cell.symbol.map(|symbol| format!("{symbol}\u{FE0E}"));
        Square {
            background,
            style: piece
                .as_ref()
                .map(|_| format!("font-size:{}px;color:#000", side * 17 / 20))
                .unwrap_or_default(),
            text: piece.unwrap_or_default(),
            ..Square::default()
        }
    }

    fn stroke(cell: &Cell, side: usize) -> Square {
        let is_across = cell.shape == Shape::Across;
        let colour = match cell.highlight {
            Highlight::LastMove => "#e09b00",
            Highlight::Winning => "#2f9e4f",
            Highlight::Danger => "#e0382c",
            // A line that is free is text, which a link can hold in every client.
            Highlight::None if cell.glyph.is_empty() => {
                let text = if is_across { "⋯" } else { "⋮" }.into();
                return Square {
                    text,
                    ..Square::default()
                };
            }
            Highlight::None => "#5d6878",
        };
        Square {
            stroke: Some(if is_across {
                (side, STROKE, colour)
            } else {
                (STROKE, side, colour)
            }),
            ..Square::default()
        }
    }
}
