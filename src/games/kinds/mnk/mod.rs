//! Tic-tac-toe on any board, gomoku included: m by n cells, k in a row.

mod board;
mod geometry;
mod gomoku;
mod messages;
mod notation;
mod render;
mod search;
mod terms;
mod threats;

use strum::VariantNames;

use crate::engine::{Minimax, Move, Player};
use crate::games::drawing::{Clues, Content, Drawing, Drawn};
use crate::games::grid::GridWord;
use crate::games::grid::{self, CROSSES_AND_NOUGHTS, Grid, Marks, size_in};
use crate::games::kind::{Facts, Kind, Opened, RulesLine};
use crate::games::setup::Setup;
use crate::games::state::{GameState, Motive};
use crate::text::{Message, Term, Word, WordTable};
use board::Board;
use geometry::Size;
#[cfg(feature = "tools")]
pub(crate) use gomoku::training;
use terms::RowWord;
use threats::Wins;

pub(super) struct TicTacToe;

impl Kind for TicTacToe {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &["tic-tac-toe", "gomoku"],
            rules: RulesLine::Page("tic-tac-toe"),
            sides: CROSSES_AND_NOUGHTS,
            usual: &["tic-tac-toe", "gomoku"],
            examples: &["4x4 connect 4", "6x5 connect 4"],
            move_words: &[GridWord::TABLE],
            variant_words: &[RowWord::TABLE],
            messages: messages::Says::VARIANTS,
            ..Facts::DEFAULTS
        }
    }

    fn variant(&self, words: &[Word]) -> Result<String, Message> {
        let is_named = |name: &str| {
            words
                .iter()
                .any(|word| word.is_listed(WordTable::GAMES, name))
        };
        // "I lost five in a row at tic-tac-toe".
        if is_named("tic-tac-toe") && size_in(words).is_none() {
            return Ok(Size::CLASSIC.id());
        }
        let usual = if is_named("gomoku") {
            Size::GOMOKU
        } else {
            Size::CLASSIC
        };
        Size::new(size_in(words).unwrap_or(usual.grid()), row_named(words)).map(Size::id)
    }

    fn open(&self, Setup { variant, start, .. }: &Setup) -> Option<Opened> {
        let size = Size::from_id(variant)?;
        let board = start.as_deref().map_or_else(
            || Ok(Board::new(size)),
            |picture| Board::from_picture(size, picture),
        );
        Some(board.map(|board| Box::new(board) as _))
    }

    fn drawings(&self, lines: &[&str]) -> Vec<Drawing> {
        grid::drawings(lines, |marks| Content::position(DrawnBoard(marks)))
    }
}

/// "connect 6", "six in a row", or a name that holds the length.
fn row_named(words: &[Word]) -> Option<usize> {
    let counted = words.array_windows().find_map(|[one, next]| {
        let before = one
            .number
            .filter(|&row| row > 2 && next.means(RowWord::InARow));
        before.or(next.number.filter(|_| one.means(RowWord::Connect)))
    });
    counted.or_else(|| {
        words
            .iter()
            .filter_map(|word| word.value(WordTable::ROWS))
            .max()
    })
}

struct DrawnBoard(Marks);

impl Drawn for DrawnBoard {
    fn picture(&self) -> String {
        self.0.picture.clone()
    }

    fn setups(&self, clues: Clues) -> Result<Vec<Setup>, Message> {
        let grid = self.0.grid;
        let expected = Size::from_id(clues.variant).filter(|size| size.grid() == grid);
        let row = row_named(clues.words).filter(|_| grid != Grid::new(3, 3));
        let size = expected.map_or_else(|| Size::new(grid, row), Ok)?;
        Ok(vec![Setup::new(&size.id(), Some(self.picture()))])
    }
}

impl GameState for Board {
    fn boxed(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn player(&self) -> Box<dyn Player> {
        match gomoku::Engine::new(self) {
            Some(engine) => Box::new(engine),
            None => Box::new(Minimax(self.clone())),
        }
    }

    fn motive(&self, mv: Move) -> Option<Motive> {
        let (cell, other) = (mv.index(), self.mover.other());
        let mut after = self.clone();
        after.place(cell);
        if matches!(after.wins(self.mover), Wins::Several(_)) && after.wins(other) == Wins::None {
            return Some(Motive::Forks);
        }
        let mut threats = self.lines(other, 1).flat_map(|line| self.gaps(line));
        threats.any(|gap| gap == cell).then_some(Motive::Blocks)
    }
}
