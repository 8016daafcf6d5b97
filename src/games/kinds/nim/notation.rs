//! Moves as they are written and read: `B2`.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::messages::Says;
use super::piles::{Piles, parts, take};

use super::variant;
use crate::engine::{Move, Side};
use crate::games::grid::{self, parse_coordinate};
use crate::games::mention::{Clarity, Mention};
use crate::games::state::{Notation, move_to};
use crate::text::{Arg, Message, Word};

pub(super) fn letter(pile: usize) -> char {
    grid::letter(pile).to_ascii_uppercase()
}

impl Notation for Piles {
    fn token(&self, mv: Move) -> String {
        let (pile, objects) = parts(mv);
        format!("{}{objects}", letter(pile))
    }

    fn written(&self, mv: Move) -> String {
        let (pile, objects) = parts(mv);
        format!("Pile {}: remove {objects}", letter(pile))
    }

    fn described(&self, mv: Move) -> Arg {
        let (pile, objects) = parts(mv);
        Says::NimMove {
            token: self.token(mv),
            objects,
            pile: letter(pile),
        }
        .into()
    }

    fn mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        let first = words.first()?;
        if parse_coordinate(&first.text).is_some() {
            return Some(Mention::new(
                1,
                first.text.to_ascii_uppercase(),
                Clarity::Distinct,
            ));
        }
        let (pile, amount, rest) = self
            .amount_first(words)
            .or_else(|| self.pile_first(words))?;
        let objects = amount.taken_from(self.counts.get(pile).copied().unwrap_or_default())?;
        let length = words.len() - rest.len();
        let clarity = if length > 2 || first.letter().is_none() {
            Clarity::Distinct
        } else {
            Clarity::Common
        };
        Some(Mention::new(
            length,
            format!("{}{objects}", letter(pile)),
            clarity,
        ))
    }

    fn loose_mention(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        let last_pile = played.last().map(|&(_, mv)| parts(mv).0);
        let (length, pile, objects) = self.loose_move(words, last_pile)?;
        Some(Mention::loose(length, self.token(take(pile, objects))))
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        let text = notation.to_owned();
        let (index, objects) = parse_coordinate(notation).ok_or(Says::NimUnreadable { text })?;
        let pile = letter(index);
        let fault = match self.counts.get(index) {
            None => Says::NimNoSuchPile { pile },
            Some(0) => Says::NimPileEmpty { pile },
            Some(_) if objects == 0 => Says::NimTakesNothing,
            Some(&count) if objects > count => Says::NimTooFew { pile, count },
            Some(_) => return Ok(take(index, objects)),
        };
        Err(fault.into())
    }

    /// A drawing cannot tell, and the convention draws the piles after the move.
    fn could_follow(&self, notation: &str) -> bool {
        parse_coordinate(notation)
            .is_some_and(|(pile, objects)| pile < self.counts.len() && objects > 0)
    }

    fn picture(&self) -> String {
        variant::list(&self.counts)
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        move_to(self, picture)
    }
}
