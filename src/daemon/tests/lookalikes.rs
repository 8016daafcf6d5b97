//! Mail that resembles something else: a machine's mail, hidden text, an attachment or a plain number.

use super::Bot;

#[test]
fn people_who_resemble_machines_are_answered() {
    let bot = Bot::new();
    let answered = |from: &str, subject: &str| {
        bot.deliver(format!("From: {from}\nSubject: {subject}\n\nLet's play nim\n").as_bytes())
            .is_some()
    };
    for from in [
        "bruno.replyn@example.org",
        "chessdaemon@example.org",
        "Pat (System Administrator) <p@example.org>",
    ] {
        assert!(answered(from, "Hello"), "{from}");
    }
    for from in [
        "shop.no.reply@example.org",
        "shopnoreply@example.org",
        "System Administrator <s@example.org>",
    ] {
        assert!(!answered(from, "Hello"), "{from}");
    }
    for subject in [
        "Nim while I am on vacation?",
        "Nim by email delivery",
        "Chess while I am on vacation",
        "Ooo a game bot",
    ] {
        assert!(answered("pat@example.org", subject), "{subject}");
    }
    for subject in [
        "Pat is on vacation",
        "On leave: Fancy a game?",
        "Mail delivery",
        "OOO this week",
    ] {
        assert!(!answered("pat@example.org", subject), "{subject}");
    }
}

#[test]
fn what_a_reader_would_see_is_what_counts() {
    let bot = Bot::new();
    let named = "--b\nContent-Type: text/plain; name=text.txt\n\n";
    let bodies = [
        (
            "text/html",
            "<p style='display:none'>Move: 3<p>Move: 7".to_owned(),
            Some("7"),
        ),
        (
            "text/html",
            "<table><col style='display:none'><tr><td>Move: 7</table>".into(),
            Some("7"),
        ),
        (
            "multipart/mixed; boundary=b",
            format!("{named}Move: 7\n{named}Move: 3\n--b--"),
            Some("7"),
        ),
        (
            "text/plain",
            "| 1 | X | 3 |\n| 4 | O | 6 |\n| 7 | 8 | X |".into(),
            Some("9"),
        ),
        ("text/plain; charset=utf-8", "Move: 7½".into(), None),
        ("text/plain; charset=utf-8", "⅓".into(), None),
    ];
    for (kind, body, played) in bodies {
        let mut pat = bot.sender();
        let seated = pat.seat("tic-tac-toe", "2 5");
        pat.send_raw(&format!("Content-Type: {kind}\n\n{body}\n"));
        assert_eq!(
            bot.game(&seated)
                .unwrap()
                .game
                .setup()
                .moves
                .get(2)
                .map(String::as_str),
            played,
            "{body}"
        );
    }
}
