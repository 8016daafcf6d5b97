//! The labelled lines of the convention: `Move:`, `Game:` and `Turn:`.

use super::english::{MOVE_LABEL_EXTRAS, MOVE_LABELS};
use crate::games::words::{Words, number};
use crate::mail::Incoming;

/// Lines that say something about the game, but are no prose.
const OTHER_LABELS: &str = "rules|variant|score|total|board|state|position|starting position|fen";
const MOST_GAME_IDS: usize = 10;

#[derive(Default)]
pub(super) struct Labelled<'a> {
    /// What follows the label on each `Move:` line.
    pub moves: Vec<&'a str>,
    pub turn: Option<u32>,
}

fn labelled(line: &str) -> Option<(Words, &str)> {
    line.split_once([':', '='])
        .filter(|(label, _)| label.len() <= 40)
        .map(|(label, value)| (Words::new(label), value))
}

/// `Move`, `My move`, `Move 3` and `Move (X)`, but not `Your move` or `Last move`.
fn is_move_label(label: &Words) -> bool {
    let rest = label.without(MOVE_LABEL_EXTRAS);
    Words::of(
        rest.list()
            .into_iter()
            .filter(|word| number(word).is_none()),
    )
    .is(MOVE_LABELS)
}

/// Reads the labelled lines, and blanks them.
pub(super) fn take<'a>(lines: &mut [&'a str]) -> Labelled<'a> {
    let (mut found, mut awaited) = (Labelled::default(), false);
    for line in lines
        .iter_mut()
        .filter(|line| line.contains(char::is_alphanumeric))
    {
        let parts = labelled(line);
        let after_bare_label = std::mem::take(&mut awaited);
        // Some clients run the three lines of a tapped link together.
        let counter = |value: &str| {
            value
                .rsplit(':')
                .next()?
                .trim_matches([' ', '*', '"', ','])
                .parse()
                .ok()
        };
        match parts {
            // "Move 1: e4" is a label, but "Move 7: take that!" has its move before the colon.
            Some((label, value))
                if is_move_label(&label)
                    && (label.list().iter().all(|word| number(word).is_none())
                        || value.contains(|c: char| c.is_ascii_digit())) =>
            {
                let (value, rest) = value.split_once("Game:").unwrap_or((value, ""));
                found.turn = found
                    .turn
                    .or(counter(rest).filter(|_| rest.contains("Turn:")));
                awaited = !value.contains(char::is_alphanumeric);
                found.moves.extend((!awaited).then_some(value));
            }
            Some((label, value)) if label.is("turn") && counter(value).is_some() => {
                found.turn = counter(value)
            }
            Some((label, value)) if label.is("game") && id_in(value).is_some() => {}
            Some((label, _)) if label.is(OTHER_LABELS) => {}
            None if after_bare_label => found.moves.push(line),
            _ => continue,
        }
        *line = "";
    }
    found
}

fn id_in(value: &str) -> Option<String> {
    let id = value
        .split(|c: char| !c.is_ascii_alphanumeric())
        .find(|word| !word.is_empty())?;
    (id.len() == 6 && id.contains(|c: char| c.is_ascii_digit())).then(|| id.to_ascii_lowercase())
}

/// The ids on `Game:` lines anywhere in a mail, quoted or not, in their order.
pub(crate) fn game_ids(mail: &Incoming) -> Vec<String> {
    let subject = mail.subject_line();
    let in_line = |line: &str| {
        id_in(
            line.to_ascii_lowercase()
                .replace("**", "")
                .split_once("game:")?
                .1,
        )
    };
    mail.lines
        .iter()
        .map(|line| line.text.as_str())
        .chain([subject.as_str()])
        .filter_map(in_line)
        .take(MOST_GAME_IDS)
        .collect()
}

pub(super) fn subject_move(subject: &str) -> Option<&str> {
    let lower = subject.to_ascii_lowercase();
    let at = lower.rfind("move:")?;
    let theirs = Words::new(lower.get(..at)?).ends("your|last|previous");
    subject.get(at + "move:".len()..).filter(|_| !theirs)
}
