use super::*;
use crate::groups::diplomacy::contest::{Contestant, contest};
use crate::groups::diplomacy::rules::tests::{checked, play, position, shown};
use crate::groups::diplomacy::rules::{Action, Province};
use crate::groups::diplomacy::sheet::Sheet;

fn counted(
    position: &Position,
    power: Power,
    level: Level,
    polls: u32,
    rng: &mut Rng,
) -> Vec<Order> {
    let level = Some(level);
    Contestant { level, polls }.orders(position, power, rng)
}

fn best(position: &Position, power: Power) -> String {
    shown(counted(
        position,
        power,
        Level::Hard,
        100,
        &mut Rng::with_seed(1),
    ))
}

#[test]
fn every_level_gives_all_orders_that_are_due_and_only_legal_ones() {
    let (mut position, mut rng) = (Position::opening(), Rng::with_seed(1));
    while position.phase().year < 1909 && position.winner().is_none() {
        let orders = Power::ALL.map(|power| {
            let level = [Level::Easy, Level::Medium, Level::Hard][power as usize % 3];
            let orders = counted(&position, power, level, rng.u32(1..12), &mut rng);
            let mut sheet = Sheet::new(&position, power);
            for &order in &orders {
                assert_eq!(checked(&position, power, &order.to_string()), [order]);
                sheet.add(&[order]);
            }
            assert_eq!(
                (sheet.missing(), sheet.orders(), sheet.unmatched()),
                (0, &orders[..], vec![])
            );
            orders
        });
        position.play(&orders);
    }
}

#[test]
fn a_beginner_leaves_no_unit_idle() {
    for (seed, power) in (0..70).zip(Power::ALL.into_iter().cycle()) {
        let orders = counted(
            &Position::opening(),
            power,
            Level::Easy,
            1,
            &mut Rng::with_seed(seed),
        );
        // The two powers whose home centres touch may guard them.
        let is_idle = |order: &Order| matches!(order, Order::Unit(unit, Action::Hold) if !(Province::Ven | Province::Tri).contains(unit.province()));
        assert!(!orders.iter().any(is_idle), "{}", shown(orders));
    }
}

#[test]
fn it_convoys_to_a_centre() {
    let orders = best(
        &position("F1901M", "England: A WAL, F ENG, F PIC; France: A BRE"),
        Power::England,
    );
    let mut after = position("F1901M", "England: A WAL, F ENG, F PIC; France: A BRE");
    play(&mut after, &format!("England: {orders}"));
    assert!(
        orders.contains(" C A WAL") && after.centres(Power::England).len() > 3,
        "{orders}"
    );
}

#[test]
fn it_takes_a_held_centre_with_support() {
    let orders = best(
        &position("F1901M", "England: A WAL, A YOR; France: A LON"),
        Power::England,
    );
    assert!(
        orders.contains(" S ") && orders.matches("- LON").count() == 2,
        "{orders}"
    );
}

#[test]
fn it_retreats_into_a_centre() {
    let mut position = position("F1901M", "France: A BUR; Germany: A MUN, A RUH");
    play(&mut position, "Germany: A MUN - BUR, A RUH S A MUN - BUR");
    assert_eq!(best(&position, Power::France), "A BUR R BEL");
}

#[test]
fn it_beats_six_simple_players() {
    let [hard, simple] = [Some(Level::Hard), None].map(|level| Contestant { level, polls: 40 });
    let tally = contest(hard, simple, 7, 1);
    assert!(tally.wins >= 4, "{tally}");
}
