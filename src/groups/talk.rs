//! Parts what stands below `Say:` and `To:` from the rest of a mail.

use super::labels;
use super::rules::{Audience, GroupGame};

/// The rest, and each piece of talk. Talk runs on to the next label of talk or of an order.
pub(crate) fn part_talk(game: &GroupGame, text: &str) -> (String, Vec<(Audience, String)>) {
    let (mut rest, mut talk) = (String::new(), Vec::<(Audience, String)>::new());
    let mut is_talk = false;
    for mut line in text.lines() {
        match labels::split(line) {
            Some((label, value)) if label == "say" => {
                talk.push((Audience::Table, String::new()));
                (is_talk, line) = (true, value);
            }
            Some((label, value)) if label == "to" => {
                // One word more is likelier to be a second name.
                let parts = value
                    .split_once([',', ':', '—', '–'])
                    .or(value.split_once(" - "));
                let parts = parts.filter(|(_, words)| words.trim().contains(' '));
                let (name, words) = parts.unwrap_or((value, ""));
                talk.push((Audience::One(name.trim().to_owned()), String::new()));
                (is_talk, line) = (true, words.trim());
            }
            Some((label, _)) if game.labels.iter().any(|own| labels::is(&label, own)) => {
                is_talk = false;
            }
            _ => {}
        }
        match talk.last_mut().filter(|_| is_talk) {
            Some((_, words)) => words.extend([line, "\n"]),
            None => rest.extend([line, "\n"]),
        }
    }
    (rest.trim().to_owned(), talk)
}
