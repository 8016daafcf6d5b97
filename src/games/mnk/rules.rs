//! A board as players read and write it.

use super::board::Board;
use super::geometry::Size;
use super::notation::{self, column_letter};
use crate::engine::{Move, Position, Side};
use crate::games::rules::{Mention, Rules};
use crate::games::view::{Cell, Highlight, View};

fn glyph(mark: Option<Side>) -> &'static str {
    mark.map_or(".", |side| ["X", "O"][side.index()])
}

impl Board {
    fn rows(&self, between: &str) -> Vec<String> {
        let row = |marks: &[Option<Side>]| {
            marks
                .iter()
                .map(|&mark| glyph(mark))
                .collect::<Vec<_>>()
                .join(between)
        };
        self.cells.chunks(self.size().width).map(row).collect()
    }

    fn is_classic(&self) -> bool {
        self.size() == Size::CLASSIC
    }

    fn letters(&self) -> Vec<String> {
        (0..self.size().width)
            .map(|column| column_letter(column).to_string())
            .collect()
    }
}

impl Rules for Board {
    fn boxed(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn token(&self, mv: Move) -> String {
        notation::token(self.size(), mv.0.into())
    }

    fn described(&self, mv: Move) -> String {
        notation::described(self.size(), mv.0.into())
    }

    fn mention(&self, tokens: &[&str]) -> Option<Mention> {
        notation::mention(self.size(), tokens)
    }

    fn read(&self, text: &str) -> Result<Move, String> {
        let cell = notation::cell(self.size(), text)?;
        let mv = Move(cell as u16);
        match self.cells[cell] {
            None => Ok(mv),
            mark => Err(format!(
                "Cell {} is already taken by {}.",
                self.described(mv),
                glyph(mark)
            )),
        }
    }

    fn could_follow(&self, text: &str) -> bool {
        notation::cell(self.size(), text)
            .is_ok_and(|cell| self.cells[cell] == Some(self.mover.other()))
    }

    fn picture(&self) -> String {
        self.rows("").join("/")
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        let mut now = self.picture();
        let at = now
            .bytes()
            .zip(picture.bytes())
            .position(|(old, new)| old == b'.' && new != b'.')?;
        now.replace_range(at..=at, glyph(Some(self.mover)));
        (now == picture).then(|| vec![Move((at - at / (self.size().width + 1)) as u16)])
    }

    fn heading(&self) -> Option<String> {
        let size = self.size();
        (!self.is_classic()).then(|| {
            format!(
                "Variant: {}\n{} in a row wins; a1 is top left.",
                size.in_full(),
                size.row
            )
        })
    }

    fn draw(&self) -> String {
        if self.is_classic() {
            return format!("Board:\n{}", self.rows(" | ").join("\n---------\n"));
        }
        let margin = self.size().height.to_string().len();
        let rows = self
            .rows(" ")
            .into_iter()
            .zip(1..)
            .map(|(row, number)| format!("\n{number:>margin$} {row}"));
        format!(
            "Board:\n{:margin$} {}{}",
            "",
            self.letters().join(" "),
            rows.collect::<String>()
        )
    }

    fn view(&self, last_turn: &[Move]) -> View {
        let (size, winning) = (self.size(), self.winning_cells());
        let cell = |cell: usize| {
            let (mv, owner) = (Move(cell as u16), self.cells[cell]);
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
        View {
            columns: self.letters(),
            rows: (1..=size.height).map(|row| row.to_string()).collect(),
            cells: (0..size.height)
                .map(|y| (y * size.width..(y + 1) * size.width).map(cell).collect())
                .collect(),
            ..View::default()
        }
    }

    fn prompt(&self) -> String {
        let free: Vec<String> = self
            .legal_moves()
            .into_iter()
            .map(|mv| self.token(mv))
            .collect();
        match free.get(free.len() / 2) {
            Some(example) if !self.is_classic() => format!("a free cell, such as {example}"),
            _ => format!("a free cell: {}", free.join(" ")),
        }
    }

    fn primer(&self) -> String {
        match self.is_classic() {
            true => "The cells are numbered:\n1 | 2 | 3\n4 | 5 | 6\n7 | 8 | 9".into(),
            false => "Name a cell by its column letter and row number.".into(),
        }
    }

    fn ending(&self) -> String {
        let cells: Vec<_> = self
            .winning_cells()
            .into_iter()
            .map(|cell| self.token(Move(cell as u16)))
            .collect();
        if cells.is_empty() {
            "with the board full".into()
        } else {
            format!("with {}", cells.join("-"))
        }
    }
}
