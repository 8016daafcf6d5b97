//! The game as its table sees it.

use super::rules::tests::position;
use super::rules::{Position, Power};
use super::*;
use crate::groups::tests::{order, play, setup, shown, stand_ins, words};
use crate::groups::{Record, RecordEntry, Setup};
use crate::text::Language;

/// One person for each wish, and then bots.
fn table(wishes: &[&str], options: &[(&str, &str)]) -> Setup {
    let pair = |&(label, value): &(&str, &str)| (label.to_owned(), value.to_owned());
    Setup {
        bots: (wishes.len()..7).collect(),
        wishes: wishes
            .iter()
            .map(|it| [pair(&("power", it))].into())
            .collect(),
        options: options.iter().map(pair).collect(),
        ..setup(7, 1)
    }
}

fn france_and_germany() -> Diplomacy {
    Diplomacy::new(&table(&["France", "Germany"], &[]))
}

/// What the first seat has ordered after these mails.
fn after(game: &Diplomacy, mails: &[&str]) -> Option<Order> {
    mails.iter().fold(None, |own, text| {
        match game.read(0, own.as_ref(), Text::english(text)) {
            OrderReading::Order(order, _) => Some(order),
            other => panic!("{text}: {other:?}"),
        }
    })
}

fn answer(game: &Diplomacy, text: &str, language: Language) -> String {
    let (own, notes) = match game.read(0, None, Text { text, language }) {
        OrderReading::Order(order, notes) => (Some(order), notes),
        OrderReading::Refused(notes) | OrderReading::Answer(notes) => (None, notes),
        other => panic!("{text}: {other:?}"),
    };
    let lines = notes.into_iter().chain(game.view(0, own.as_ref()).order);
    lines.map(|line| line.text(language) + "\n").collect()
}

#[track_caller]
fn has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn wishes_are_met_in_the_order_of_joining() {
    let game = Diplomacy::new(&table(
        &["frankreich", "France please", "Narnia", "Russia"],
        &[],
    ));
    let mut powers = game.terms.powers.clone();
    assert_eq!([powers[0], powers[3]], [Power::France, Power::Russia]);
    powers.sort();
    assert_eq!(powers, Power::ALL);
    has(
        &shown(&game, 0),
        &[
            "Power: France\n",
            "France (Ann)",
            "Units of France: F BRE, A MAR, A PAR\n",
        ],
    );
    has(&shown(&game, 1), &["asked for France before you"]);
    has(&shown(&game, 2), &["named none of the seven"]);
}

#[test]
fn an_option_that_cannot_be_used_is_named() {
    let game = Diplomacy::new(&table(&["Italy"], &[("until", "1066"), ("press", "grey")]));
    has(
        &shown(&game, 0),
        &["no year from 1901 to 2000", "neither “none” nor “full”"],
    );
}

#[test]
fn a_phase_waits_for_every_unit_and_for_ready() {
    let game = france_and_germany();
    let awaits = |mails: &[&str]| game.awaits(0, after(&game, mails).as_ref());
    assert!(awaits(&["par-bur, mar h"]));
    assert!(!awaits(&["par-bur, mar h", "Brest holds"]));
    assert!(awaits(&["par-bur, mar h, bre h, wait"]));
    assert!(awaits(&["Please wait!", "par-bur, mar h, bre h"]));
    assert!(!awaits(&["wait", "par-bur, mar h, bre h", "I'm ready."]));
    assert!(awaits(&["ready"]));
}

#[test]
fn talk_is_no_request() {
    let game = france_and_germany();
    for text in [
        "Wait, why did you do that?",
        "Draw?",
        "No, draw your own conclusions",
        "Ready when you are",
    ] {
        assert_eq!(
            game.read(0, None, Text::english(text)),
            OrderReading::Nothing,
            "{text}"
        );
    }
}

#[test]
fn the_answer_lists_every_unit_and_names_what_it_could_not_use() {
    let game = france_and_germany();
    let text = "Hello\nA PAR - PIC\nA MAR S A PAR - BUR\nF BRE - Narnia\nA MUN - RUH";
    has(
        &answer(&game, text, Language::ENGLISH),
        &[
            "Order: F BRE H\nOrder: A MAR S A PAR - BUR\nOrder: A PAR - PIC\n",
            "“F BRE - Narnia”: no province is called “Narnia”",
            "A MUN belongs to Germany",
            "no order in “Hello”",
            "“A MAR S A PAR - BUR” helps nothing",
            "an order for F BRE,",
        ],
    );
    has(
        &answer(&game, "par-tun", Language::ENGLISH),
        &["cannot reach Tunis", "Order: A PAR H"],
    );
    has(
        &answer(&game, "options", Language::ENGLISH),
        &["F BRE H, F BRE - ENG", "A MAR S A MUN - BUR"],
    );
    assert!(answer(&game, &"par-tun\n".repeat(9000), Language::ENGLISH).len() < 3000);
}

#[test]
fn the_examples_in_every_language_are_orders() {
    let mut game = france_and_germany();
    game.position = position("S1901M", "France: A PAR, A MAR, F BRE, F ENG, A LON");
    for language in Language::all() {
        let rules = Arg::from(Says::DiplomacyRulesOfOrders).text(language);
        let examples: Vec<&str> = rules
            .split(['“', '”', '„', '«', '»'])
            .skip(1)
            .step_by(2)
            .collect();
        assert_eq!(examples.len(), 7, "{language}");
        for text in examples {
            let reading = game.read(0, None, Text { text, language });
            assert!(
                matches!(&reading, OrderReading::Order(_, notes) if notes.is_empty()),
                "{text}: {reading:?}"
            );
        }
    }
}

#[test]
fn results_give_their_reasons_and_a_retreat_its_choices() {
    let mut game = france_and_germany();
    game.position = position(
        "F1901M",
        "France: A BUR, A PAR; Germany: A MUN, A RUH, A BEL",
    );
    play(
        &mut game,
        &["bur h, par-pic", "mun-bur, ruh s mun-bur, bel-pic"],
    );
    assert_eq!(
        (game.phase().name.as_str(), game.phase().hours),
        ("F1901R", 24)
    );
    has(
        &shown(&game, 0),
        &[
            "A Munich → Burgundy — SUCCEEDS\n",
            "A Paris → Picardy — FAILS: bounced by another unit\n",
            "A Burgundy HOLD — FAILS: beaten by a stronger attack (dislodged)\n",
            "Dislodged of France: A BUR\n",
            "A BUR R GAS, A BUR R MAR, A BUR D.",
        ],
    );
    assert!(game.awaits(0, None) && !game.awaits(1, None));
    for choice in game.view(0, None).choices {
        assert!(order(&game, 0, &choice.line).is_some(), "{choice:?}");
    }
}

#[test]
fn the_bot_completes_late_orders_and_tells_only_their_owner() {
    let mut game = france_and_germany();
    let (own, rng) = (after(&game, &["par-gas, draw"]), &mut Rng::with_seed(1));
    let filled = game.stand_in(0, own.as_ref(), Level::Easy, Budget(&|| 1.0), rng);
    game.resolve(&[Some(filled)]);
    has(
        &shown(&game, 0),
        &[
            "A Paris → Gascony — SUCCEEDS",
            "I ordered for you: F BRE",
            "vote for a draw stands",
        ],
    );
    assert!(!shown(&game, 1).contains("for you") && !shown(&game, 1).contains("draw"));
}

#[test]
fn the_last_vote_ends_the_game_unless_a_bot_leads() {
    for (second, ends) in [("Russia", true), ("Germany", false)] {
        let mut game = Diplomacy::new(&table(&["France", second], &[]));
        play(&mut game, &["draw", ""]);
        let vote = order(&game, 1, "Draw.");
        assert!(
            !game.ends_early(&[]) && !game.ends_early(&[order(&game, 0, "no draw"), vote.clone()])
        );
        assert_eq!(game.ends_early(&[None, vote.clone()]), ends);
        game.resolve(&[None, vote]);
        assert_eq!(
            game.standing(0),
            if ends {
                SeatResult::Draw
            } else {
                SeatResult::Open
            }
        );
    }
}

#[test]
fn a_seat_that_the_bot_holds_has_no_vote_and_hears_nothing() {
    let mut game = Diplomacy::new(&table(&["Russia", "Germany"], &[]));
    let (votes, germany) = (
        [order(&game, 0, "draw")],
        Audience::One("Deutschland".into()),
    );
    game.leave(1);
    assert!(game.ends_early(&votes) && game.hearers(0, &germany).is_err());
    game.come_back(1);
    assert!(!game.ends_early(&votes));
    for address in [germany, Audience::One("Bob".into()), Audience::Table] {
        assert_eq!(game.hearers(0, &address), Ok(vec![1]));
    }
}

#[test]
fn without_press_the_players_are_secret_until_the_end() {
    let options = [("press", "None, please"), ("until", "Fall 1901")];
    let mut game = Diplomacy::new(&table(&["France", "Germany"], &options));
    let to = |name: &str| game.hearers(0, &Audience::One(name.into()));
    assert!(to("Germany").is_err() && to("Germany") == to("Italy"));
    play(&mut game, &["mar-spa", ""]);
    assert!(!shown(&game, 0).contains("Bob") && !shown(&game, 0).contains("bot"));
    play(&mut game, &["", ""]);
    has(
        &shown(&game, 0),
        &[
            "Germany (Bob)",
            "France gains Spain",
            "France, Russia have the most centres",
        ],
    );
    assert_eq!(
        [game.standing(0), game.standing(1)],
        [SeatResult::Draw, SeatResult::Lost]
    );
}

#[test]
fn five_years_without_a_change_are_a_draw() {
    let mut game = france_and_germany();
    play(&mut game, &["mar-spa", ""]);
    while game.standing(0) == SeatResult::Open {
        game.resolve(&[]);
    }
    assert_eq!(
        (game.standing(1), game.phase().name.as_str()),
        (SeatResult::Draw, "W1906A")
    );
}

#[test]
fn whoever_is_eliminated_is_told_once_and_holds_nothing_up() {
    let mut game = france_and_germany();
    let (units, centres) = (
        vec![(Power::Germany, "A PAR".parse().unwrap())],
        [(Power::France, "PAR".parse().unwrap())],
    );
    game.position = Position::new("F1905M".parse().unwrap(), units, &centres).unwrap();
    game.resolve(&[]);
    assert!(game.is_told(0) && order(&game, 0, "wait").is_none());
    has(&shown(&game, 0), &["no centre and no unit left"]);
    game.resolve(&[]);
    assert!(!game.is_told(0) && game.is_told(1));
}

#[test]
fn bots_play_a_game_to_its_end_and_it_is_replayed_from_its_orders() {
    let (setup, mut rng) = (table(&["Italy"], &[]), Rng::with_seed(1));
    let (mut game, mut steps) = ((GAME.start)(&setup), Vec::new());
    while game.standing(0) == SeatResult::Open {
        let orders = stand_ins(&*game, 7, &mut rng);
        game.resolve(&orders);
        steps.push(RecordEntry::Orders(orders));
    }
    let replayed = Record { setup, steps }.replay(&GAME);
    assert_eq!(replayed.view(0, None), game.view(0, None));
    for language in Language::all() {
        assert!(!words(&game.view(0, None), language).contains(['{', '$']));
    }
}
