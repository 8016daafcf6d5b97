//! Nim: take any number of objects from one pile.

mod drawing;
mod messages;
mod notation;
mod piles;
mod prose;
mod render;
mod terms;
mod variant;

use strum::VariantNames;

use crate::engine::{Minimax, Player};
use crate::games::drawing::{Drawing, scan};
use crate::games::kind::{Facts, Kind, Opened, RulesLine};
use crate::games::setup::Setup;
use crate::games::state::GameState;
use crate::text::{Message, Term, Word};
use piles::Piles;
use terms::NimRule;
pub(crate) use terms::NimWord;
use variant::Variant;

pub(super) struct Nim;

impl Kind for Nim {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &["nim"],
            rules: RulesLine::Page("nim"),
            usual: &["nim 3,4,5 misère"],
            examples: &["nim 2,5,7,9 normal"],
            move_words: &[NimWord::TABLE],
            variant_words: &[NimWord::TABLE, NimRule::TABLE],
            messages: messages::Says::VARIANTS,
            ..Facts::DEFAULTS
        }
    }

    fn variant(&self, words: &[Word]) -> Result<String, Message> {
        Variant::named(words).id()
    }

    fn open(&self, Setup { variant, start, .. }: &Setup) -> Option<Opened> {
        let Variant { piles, misere } = Variant::from_id(variant)?;
        let counts = start.as_deref().map_or(Some(piles), variant::counts)?;
        // A game is taken over after the sender's move, so the sender counts as the first player.
        let piles =
            variant::check(&counts, 0).map(|()| Piles::new(&counts, misere, start.is_some()));
        Some(piles.map(|piles| Box::new(piles) as _))
    }

    fn drawings(&self, lines: &[&str]) -> Vec<Drawing> {
        scan(lines, drawing::read)
    }
}

impl GameState for Piles {
    fn boxed(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(Minimax(self.clone()))
    }
}
