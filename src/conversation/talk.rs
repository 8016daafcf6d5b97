//! A person's words, on their way to the opponent.

use super::context::Context;
use super::playing::arrangement;
use super::response::{Outcome, Response, Step};
use crate::games::Game;
use crate::mail::mailbox;
use crate::referee::{Action, Ledger, SeatId};
use crate::text::{Language, words};

const LONGEST_REMARK: usize = 1_000;
/// The part of our message ids before the `@` is longer than this, and no person's is.
const LONGEST_MAILBOX_NAME: usize = 24;

/// Leaves what the sender wrote for their opponent, if there is a person to read it.
pub(super) fn pass_on(cx: Context, ledger: &mut Ledger, seat: SeatId) -> Step {
    let Some(words) = remark(cx, ledger, seat) else {
        return Ok(Response::default());
    };
    ledger.apply(seat, Action::Say(words))?;
    Ok(Response::of(Outcome::PassedOn))
}

fn remark(cx: Context, ledger: &Ledger, seat: SeatId) -> Option<String> {
    let (case, game) = (cx.case, &ledger.record(seat).game);
    let (own, reader) = (ledger.person(seat)?, ledger.person(seat.other())?);
    let has_a_copy = case
        .other_readers()
        .any(|address| mailbox(address) == reader.player.key);
    // Words beside a fleet may give it away.
    if cx.intent.meaning.is_lone
        || has_a_copy
        || reader.id.is_empty()
        || arrangement(case.reading, game, true).is_some()
    {
        return None;
    }
    let is_secret = |word: &str| {
        let is_message_id = word
            .split_once('@')
            .is_some_and(|(name, _)| name.len() > LONGEST_MAILBOX_NAME);
        let word = word.to_lowercase();
        is_message_id
            || word.contains(&own.id)
            || case
                .records
                .named
                .iter()
                .any(|id| id.len() > 5 && word.contains(id))
    };
    let language = cx.language().unwrap_or(case.settings.language);
    let text: String = case
        .reading
        .remark(game)
        .chars()
        .take(LONGEST_REMARK)
        .collect();
    let lines = text.lines().map(|line| {
        let kept: Vec<&str> = line
            .split_whitespace()
            .filter(|word| !is_secret(word))
            .collect();
        if game.facts().has_secrets {
            without_cells(&kept, game, language)
        } else {
            kept
        }
        .join(" ")
    });
    let lines: Vec<String> = lines.filter(|line| !line.is_empty()).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// Where there are secrets, a cell in a remark is as likely to be where a ship lies.
fn without_cells<'a>(line: &[&'a str], game: &Game, language: Language) -> Vec<&'a str> {
    let has_cell = |text: &str| {
        let words = words(text, language);
        (0..words.len()).any(|at| {
            game.mention(&words[at..])
                .is_some_and(|it| it.notation.is_some())
        })
    };
    let mut kept = line.to_vec();
    // The shortest runs go first, as a cell may be spelt in several words: "row 5, column E".
    for length in 1..=6 {
        while let Some(at) = kept
            .windows(length)
            .position(|run| has_cell(&run.join(" ")))
        {
            kept.drain(at..at + length);
        }
    }
    kept
}
