//! Recognises our own mail coming back without quote marks, by the text that we sent.

use super::{Context, Marked, Origin, mark_all};

/// A whole line of ours with this many letters and digits is no coincidence.
const TELLING_LINE: usize = 12;
/// Nor is the beginning of one, if it is this long.
const TELLING_START: usize = 36;

/// Letters and digits only, so that wrapping, spacing and emphasis make no difference.
fn essence(text: &str) -> String {
    text.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub(super) fn mark(lines: &mut [Marked], context: &Context) {
    let essences: Vec<String> = lines
        .iter()
        .map(|line| {
            if line.is_new() {
                essence(&line.text)
            } else {
                String::new()
            }
        })
        .collect();
    let length: usize = essences.iter().map(String::len).sum();
    for sent in context.sent.iter().filter(|_| length >= TELLING_LINE) {
        // Another instance may answer our very move with the same, in the same words, but has an id of its own.
        let is_another_id = |id: &str| {
            let own = essence(id);
            let ids = lines.iter().filter(|line| line.text.starts_with("Game: "));
            ids.map(|line| essence(&line.text))
                .next()
                .is_some_and(|first| !first.starts_with(&own))
        };
        let is_others = sent
            .text
            .lines()
            .any(|line| line.starts_with("Game: ") && is_another_id(line));
        let after_move = sent
            .text
            .split_once("\nMove: ")
            .and_then(|(_, rest)| rest.split_once('\n'));
        let text = after_move
            .filter(|_| is_others)
            .map_or(sent.text.as_str(), |it| it.1);
        let echoed = echoed_lines(&essences, text);
        let (Some(&first), Some(&last)) = (echoed.first(), echoed.last()) else {
            continue;
        };
        // What stands between is our board in some other shape, or the sender's edit of it.
        mark_all(lines, first..last, Origin::Doubtful);
        for index in echoed {
            let above = lines
                .iter()
                .enumerate()
                .take(index)
                .rfind(|(_, line)| !line.is_blank());
            let start = above
                .filter(|(_, line)| line.text.trim() == "--")
                .map_or(index, |(at, _)| at);
            mark_all(lines, start..index + 1, Origin::Echo);
        }
    }
}

/// An echo is known by a telling line. Others, such as `Move: 5`, count only where they join on as in our mail.
fn echoed_lines(essences: &[String], sent: &str) -> Vec<usize> {
    let (mut whole, mut ours) = (String::new(), Vec::new());
    for line in sent.lines() {
        let own = essence(line);
        // The sender may well make the move that we made.
        ours.push((whole.len(), own.clone(), !line.starts_with("Move:")));
        whole += &own;
    }
    let telling_at = |line: &str| {
        let begins = |own: &str| {
            (own == line && line.len() >= TELLING_LINE)
                || (line.len() >= TELLING_START && own.starts_with(line))
        };
        ours.iter()
            .find(|(_, own, may_tell)| *may_tell && begins(own))
            .map(|&(at, ..)| at)
    };
    // One letter or digit is a cell or the sender's move, unless it ends a line of ours that was wrapped.
    let is_at = |line: &str, at: usize| {
        whole.get(at..).is_some_and(|rest| rest.starts_with(line))
            && (line.len() > 1 || ours.iter().all(|&(start, ..)| start != at))
    };

    let written = || {
        essences
            .iter()
            .enumerate()
            .filter(|(_, line)| !line.is_empty())
    };
    let Some((anchor, start)) =
        written().find_map(|(index, line)| Some((index, telling_at(line)?)))
    else {
        return Vec::new();
    };
    let (mut echoed, mut earliest, mut next) = (Vec::new(), start, start);
    let mut adjoins = true;
    for (index, line) in written().rev().filter(|&(index, _)| index < anchor) {
        // Away from our text, `7 | 8 | 9` is a row of a board and not of the key to the cells.
        let may_be_ours = line.len() > 1 && (adjoins || line.contains(char::is_alphabetic));
        let found = earliest
            .checked_sub(line.len())
            .filter(|&at| may_be_ours && is_at(line, at));
        adjoins = found.is_some();
        earliest = found.unwrap_or(earliest);
        echoed.extend(found.map(|_| index));
    }
    // Another instance ends its mail as we do, and may make our move. Without our opening, that line is its own.
    echoed.pop_if(|_| {
        ours.iter()
            .any(|&(at, _, may_tell)| at == earliest && !may_tell)
    });
    echoed.reverse();
    for (index, line) in written().filter(|&(index, _)| index >= anchor) {
        if let Some(at) = Some(next)
            .filter(|&at| is_at(line, at))
            .or_else(|| telling_at(line))
        {
            next = at + line.len();
            echoed.push(index);
        }
    }
    echoed
}
