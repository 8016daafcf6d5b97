//! Piles as players read and write them.

use super::notation::{self, letter};
use super::piles::{Piles, parts, take};
use crate::engine::{Move, Position};
use crate::games::rules::{Mention, Rules};
use crate::games::view::{Cell, Highlight, Shape, View};

/// Objects in one row of the view, so that a big pile fits a phone.
const ROW: usize = 10;

impl Rules for Piles {
    fn boxed(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn token(&self, mv: Move) -> String {
        let (pile, objects) = parts(mv);
        format!("{}{objects}", letter(pile))
    }

    fn written(&self, mv: Move) -> String {
        let (pile, objects) = parts(mv);
        format!("Pile {}: remove {objects}", letter(pile))
    }

    fn described(&self, mv: Move) -> String {
        let (pile, objects) = parts(mv);
        format!("{} ({objects} from pile {})", self.token(mv), letter(pile))
    }

    fn mention(&self, tokens: &[&str]) -> Option<Mention> {
        notation::mention(&self.counts, tokens)
    }

    fn read(&self, text: &str) -> Result<Move, String> {
        let unreadable = || format!("I can't read {text} as a move: B2 takes 2 from pile B.");
        let (pile, objects) = notation::parse(text).ok_or_else(unreadable)?;
        let name = letter(pile);
        match self.counts.get(pile) {
            None => Err(format!("There is no pile {name}.")),
            Some(0) => Err(format!("Pile {name} is empty.")),
            Some(_) if objects == 0 => Err("A move takes at least one object.".into()),
            Some(&count) if objects > count => Err(format!("Pile {name} has only {count} left.")),
            Some(_) => Ok(take(pile, objects)),
        }
    }

    /// A drawing cannot tell, and the convention draws the piles after the move.
    fn could_follow(&self, text: &str) -> bool {
        notation::parse(text).is_some_and(|(pile, objects)| pile < self.counts.len() && objects > 0)
    }

    fn picture(&self) -> String {
        self.counts
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(",")
    }

    fn heading(&self) -> Option<String> {
        Some(format!(
            "Variant: {}",
            if self.misere {
                "misère (last to take loses)"
            } else {
                "normal (last to take wins)"
            }
        ))
    }

    fn draw(&self) -> String {
        let width = self
            .counts
            .iter()
            .map(|count| count + 1)
            .max()
            .unwrap_or(0)
            .max(10);
        let pile = |(pile, &count): (usize, &usize)| {
            format!(
                "\nPile {}: {:width$}({count})",
                letter(pile),
                "|".repeat(count)
            )
        };
        format!(
            "State:{}",
            self.counts.iter().enumerate().map(pile).collect::<String>()
        )
    }

    fn view(&self, last_turn: &[Move]) -> View {
        let mut view = View::default();
        for (pile, &count) in self.counts.iter().enumerate() {
            let taken: usize = last_turn
                .iter()
                .map(|&mv| parts(mv))
                .filter(|part| part.0 == pile)
                .map(|part| part.1)
                .sum();
            // An object stands for taking it and all that lie beyond it.
            let object = |index: usize| match index < count {
                true => Cell {
                    glyph: "|".into(),
                    symbol: Some('●'),
                    play: Some(self.token(take(pile, count - index))),
                    ..Cell::default()
                },
                false => Cell {
                    shape: Shape::Space,
                    highlight: Highlight::LastMove,
                    ..Cell::default()
                },
            };
            let objects: Vec<Cell> = (0..count + taken).map(object).collect();
            for row in 0..objects.len().div_ceil(ROW).max(1) {
                view.rows.push(if row == 0 {
                    format!("{} ({count})", letter(pile))
                } else {
                    String::new()
                });
                view.cells
                    .push(objects.iter().skip(row * ROW).take(ROW).cloned().collect());
            }
        }
        view
    }

    fn prompt(&self) -> String {
        let example = self.legal_moves().first().copied().unwrap_or(take(0, 1));
        format!(
            "a pile and how many to take, such as {}",
            self.token(example)
        )
    }

    fn primer(&self) -> String {
        "A move takes one or more objects from one pile: B2 takes 2 from pile B.".into()
    }

    fn ending(&self) -> String {
        format!(
            "as taking the last object {}",
            if self.misere { "loses" } else { "wins" }
        )
    }
}
