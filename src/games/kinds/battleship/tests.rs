use fastrand::Rng;

use super::battle::{Action, Battle, deal};
use super::chart::{Chart, ShotResult};
use super::fleet::Fleet;
use super::sea::{Cells, SEAS, each, with_corners, with_sides};
use crate::engine::{Player, Rules, Style};

fn dealt(sea: usize, rng: &mut Rng) -> Fleet {
    Fleet::dealt(SEAS[sea], &[(); 24].map(|()| rng.u8(..)))
}

#[test]
fn the_commitment_is_the_sha_256_of_the_line() {
    let line = "battleship 10x10 Carrier:A1h Battleship:C3v Cruiser:E5h Submarine:J1v Destroyer:A9h \
                salt:00112233445566778899aabbccddeeff";
    let fleet = Fleet::from_line(SEAS[0], line).unwrap();
    assert_eq!(fleet.line(SEAS[0]), line);
    assert_eq!(
        fleet.commitment(SEAS[0]),
        "93aa42bf72acff8fb4651b7090bb668b34b7214af94cbc07bcc049e549e41008"
    );
}

#[test]
fn dealt_ships_have_no_contact_and_a_salt_of_128_bits() {
    let mut rng = Rng::with_seed(1);
    for fleet in (0..200).map(|count| dealt(count % 2, &mut rng)) {
        let all: Cells = fleet.ships.iter().sum();
        assert!(
            fleet
                .ships
                .iter()
                .all(|&ship| with_corners(ship) & all == ship)
        );
        assert_eq!(fleet.salt.len(), 32);
    }
}

/// On the small board every fleet can be listed, and asked what it would answer.
#[test]
fn an_answer_is_refused_exactly_when_no_fleet_gives_it() {
    let (sea, mut rng) = (SEAS[1], Rng::with_seed(2));
    let (long, short) = (sea.placements(3), sea.placements(2));
    let mut all = Vec::new();
    for (&one, &two) in long
        .iter()
        .flat_map(|one| short.iter().map(move |two| (one, two)))
    {
        let apart =
            |&&three: &&Cells| with_sides(one) & (two | three) == 0 && with_sides(two) & three == 0;
        all.extend(short.iter().filter(apart).map(|&three| [one, two, three]));
    }
    for _ in 0..40 {
        let (mut fleets, mut chart) = (all.clone(), Chart::new(sea));
        while !chart.is_cleared() {
            let cell = rng
                .choice(each(chart.unknown()).collect::<Vec<_>>())
                .unwrap();
            let answer = |fleet: &[Cells; 3]| match fleet.iter().find(|&ship| ship >> cell & 1 == 1)
            {
                Some(ship) if ship & !chart.hits == 1 << cell => {
                    ShotResult::Sunk(ship.count_ones() as usize)
                }
                Some(_) => ShotResult::Hit,
                None => ShotResult::Miss,
            };
            for given in [
                ShotResult::Miss,
                ShotResult::Hit,
                ShotResult::Sunk(1),
                ShotResult::Sunk(2),
                ShotResult::Sunk(3),
            ] {
                let is_possible = fleets.iter().any(|fleet| answer(fleet) == given);
                assert_eq!(
                    chart.clone().with(cell, given).any_fleet().is_some(),
                    is_possible
                );
            }
            let given = answer(rng.choice(&fleets).unwrap());
            fleets.retain(|fleet| answer(fleet) == given);
            chart = chart.with(cell, given);
        }
    }
}

#[test]
fn each_style_needs_fewer_shots_than_the_one_below() {
    let mut rng = Rng::with_seed(3);
    let shots = [Style::Guess, Style::Glance, Style::Look, Style::Full].map(|style| {
        let mut shots = 0;
        for _ in 0..30 {
            let fleet = Some(dealt(0, &mut rng));
            let mut battle = Battle::new(SEAS[0], &deal(SEAS[0], &[fleet.clone(), fleet]));
            while let Some(mv) = battle.charts[0].choose(style, &mut rng, &mut || true) {
                assert!(matches!(mv.into(), Action::Shoot(cell) if battle.charts[0].unknown() >> cell & 1 == 1));
                (0..2).for_each(|_| battle.play(mv));
                shots += 1;
            }
            assert!(battle.outcome().is_some());
        }
        shots
    });
    assert!(shots.is_sorted_by(|more, fewer| more > fewer), "{shots:?}");
}
