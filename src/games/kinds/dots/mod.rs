//! Dots and boxes: who closes a box owns it and moves again.

mod chains;
mod drawing;
mod lattice;
mod loose;
mod messages;
mod notation;
mod paper;
mod render;
mod variant;

use strum::VariantNames;

use crate::engine::{Minimax, Move, Player};
use crate::games::drawing::{Drawing, scan};
use crate::games::grid::{Grid, size_in};
use crate::games::kind::{Facts, Kind, Opened, RulesLine};
use crate::games::pair::LineWord;
use crate::games::setup::Setup;
use crate::games::state::{GameState, Motive};
use crate::text::{Message, Term, Word};
use lattice::Lattice;
use messages::Says;
use paper::Paper;
use variant::{SIDES, id};

pub(super) struct DotsAndBoxes;

impl Kind for DotsAndBoxes {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &["dots and boxes"],
            rules: RulesLine::Page("dots-and-boxes"),
            sides: SIDES,
            usual: &["dots and boxes 5x5"],
            examples: &["dots and boxes 3x3"],
            move_words: &[LineWord::TABLE],
            variant_words: &[LineWord::TABLE],
            messages: Says::VARIANTS,
            ..Facts::DEFAULTS
        }
    }

    fn variant(&self, words: &[Word]) -> Result<String, Message> {
        id(size_in(words).unwrap_or(Grid::new(5, 5)))
    }

    fn open(&self, Setup { variant, start, .. }: &Setup) -> Option<Opened> {
        let grid = Grid::parse(variant.strip_prefix("dots and boxes ")?)
            .filter(|&grid| id(grid).is_ok())?;
        let blank = Paper::new(Lattice::new(grid.width, grid.height));
        let paper = match start {
            Some(start) => blank.set_up(start),
            None => Ok(blank),
        };
        Some(paper.map(|paper| Box::new(paper) as _))
    }

    fn drawings(&self, lines: &[&str]) -> Vec<Drawing> {
        scan(lines, drawing::read)
    }
}

impl GameState for Paper {
    fn boxed(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(Minimax(self.clone()))
    }

    fn motive(&self, mv: Move) -> Option<Motive> {
        self.closes_a_box(mv.index()).then_some(Motive::TakesBox)
    }
}
