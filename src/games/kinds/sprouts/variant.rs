//! How many dots a game begins with.

use super::messages::Says;
use super::sheet::Sheet;
use crate::games::setup::Setup;
use crate::text::Message;

pub(super) const NAME: &str = "sprouts";
pub(super) const USUAL_DOTS: usize = 3;
pub(super) const MOST_DOTS: usize = 11;

pub(super) fn id(dots: usize) -> Result<String, Message> {
    match dots {
        USUAL_DOTS => Ok(NAME.into()),
        1..=MOST_DOTS => Ok(format!("{NAME} {dots}")),
        _ => Err(Says::SproutsBadCount { most: MOST_DOTS }.into()),
    }
}

/// Only a record of its moves fixes a position, so there is no start but the opening.
pub(super) fn open(setup: &Setup) -> Option<Result<Sheet, Message>> {
    let dots = (1..=MOST_DOTS).find(|&dots| id(dots).as_ref() == Ok(&setup.variant))?;
    Some(match setup.start {
        None => Ok(Sheet::new(dots)),
        Some(_) => Err(Says::SproutsNeedsRecord.into()),
    })
}
