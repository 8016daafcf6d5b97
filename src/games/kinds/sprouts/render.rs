//! The sheet as players see it.

use super::filter::{Filter, letter};
use super::messages::Says;
use super::picture;
use super::regions::{Boundary, Dot, LIVES, Region};
use super::sheet::Sheet;
use crate::engine::{Move, Side};
use crate::games::state::{Notation, Render};
use crate::games::view::{Choice, Panel, View};
use crate::text::Message;

/// More buttons than this would bury the picture.
const MOST_BUTTONS: usize = 36;
/// A pair that can be joined in more ways has one button, which is answered by a picture of each.
const MOST_WAYS: usize = 3;

impl Sheet {
    /// A button for each way to join each pair while they are few and words tell them apart, and else for each pair.
    fn buttons(&self) -> Vec<Choice> {
        let bare = |ends: [Dot; 2]| {
            Choice::from(
                Filter {
                    ends,
                    ..Filter::default()
                }
                .token(),
            )
        };
        let mut pairs = self.pairs();
        pairs.sort_by_key(|[one, other]| one == other);
        pairs.truncate(MOST_BUTTONS);
        if pairs.len() > MOST_BUTTONS / 2 {
            return pairs.into_iter().map(bare).collect();
        }
        let ways = |pair: [Dot; 2]| {
            let moves: Vec<Move> = (self.moves_between(pair).iter())
                .map(|alike| self.encode(alike[0]))
                .collect();
            if moves.len() > MOST_WAYS || moves.iter().any(|&mv| self.shortest(mv).is_exact()) {
                return vec![bare(pair)];
            }
            let choice = |mv: Move| Choice {
                label: self.described(mv),
                notation: self.token(mv),
            };
            moves.into_iter().map(choice).collect()
        };
        pairs.into_iter().flat_map(ways).collect()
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

    fn view(&self, _viewer: Option<Side>, _last_turn: &[Move]) -> View {
        View {
            panels: vec![Panel::Picture(picture::of(self))],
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
