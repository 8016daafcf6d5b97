use std::collections::HashMap;

use fastrand::Rng;

use super::vocabulary::{Meaning, entries, fold, resembling};
use super::*;
use crate::groups::diplomacy::rules::tests::{played, position, shown};
use crate::groups::diplomacy::rules::{Province, Provinces, Unit};

fn france() -> Position {
    position(
        "S1902M",
        "France: A PAR, A MAR, F MAO, F ENG, A BRE, F STP/SC; Germany: A MUN",
    )
}

#[track_caller]
fn reads(position: &Position, expected: &str, texts: &[&str]) {
    for text in texts {
        let reading = read(position, Power::France, text);
        assert_eq!(
            (shown(reading.orders).as_str(), reading.refused),
            (expected, vec![]),
            "{text}"
        );
    }
}

#[track_caller]
fn refusal(position: &Position, text: &str) -> Refusal {
    let mut reading = read(position, Power::France, text);
    assert_eq!(
        (reading.orders, reading.other_lines),
        (vec![], vec![]),
        "{text}"
    );
    reading.refused.remove(0).reason
}

#[test]
fn moves() {
    #[rustfmt::skip]
    reads(&france(), "A PAR - BUR", &[
        "A PAR - BUR", "par-bur", "a par-bur", "A Paris → Burgundy", "Paris to Burgundy.", "1. A Par -> Burg", "- A PAR–BUR",
        "Order: A PAR - BUR", "France: A. Paris => Burgandy", "Please move my army in Paris to Burgundy",
        "I'd like to move the army from Paris into Burgundy", "attack Burgundy with Paris", "Paris attacks Burgundy",
        "Paris, to Burgundy", "Let's move Paris to Burgundy", "Hi! Paris to Burgundy please. Cheers, Ann",
        "Die Armee in Paris zieht nach Burgund", "El ejército de París va a Borgoña", "París a Borgoña",
        "L'armée de Paris va en Bourgogne", "O exército de Paris vai para Borgonha", "A PAR - PIC\r\nA PAR - BUR\r\n",
    ]);
}

#[test]
fn holds_supports_and_convoys() {
    reads(
        &france(),
        "A PAR H",
        &[
            "A PAR H",
            "Paris holds",
            "hold Paris",
            "Paris to hold",
            "A Paris stays in Paris",
            "Paris hält",
        ],
    );
    reads(
        &france(),
        "A BRE S A PAR",
        &[
            "bre s par",
            "A BRE S A PAR H",
            "Brest supports Paris to hold",
            "Brest apoya a París",
        ],
    );
    #[rustfmt::skip]
    reads(&france(), "A MAR S A PAR - BUR", &[
        "mar s par-bur", "Use Marseilles to support Paris, to Burgundy", "A Marseilles SUPPORT A Paris → Burgundy", "Marseille supports the move from Paris to Burgundy",
        "support Paris to Burgundy with Marseilles", "Marseille soutient Paris vers Bourgogne", "Marseilles supports Paris's move to Burgundy",
    ]);
    reads(
        &france(),
        "A MAR S A MUN - BUR",
        &["A MAR S German A MUN - BUR"],
    );
    reads(
        &france(),
        "F ENG C A BRE - LON",
        &[
            "eng c bre-lon",
            "The English Channel convoys Brest to London",
        ],
    );
    #[rustfmt::skip]
    reads(&france(), "A BRE - LON VIA", &[
        "A BRE - LON", "A Brest → London (via convoy)", "Brest to London, by convoy", "convoy Brest to London", "A BRE - ENG - LON",
    ]);
}

#[test]
fn coasts() {
    #[rustfmt::skip]
    reads(&france(), "F MAO - SPA/NC", &[
        "mao-spa/nc", "F Mid-Atlantic Ocean → Spain (north coast)", "F MAO - Spa(nc)", "MAO-SPA-NC", "MAO - Spain (north)", "Mid Atlantic to the north coast of Spain",
    ]);
    reads(
        &france(),
        "F STP/SC - BOT",
        &[
            "stp-bot",
            "F St. Petersburg (south coast) to Gulf of Bothnia",
            "Saint-Pétersbourg - GoB",
        ],
    );
    assert_eq!(
        refusal(&france(), "mao-spa"),
        Refusal::Illegal(Illegal::WhichCoast {
            province: Province::Spa
        })
    );
}

#[test]
fn several_on_a_line() {
    reads(
        &france(),
        "A PAR - BUR, A MAR H",
        &[
            "par-bur, mar h",
            "A PAR - BUR; A MAR H;",
            "A PAR - BUR A MAR H",
            "Paris to Burgundy and Marseilles holds.",
        ],
    );
    let reading = read(&france(), Power::France, "par-bur, mar-Narnia");
    assert_eq!(
        (
            shown(reading.orders).as_str(),
            reading.refused[0].text.as_str()
        ),
        ("A PAR - BUR", "mar-Narnia")
    );
}

#[test]
fn retreats_and_adjustments() {
    let (retreat, _) = played("France: A BUR H; Germany: A MUN - BUR, A RUH S A MUN - BUR");
    reads(
        &retreat,
        "A BUR R GAS",
        &[
            "bur-gas",
            "A BUR R GAS",
            "retreat Burgundy to Gascony",
            "Burgundy retreats to Gascony",
        ],
    );
    reads(&retreat, "A BUR D", &["disband A Burgundy", "A BUR D"]);
    let winter = position("W1901A", "France: A SPA");
    reads(
        &winter,
        "F BRE B, A PAR B",
        &[
            "build F Brest, A Paris",
            "Build a fleet in Brest and an army in Paris",
            "F BRE B\nbuild Paris",
        ],
    );
    reads(&winter, "WAIVE, WAIVE", &["waive\nWaive"]);
    assert_eq!(
        refusal(&winter, "build Brest"),
        Refusal::Illegal(Illegal::WhichKind {
            province: Province::Bre
        })
    );
    assert_eq!(
        read(&winter, Power::France, "waive, waive, waive").refused[0].reason,
        Refusal::Illegal(Illegal::TooMany { due: 2 })
    );
}

#[test]
fn nothing_is_guessed() {
    let unreadable = |text| match refusal(&france(), text) {
        Refusal::Unreadable(why) => why,
        other => panic!("{text}: {other:?}"),
    };
    assert_eq!(
        unreadable("A PAR - Middle Earth"),
        Unreadable::UnknownProvince {
            name: "Middle Earth".into()
        }
    );
    assert!(
        matches!(unreadable("F ENG - Nor"), Unreadable::AmbiguousProvince { fits, .. } if fits.contains(Province::Nwy))
    );
    for text in [
        "If Munich leaves, Paris to Burgundy",
        "don't move Paris to Burgundy",
        "par-bur?",
        "should I move Paris to Burgundy",
        "par-bur or par-pic",
    ] {
        assert_eq!(unreadable(text), Unreadable::Unsure, "{text}");
    }
    for text in [
        "A PAR",
        "par bur",
        "all units hold",
        "move to Burgundy",
        "Paris storms Burgundy",
        "A MAR supports the move to Burgundy",
        "I think Paris goes to Burgundy today",
    ] {
        assert_eq!(unreadable(text), Unreadable::UnknownForm, "{text}");
    }
    assert_eq!(unreadable(&"par-bur ".repeat(3000)), Unreadable::TooLong);
    assert_eq!(
        refusal(&france(), "F PAR - BUR"),
        Refusal::Illegal(Illegal::OtherKind {
            unit: Unit::army(Province::Par)
        })
    );
}

#[test]
fn talk_is_left_alone() {
    let text = "FRANCE — SPRING 1902 ORDERS\n\nGood luck to all!\nMy plan smells of marzipan.\nParis is lovely, isn't it?\n\
                Hold on, I need a day.\nThanks for the support\nwait\nA pleasure to meet you\nRussia to win";
    let reading = read(&france(), Power::France, text);
    assert_eq!(reading.other_lines, text.lines().collect::<Vec<_>>());
}

#[test]
fn every_legal_order_is_read_back_from_both_forms() {
    let position = france();
    for order in position
        .units_of(Power::France)
        .flat_map(|it| position.legal_orders(Power::France, it.province()))
    {
        reads(
            &position,
            &order.to_string(),
            &[
                &order.to_string(),
                &order.long_form(),
                &order.to_string().to_lowercase(),
            ],
        );
    }
}

#[test]
fn no_word_has_two_meanings() {
    let mut seen = HashMap::new();
    let clashes: Vec<_> = entries()
        .filter(|(word, meaning)| {
            seen.insert(word.clone(), *meaning)
                .is_some_and(|it| it != *meaning)
        })
        .collect();
    assert_eq!(clashes, []);
}

#[test]
fn every_name_is_known_in_every_language() {
    let rows = include_str!("provinces.txt").lines();
    for (code, names) in rows.filter_map(|it| it.split_once(" |")).skip(1) {
        let token = Token::Province(code.parse().unwrap());
        for name in names
            .split(['|', ','])
            .map(str::trim)
            .filter(|it| !it.is_empty())
        {
            assert_eq!(tokens(name), [(token, 0..name.len())], "{name}");
        }
    }
}

#[test]
fn no_name_swallows_what_follows_it() {
    let count = |text: String| assert_eq!(tokens(&text).len(), 3, "{text}");
    for (name, _) in entries().filter(|it| matches!(it.1, Meaning::Province(_))) {
        ["s", "c", "to"]
            .into_iter()
            .for_each(|word| count(format!("{name} {word} par")));
    }
    for from in Provinces::all() {
        Provinces::all()
            .iter()
            .for_each(|to| count(format!("{from}-{to}")));
    }
}

#[test]
fn a_dropped_or_doubled_letter_in_a_long_name_does_no_harm() {
    for province in Provinces::all()
        .iter()
        .filter(|it| it.name().len() > 7 && !it.name().contains(' '))
    {
        let name = fold(province.name());
        for (at, times) in (1..name.len()).flat_map(|at| [(at, 0), (at, 2)]) {
            let slip = format!(
                "{}{}{}",
                &name[..at],
                name[at..=at].repeat(times),
                &name[at + 1..]
            );
            assert_eq!(resembling(&slip), province, "{slip}");
        }
    }
}

#[test]
fn a_jumble_gives_only_legal_orders() {
    let pieces = [
        "A", "a", "F", "par", "mar", "bur", "-", ".", ",", " ", " ", "s", "c", "nc", "'", "é",
        "\u{301}", "→", "st", "build", "\n", "to",
    ];
    let (position, mut rng) = (france(), Rng::with_seed(1));
    for _ in 0..500 {
        let text: String = (0..rng.usize(..12))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        for order in read(&position, Power::France, &text).orders {
            assert!(
                position
                    .legal_orders(Power::France, order.province().unwrap())
                    .contains(&order),
                "{text}"
            );
        }
    }
}
