//! Runs the saved mails in `tests/mail`, whose README describes the format.

use std::path::Path;

use serde::Deserialize;

use super::{Desk, Letter, Match, Status, unique};
use crate::engine::Side;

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
    #[serde(default)]
    known_miss: bool,
}

/// The mail with a sender of its own, and its thread's ids in place of those that it was saved with.
fn prepared(saved: &[u8], number: u32, ids: &str) -> Vec<u8> {
    let (mut mail, mut in_head, mut replaced) = (
        format!("Message-ID: <{}@example.org>\r\n{ids}", unique()).into_bytes(),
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
fn outcomes(before: Option<&Match>, answer: Option<(&Letter, Option<Match>)>) -> Vec<String> {
    let Some((_, game)) = answer else {
        return vec!["silence".into()];
    };
    let Some(after) = game else {
        return vec!["no game".into()];
    };
    let (moves, bot) = (after.game.moves(), after.game.side_name(after.bot));
    let telling = match before.filter(|before| before.id == after.id) {
        Some(before) if before.game.moves() != moves => {
            format!(
                "plays {}",
                moves
                    .get(before.game.moves().len())
                    .map_or("", String::as_str)
            )
        }
        Some(before) if before.status == after.status => "unchanged".into(),
        Some(_) => if after.status == Status::BotWon {
            "resigned"
        } else {
            after.status.name()
        }
        .into(),
        None if after.game.start().is_some() => format!("takes over as {bot}"),
        None if after.bot == Side::Second && !moves.is_empty() => format!("answers {}", moves[0]),
        None => format!("starts as {bot}"),
    };
    vec![
        format!("{telling} in {}", after.game.variant()),
        telling,
        format!("board {}", after.game.rules().picture().replace('/', "")),
    ]
}

fn run(desk: &Desk, folder: &Path, case: &Case) -> Option<String> {
    let (mut sender, number) = (desk.sender(), unique());
    sender.address = format!("player{number}@example.org");
    let opening = "Let's play tic-tac-toe.\n\nMove: 1";
    let last = match case.given.as_str() {
        "nothing" => None,
        "opened" => sender.send(opening),
        "finished" => [opening, "2", "4"]
            .map(|text| sender.send(text))
            .into_iter()
            .last()
            .flatten(),
        game => Some(sender.seat(game, &case.moves)),
    };
    let before = last.and_then(|letter| desk.game(&letter));

    let rewritten = |(index, id): (usize, &String)| {
        format!(
            " <{}{id}>",
            if case.threading == "player-ids" && index % 2 == 1 {
                "relay-"
            } else {
                ""
            }
        )
    };
    let ids: Vec<String> = sender.thread.iter().enumerate().map(rewritten).collect();
    let (references, parent) = (
        format!("References:{}\r\n", ids.concat()),
        format!("In-Reply-To:{}\r\n", ids.last().map_or("", String::as_str)),
    );
    let ids = match case.threading.as_str() {
        "none" => String::new(),
        "references" => references,
        "in-reply-to" => parent,
        _ => references + &parent,
    };
    let letter = desk.deliver(&prepared(
        &std::fs::read(folder.join(&case.file)).unwrap(),
        number,
        &ids,
    ));
    let happened = outcomes(
        before.as_ref(),
        letter.as_ref().map(|letter| (letter, desk.game(letter))),
    );
    let expected = case
        .expect
        .as_array()
        .map_or(std::slice::from_ref(&case.expect), Vec::as_slice);
    let right = expected.iter().any(|name| {
        happened
            .iter()
            .any(|outcome| name.as_str() == Some(outcome))
    });
    // A known miss must still ask rather than guess, and loses its mark once it is mended.
    let as_recorded = if case.known_miss {
        !right && happened[1] == "unchanged"
    } else {
        right
    };
    (!as_recorded).then(|| {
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
    let (desk, mut count, mut missed, mut failures) = (Desk::new(), 0, 0, Vec::new());
    let folders = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mail"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir()) {
        let cases: Cases =
            toml::from_str(&std::fs::read_to_string(folder.join("cases.toml")).unwrap()).unwrap();
        count += cases.case.len();
        missed += cases.case.iter().filter(|case| case.known_miss).count();
        failures.extend(
            cases
                .case
                .iter()
                .filter_map(|case| run(&desk, &folder, case)),
        );
    }
    println!("{count} mails, of which {missed} are known misses");
    assert!(
        count > 600 && failures.is_empty(),
        "{}",
        failures.join("\n")
    );
}
