//! The rack as players see it.

use super::discs::{WIDTH, column_of, fours};
use super::messages::Says;
use super::notation::cells;
use super::rack::Rack;
use crate::engine::{Move, Outcome, Rules, Side};
use crate::games::grid::CROSSES_AND_NOUGHTS;
use crate::games::messages::Common;
use crate::games::state::{Notation, Render};
use crate::games::view::{Cell, Diagram, Highlight, Shape, View};
use crate::text::Message;

fn numbers() -> Vec<String> {
    (1..=WIDTH).map(|number| number.to_string()).collect()
}

impl Render for Rack {
    fn text(&self, _viewer: Option<Side>) -> String {
        format!(
            "Board:\n{}\n{}",
            numbers().join(" "),
            self.rows(" ").join("\n")
        )
    }

    fn view(&self, _viewer: Option<Side>, last_turn: &[Move]) -> View {
        let (winning, last) = (
            fours(self.discs.other),
            last_turn.first().map(|&mv| self.top(mv)),
        );
        let cell = |cell: u64| {
            let owner = self.owner(cell);
            Cell {
                glyph: owner
                    .map_or("", |side| CROSSES_AND_NOUGHTS[side.index()])
                    .into(),
                shape: Shape::Hole,
                owner,
                highlight: if winning & cell != 0 {
                    Highlight::Winning
                } else {
                    Highlight::last_if(last == Some(cell))
                },
                play: (owner.is_none() && winning == 0)
                    .then(|| self.token(Move::at(column_of(cell)))),
                ..Cell::default()
            }
        };
        let cells: Vec<Cell> = cells().map(cell).collect();
        Diagram {
            columns: numbers(),
            cells: cells.chunks(WIDTH).map(<[Cell]>::to_vec).collect(),
            ..Diagram::default()
        }
        .into()
    }

    fn prompt(&self) -> Message {
        let open: Vec<String> = self
            .legal_moves()
            .into_iter()
            .map(|mv| self.token(mv))
            .collect();
        Says::FourPrompt {
            columns: open.join(" "),
        }
        .into()
    }

    fn goal(&self) -> Message {
        Says::FourGoal.into()
    }

    fn primer(&self) -> Message {
        Says::FourPrimer.into()
    }

    fn ending(&self) -> Message {
        match self.outcome() {
            Some(Outcome::Won(_)) => Says::FourInALine.into(),
            _ => Common::BoardFull.into(),
        }
    }
}
