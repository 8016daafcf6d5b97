//! The bot as a seat: it answers each offer and each move at once.

use super::action::Action;
use super::matches::{Match, Offer};
use super::search::{Search, Searches};
use crate::engine::Side;

/// What the bot does next in this match, and on which side.
pub(crate) fn bots_action(
    record: &Match,
    searches: &Searches,
) -> Result<Option<(Side, Action)>, Box<Search>> {
    for side in Side::BOTH {
        let Some(level) = record.level(side) else {
            continue;
        };
        let action = match record.offers.open_to(side) {
            Some(Offer::Draw) if !searches.accepts_draw(&record.game, side)? => Action::Decline,
            Some(_) => Action::Accept,
            None if record.is_to_move(side) => Action::exact(searches.turn(&record.game, level)?),
            None => continue,
        };
        return Ok(Some((side, action)));
    }
    Ok(None)
}
