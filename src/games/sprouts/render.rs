//! The sheet as players see it.

use super::filter::{Filter, letter};
use super::messages::Says;
use super::picture;
use super::regions::{Boundary, LIVES, Region};
use super::sheet::Sheet;
use crate::engine::{Move, Side};
use crate::games::state::{Notation, Render};
use crate::games::view::{Panel, View};
use crate::text::Message;

/// More buttons than this would bury the picture.
const MOST_BUTTONS: usize = 48;

impl Sheet {
    /// Every move if they are few; else those that join two boundaries in the one way there is.
    fn buttons(&self) -> Vec<String> {
        let lines = self.layout.plain_lines();
        let is_crowded = lines
            .iter()
            .flat_map(|&line| self.layout.partings(line))
            .nth(2 * MOST_BUTTONS)
            .is_some();
        let parts = |pair| {
            lines
                .iter()
                .any(|&line| self.pair(line) == pair && line.parts_its_region())
        };
        let pairs = self
            .pairs()
            .into_iter()
            .filter(|&pair| !is_crowded || !parts(pair));
        let moves = pairs.flat_map(|pair| {
            self.moves_between(pair)
                .iter()
                .map(|alike| self.encode(alike[0]))
                .collect::<Vec<_>>()
        });
        moves
            .take(MOST_BUTTONS)
            .map(|mv| self.token(mv).replace('_', " "))
            .collect()
    }
}

impl Render for Sheet {
    fn text(&self, _viewer: Option<Side>) -> String {
        let walk = |walk: &Boundary| walk.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let region = |(index, region): (usize, &Region)| {
            format!(
                "{}: {}",
                letter(index),
                region.iter().map(walk).collect::<Vec<_>>().join("; ")
            )
        };
        let status = |(dot, &lives): (usize, &u8)| {
            format!(
                "{dot}({}{})",
                LIVES - lives,
                if lives == 0 { "-DEAD" } else { "" }
            )
        };
        let statuses: Vec<String> = self
            .layout
            .lives
            .iter()
            .enumerate()
            .skip(1)
            .map(status)
            .collect();
        let record =
            (!self.record.is_empty()).then(|| format!("Game record: {}", self.record.join(", ")));
        let lines = (record.into_iter().chain(["Regions:".into()]))
            .chain(self.layout.regions.iter().enumerate().map(region))
            .chain([format!("Dot status: {}", statuses.join(", "))]);
        lines.collect::<Vec<_>>().join("\n")
    }

    fn view(&self, viewer: Option<Side>, _last_turn: &[Move]) -> View {
        View {
            panels: vec![
                Panel::Picture(picture::of(self)),
                Panel::Text(self.text(viewer)),
            ],
            other_moves: self.buttons(),
        }
    }

    fn prompt(&self) -> Message {
        let pairs = self.pairs();
        let ends = pairs
            .iter()
            .find(|[one, other]| one != other)
            .or(pairs.first());
        let example = Filter {
            ends: ends.copied().unwrap_or_default(),
            ..Filter::default()
        }
        .token();
        Says::SproutsPrompt { example }.into()
    }

    fn goal(&self) -> Message {
        Says::SproutsGoal.into()
    }

    fn primer(&self) -> Message {
        Says::SproutsPrimer.into()
    }

    fn ending(&self) -> Message {
        Says::SproutsNoLineLeft.into()
    }
}
