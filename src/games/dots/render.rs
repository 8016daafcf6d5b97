//! The paper as players see it.

use super::SIDES;
use super::messages::Says;
use super::paper::Paper;
use crate::engine::{Move, Rules, Side};
use crate::games::state::{Notation, Render};
use crate::games::view::{Cell, Highlight, Panel, Shape, Table, View};
use crate::text::Message;

impl Paper {
    fn cells(&self, last_turn: &[Move]) -> Vec<Vec<Cell>> {
        let row = |y: usize| {
            (0..2 * self.lattice.width - 1)
                .map(|x| self.cell(x, y, last_turn))
                .collect()
        };
        (0..2 * self.lattice.height - 1).map(row).collect()
    }

    fn score_line(&self) -> String {
        format!("Score: A={}, B={}", self.score[0], self.score[1])
    }

    /// The cell at a place of the view, where dots and the spaces between them alternate.
    fn cell(&self, x: usize, y: usize, last_turn: &[Move]) -> Cell {
        let width = self.lattice.width;
        let dot = y / 2 * width + x / 2;
        let stroke = |other: usize, shape: Shape, glyph: &str| {
            let line = self.lattice.line(dot, other).unwrap_or(0);
            let (mv, drawn) = (Move::at(line), self.is_drawn(line));
            let (glyph, play) = if drawn {
                (glyph.into(), None)
            } else {
                (String::new(), Some(self.token(mv)))
            };
            Cell {
                glyph,
                shape,
                play,
                highlight: Highlight::last_if(last_turn.contains(&mv)),
                ..Cell::default()
            }
        };
        match (x % 2, y % 2) {
            (0, 0) => {
                let digits = (width * self.lattice.height).to_string().len();
                Cell {
                    glyph: format!("{:0digits$}", dot + 1),
                    shape: Shape::Point,
                    ..Cell::default()
                }
            }
            (1, 0) => stroke(dot + 1, Shape::Across, "-"),
            (0, _) => stroke(dot + width, Shape::Down, "|"),
            _ => {
                let owner = self.owners[y / 2 * (width - 1) + x / 2];
                let glyph = owner.map_or("", |side| SIDES[side.index()]).into();
                Cell {
                    glyph,
                    shape: Shape::Space,
                    owner,
                    ..Cell::default()
                }
            }
        }
    }
}

impl Render for Paper {
    fn text(&self, _viewer: Option<Side>) -> String {
        let cells = self.cells(&[]);
        let digits = cells[0][0].glyph.len();
        let cell = |(x, cell): (usize, &Cell)| match x % 2 {
            0 => format!("{:digits$}", cell.glyph),
            _ => format!("{:^3}", cell.glyph),
        };
        let row = |row: &Vec<Cell>| {
            row.iter()
                .enumerate()
                .map(cell)
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        format!(
            "{}\n\n{}",
            cells.iter().map(row).collect::<Vec<_>>().join("\n"),
            self.score_line()
        )
    }

    fn view(&self, _viewer: Option<Side>, last_turn: &[Move]) -> View {
        let table = Table {
            cells: self.cells(last_turn),
            ..Table::default()
        };
        View {
            panels: vec![Panel::Table(table), Panel::Text(self.score_line())],
            ..View::default()
        }
    }

    fn prompt(&self) -> Message {
        let example = self.legal_moves().first().copied().unwrap_or(Move(0));
        Says::DotsPrompt {
            example: self.token(example),
        }
        .into()
    }

    fn goal(&self) -> Message {
        Says::DotsGoal.into()
    }

    fn primer(&self) -> Message {
        Says::DotsPrimer.into()
    }

    fn ending(&self) -> Message {
        let [first, second] = self.score.map(|boxes| boxes as usize);
        Says::DotsEnding {
            most: first.max(second),
            least: first.min(second),
        }
        .into()
    }
}
