//! Sprouts: join two dots without crossing a line, and put a new dot on the line.

mod drawing;
mod embedding;
mod filter;
mod lands;
mod messages;
mod notation;
mod picture;
mod player;
mod regions;
mod render;
mod sheet;
mod solver;
#[cfg(test)]
mod tests;
mod variant;

use strum::VariantNames;

use crate::engine::Player;
use crate::games::drawing::Drawing;
use crate::games::kind::{Facts, Kind, Opened, RulesLine};
use crate::games::pair::LineWord;
use crate::games::setup::Setup;
use crate::games::state::GameState;
use crate::text::{Message, Tag, Term, Word, WordTable};
use messages::Says;
use sheet::Sheet;
use variant::{NAME, USUAL_DOTS, id, open};

pub(super) struct Sprouts;

impl Kind for Sprouts {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &[NAME],
            rules: RulesLine::Page(NAME),
            usual: &[NAME],
            examples: &["sprouts 5"],
            move_words: &[LineWord::TABLE],
            variant_words: &[LineWord::TABLE],
            messages: Says::VARIANTS,
            ..Facts::DEFAULTS
        }
    }

    /// "4 dots", or "sprouts 4" unless that begins a move.
    fn variant(&self, words: &[Word]) -> Result<String, Message> {
        let counted = |(at, word): (usize, &Word)| {
            let (before, after) = (
                words[..at].iter().rfind(|it| !it.is(Tag::With)),
                words.get(at + 1),
            );
            let is_named = before.is_some_and(|it| it.is_listed(WordTable::GAMES, NAME))
                && after.is_none_or(|it| !it.is(Tag::To | Tag::Unit));
            word.number
                .filter(|_| is_named || after.is_some_and(|it| it.means(LineWord::Dot)))
        };
        id(words
            .iter()
            .enumerate()
            .find_map(counted)
            .unwrap_or(USUAL_DOTS))
    }

    fn open(&self, setup: &Setup) -> Option<Opened> {
        Some(open(setup)?.map(|sheet| Box::new(sheet) as _))
    }

    fn drawings(&self, lines: &[&str]) -> Vec<Drawing> {
        drawing::find(lines)
    }
}

impl GameState for Sheet {
    fn boxed(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }
}
