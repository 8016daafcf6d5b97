//! The board, the orders and their adjudication, by the preferred rulings of the DATC 3.0.

mod adjudicator;
mod borders;
mod draft;
mod legal;
mod order;
mod phase;
mod play;
mod position;
mod power;
mod province;
#[cfg(test)]
pub(super) mod tests;
mod unit;

pub(super) use adjudicator::{Adjudicator, Ordered};
pub(super) use borders::{landings, routes};
pub(crate) use draft::{Draft, Named};
pub(crate) use legal::Illegal;
pub(crate) use order::{Action, Order};
pub(crate) use phase::{Phase, PhaseKind, Season};
pub(crate) use play::{Failure, Fate, Orders, Ruling};
pub(crate) use position::{Position, PositionError, WINNING_CENTRES};
pub(crate) use power::Power;
pub(crate) use province::{CENTRES, Coast, PROVINCES, Province, Provinces, SEAS};
pub(crate) use unit::{NotationError, Place, Unit, UnitKind};
