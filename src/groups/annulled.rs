//! A game that the operator has ended. It tells no secret, since the game has had no end of its own.

use super::rules::{Audience, GroupRules, Order, OrderReading, Phase, SeatResult, Text};
use super::view::{Shared, View};
use crate::text::Arg;

#[derive(Debug)]
pub(super) struct Annulled(pub Box<dyn GroupRules>);

impl GroupRules for Annulled {
    fn phase(&self) -> Phase {
        self.0.phase()
    }

    fn standing(&self, _: usize) -> SeatResult {
        SeatResult::Abandoned
    }

    fn awaits(&self, _: usize, _: Option<&Order>) -> bool {
        false
    }

    fn read(&self, _: usize, _: Option<&Order>, _: Text) -> OrderReading {
        OrderReading::Nothing
    }

    fn resolve(&mut self, _: &[Option<Order>]) {}

    fn view(&self, _: usize, _: Option<&Order>) -> View {
        View {
            headline: Some(Shared::Annulled.into()),
            ..View::default()
        }
    }

    fn rules(&self) -> Vec<Vec<Arg>> {
        self.0.rules()
    }

    fn hearers(&self, _: usize, _: &Audience) -> Result<Vec<usize>, Arg> {
        Err(Shared::Annulled.into())
    }

    fn name(&self, seat: usize) -> String {
        self.0.name(seat)
    }

    fn leave(&mut self, _: usize) {}
}
