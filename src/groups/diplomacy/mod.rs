//! Diplomacy on the standard map: its rules, its orders as people write them, its picture, and a player.

#[cfg(any(test, feature = "tools"))]
pub(crate) mod contest;
mod entry;
mod game;
mod map;
mod player;
pub(crate) mod protocol;
mod reading;
mod requests;
mod rules;
mod says;
mod sheet;
mod terms;
#[cfg(test)]
mod tests;
mod view;

use fastrand::Rng;
use strum::VariantNames;

use super::rules::{Audience, GroupGame, GroupRules, Order, OrderReading, Phase, SeatResult, Text};
use super::view::{View, lines};
use crate::engine::{Budget, Level};
use crate::text::Arg;
use game::{Diplomacy, QUIET_YEARS};
use rules::{PhaseKind, WINNING_CENTRES};
use says::Says;

pub(super) static GAME: GroupGame = GroupGame {
    name: "diplomacy",
    title: || Says::DiplomacyTitle.into(),
    seats: 1..=7,
    options: terms::OPTIONS,
    wishes: terms::WISHES,
    labels: &[],
    bot_fills_seats: true,
    has_secrets: true,
    messages: Says::VARIANTS,
    start: |setup| Box::new(Diplomacy::new(setup)),
};

impl GroupRules for Diplomacy {
    fn phase(&self) -> Phase {
        let phase = self.position.phase();
        Phase {
            name: phase.to_string(),
            hours: match phase.kind {
                PhaseKind::Movement => 72,
                PhaseKind::Retreat | PhaseKind::Adjustment => 24,
            },
            counts_misses: true,
        }
    }

    fn standing(&self, seat: usize) -> SeatResult {
        match self.ending.map(|ending| self.winners(ending)) {
            None => SeatResult::Open,
            Some(winners) if !winners.contains(&self.power(seat)) => SeatResult::Lost,
            Some(winners) if winners.len() == 1 => SeatResult::Won,
            Some(_) => SeatResult::Draw,
        }
    }

    fn awaits(&self, seat: usize, own: Option<&Order>) -> bool {
        let entry = self.entry(seat, own);
        self.ending.is_none() && (entry.waits || entry.sheet.missing() > 0)
    }

    fn read(&self, seat: usize, own: Option<&Order>, text: Text) -> OrderReading {
        requests::read(self, seat, own, text.text)
    }

    fn resolve(&mut self, orders: &[Option<Order>]) {
        self.end_phase(orders);
    }

    fn view(&self, seat: usize, own: Option<&Order>) -> View {
        view::of(self, seat, own)
    }

    fn rules(&self) -> Vec<Vec<Arg>> {
        let talk = match self.terms.has_press {
            true => Says::DiplomacyRulesOfTalk,
            false => Says::DiplomacyNoPress,
        };
        let ending = Says::DiplomacyRulesOfEnding {
            years: QUIET_YEARS,
            last: self.terms.last_year.to_string(),
        };
        let centres = WINNING_CENTRES;
        vec![
            lines![Says::DiplomacyRules { centres }],
            lines![Says::DiplomacyRulesOfOrders],
            lines![talk],
            lines![ending],
            lines![Says::DiplomacyTrademark],
        ]
    }

    fn hearers(&self, seat: usize, address: &Audience) -> Result<Vec<usize>, Arg> {
        match address {
            _ if !self.terms.has_press => Err(Says::DiplomacyNoPress.into()),
            Audience::One(name) => match self.terms.seat_called(name)? {
                hearer if self.has_person(hearer) => Ok(vec![hearer]),
                hearer => Err(Says::DiplomacyBotIsSilent {
                    power: says::power(self.power(hearer)),
                }
                .into()),
            },
            _ => Ok(self.people().filter(|&it| it != seat).collect()),
        }
    }

    fn name(&self, seat: usize) -> String {
        match self.terms.has_press {
            true => format!("{} ({})", self.power(seat), self.terms.roster.name(seat)),
            false => self.power(seat).to_string(),
        }
    }

    fn leave(&mut self, seat: usize) {
        self.set_person(seat, false);
    }

    fn come_back(&mut self, seat: usize) {
        self.set_person(seat, true);
    }

    fn ends_early(&self, orders: &[Option<Order>]) -> bool {
        self.is_draw_agreed(orders)
    }

    /// Whoever is eliminated hears of that, and then only of the end.
    fn is_told(&self, seat: usize) -> bool {
        let before = self.last.as_ref().map(|it| &it.before);
        before.is_none_or(|it| it.survives(self.power(seat)))
    }

    fn written(&self, seat: usize, order: &Order) -> Option<String> {
        let entry = self.entry(seat, Some(order));
        let orders = view::texts(entry.sheet.orders());
        Some([orders, vec!["ready".into()]].concat().join("\n"))
    }

    fn stand_in(
        &self,
        seat: usize,
        own: Option<&Order>,
        level: Level,
        budget: Budget,
        rng: &mut Rng,
    ) -> Order {
        let mut entry = self.entry(seat, own);
        // Nobody is left to play against, so the game is played out quickly.
        let level = match self.contenders().next() {
            Some(_) => level,
            None => level.min(Level::Medium),
        };
        if entry.sheet.missing() > 0 {
            let power = self.power(seat);
            entry.fill(&player::choose(&self.position, power, level, budget, rng));
        }
        entry.stored()
    }
}
