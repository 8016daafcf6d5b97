//! Sizes and coordinates.

use crate::games::messages::Common;
use crate::text::{Message, Tag, Word};

/// The names of the sides, and their marks.
pub(crate) const CROSSES_AND_NOUGHTS: [&str; 2] = ["X", "O"];

/// The width and height of a board. Its cells count by rows from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub const fn new(width: usize, height: usize) -> Grid {
        Grid { width, height }
    }

    /// Reads `5x4`.
    pub fn parse(text: &str) -> Option<Grid> {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Some(Grid::new(width.parse().ok()?, height.parse().ok()?))
    }

    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn cell(self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    pub fn coordinate(self, cell: usize) -> String {
        coordinate(cell % self.width, cell / self.width)
    }

    /// The cell at a coordinate such as `h8`.
    pub fn cell_at(self, text: &str) -> Option<usize> {
        let (x, row) = parse_coordinate(text)?;
        self.cell(x, row.checked_sub(1)?)
    }

    pub fn no_such_cell(self, cell: String) -> Message {
        let (first, last) = (self.coordinate(0), self.coordinate(self.cells() - 1));
        Common::NoSuchCell { cell, first, last }.into()
    }

    pub fn letters(self) -> Vec<String> {
        (0..self.width).map(|x| letter(x).to_string()).collect()
    }

    pub fn numbers(self) -> Vec<String> {
        (1..=self.height).map(|row| row.to_string()).collect()
    }
}

impl std::fmt::Display for Grid {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

/// The letter at this place in the alphabet, from 0.
pub(crate) fn letter(index: usize) -> char {
    char::from(b'a' + index.min(25) as u8)
}

pub(super) fn coordinate(x: usize, y: usize) -> String {
    format!("{}{}", letter(x), y + 1)
}

/// The column from 0 and the row from 1, on a board of any size.
pub(crate) fn parse_coordinate(word: &str) -> Option<(usize, usize)> {
    let (letter, row) = word.split_at_checked(1)?;
    let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let is_row = (1..=2).contains(&row.len()) && row.bytes().all(|byte| byte.is_ascii_digit());
    let row = row.parse().ok().filter(|_| is_row)?;
    Some((usize::from(letter.to_ascii_lowercase() - b'a'), row))
}

/// The size that `words` begin with: `5x4`, or `5 by 4`.
pub(crate) fn size_at(words: &[Word]) -> Option<Grid> {
    match words {
        [width, by, height, ..] if by.is(Tag::By) && width.number.is_some() => {
            Some(Grid::new(width.number?, height.number?))
        }
        _ => Grid::parse(&words.first()?.text),
    }
}

/// The size that `words` name. Several different ones are a choice, and name none.
pub(crate) fn size_in(words: &[Word]) -> Option<Grid> {
    let mut sizes = (0..words.len()).filter_map(|at| size_at(words.get(at..)?));
    let first = sizes.next()?;
    sizes.all(|size| size == first).then_some(first)
}
