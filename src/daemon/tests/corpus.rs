//! Runs the saved mails in `tests/mail`, whose README describes the format.

use std::path::Path;

use serde::Deserialize;

use super::{Bot, Mail};
use crate::engine::Side;
use crate::referee::{Match, Status};

#[derive(Deserialize)]
struct Cases {
    case: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    file: String,
    given: String,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    threading: String,
    expect: toml::Value,
}

/// The mail with a sender of its own, and its thread's ids in place of those that it was saved with.
fn prepared(saved: &[u8], number: u32, ids: &str) -> Vec<u8> {
    let (mut mail, mut in_head, mut replaced) = (
        format!("Message-ID: <{number}@example.org>\r\n{ids}").into_bytes(),
        true,
        false,
    );
    for line in saved.split_inclusive(|&byte| byte == b'\n') {
        let lower = String::from_utf8_lossy(line).to_ascii_lowercase();
        in_head &= !lower.trim().is_empty();
        if !lower.starts_with([' ', '\t']) {
            replaced = ["message-id:", "in-reply-to:", "references:"]
                .iter()
                .any(|name| lower.starts_with(name));
        }
        let named = line
            .windows(7)
            .position(|word| word.eq_ignore_ascii_case(b"player@"))
            .filter(|_| in_head);
        match named.map(|at| line.split_at(at + 6)) {
            _ if in_head && replaced => {}
            Some((name, rest)) => mail.extend([name, number.to_string().as_bytes(), rest].concat()),
            None => mail.extend(line),
        }
    }
    mail
}

/// Every name that `cases.toml` has for what happened.
fn outcomes(before: Option<&Match>, answer: Option<&Mail>, after: Option<Match>) -> Vec<String> {
    let Some(after) = after else {
        return vec![
            if answer.is_some() {
                "no game"
            } else {
                "silence"
            }
            .into(),
        ];
    };
    let (moves, side) = (
        &after.game.setup().moves,
        after.bot().map_or(Side::First, |(side, _)| side),
    );
    let bot = after.game.facts().side(side).english();
    let told = match before.filter(|before| before.id == after.id) {
        Some(before) if before.game.setup().moves != *moves => {
            format!(
                "plays {}",
                moves
                    .get(before.game.played().len())
                    .map_or("", String::as_str)
            )
        }
        Some(before) if before.status == after.status => "unchanged".into(),
        Some(_) => after.result(None).replace("bot-won", "resigned"),
        None if after.status == Status::Invited => "invites".into(),
        None if after.game.setup().start.is_some() => format!("takes over as {bot}"),
        None if side == Side::Second && !moves.is_empty() => format!("answers {}", moves[0]),
        None => format!("starts as {bot}"),
    };
    let board = format!("board {}", after.game.state().picture().replace('/', ""));
    vec![format!("{told} in {}", after.game.variant()), told, board]
}

fn thread_headers(thread: &[String], threading: &str) -> String {
    let is_rewritten = |index: usize| threading == "player-ids" && index % 2 == 1;
    let written = |(index, id)| match is_rewritten(index) {
        true => format!(" <{index}@relay.example.net>"),
        false => format!(" <{id}>"),
    };
    let ids: Vec<String> = thread.iter().enumerate().map(written).collect();
    let references = format!("References:{}\r\n", ids.concat());
    let parent = format!("In-Reply-To:{}\r\n", ids.last().map_or("", String::as_str));
    match threading {
        "none" => String::new(),
        "references" => references,
        "in-reply-to" => parent,
        _ => references + &parent,
    }
}

/// What is amiss, if anything.
fn run(bot: &Bot, folder: &Path, case: &Case) -> Option<String> {
    let (mut sender, number) = (bot.sender(), bot.unique());
    sender.address = format!("player{number}@example.org");
    let opening = "Let's play tic-tac-toe.\n\nMove: 1";
    let last = match case.given.as_str() {
        "nothing" => None,
        "opened" => Some(sender.write(opening)),
        "finished" => [opening, "2", "4"]
            .map(|text| sender.write(text))
            .into_iter()
            .last(),
        game => Some(sender.seat(game, &case.moves)),
    };
    let before = last.and_then(|mail| bot.game(&mail));
    let saved = std::fs::read(folder.join(&case.file)).unwrap();
    let answer = bot.deliver(&prepared(
        &saved,
        number,
        &thread_headers(&sender.thread, &case.threading),
    ));
    let happened = outcomes(
        before.as_ref(),
        answer.as_ref(),
        answer.as_ref().and_then(|mail| bot.game(mail)),
    );
    let expected = case
        .expect
        .as_array()
        .map_or(std::slice::from_ref(&case.expect), Vec::as_slice);
    let is_right = expected.iter().any(|name| {
        happened
            .iter()
            .any(|outcome| name.as_str() == Some(outcome))
    });
    (!is_right).then(|| {
        format!(
            "{}: expected {}, got {}",
            folder.join(&case.file).display(),
            case.expect,
            happened[0]
        )
    })
}

#[test]
fn every_saved_mail_has_its_outcome() {
    let (bot, mut count, mut failures) = (Bot::new(), 0, Vec::new());
    let entries = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/mail")
        .read_dir()
        .unwrap();
    for folder in entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
    {
        let cases: Cases =
            toml::from_str(&std::fs::read_to_string(folder.join("cases.toml")).unwrap()).unwrap();
        count += cases.case.len();
        failures.extend(
            cases
                .case
                .iter()
                .filter_map(|case| run(&bot, &folder, case)),
        );
    }
    assert!(
        count > 300 && failures.is_empty(),
        "of {count} mails:\n{}",
        failures.join("\n")
    );
}
