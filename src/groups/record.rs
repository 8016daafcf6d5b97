//! A game as it is stored: its setup and its orders.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::annulled::Annulled;
use super::rules::{GroupGame, GroupRules, OPENING, Order, SeatResult, Setup};

/// What stands for the words of someone who has been forgotten.
const ERASED: &str = "…";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    pub setup: Setup,
    pub steps: Vec<RecordEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RecordEntry {
    /// A phase ended with these, one for each seat.
    Orders(Vec<Option<Order>>),
    Left(usize),
    Back(usize),
    Annulled,
}

impl Record {
    pub fn replay(&self, game: &GroupGame) -> Arc<dyn GroupRules> {
        let mut rules = (game.start)(&self.setup);
        for step in &self.steps {
            match step {
                _ if rules.standing(0) != SeatResult::Open => break,
                RecordEntry::Orders(orders) => rules.resolve(orders),
                RecordEntry::Left(seat) => rules.leave(*seat),
                RecordEntry::Back(seat) => rules.come_back(*seat),
                RecordEntry::Annulled => rules = Box::new(Annulled(rules)),
            }
        }
        rules.into()
    }

    pub fn has_left(&self, seat: usize) -> bool {
        let is_about =
            |step: &&RecordEntry| [RecordEntry::Left(seat), RecordEntry::Back(seat)].contains(step);
        self.steps.iter().rfind(is_about) == Some(&RecordEntry::Left(seat))
    }

    /// Takes a member's name and words out, and leaves the game as it went.
    pub fn erase(&mut self, seat: Option<usize>, is_organiser: bool) {
        if let Some((seat, name)) = seat.and_then(|it| Some((it, self.setup.names.get_mut(it)?))) {
            *name = format!("#{}", seat + 1);
        }
        let orders = self.steps.iter_mut().filter_map(|step| match step {
            RecordEntry::Orders(orders) => orders.get_mut(seat?)?.as_mut(),
            _ => None,
        });
        let opening = self.setup.options.get_mut(OPENING);
        let words = orders.map(|order| &mut order.words);
        for words in words.chain(opening.filter(|_| is_organiser)) {
            if !words.is_empty() {
                ERASED.clone_into(words);
            }
        }
    }
}
