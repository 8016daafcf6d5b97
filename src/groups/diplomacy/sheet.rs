//! The orders that a power has handed in for the phase in hand.

use super::rules::{Action, Order, PhaseKind, Position, Power};

pub(crate) struct Sheet<'a> {
    position: &'a Position,
    power: Power,
    /// The oldest first.
    orders: Vec<Order>,
}

impl<'a> Sheet<'a> {
    pub fn new(position: &'a Position, power: Power) -> Sheet<'a> {
        Sheet {
            position,
            power,
            orders: Vec::new(),
        }
    }

    /// Takes checked orders. Each replaces that of its province, and a build or disband too many replaces the oldest.
    pub fn add(&mut self, orders: &[Order]) {
        self.orders.retain(|old| {
            old.province().is_none() || orders.iter().all(|new| new.province() != old.province())
        });
        self.orders.extend(orders);
        let surplus = self
            .orders
            .len()
            .saturating_sub(self.position.orders_due(self.power));
        self.orders.drain(..surplus);
    }

    /// Takes from the bot's `orders` those that are still missing. One that would help a unit with something that it
    /// was not told to do becomes a hold.
    pub fn fill(&mut self, orders: &[Order]) {
        let given = self.orders.len();
        for &order in orders {
            if self.missing() > 0
                && self
                    .orders
                    .iter()
                    .all(|it| it.province() != order.province())
            {
                self.orders.push(order);
            }
        }
        let unmatched = self.unmatched();
        for order in self.orders[given..]
            .iter_mut()
            .filter(|it| unmatched.contains(it))
        {
            if let Order::Unit(_, action) = order {
                *action = Action::Hold;
            }
        }
    }

    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    /// How many more orders the phase waits for.
    pub fn missing(&self) -> usize {
        self.position.orders_due(self.power) - self.orders.len()
    }

    /// What the receipt lists. In a movement phase that is every unit, with a hold for one that has no order.
    pub fn echo(&self) -> Vec<Order> {
        if self.position.phase().kind != PhaseKind::Movement {
            return self.orders.clone();
        }
        let given = |unit| {
            self.orders
                .iter()
                .copied()
                .find(|it| it.unit() == Some(unit))
        };
        self.position
            .units_of(self.power)
            .map(|unit| given(unit).unwrap_or(Order::Unit(unit, Action::Hold)))
            .collect()
    }

    /// The supports and convoys for a unit of its own that is ordered to do something else.
    pub fn unmatched(&self) -> Vec<Order> {
        let all = self.echo();
        let is_unmatched = |order: &Order| {
            let Order::Unit(_, help) = *order else {
                return false;
            };
            all.iter().any(|other| matches!(*other, Order::Unit(unit, action) if help.helped() == Some(unit) && !help.helps(unit, action)))
        };
        all.iter().copied().filter(is_unmatched).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::groups::diplomacy::rules::tests::{checked, position, shown};

    #[test]
    fn later_orders_replace_earlier_ones() {
        let opening = Position::opening();
        let mut sheet = Sheet::new(&opening, Power::France);
        sheet.add(&checked(
            &opening,
            Power::France,
            "A PAR - BUR, A MAR S A PAR - BUR",
        ));
        assert_eq!(sheet.unmatched(), []);
        sheet.add(&checked(&opening, Power::France, "A PAR - PIC"));
        assert_eq!(
            shown(sheet.echo()),
            "F BRE H, A MAR S A PAR - BUR, A PAR - PIC"
        );
        assert_eq!(shown(sheet.unmatched()), "A MAR S A PAR - BUR");
        assert_eq!(sheet.missing(), 1);
    }

    #[test]
    fn a_build_too_many_replaces_the_oldest() {
        let winter = position("W1901A", "France: A BUR, A SPA");
        let mut sheet = Sheet::new(&winter, Power::France);
        sheet.add(&checked(&winter, Power::France, "A PAR B"));
        sheet.add(&checked(&winter, Power::France, "F BRE B"));
        assert_eq!(shown(sheet.echo()), "F BRE B");
    }

    #[test]
    fn filling_keeps_what_was_given() {
        let opening = Position::opening();
        let mut sheet = Sheet::new(&opening, Power::France);
        sheet.add(&checked(&opening, Power::France, "A PAR - GAS"));
        sheet.fill(&checked(
            &opening,
            Power::France,
            "A PAR - BUR, A MAR S A PAR - BUR, F BRE - MAO",
        ));
        assert_eq!(shown(sheet.echo()), "F BRE - MAO, A MAR H, A PAR - GAS");
    }
}
