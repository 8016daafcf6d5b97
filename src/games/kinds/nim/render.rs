//! Piles as players see them.

use super::messages::Says;
use super::notation::letter;
use super::piles::{Piles, parts, take};
use crate::engine::{Move, Rules, Side};
use crate::games::state::{Notation, Render};
use crate::games::view::{Cell, Diagram, Highlight, Shape, View};
use crate::text::Message;

/// Objects in one row of the view, so that a big pile fits a phone.
const ROW: usize = 10;

impl Render for Piles {
    fn variant_line(&self) -> Option<String> {
        let rule = if self.misere {
            "misère (last to take loses)"
        } else {
            "normal (last to take wins)"
        };
        Some(rule.into())
    }

    fn text(&self, _viewer: Option<Side>) -> String {
        let width = self
            .counts
            .iter()
            .fold(10, |width, count| width.max(count + 1));
        let mut text = String::from("State:");
        for (pile, &count) in self.counts.iter().enumerate() {
            text += &format!(
                "\nPile {}: {:width$}({count})",
                letter(pile),
                "|".repeat(count)
            );
        }
        text
    }

    fn view(&self, _viewer: Option<Side>, last_turn: &[Move]) -> View {
        let mut diagram = Diagram::default();
        for (pile, &count) in self.counts.iter().enumerate() {
            let last = last_turn.first().map(|&mv| parts(mv));
            let taken = last.filter(|last| last.0 == pile).map_or(0, |last| last.1);
            // An object stands for taking it and all that lie beyond it.
            let object = |index: usize| Cell {
                glyph: "|".into(),
                symbol: Some('●'),
                play: Some(self.token(take(pile, count - index))),
                ..Cell::default()
            };
            let gap = Cell {
                shape: Shape::Space,
                highlight: Highlight::LastMove,
                ..Cell::default()
            };
            let objects: Vec<Cell> = (0..count).map(object).chain(vec![gap; taken]).collect();
            for row in 0..objects.len().div_ceil(ROW).max(1) {
                let label = (row == 0).then(|| format!("{} ({count})", letter(pile)));
                diagram.rows.push(label.unwrap_or_default());
                diagram
                    .cells
                    .push(objects.iter().skip(row * ROW).take(ROW).cloned().collect());
            }
        }
        diagram.into()
    }

    fn prompt(&self) -> Message {
        let example = self.legal_moves().first().copied().unwrap_or(take(0, 1));
        Says::NimPrompt {
            example: self.token(example),
        }
        .into()
    }

    fn goal(&self) -> Message {
        if self.misere {
            Says::NimLastLoses
        } else {
            Says::NimLastWins
        }
        .into()
    }

    fn primer(&self) -> Message {
        Says::NimPrimer.into()
    }

    fn ending(&self) -> Message {
        self.goal()
    }
}
