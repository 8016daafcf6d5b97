//! Reads an IMAP command as a flat list of words, and sets of numbers.

use std::io;

use super::wire::{LARGEST_MAIL, Wire};

const MOST_WORDS: usize = 10_000;

/// Strings lose their quotes and lists their parentheses. `BODY[HEADER.FIELDS (A B)]<0.9>` stays one word.
pub(super) async fn command(wire: &mut Wire) -> io::Result<Vec<Vec<u8>>> {
    let mut words = Vec::new();
    loop {
        let line = wire.line().await?;
        let literal = line
            .strip_suffix('}')
            .and_then(|rest| rest.rsplit_once('{'));
        let literal = literal.and_then(|(text, size)| {
            Some((
                text,
                size.trim_end_matches('+').parse::<usize>().ok()?,
                size.ends_with('+'),
            ))
        });
        words.extend(
            split(literal.map_or(&line, |(text, ..)| text))
                .into_iter()
                .map(String::into_bytes),
        );
        let Some((_, size, unasked)) = literal else {
            return Ok(words);
        };
        if words.len() > MOST_WORDS
            || size > LARGEST_MAIL.saturating_sub(words.iter().map(Vec::len).sum())
        {
            return Err(io::ErrorKind::InvalidData.into());
        }
        if !unasked {
            wire.say("+ Go on").await?;
        }
        words.push(wire.bytes(size).await?);
    }
}

fn split(text: &str) -> Vec<String> {
    let (mut words, mut word) = (Vec::new(), None::<String>);
    let (mut quoted, mut escaped, mut in_brackets) = (false, false, false);
    for c in text.chars() {
        match c {
            '\\' if quoted && !escaped => {}
            '"' if !escaped && !in_brackets => {
                quoted = !quoted;
                word.get_or_insert_default();
            }
            ' ' | '(' | ')' if !quoted && !in_brackets => words.extend(word.take()),
            _ => {
                in_brackets = !quoted && (c == '[' || in_brackets && c != ']');
                word.get_or_insert_default().push(c);
            }
        }
        escaped = c == '\\' && quoted && !escaped;
    }
    words.into_iter().chain(word).take(MOST_WORDS).collect()
}

/// Whether `number` is in a set such as `1:3,7:*`, where `*` is `last`. `None` if `set` is no set.
pub(super) fn contains(set: &str, number: u32, last: u32) -> Option<bool> {
    let value = |text: &str| {
        if text == "*" {
            Some(last)
        } else {
            text.parse().ok()
        }
    };
    set.split(',').try_fold(false, |found, range| {
        let (from, to) = range.split_once(':').unwrap_or((range, range));
        let (from, to) = (value(from)?, value(to)?);
        Some(found || (from.min(to)..=from.max(to)).contains(&number))
    })
}
