//! Recognises our own mail coming back without quote marks, by the text that we sent.

use super::{Context, Marked, Origin, mark_all};

/// A whole line of ours with this many letters and digits is no coincidence.
const TELLING_LINE: usize = 16;
/// Nor is the beginning of one, if it is this long.
const TELLING_START: usize = 36;

/// Letters and digits only, so that wrapping, spacing and emphasis make no difference.
fn essence(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn mark(lines: &mut [Marked], context: &Context) {
    let essences: Vec<String> =
        lines.iter().map(|line| if line.is_new() { essence(&line.text) } else { String::new() }).collect();
    for sent in context.sent {
        let echoed = echoed_lines(&essences, &sent.text);
        let (Some(&first), Some(&last)) = (echoed.first(), echoed.last()) else { continue };
        // What stands between is our board in some other shape, or the sender's edit of it.
        mark_all(lines, first..last, Origin::Doubtful);
        for index in echoed {
            let above = lines.iter().enumerate().take(index).rfind(|(_, line)| !line.is_blank());
            let start = above.filter(|(_, line)| line.text.trim() == "--").map_or(index, |(at, _)| at);
            mark_all(lines, start..index + 1, Origin::Echo);
        }
    }
}

/// An echo starts at a telling line. Shorter ones, such as `Move: 5`, count only where they follow in our mail.
fn echoed_lines(essences: &[String], sent: &str) -> Vec<usize> {
    let ours: Vec<String> = sent.lines().map(essence).filter(|line| !line.is_empty()).collect();
    let whole = ours.concat();
    let ends: Vec<usize> =
        ours.iter().scan(0, |end, line| Some(*end + line.len()).inspect(|next| *end = *next)).collect();
    let (mut echoed, mut expected) = (Vec::new(), "");
    for (index, line) in essences.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        let begins = |own: &String| {
            own == line && line.len() >= TELLING_LINE || line.len() >= TELLING_START && own.starts_with(line)
        };
        let fresh_start = || {
            let (own, end) = ours.iter().zip(&ends).find(|(own, _)| begins(own))?;
            whole.get(end - own.len() + line.len()..)
        };
        // One letter or digit may be a cell of the board, or the sender's move.
        let continued = expected
            .strip_prefix(line.as_str())
            .filter(|_| line.len() > 1 || !ends.contains(&(whole.len() - expected.len())));
        if let Some(rest) = continued.or_else(fresh_start) {
            expected = rest;
            echoed.push(index);
        }
    }
    echoed
}
