//! What holds for every game, and the means to play one.

use fastrand::Rng;

use super::*;
use crate::engine::{Budget, Level};
use crate::text::Language;

pub(super) const NAMES: [&str; 9] = [
    "Ann",
    "Bob",
    "Carol",
    "Dan",
    "Eve Adams",
    "Will",
    "Zoë",
    "Hal",
    "Ivy",
];

pub(super) fn setup(size: usize, seed: u64) -> Setup {
    Setup {
        seed: Seed(seed.to_string()),
        names: NAMES.iter().take(size).map(|it| it.to_string()).collect(),
        ..Setup::default()
    }
}

/// The order that a text surely gives.
pub(super) fn order(game: &dyn GroupRules, seat: usize, text: &str) -> Option<Order> {
    match game.read(seat, None, Text::english(text)) {
        OrderReading::Order(order, _) => Some(order),
        _ => None,
    }
}

/// Ends a phase with what each seat writes. An empty text is silence, and any other must be an order.
pub(super) fn play(game: &mut dyn GroupRules, texts: &[&str]) {
    let read = |(seat, text): (usize, &&str)| {
        (!text.is_empty())
            .then(|| order(game, seat, text).unwrap_or_else(|| panic!("no order: {text}")))
    };
    let orders: Vec<_> = texts.iter().enumerate().map(read).collect();
    game.resolve(&orders);
}

pub(super) fn words(view: &View, language: Language) -> String {
    let paragraphs = view
        .news
        .iter()
        .chain(&view.state)
        .chain([&view.order, &view.request]);
    let lines = view.headline.iter().chain(paragraphs.flatten());
    lines.map(|line| line.text(language) + "\n").collect()
}

pub(super) fn shown(game: &dyn GroupRules, seat: usize) -> String {
    words(&game.view(seat, None), Language::ENGLISH)
}

pub(super) fn stand_ins(game: &dyn GroupRules, size: usize, rng: &mut Rng) -> Vec<Option<Order>> {
    let order = |seat| {
        let is_awaited = game.awaits(seat, None);
        is_awaited.then(|| game.stand_in(seat, None, Level::Easy, Budget(&|| 1.0), rng))
    };
    (0..size).map(order).collect()
}

#[test]
fn stand_ins_finish_every_game_and_each_view_has_words_in_every_language() {
    for kind in GAMES.iter().filter(|kind| !kind.bot_fills_seats) {
        let (mut rng, mut record) = (Rng::with_seed(1), Record::default());
        record.setup = setup(7, 1);
        let mut game = (kind.start)(&record.setup);
        while game.standing(0) == SeatResult::Open {
            let orders = stand_ins(&*game, 7, &mut rng);
            let seat = orders.iter().position(Option::is_some).unwrap();
            for language in Language::all() {
                let text = words(&game.view(seat, orders[seat].as_ref()), language);
                assert!(text.lines().count() > 2 && !text.contains('{'), "{text}");
            }
            game.resolve(&orders);
            record.steps.push(RecordEntry::Orders(orders));
            assert!(record.steps.len() < 500, "{} does not end", kind.name);
        }
        assert_eq!(record.replay(kind).view(0, None), game.view(0, None));

        record.erase(Some(1), false);
        let erased = record.replay(kind);
        assert_eq!(erased.standing(0), game.standing(0), "{}", kind.name);
        assert!(!shown(&*erased, 0).contains("Bob"), "{}", kind.name);
    }
}

#[test]
fn no_text_makes_a_game_panic() {
    let pieces = [
        "VOTE",
        "Amend",
        "Points",
        "Enact",
        "Text",
        "My word",
        "Kill",
        "proposal",
        ":",
        ": ",
        "\n",
        " ",
        "é",
        "İ",
        "203",
        "-9223372036854775808",
        "Bob",
        "\"",
        ",",
        "?",
    ];
    let mut rng = Rng::with_seed(2);
    for kind in GAMES {
        let mut game = (kind.start)(&setup(7, 2));
        for _ in 0..2 {
            for _ in 0..300 {
                let text: String = (0..rng.usize(..7))
                    .filter_map(|_| rng.choice(pieces))
                    .collect();
                let (rest, _) = part_talk(kind, &text);
                if let Some(order) = order(&*game, 0, &rest) {
                    assert!(!game.view(0, Some(&order)).order.is_empty(), "{text}");
                }
            }
            game.resolve(&stand_ins(&*game, 7, &mut rng));
        }
    }
}

#[test]
fn a_labelled_order_ends_the_talk_above_it() {
    let text = "Hello\nSay: good luck\nall\nDefinition: a hat\n\nTo: Bob\npsst";
    let (rest, talk) = part_talk(&fictionary::GAME, text);
    assert_eq!(rest, "Hello\nDefinition: a hat");
    assert_eq!(
        talk,
        [
            (Audience::Table, "good luck\nall\n".to_owned()),
            (Audience::One("Bob".into()), "\npsst\n".to_owned())
        ]
    );
}

#[test]
fn a_game_is_known_by_its_names() {
    let name = |text| game_named_in(text).map(|game| game.name);
    assert_eq!(name("Let's play Werewolf!"), Some("mafia"));
    assert_eq!(name("a one-word story?"), Some("one word story"));
    assert_eq!(
        name("Juguemos al cadaver exquisito"),
        Some("exquisite corpse")
    );
    assert_eq!(name("an economic game of chess"), None);
}
