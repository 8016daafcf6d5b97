//! Positions and orders from short texts, for all tests of the game.

mod cases;
mod oracle;

use super::*;

/// From `France: A PAR, F BRE; Italy: A ROM`.
fn lists(text: &str) -> impl Iterator<Item = (Power, &str)> {
    text.split(';')
        .filter_map(|part| part.split_once(':'))
        .flat_map(|(power, items)| {
            items
                .split(',')
                .map(move |item| (power.trim().parse().unwrap(), item.trim()))
        })
}

/// Each power has its home centres, and the units that the items of `units` begin with.
pub(crate) fn position(phase: &str, units: &str) -> Position {
    let unit = |text: &str| {
        text.split(' ')
            .take(2)
            .collect::<Vec<_>>()
            .join(" ")
            .parse()
            .unwrap()
    };
    let homes = Power::ALL
        .into_iter()
        .flat_map(|power| power.homes().iter().map(move |it| (power, it)));
    let units = lists(units)
        .map(|(power, text)| (power, unit(text)))
        .collect();
    Position::new(phase.parse().unwrap(), units, &homes.collect::<Vec<_>>()).unwrap()
}

pub(crate) fn checked(position: &Position, power: Power, orders: &str) -> Vec<Order> {
    orders
        .split(',')
        .map(|it| position.check(power, it.parse().unwrap()).unwrap())
        .collect()
}

pub(crate) fn shown(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|it| it.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

pub(crate) fn play(position: &mut Position, text: &str) -> Vec<Ruling> {
    let mut orders = Orders::default();
    for (power, order) in lists(text) {
        orders[power as usize].extend(checked(position, power, order));
    }
    position.play(&orders)
}

/// A Spring with just the units that `orders` names.
pub(crate) fn played(orders: &str) -> (Position, Vec<Ruling>) {
    let mut position = position("S1901M", orders);
    let rulings = play(&mut position, orders);
    (position, rulings)
}
