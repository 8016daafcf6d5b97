//! Measures the reader on the texts in `tests/wording`, whose README describes the format.

use std::fmt;
use std::path::Path;

use serde::Deserialize;

use super::{Bot, Mail, Sender, played};
use crate::conversation::{Consent, Ending, Match, State};
use crate::engine::Side;
use crate::reading::Reading;

#[derive(Deserialize)]
struct Case {
    game: Option<String>,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    subject: String,
    text: String,
    expect: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    AtOnce,
    AfterYes,
    Missed,
    /// Something was changed that was not meant.
    Wrong,
}

#[derive(Default)]
struct Score(Vec<Verdict>);

impl Score {
    fn count(&self, verdicts: &[Verdict]) -> usize {
        self.0
            .iter()
            .filter(|verdict| verdicts.contains(verdict))
            .count()
    }

    fn percent(&self, verdicts: &[Verdict]) -> f64 {
        100.0 * self.count(verdicts) as f64 / self.0.len() as f64
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (at_once, after_yes) = (
            self.percent(&[Verdict::AtOnce]),
            self.percent(&[Verdict::AtOnce, Verdict::AfterYes]),
        );
        let wrong = self.count(&[Verdict::Wrong]);
        write!(
            out,
            "{} texts, {at_once:.1}% at once, {after_yes:.1}% after a yes, {wrong} wrong",
            self.0.len()
        )
    }
}

/// What has become of the game `before`, in the words of `expect`.
fn change(sender: &Sender, seated: &Mail, before: &Match) -> String {
    let after = sender.bot.game(seated).unwrap();
    let (old, new) = (&before.game.setup().moves, &after.game.setup().moves);
    match after.state {
        _ if sender.bot.store.profile(&sender.address).unwrap().consent != Consent::Given => {
            "stops".into()
        }
        _ if new.len() > old.len() => format!("plays {}", new[old.len()]),
        _ if new.len() < old.len() => "undoes".into(),
        State::Open => "nothing".into(),
        State::Over(_, Ending::Resignation) => "resigns".into(),
        other => format!("{other:?}"),
    }
}

fn new_game(bot: &Bot, answer: Option<&Mail>) -> String {
    let Some(record) = answer.and_then(|mail| bot.game(mail)) else {
        return "no game".into();
    };
    let Some((bots_side, level)) = record.bot() else {
        return "invites".into();
    };
    let side = if bots_side == Side::Second {
        "first"
    } else {
        "second"
    };
    let mut told = format!("starts {}; sender {side}", record.game.variant());
    if level != bot.config.play.level {
        told += &format!("; level {level}");
    }
    if let Some(mv) = record
        .game
        .setup()
        .moves
        .first()
        .filter(|_| side == "first")
    {
        told += &format!("; plays {mv}");
    }
    told
}

/// `expect`, with the game and the move as the bot writes them.
fn expected(case: &Case) -> String {
    let name = case.game.as_deref().or(case
        .expect
        .strip_prefix("starts ")
        .and_then(|rest| rest.split(';').next()));
    let Some(name) = name else {
        return case.expect.clone();
    };
    let game = played(name, &case.moves);
    let expect = case.expect.replace(
        &format!("starts {name}"),
        &format!("starts {}", game.variant()),
    );
    match expect.split_once("plays ") {
        Some((start, mv)) => format!(
            "{start}plays {}",
            game.notation(&game.read_turn(mv).expect(mv))
        ),
        None => expect,
    }
}

/// The verdict, and what happened at first.
fn judge(bot: &Bot, case: &Case) -> (Verdict, String) {
    let (mut sender, expect) = (bot.sender(), expected(case));
    let Some(game) = &case.game else {
        let answer = sender.send_raw(&format!("Subject: {}\n\n{}\n", case.subject, case.text));
        let happened = new_game(bot, answer.as_ref());
        let verdict = match happened.split_once("; plays ") {
            _ if happened == expect => Verdict::AtOnce,
            Some((_, mv)) if !expect.ends_with(&format!("; plays {mv}")) => Verdict::Wrong,
            _ if answer.is_some()
                && expect.starts_with(&happened)
                && new_game(bot, sender.send("yes").as_ref()) == expect =>
            {
                Verdict::AfterYes
            }
            _ => Verdict::Missed,
        };
        return (verdict, happened);
    };
    let seated = sender.seat(game, &case.moves);
    let before = bot.game(&seated).unwrap();
    let quote: String = seated
        .plain
        .lines()
        .map(|line| format!("> {line}\n"))
        .collect();
    sender.send(&format!(
        "{}\n\nOn Tue, 3 Mar 2026, PBEM Bot <bot@example.org> wrote:\n{quote}",
        case.text
    ));
    let happened = change(&sender, &seated, &before);
    let verdict = match happened.as_str() {
        _ if happened == expect => Verdict::AtOnce,
        "nothing"
            if sender.send("yes").is_some() && change(&sender, &seated, &before) == expect =>
        {
            Verdict::AfterYes
        }
        "nothing" => Verdict::Missed,
        _ => Verdict::Wrong,
    };
    (verdict, happened)
}

/// The score of each file whose name begins with `prefix`. `note` is told of each text not understood at once.
fn measure(prefix: &str, mut note: impl FnMut(String)) -> Vec<(String, Score)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/wording");
    let mut names: Vec<String> = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.retain(|name| name.starts_with(prefix));
    names.sort();
    assert!(!names.is_empty());
    let score = |name: String| {
        let (bot, mut score) = (Bot::new(), Score::default());
        for line in std::fs::read_to_string(folder.join(&name)).unwrap().lines() {
            let case: Case = serde_json::from_str(line).unwrap();
            let (verdict, happened) = judge(&bot, &case);
            if verdict != Verdict::AtOnce {
                let game = played(case.game.as_deref().unwrap_or("tic-tac-toe"), &case.moves);
                let tags = Reading::of_text(&case.text).explain(&game);
                let given = case
                    .game
                    .map_or(case.subject, |game| format!("{game}: {}", case.moves));
                note(format!(
                    "{verdict:?} [{given}] {:?}: expected {}, got {happened}\n{tags}",
                    case.text, case.expect
                ));
            }
            score.0.push(verdict);
        }
        println!("{name}: {score}");
        (name, score)
    };
    names.into_iter().map(score).collect()
}

#[test]
fn tuned_texts_play_no_wrong_move_and_nearly_all_are_understood() {
    for (name, score) in measure("tuned-", |miss| println!("{miss}")) {
        assert!(
            score.count(&[Verdict::Wrong]) == 0 && score.percent(&[Verdict::AtOnce]) >= 95.0,
            "{name}: {score}"
        );
    }
}

/// It shows only totals, so that nobody tunes on these by accident.
#[test]
fn sealed_texts_play_no_wrong_move_and_most_are_understood() {
    for (name, score) in measure("sealed-", drop) {
        let (at_once, after_yes) = if name.starts_with("sealed-en") {
            (92.0, 97.0)
        } else {
            (88.0, 95.0)
        };
        let holds = score.count(&[Verdict::Wrong]) == 0
            && score.percent(&[Verdict::AtOnce]) >= at_once
            && score.percent(&[Verdict::AtOnce, Verdict::AfterYes]) >= after_yes;
        assert!(holds, "{name}: {score}");
    }
}
