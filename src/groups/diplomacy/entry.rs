//! All that a seat has handed in for one phase, and the form in which it is stored.

use serde::{Deserialize, Serialize};

use super::rules::{Order, Position, Power};
use super::sheet::Sheet;
use crate::groups;

pub(super) struct Entry<'a> {
    pub sheet: Sheet<'a>,
    /// How many of the sheet's last orders are the bot's.
    pub filled: usize,
    pub waits: bool,
    /// A vote for a draw, or its withdrawal. `None` leaves the earlier vote standing.
    pub draw: Option<bool>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// In the short notation.
    orders: Vec<String>,
    filled: usize,
    waits: bool,
    draw: Option<bool>,
}

impl<'a> Entry<'a> {
    pub fn of(position: &'a Position, power: Power, own: Option<&groups::Order>) -> Entry<'a> {
        let stored = own.and_then(|it| serde_json::from_str::<Stored>(&it.choice).ok());
        let (stored, mut sheet) = (stored.unwrap_or_default(), Sheet::new(position, power));
        for draft in stored.orders.iter().flat_map(|it| it.parse()) {
            sheet.add(position.check(power, draft).ok().as_slice());
        }
        Entry {
            sheet,
            filled: stored.filled,
            waits: stored.waits,
            draw: stored.draw,
        }
    }

    /// Takes from the bot's `orders` those that are still missing.
    pub fn fill(&mut self, orders: &[Order]) {
        let given = self.sheet.orders().len();
        self.sheet.fill(orders);
        self.filled = self.sheet.orders().len() - given;
    }

    pub fn filled_orders(&self) -> &[Order] {
        let orders = self.sheet.orders();
        &orders[orders.len().saturating_sub(self.filled)..]
    }

    pub fn stored(&self) -> groups::Order {
        let stored = Stored {
            orders: self.sheet.orders().iter().map(Order::to_string).collect(),
            filled: self.filled,
            waits: self.waits,
            draw: self.draw,
        };
        groups::Order::choice(serde_json::to_string(&stored).unwrap_or_default())
    }
}
