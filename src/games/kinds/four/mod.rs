//! Connect four: discs fall to the bottom of one of seven columns.

mod book;
mod discs;
mod loose;
mod messages;
mod notation;
mod player;
mod rack;
mod render;
mod solver;
mod terms;
#[cfg(test)]
mod tests;

#[cfg(feature = "tools")]
pub(crate) use book::make_book;
use strum::VariantNames;

use crate::engine::{Move, Player};
use crate::games::drawing::{Clues, Content, Drawing, Drawn};
use crate::games::grid::{
    self, CROSSES_AND_NOUGHTS, Grid, GridWord, Heading, Marks, size_at, size_in,
};
use crate::games::kind::{Facts, Kind, Opened, RulesLine};
use crate::games::setup::Setup;
use crate::games::state::{GameState, Motive};
use crate::text::{Message, Term, Word, WordTable};
use discs::{HEIGHT, WIDTH, fourths};
use messages::Says;
use rack::Rack;
use terms::FourWord;

const ID: &str = "connect four";
const GRID: Grid = Grid::new(WIDTH, HEIGHT);

pub(super) struct ConnectFour;

impl Kind for ConnectFour {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &[ID],
            rules: RulesLine::Sentence(
                "connect four. Drop a disc in a column; four in a line wins.",
            ),
            sides: CROSSES_AND_NOUGHTS,
            usual: &[ID],
            move_words: &[FourWord::TABLE, GridWord::TABLE],
            messages: Says::VARIANTS,
            ..Facts::DEFAULTS
        }
    }

    /// After a size, or beside one that is not ours, the name only tells the length of a row in tic-tac-toe.
    fn named_at(&self, words: &[Word]) -> Option<usize> {
        let at = words
            .iter()
            .position(|word| word.is_listed(WordTable::GAMES, ID))?;
        let follows_a_size = (0..at).any(|earlier| size_at(&words[earlier..]).is_some());
        let is_our_size = |size: Grid| size == GRID || size == Grid::new(HEIGHT, WIDTH);
        (!follows_a_size && size_in(words).is_none_or(is_our_size)).then_some(at)
    }

    fn variant(&self, _words: &[Word]) -> Result<String, Message> {
        Ok(ID.into())
    }

    fn open(&self, setup: &Setup) -> Option<Opened> {
        (setup.variant == ID).then(|| {
            let rack = setup
                .start
                .as_deref()
                .map_or(Ok(Rack::default()), Rack::from_picture)?;
            Ok(Box::new(rack) as _)
        })
    }

    fn drawings(&self, lines: &[&str]) -> Vec<Drawing> {
        let content = |marks: Marks| match marks.grid {
            GRID => Content::position(DrawnRack(marks)),
            _ => Content::NoPosition,
        };
        grid::drawings(lines, content)
    }
}

struct DrawnRack(Marks);

impl Drawn for DrawnRack {
    fn picture(&self) -> String {
        self.0.picture.clone()
    }

    fn setups(&self, clues: Clues) -> Result<Vec<Setup>, Message> {
        // Unless the game is named, that is how a board without gravity is drawn.
        if self.0.heading == Some(Heading::Letters) && clues.variant != ID {
            return Err(Says::FourHasLetters.into());
        }
        Ok(vec![Setup::new(ID, Some(self.picture()))])
    }
}

impl GameState for Rack {
    fn boxed(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }

    fn motive(&self, mv: Move) -> Option<Motive> {
        let (cell, next) = (self.cell(mv), self.discs.after(self.cell(mv)));
        let threats = next.playable() & fourths(next.other);
        if threats.count_ones() > 1 && next.wins() == 0 {
            return Some(Motive::Forks);
        }
        (fourths(self.discs.other) & cell != 0).then_some(Motive::Blocks)
    }
}
