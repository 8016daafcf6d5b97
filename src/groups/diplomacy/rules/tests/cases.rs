use super::*;
use Province::*;

/// The orders that fail, by the unit's province, and who is dislodged.
#[track_caller]
fn rules(orders: &str, expected: &str) {
    let (_, rulings) = played(orders);
    let mut notes = Vec::new();
    for ruling in rulings {
        let province = ruling.order.province().unwrap();
        notes.extend(
            ruling
                .failure
                .filter(|&it| it != Failure::Dislodged)
                .map(|it| format!("{province} {it:?}")),
        );
        notes.extend(ruling.fate.map(|it| format!("{province} {it:?}")));
    }
    notes.sort();
    assert_eq!(shown(notes), expected);
}

fn refusal(position: &Position, power: Power, order: &str) -> Illegal {
    position.check(power, order.parse().unwrap()).unwrap_err()
}

fn unit(text: &str) -> Unit {
    text.parse().unwrap()
}

#[test]
fn support_is_cut_by_any_rival_but_its_target() {
    let attack = "Russia: A WAR - GAL, A UKR S A WAR - GAL";
    rules(
        &format!("{attack}; Austria: A GAL H, A RUM - UKR"),
        "RUM Repelled, UKR Cut, WAR Repelled",
    );
    rules(
        &format!("{attack}; Austria: A GAL - UKR"),
        "GAL Dislodged, GAL Repelled",
    );
    rules(
        &format!("{attack}, A MOS - UKR; Austria: A GAL H"),
        "GAL Dislodged, MOS OwnUnit",
    );
    rules(
        &format!("{attack}; Austria: A GAL - UKR, A RUM S A GAL - UKR, A BUD - GAL"),
        "BUD Bounced, UKR Dislodged, WAR Bounced",
    );
}

#[test]
fn no_power_helps_to_dislodge_its_own_unit() {
    rules(
        "France: A GAS H, A PAR S A SPA - GAS; Italy: A SPA - GAS",
        "SPA Repelled",
    );
    rules(
        "France: A GAS H, A PAR - GAS, A BRE S A PAR - GAS",
        "PAR OwnUnit",
    );
}

#[test]
fn a_ring_moves_unless_one_link_bounces() {
    let ring = "France: A PAR - BUR, A BUR - GAS, A GAS - PAR";
    rules(ring, "");
    rules(
        &format!("{ring}; Germany: A MUN - BUR"),
        "BUR OwnUnit, GAS OwnUnit, MUN Repelled, PAR OwnUnit",
    );
    rules(
        &format!("{ring}, A MAR S A PAR - BUR; Germany: A MUN - BUR"),
        "MUN Bounced",
    );
}

#[test]
fn neighbours_swap_only_by_a_convoy_that_is_meant() {
    rules(
        "Italy: A TUS - PIE; France: A PIE - TUS",
        "PIE Repelled, TUS Repelled",
    );
    rules(
        "Italy: A TUS - PIE, F LYO C A TUS - PIE; France: A PIE - TUS",
        "",
    );
    rules(
        "Italy: A TUS - PIE; France: A PIE - TUS, F LYO C A TUS - PIE",
        "PIE Repelled, TUS Repelled",
    );
    rules(
        "Italy: A TUS - PIE VIA; France: A PIE - TUS, F LYO C A TUS - PIE",
        "",
    );
}

#[test]
fn a_convoy_needs_one_whole_route() {
    let attack = "Italy: F NAP - TYS, F ROM S F NAP - TYS";
    rules(
        &format!("{attack}; France: A TUN - TUS, F TYS C A TUN - TUS"),
        "TUN NoConvoy, TYS Dislodged",
    );
    rules(
        &format!(
            "{attack}; France: A TUN - TUS, F TYS C A TUN - TUS, F WES C A TUN - TUS, F LYO C A TUN - TUS"
        ),
        "TYS Dislodged",
    );
    rules(
        "France: A TUN - TUS, F TYS C A TUN - ROM",
        "TUN NoConvoy, TYS Unmatched",
    );
}

#[test]
fn in_a_paradox_the_convoyed_army_does_nothing() {
    let convoy = "Turkey: A ANK - SEV, F BLA C A ANK - SEV";
    let attack = "Russia: F RUM - BLA, F SEV S F RUM - BLA";
    rules(
        &format!("{convoy}; {attack}"),
        "ANK NoConvoy, BLA Dislodged",
    );
    // Here the army would sink its own fleet by cutting one of two equal attacks on it.
    let balance = "Italy: F CON - BLA, F BUL/EC S F CON - BLA";
    rules(
        &format!("{convoy}; {attack}; {balance}"),
        "ANK NoConvoy, BLA NoConvoy, CON Repelled, RUM Repelled",
    );
}

#[test]
fn coasts_are_needed_only_where_there_is_a_choice() {
    let position = position("S1901M", "Turkey: F CON, F BLA, F BUL/SC, A SER");
    let order = |text| shown(checked(&position, Power::Turkey, text));
    assert_eq!(order("F BLA - BUL"), "F BLA - BUL/EC");
    assert_eq!(order("A SER - BUL/EC"), "A SER - BUL");
    assert_eq!(order("F BUL - GRE"), "F BUL/SC - GRE");
    assert_eq!(
        refusal(&position, Power::Turkey, "F CON - BUL"),
        Illegal::WhichCoast { province: Bul }
    );
    assert_eq!(
        refusal(&position, Power::Turkey, "F BUL - RUM"),
        Illegal::OutOfReach {
            unit: unit("F BUL/SC"),
            to: Rum.into()
        }
    );
    rules(
        "Turkey: F CON - BUL/SC, F BLA S F CON - BUL; Russia: A BUL H",
        "BUL Dislodged",
    );
    rules(
        "Turkey: F CON - BUL/SC, F BLA S F CON - BUL/EC; Russia: A BUL H",
        "BLA Unmatched, CON Repelled",
    );
}

#[test]
fn retreats_avoid_the_attacker_and_stand_offs() {
    let (mut position, _) = played(
        "Austria: A SIL H, A GAL H; Germany: A MUN - SIL, A BER S A MUN - SIL, A TYR - BOH; \
         Italy: A VIE - BOH; Russia: A UKR - GAL, A RUM S A UKR - GAL",
    );
    let choices = |province| shown(position.legal_orders(Power::Austria, province));
    assert_eq!(choices(Sil), "A SIL R PRU, A SIL R WAR, A SIL D");
    assert_eq!(choices(Gal), "A GAL R BUD, A GAL R WAR, A GAL D");
    let rulings = play(&mut position, "Austria: A SIL R WAR, A GAL - WAR");
    assert_eq!(
        rulings
            .iter()
            .filter(|it| it.fate == Some(Fate::Destroyed))
            .count(),
        2
    );
    assert_eq!(
        (
            position.units_of(Power::Austria).count(),
            position.phase().to_string()
        ),
        (0, "F1901M".into())
    );
}

#[test]
fn dislodged_units_still_make_a_stand_off() {
    let (position, _) = played(
        "Austria: A SIL - WAR, A GAL - WAR; Germany: A MUN - SIL, A BER S A MUN - SIL; \
         Russia: A UKR - GAL, A RUM S A UKR - GAL",
    );
    assert_eq!(shown(&position.dislodged()[0].retreats), "BOH, BUD, VIE");
}

#[test]
fn a_unit_without_a_retreat_is_destroyed_at_once() {
    let (position, rulings) = played("France: A POR H; Italy: A SPA - POR, F MAO S A SPA - POR");
    assert_eq!(
        (rulings[0].fate, position.phase().to_string()),
        (Some(Fate::Destroyed), "F1901M".into())
    );
}

#[test]
fn civil_disorder_takes_the_farthest_and_fleets_first() {
    let mut position = position("W1901A", "Italy: A VEN, A APU, A TUS, F TYS, A PIE, A MUN");
    let removed = play(&mut position, "").into_iter().map(|it| it.order);
    assert_eq!(shown(removed), "A MUN D, F TYS D, A APU D");
}

#[test]
fn builds_need_a_free_home_centre() {
    let position = position("W1901A", "Russia: A WAR");
    let refused = |order| refusal(&position, Power::Russia, order);
    assert_eq!(refused("A WAR B"), Illegal::HomeOccupied { province: War });
    assert_eq!(refused("A UKR B"), Illegal::NotHome { province: Ukr });
    assert_eq!(refused("F MOS B"), Illegal::FleetInland { province: Mos });
    assert_eq!(refused("F STP B"), Illegal::WhichCoast { province: Stp });
    assert_eq!(
        shown(position.legal_orders(Power::Russia, Stp)),
        "A STP B, F STP/NC B, F STP/SC B"
    );
}

#[test]
fn centres_change_hands_after_the_fall_and_eighteen_win() {
    let owners: Vec<_> = (CENTRES - War)
        .iter()
        .take(17)
        .map(|it| (Power::Italy, it))
        .collect();
    let mut position =
        Position::new(Phase::FIRST, vec![(Power::Italy, unit("A GAL"))], &owners).unwrap();
    play(&mut position, "Italy: A GAL - WAR");
    assert_eq!((position.owner(War), position.winner()), (None, None));
    play(&mut position, "");
    assert_eq!(
        (position.owner(War), position.winner()),
        (Some(Power::Italy), Some(Power::Italy))
    );
}

#[test]
fn the_long_form_names_provinces_and_coasts() {
    let position = position("S1901M", "France: F MAO, A GAS");
    let orders = checked(
        &position,
        Power::France,
        "F MAO - SPA/NC, A GAS S F MAO - SPA",
    );
    assert_eq!(
        shown(orders.into_iter().map(Order::long_form)),
        "F Mid-Atlantic Ocean → Spain (north coast), A Gascony SUPPORT F Mid-Atlantic Ocean → Spain"
    );
}
