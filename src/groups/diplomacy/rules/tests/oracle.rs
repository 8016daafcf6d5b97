//! Holds the adjudicator to the crate `diplomacy`, which is too slow for the search.

use std::collections::BTreeSet;

use ::diplomacy::ShortName;
use ::diplomacy::geo::{self, Map, SupplyCenter, Terrain, builder::ProvinceRegistry};
use ::diplomacy::judge::{MappedMainOrder, OrderState, Rulebook, Submission};
use fastrand::Rng;

use super::super::borders::neighbours;
use super::*;

/// Units of three powers, crowded around one sea.
fn crowd(rng: &mut Rng) -> Position {
    let region = neighbours(rng.choice(SEAS).unwrap().neighbours());
    let mut units = Vec::new();
    for province in region {
        let fitting: Vec<Unit> = Unit::all()
            .iter()
            .copied()
            .filter(|it| it.province() == province)
            .collect();
        if rng.u8(..5) > 0 {
            units.push((Power::ALL[rng.usize(..3)], rng.choice(fitting).unwrap()));
        }
    }
    Position::new(Phase::FIRST, units, &[]).unwrap()
}

/// A unit moves or holds, and others are likely to help it. The crate departs from the DATC on convoys to a neighbour
/// and on supports without a coast, so there are none of the first, and supports name the coast.
fn random_orders(position: &Position, rng: &mut Rng) -> Orders {
    let (mut open, mut orders) = (position.units().to_vec(), Orders::default());
    rng.shuffle(&mut open);
    let named = |unit: Unit| Named {
        kind: None,
        place: unit.place,
    };
    while let Some((power, unit)) = open.pop() {
        let mut goals = unit.steps().to_vec();
        if unit.kind == UnitKind::Army {
            goals.extend(
                (landings(unit.province(), position.fleets_at_sea()) - unit.reach())
                    .iter()
                    .map(Place::from),
            );
        }
        let (other, to) = (named(unit), rng.choice(goals).filter(|_| rng.u8(..6) > 0));
        let draft = to.map_or(Draft::Hold(other), |to| Draft::Move {
            unit: other,
            to,
            by_convoy: false,
        });
        orders[power as usize].push(position.check(power, draft).unwrap());
        let by_sea = to.filter(|to| !unit.reach().contains(to.province));
        open.retain(|&(power, helper)| {
            let convoy = by_sea.filter(|_| rng.u8(..8) > 0).map(|to| Draft::Convoy {
                unit: named(helper),
                other,
                to,
            });
            let support = (rng.u8(..5) < 2).then_some(Draft::Support {
                unit: named(helper),
                other,
                to,
            });
            let help = convoy
                .into_iter()
                .chain(support)
                .find_map(|draft| position.check(power, draft).ok());
            orders[power as usize].extend(help);
            help.is_none()
        });
    }
    orders
}

fn their_place(place: Place) -> String {
    let coast = place.coast.map(|it| format!("({it})")).unwrap_or_default();
    format!("{}{coast}", place.province).to_lowercase()
}

/// The crate's own standard map lacks eleven borders, such as that of Galicia and Ukraine.
fn their_map() -> Map {
    let terrain = |by_land, by_sea| match (by_land, by_sea) {
        (true, true) => Terrain::Coast,
        (true, false) => Terrain::Land,
        (false, _) => Terrain::Sea,
    };
    let mut provinces = ProvinceRegistry::default();
    for province in Provinces::all() {
        provinces
            .register(geo::Province {
                short_name: their_place(province.into()),
                supply_center: SupplyCenter::None,
            })
            .unwrap();
    }
    let places: BTreeSet<Place> = Unit::all().iter().map(|it| it.place).collect();
    let units = |place| {
        [UnitKind::Army, UnitKind::Fleet]
            .map(|kind| Some(Unit { kind, place }).filter(|it| it.can_stand()))
    };
    let mut regions = provinces.finish();
    for &place in &places {
        let coast = place
            .coast
            .map(|it| [geo::Coast::North, geo::Coast::East, geo::Coast::South][it as usize]);
        let [army, fleet] = units(place).map(|it| it.is_some());
        regions
            .register(
                &their_place(place.province.into()),
                coast,
                terrain(army, fleet),
            )
            .unwrap();
    }
    let mut borders = regions.finish();
    for (&from, &to) in places
        .iter()
        .flat_map(|from| places.range(from..).map(move |to| (from, to)))
    {
        let [army, fleet] = units(from).map(|unit| unit.is_some_and(|it| it.steps().contains(&to)));
        if army || fleet {
            borders
                .register(&their_place(from), &their_place(to), terrain(army, fleet))
                .unwrap();
        }
    }
    borders.finish()
}

fn their_order(ruling: &Ruling) -> MappedMainOrder {
    let Order::Unit(unit, action) = ruling.order else {
        unreachable!()
    };
    let name = |unit: Unit| format!("{} {}", unit.kind, their_place(unit.place));
    let action = match action {
        Action::Move { to, .. } => format!("-> {}", their_place(to)),
        Action::Support { unit, to: None } => format!("supports {}", name(unit)),
        Action::Support { unit, to: Some(to) } => {
            format!("supports {} -> {}", name(unit), their_place(to))
        }
        Action::Convoy { from, to } => format!(
            "convoys {} -> {}",
            their_place(from.into()),
            their_place(to.into())
        ),
        _ => "holds".into(),
    };
    format!("{}: {} {action}", ruling.power, name(unit))
        .parse()
        .unwrap()
}

#[test]
fn moves_and_retreats_agree_with_the_crate() {
    let (mut rng, mut dislodged, mut broken_convoys) = (Rng::with_seed(1), 0, 0);
    let map = their_map();
    for _ in 0..500 {
        let mut position = crowd(&mut rng);
        let rulings = position.play(&random_orders(&position, &mut rng));
        let orders: Vec<MappedMainOrder> = rulings.iter().map(their_order).collect();
        let submission = Submission::with_inferred_state(&map, orders.clone());
        let outcome = submission.adjudicate(Rulebook::default());
        let all = shown(
            rulings
                .iter()
                .map(|it| format!("{}: {}", it.power, it.order)),
        );
        for (ruling, order) in rulings.iter().zip(&orders) {
            if let Order::Unit(_, Action::Move { .. }) = ruling.order {
                let moves = OrderState::from(outcome.get(order).unwrap()) == OrderState::Succeeds;
                assert_eq!(ruling.failure.is_none(), moves, "{} in {all}", ruling.order);
            }
            broken_convoys += usize::from(ruling.failure == Some(Failure::NoConvoy));
        }
        // The crate overlooks a stand-off between units that are themselves dislodged.
        if rulings
            .iter()
            .any(|it| it.failure == Some(Failure::Bounced) && it.fate.is_some())
        {
            continue;
        }
        let mut theirs = BTreeSet::new();
        for (unit, places) in outcome.to_retreat_start().retreat_destinations() {
            theirs.extend(places.available().iter().map(|to| {
                (
                    unit.region.short_name().into_owned(),
                    to.short_name().into_owned(),
                )
            }));
        }
        let ours = position.dislodged().iter().flat_map(|it| {
            it.retreats
                .iter()
                .map(|&to| (their_place(it.unit.place), their_place(to)))
        });
        assert_eq!(ours.collect::<BTreeSet<_>>(), theirs, "{all}");
        dislodged += position.dislodged().len();
    }
    assert!(
        dislodged > 100 && broken_convoys > 100,
        "{dislodged} and {broken_convoys}"
    );
}
