//! Dots and boxes: who closes a box owns it and moves again.

mod chains;
mod drawing;
mod lattice;
mod messages;
mod notation;
mod paper;
mod render;

use strum::VariantNames;

use super::drawing::{Drawing, scan};
use super::grid::{Grid, size_in};
use super::kind::{Facts, Kind, Opened, RulesLine, Setup};
use super::state::{Motive, State};
use crate::engine::{Minimax, Move, Player};
use crate::text::{Message, Word};
use lattice::{LONGEST_SIDE, Lattice};
use messages::Says;
use paper::Paper;

const SIDES: [&str; 2] = ["A", "B"];

pub(super) struct DotsAndBoxes;

impl Kind for DotsAndBoxes {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &["dots and boxes"],
            title: "Dots and Boxes",
            rules: RulesLine::Page("dots-and-boxes"),
            sides: SIDES,
            usual: &["dots and boxes 5x5"],
            examples: &["dots and boxes 3x3"],
            messages: Says::VARIANTS,
            ..Facts::USUAL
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

fn id(grid: Grid) -> Result<String, Message> {
    if [grid.width, grid.height]
        .iter()
        .all(|side| (3..=LONGEST_SIDE).contains(side))
    {
        return Ok(format!("dots and boxes {grid}"));
    }
    Err(Says::DotsBadSize {
        size: grid.to_string(),
        most: LONGEST_SIDE,
    }
    .into())
}

impl State for Paper {
    fn boxed(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(Minimax(self.clone()))
    }

    fn motive(&self, mv: Move) -> Option<Motive> {
        self.closes_a_box(mv.index()).then_some(Motive::TakesBox)
    }
}
