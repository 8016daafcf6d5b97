//! Battleship: find and sink the other side's hidden fleet.

mod battle;
mod chart;
mod drawing;
mod fleet;
mod messages;
mod notation;
mod player;
mod render;
mod sea;
mod terms;
#[cfg(test)]
mod tests;

use strum::VariantNames;

use crate::engine::{Player, Rules, Side};
use crate::games::drawing::{Arrangement, Drawing};
use crate::games::grid::size_in;
use crate::games::kind::{Facts, Kind, Opened, RulesLine, Secret};
use crate::games::setup::Setup;
use crate::games::state::GameState;
use crate::text::{Message, Term, Word};
use battle::Battle;
use fleet::Fleet;
use messages::Says;
use sea::{SEAS, Sea};
use terms::{BattleWord, Ship};

pub(super) struct Battleship;

fn from_id(id: &str) -> Option<&'static Sea> {
    SEAS.into_iter().find(|sea| sea.id == id)
}

impl Kind for Battleship {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &["battleship"],
            rules: RulesLine::Page("battleship"),
            usual: &["battleship"],
            examples: &["battleship 5x5"],
            has_secrets: true,
            challenger_begins: true,
            move_words: &[BattleWord::TABLE],
            variant_words: &[Ship::TABLE],
            messages: Says::VARIANTS,
            ..Facts::DEFAULTS
        }
    }

    fn variant(&self, words: &[Word]) -> Result<String, Message> {
        let size = size_in(words).unwrap_or(SEAS[0].grid);
        let sea = SEAS.into_iter().find(|sea| sea.grid == size);
        Ok(sea
            .ok_or(Says::ShipsBadSize {
                size: size.to_string(),
            })?
            .id
            .into())
    }

    fn open(&self, setup: &Setup) -> Option<Opened> {
        let deal = setup.deal.as_deref().unwrap_or_default();
        Some(Ok(Box::new(Battle::new(from_id(&setup.variant)?, deal))))
    }

    fn deal(&self, variant: &str, secret: &Secret) -> Option<String> {
        let (sea, (first, second)) = (from_id(variant)?, secret.split_at(secret.len() / 2));
        Some(battle::deal(
            sea,
            &[first, second].map(|own| Some(Fleet::dealt(sea, own))),
        ))
    }

    fn keeps_secrets(&self, word: &Word) -> bool {
        word.means(BattleWord::Placed)
    }

    fn drawings(&self, lines: &[&str]) -> Vec<Drawing> {
        drawing::find(lines)
    }
}

impl GameState for Battle {
    fn boxed(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn is_rout(&self) -> bool {
        self.outcome().is_some()
            && self
                .charts
                .iter()
                .any(|chart| 2 * chart.sunk.len() < self.sea.ships.len())
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(self.charts[self.side_to_move().index()].clone())
    }

    fn arranged(&self, side: Side, wish: &Arrangement) -> Result<Option<String>, Message> {
        Ok(self.rearranged(side, wish)?)
    }
}
