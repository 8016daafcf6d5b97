//! Sprouts by mail.

use mail_parser::{MessageParser, MimeHeaders};

use super::Bot;

const RULES: &str = "Rules: https://strangerloops.com/experiments/pbem-games/sprouts.md";

#[test]
fn an_ambiguous_line_gets_a_lettered_list_and_a_letter_plays() {
    let bot = Bot::new();
    for answer in ["b", "B, please", "I'll take b", "Move: b", "the second one"] {
        let mut sender = bot.sender();
        sender.seat("sprouts", "");
        sender.hears(
            "a loop on 1",
            "a) 1-1, with 2+3 on one side\nb) 1-1, parting 2 from 3",
        );
        sender.hears("yes", "2 ways");
        sender.hears(answer, "You played 1-1, parting 2 from 3.");
    }
    let mut sender = bot.sender();
    sender.hears("Let's play sprouts.\n\nMove: 2-2", "2 ways");
    sender.hears("a", "You played 2-2, with 1+3 on one side.");
}

#[test]
fn mails_in_the_form_of_the_convention_are_read() {
    let bot = Bot::new();
    let start = "Sprouts challenge!\n\nHow many dots? (3 is standard, 2 is quick, 4+ gets complex)\n\n\
                 Starting with 3 dots:\n\n    1•      •2\n\n       •3\n\nDot status: 1(0), 2(0), 3(0)\n\nYou go first!";
    bot.sender()
        .hears(&format!("{RULES}\n\n{start}"), "Game record: ")
        .says("4(2)");
    let first = "Move: 1-2 → 4\n\n    1•---4•---•2\n\n       •3\n\nDot status: 1(1), 2(1), 3(0), 4(2)\n\nYour turn!";
    bot.sender()
        .hears(&format!("{RULES}\n\n{first}"), "Game record: 1-2 → 4, ");

    let second = "Move: 3-4 → 5\n\nDot status: 1(1), 2(1), 3(1), 4(3-DEAD), 5(2)";
    let mut sender = bot.sender();
    sender.seat("sprouts", "1-2");
    sender.hears(second, "Game record: 1-2 → 4, 3-4 → 5, ");
    bot.sender()
        .hears(&format!("{RULES}\n\n{second}"), "does not fix a position");
    bot.sender().hears(
        &format!("{RULES}\n\n{second}\nGame record: 1-2 → 4,\n3-4 → 5"),
        "Game record: 1-2 → 4, 3-4 → 5, ",
    );

    sender.seat("sprouts", "");
    sender.hears(
        "Move: 1-1 → 4 [2 | 3]\n\nDot status: 1(2), 2(0), 3(0), 4(2)",
        "You played 1-1, parting 2 from 3.",
    );
}

#[test]
fn the_html_shows_a_picture_that_is_in_the_mail() {
    let bot = Bot::new();
    let mail = bot.sender().seat("sprouts", "1-2 3-4");
    let parsed = MessageParser::default().parse(&mail.raw).unwrap();
    let picture = parsed
        .parts
        .iter()
        .find(|part| part.content_id().is_some())
        .unwrap();
    assert!(picture.contents().starts_with(b"\x89PNG") && picture.len() < 60_000);
    assert!(
        mail.html()
            .contains(&format!("src=\"cid:{}\"", picture.content_id().unwrap()))
    );
}
