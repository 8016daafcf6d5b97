//! However a client quotes any of our mails, the quote alone changes nothing, and a move beside it is read.

use fastrand::Rng;

use super::{Bot, Mail};

const ATTRIBUTION: &str = "On Tue, 3 Mar 2026 at 09:04, PBEM Bot <bot@example.org> wrote:";
const HEADER_BLOCK: &str =
    "From: PBEM Bot <bot@example.org>\nSent: 3 March 2026 09:04\nTo: Pat\nSubject: Re: Hello";

fn wrapped(text: &str, width: usize) -> String {
    let wrap = |line: &str| {
        let mut lines = vec![String::new()];
        for word in line.split_inclusive(' ') {
            if lines.last().unwrap().len() + word.len() > width {
                lines.push(String::new());
            }
            *lines.last_mut().unwrap() += word;
        }
        lines.join("\n")
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

/// The content type and the body of a reply, as one of many clients would write it.
fn reply(new: &str, ours: &Mail, rng: &mut Rng) -> String {
    let plain = wrapped(&ours.plain, rng.usize(60..140));
    let marked = |mark: &str| {
        plain
            .lines()
            .map(|line| format!("{mark}{line}\n"))
            .collect::<String>()
    };
    let html = ours.html();
    let (kind, body) = match rng.u8(..11) {
        0 => (
            "plain",
            format!("{new}\n\n{}\n\n{}", wrapped(ATTRIBUTION, 45), marked("> ")),
        ),
        1 => (
            "plain",
            format!("{ATTRIBUTION}\n{}\n{new}\n\n-- \nPat, room 4", marked(">")),
        ),
        2 => (
            "plain; format=flowed",
            format!(
                "{new}\n\nSent from my iPhone 7\n\n> {ATTRIBUTION}\n{}",
                marked("> ")
            ),
        ),
        3 => (
            "plain",
            format!(
                "{new}\n\n________________\n{HEADER_BLOCK}\n\n{}",
                plain.replace('\n', "\n\n")
            ),
        ),
        4 => (
            "plain",
            format!("{new}\n\n{ATTRIBUTION}\n\n{}", marked("    ")),
        ),
        5 => ("plain", format!("{new}\n\n{plain}")),
        6 => ("plain", format!("{plain}\n\n{new}")),
        7 => (
            "plain",
            format!("-----Original Message-----\n{HEADER_BLOCK}\n\n{plain}\n\n{new}"),
        ),
        8 => (
            "html",
            format!("<div>{new}</div><blockquote type=cite>{html}</blockquote>"),
        ),
        9 => (
            "html",
            format!(
                "<p>{new}</p><hr><div>{}</div>{html}",
                HEADER_BLOCK.replace('<', "&lt;").replace('\n', "<br>")
            ),
        ),
        _ => ("html", format!("<p>{new}</p>{html}")),
    };
    format!("Content-Type: text/{kind}; charset=utf-8\n\n{body}\n")
}

#[test]
fn a_free_row_of_our_html_board_is_not_taken_for_the_key_in_an_earlier_mail() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.hears("Let's play tic-tac-toe. I'll take 1.", "7 | 8 | 9");
    let ours = pat.hears("games", "Board:");
    let html = ours.html();
    let mail = format!("Content-Type: text/html\n\n<p>7</p>{html}");
    assert!(pat.send_raw(&mail).unwrap().plain.contains("You played 7"));
}

#[test]
fn a_quote_alone_changes_nothing_and_a_move_beside_it_is_played() {
    let (bot, mut rng) = (Bot::new(), Rng::with_seed(1));
    for round in 0..250 {
        let name = [
            "tic-tac-toe",
            "5x5",
            "nim 9,9,9,9",
            "dots and boxes 3x3",
            "chess",
        ][round % 5];
        let mut sender = bot.sender();
        let mut ours = sender.hears(&format!("Let's play {name}, easy"), "Game on!");
        for _ in 0..rng.u8(..4) {
            let legal = bot.game(&ours).unwrap().game.legal_moves();
            let others = [
                "hint",
                "help",
                "undo",
                "what?",
                "stats",
                "games",
                "Move: z99",
                "resign",
            ]
            .map(String::from)
            .to_vec();
            let text = if rng.bool() {
                rng.choice(legal)
            } else {
                rng.choice(others)
            };
            // A mail that asks for nothing gets no answer once the game is over.
            ours = sender.send(&text.unwrap_or("board".into())).unwrap_or(ours);
        }
        let before = bot.game(&ours).unwrap();
        let mv = rng
            .choice(before.game.legal_moves())
            .filter(|_| before.is_open() && rng.bool());
        let mail = format!(
            "Subject: Re: Hello\n{}",
            reply(mv.as_deref().unwrap_or(""), &ours, &mut rng)
        );
        let answer = sender.send_raw(&mail);

        let after = bot.game(&ours).unwrap();
        assert_eq!(
            after
                .game
                .setup()
                .moves
                .get(before.game.setup().moves.len()),
            mv.as_ref(),
            "{mail}"
        );
        assert!(mv.is_some() || after.turn == before.turn, "{mail}");
        assert!(
            answer.is_none_or(|answer| answer.header("X-PBEM-Game") == ours.header("X-PBEM-Game")),
            "{mail}"
        );
    }
}
