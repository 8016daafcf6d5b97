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

use strum::VariantNames;

use super::drawing::Drawing;
use super::kind::{Facts, Kind, Opened, RulesLine, Setup};
use super::state::State;
use crate::engine::Player;
use crate::text::{Message, Tag, Word};
use messages::Says;
use sheet::Sheet;

const NAME: &str = "sprouts";
const USUAL_DOTS: usize = 3;
const MOST_DOTS: usize = 11;

pub(super) struct Sprouts;

fn id(dots: usize) -> Result<String, Message> {
    match dots {
        USUAL_DOTS => Ok(NAME.into()),
        1..=MOST_DOTS => Ok(format!("{NAME} {dots}")),
        _ => Err(Says::SproutsBadCount { most: MOST_DOTS }.into()),
    }
}

/// Only a record of its moves fixes a position, so there is no start but the opening.
fn open(setup: &Setup) -> Option<Result<Sheet, Message>> {
    let dots = (1..=MOST_DOTS).find(|&dots| id(dots).as_ref() == Ok(&setup.variant))?;
    Some(match setup.start {
        None => Ok(Sheet::new(dots)),
        Some(_) => Err(Says::SproutsNeedsRecord.into()),
    })
}

impl Kind for Sprouts {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &[NAME],
            title: "Sprouts",
            rules: RulesLine::Page(NAME),
            usual: &[NAME],
            examples: &["sprouts 5"],
            messages: Says::VARIANTS,
            ..Facts::USUAL
        }
    }

    /// "4 dots", or "sprouts 4" unless that begins a move.
    fn variant(&self, words: &[Word]) -> Result<String, Message> {
        let counted = |(at, word): (usize, &Word)| {
            let (before, after) = (
                words[..at].iter().rfind(|it| !it.is(Tag::With)),
                words.get(at + 1),
            );
            let is_named = before.is_some_and(|it| it.means("games", NAME))
                && after.is_none_or(|it| !it.is(Tag::To | Tag::Unit));
            word.number
                .filter(|_| is_named || after.is_some_and(|it| it.means("lines", "dot")))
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

impl State for Sheet {
    fn boxed(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }
}
