//! The marks on a board, and a count for each line that a move keeps up to date.

use std::sync::Arc;

use super::geometry::{Geometry, LONGEST_SIDE, Size};
use super::messages::Says;
use crate::engine::Side;
use crate::games::messages::Common;
use crate::text::Message;

/// Lines that lack up to this many marks are kept in sets, so that threats are found without a scan.
const NEAR: usize = 2;

/// Each side's marks on one line. A line that has marks of both is dead, and counts for nobody.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub places: u32,
    pub marks: [u8; 2],
}

#[derive(Clone)]
pub(super) struct Board {
    pub geometry: Arc<Geometry>,
    pub cells: Vec<Option<Side>>,
    pub mover: Side,
    pub filled: usize,
    pub keys: [u64; 8],
    pub tallies: Vec<Tally>,
    /// How many lines each side could still win that lack so many of its marks.
    pub lacking: [[i32; LONGEST_SIDE + 1]; 2],
    /// Those lines as sets of bits, by side and by what they lack.
    near: Vec<[[u64; NEAR + 1]; 2]>,
}

impl Board {
    pub fn new(size: Size) -> Board {
        let geometry = Geometry::of(size);
        let lines = geometry.lines.len();
        let mut lacking = [0; LONGEST_SIDE + 1];
        lacking[size.row] = lines as i32;
        Board {
            geometry,
            cells: vec![None; size.cells()],
            mover: Side::First,
            filled: 0,
            keys: [0; 8],
            tallies: vec![Tally::default(); lines],
            lacking: [lacking; 2],
            near: vec![[[0; NEAR + 1]; 2]; lines.div_ceil(64)],
        }
    }

    /// The position in `picture`, if play can reach it.
    pub fn from_picture(size: Size, picture: &str) -> Result<Board, Message> {
        let mut board = Board::new(size);
        let glyphs: Vec<char> = picture.chars().filter(|&glyph| glyph != '/').collect();
        if glyphs.len() != size.cells() {
            return Err(Says::MnkOtherSize {
                size: size.grid().to_string(),
            }
            .into());
        }
        let marked = |mark: char| {
            glyphs
                .iter()
                .enumerate()
                .filter(move |(_, glyph)| **glyph == mark)
        };
        marked('X').for_each(|(cell, _)| board.change::<true>(cell, Side::First));
        marked('O').for_each(|(cell, _)| board.change::<true>(cell, Side::Second));
        let (crosses, noughts) = (marked('X').count(), marked('O').count());
        if crosses != noughts && crosses != noughts + 1 {
            return Err(Common::UnevenMarks { crosses, noughts }.into());
        }
        board.mover = if crosses == noughts {
            Side::First
        } else {
            Side::Second
        };
        match (
            board.has_won(board.mover),
            board.has_won(board.mover.other()),
        ) {
            (true, true) => Err(Says::TwoWinners.into()),
            (true, false) => Err(Common::PlayedOnAfterWin.into()),
            _ => Ok(board),
        }
    }

    pub fn size(&self) -> Size {
        self.geometry.size
    }

    pub fn has_won(&self, side: Side) -> bool {
        self.lacking[side.index()][0] > 0
    }

    pub fn place(&mut self, cell: usize) {
        self.change::<true>(cell, self.mover);
        self.mover = self.mover.other();
    }

    pub fn remove(&mut self, cell: usize) {
        self.mover = self.mover.other();
        self.change::<false>(cell, self.mover);
    }

    fn change<const ADD: bool>(&mut self, cell: usize, side: Side) {
        let (mine, theirs, row) = (side.index(), side.other().index(), self.geometry.size.row);
        let step = if ADD { 1 } else { -1 };
        self.cells[cell] = ADD.then_some(side);
        self.filled = self.filled.wrapping_add_signed(step as isize);
        self.keys
            .iter_mut()
            .zip(&self.geometry.keys[cell][mine])
            .for_each(|(key, share)| *key ^= share);
        for &(line, place) in &self.geometry.through[cell] {
            let tally = &mut self.tallies[line as usize];
            // Counts are taken without this mark, so that adding and removing mirror each other.
            let (own, other) = (
                usize::from(tally.marks[mine]) - usize::from(!ADD),
                usize::from(tally.marks[theirs]),
            );
            tally.marks[mine] = (own + usize::from(ADD)) as u8;
            tally.places ^= place;
            let mut count = |side: usize, lacks: usize, by: i32| {
                self.lacking[side][lacks] += by;
                if lacks <= NEAR {
                    self.near[line as usize / 64][side][lacks] ^= 1 << (line % 64);
                }
            };
            if other == 0 {
                count(mine, row - own, -step);
                count(mine, row - own - 1, step);
            }
            if own == 0 {
                count(theirs, row - other, -step);
            }
        }
    }

    /// The lines on which `side` lacks just `lacks` marks, at most [`NEAR`].
    pub fn lines(&self, side: Side, lacks: usize) -> impl Iterator<Item = usize> {
        self.near.iter().enumerate().flat_map(move |(word, sets)| {
            let mut bits = sets[side.index()][lacks];
            std::iter::from_fn(move || {
                let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(word * 64 + bit)
            })
        })
    }

    /// The free cells of a line.
    pub fn gaps(&self, line: usize) -> impl Iterator<Item = usize> + use<> {
        self.geometry.lines[line]
            .cells(!self.tallies[line].places & ((1 << self.geometry.size.row) - 1))
    }

    /// The cells of every completed line.
    pub fn winning_cells(&self) -> Vec<usize> {
        let lines = Side::BOTH.into_iter().flat_map(|side| self.lines(side, 0));
        let mut cells: Vec<_> = lines
            .flat_map(|line| self.geometry.lines[line].cells(self.tallies[line].places))
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
