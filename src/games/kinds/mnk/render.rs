//! A board as players see it.

use super::board::Board;
use super::messages::Says;
use super::notation::glyph;
use crate::engine::{Move, Rules, Side};
use crate::games::messages::Common;
use crate::games::state::{Notation, Render};
use crate::games::view::{Cell, Diagram, Highlight, View};
use crate::text::Message;

impl Render for Board {
    fn variant_line(&self) -> Option<String> {
        (!self.is_classic()).then(|| self.size().in_full())
    }

    fn variant_note(&self) -> Option<Message> {
        let row = self.size().row;
        (!self.is_classic()).then(|| Says::MnkVariant { row }.into())
    }

    fn text(&self, _viewer: Option<Side>) -> String {
        if self.is_classic() {
            return format!("Board:\n{}", self.rows(" | ").join("\n---------\n"));
        }
        let grid = self.size().grid();
        let margin = grid.height.to_string().len();
        let mut text = format!("Board:\n{:margin$} {}", "", grid.letters().join(" "));
        for (row, number) in self.rows(" ").into_iter().zip(1..) {
            text += &format!("\n{number:>margin$} {row}");
        }
        text
    }

    fn view(&self, _viewer: Option<Side>, last_turn: &[Move]) -> View {
        let (grid, winning) = (self.size().grid(), self.winning_cells());
        let cell = |(cell, &owner): (usize, &Option<Side>)| {
            let mv = Move::at(cell);
            let last = Highlight::last_if(last_turn.contains(&mv));
            Cell {
                glyph: owner.map_or("", |_| glyph(owner)).into(),
                owner,
                highlight: if winning.contains(&cell) {
                    Highlight::Winning
                } else {
                    last
                },
                play: (owner.is_none() && winning.is_empty()).then(|| self.token(mv)),
                ..Cell::default()
            }
        };
        let cells: Vec<Cell> = self.cells.iter().enumerate().map(cell).collect();
        let mut diagram = Diagram {
            cells: cells.chunks(grid.width).map(<[Cell]>::to_vec).collect(),
            ..Diagram::default()
        };
        if !self.is_classic() {
            (diagram.columns, diagram.rows) = (grid.letters(), grid.numbers());
        }
        diagram.into()
    }

    fn prompt(&self) -> Message {
        let mut free: Vec<String> = self
            .legal_moves()
            .into_iter()
            .map(|mv| self.token(mv))
            .collect();
        if self.is_classic() || free.is_empty() {
            return Says::MnkPromptNumbers {
                cells: free.join(" "),
            }
            .into();
        }
        Says::MnkPrompt {
            example: free.swap_remove(free.len() / 2),
        }
        .into()
    }

    fn goal(&self) -> Message {
        Says::MnkGoal {
            row: self.size().row,
        }
        .into()
    }

    fn primer(&self) -> Message {
        if self.is_classic() {
            Says::MnkPrimerNumbers
        } else {
            Says::MnkPrimer
        }
        .into()
    }

    fn key(&self) -> Option<&'static str> {
        self.is_classic()
            .then_some("1 | 2 | 3\n4 | 5 | 6\n7 | 8 | 9")
    }

    fn ending(&self) -> Message {
        let cells = self.winning_cells().into_iter();
        let cells: Vec<String> = cells.map(|cell| self.token(Move::at(cell))).collect();
        if cells.is_empty() {
            Common::BoardFull.into()
        } else {
            Says::WinningRow {
                cells: cells.join("-"),
            }
            .into()
        }
    }
}
