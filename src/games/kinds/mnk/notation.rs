//! How cells are named, and how a drawn board is compared with this one.

use super::board::Board;
use super::geometry::Size;
use super::messages::Says;
use crate::engine::{Move, Side};
use crate::games::grid::{CROSSES_AND_NOUGHTS, Places};
use crate::games::mention::Mention;
use crate::games::messages::Common;
use crate::games::state::Notation;
use crate::text::{Arg, Message, Word};

pub(super) fn glyph(mark: Option<Side>) -> &'static str {
    mark.map_or(".", |side| CROSSES_AND_NOUGHTS[side.index()])
}

impl Board {
    pub fn is_classic(&self) -> bool {
        self.size() == Size::CLASSIC
    }

    pub fn rows(&self, between: &str) -> Vec<String> {
        let row = |marks: &[Option<Side>]| {
            let glyphs: Vec<&str> = marks.iter().map(|&mark| glyph(mark)).collect();
            glyphs.join(between)
        };
        self.cells.chunks(self.size().width).map(row).collect()
    }

    fn places<'a>(&'a self, played: &'a [(Side, Move)]) -> Places<'a> {
        Places {
            grid: self.size().grid(),
            owners: &self.cells,
            played,
            mover: self.mover,
            sides: CROSSES_AND_NOUGHTS,
            numbered: self.is_classic(),
        }
    }

    /// The cell that `notation` names, taken or not.
    fn cell(&self, notation: &str) -> Result<usize, Message> {
        let grid = self.size().grid();
        let number = notation.parse::<usize>().ok();
        let by_number = number.filter(|number| self.is_classic() && (1..=9).contains(number));
        let found = by_number
            .map(|number| number - 1)
            .or(grid.cell_at(notation));
        found.ok_or_else(|| match notation.to_owned() {
            cell if self.is_classic() => Says::MnkNoSuchNumber { cell }.into(),
            cell => grid.no_such_cell(cell),
        })
    }
}

impl Notation for Board {
    fn token(&self, mv: Move) -> String {
        if self.is_classic() {
            (mv.0 + 1).to_string()
        } else {
            self.size().grid().coordinate(mv.index())
        }
    }

    fn described(&self, mv: Move) -> Arg {
        let cell = mv.index() + 1;
        if self.is_classic() {
            Says::MnkPlace { cell }.into()
        } else {
            self.token(mv).into()
        }
    }

    fn mention(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        self.places(played).mention(words)
    }

    fn loose_mention(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        self.places(played).loose_mention(words)
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        let cell = self.cell(notation)?;
        let mv = Move::at(cell);
        match self.cells[cell] {
            None => Ok(mv),
            mark => Err(Says::MnkCellTaken {
                cell: self.described(mv),
                mark: glyph(mark),
            }
            .into()),
        }
    }

    fn could_follow(&self, notation: &str) -> bool {
        let cell = self.cell(notation);
        cell.is_ok_and(|cell| self.cells[cell] == Some(self.mover.other()))
    }

    fn picture(&self) -> String {
        self.rows("").join("/")
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        let mut now = self.picture();
        let at =
            (now.bytes().zip(picture.bytes())).position(|(old, new)| old == b'.' && new != b'.')?;
        now.replace_range(at..=at, glyph(Some(self.mover)));
        (now == picture).then(|| vec![Move::at(at - at / (self.size().width + 1))])
    }

    fn mismatch(&self, picture: &str) -> Message {
        let drawn = picture.chars().filter(|&glyph| glyph != '/');
        let is_missing = |&(mark, drawn): &(&Option<Side>, char)| {
            mark.is_some() && !glyph(*mark).contains(drawn)
        };
        let missing = self
            .cells
            .iter()
            .zip(drawn)
            .position(|pair| is_missing(&pair));
        match missing.filter(|_| picture.len() == self.picture().len()) {
            Some(cell) => Says::MnkMarkMissing {
                cell: self.token(Move::at(cell)),
                mark: glyph(self.cells[cell]),
            }
            .into(),
            None => Common::BoardDoesNotFollow.into(),
        }
    }
}
