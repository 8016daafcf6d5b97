//! Lines as running prose: no markup, links, list numbers or emoticons, and wrapped lines joined again.

use super::english::DANGLING;
use crate::conversation::new_text::FULL_LINE;
use crate::games::words::Words;

/// Far more than anyone writes about a move; it bounds the work of reading.
const LONGEST_PROSE: usize = 16 << 10;
const EMOTICONS: [&str; 11] = [
    "<3", ":3", ":-3", ";3", "=3", "x3", "8-)", "8-D", "8D", "</3", "o7",
];

pub(super) fn of(lines: &[&str]) -> String {
    let is_list = lines
        .iter()
        .filter(|line| after_list_number(line).is_some())
        .count()
        > 1;
    let (mut prose, mut runs_on) = (String::new(), false);
    for &line in lines {
        // Bars belong to tables, boards and business cards.
        let line = if line.contains(['|', '│']) {
            ""
        } else {
            line
        };
        let item = after_list_number(line).filter(|_| is_list);
        let text = plain(item.unwrap_or(line));
        if prose.len() + text.len() > LONGEST_PROSE {
            // What is cut off might take back all that was said.
            return prose + "\nwait";
        }
        prose.push(if runs_on && item.is_none() && !text.is_empty() {
            ' '
        } else {
            '\n'
        });
        prose.push_str(&text);
        let unfinished = text.ends_with(|c: char| c.is_alphanumeric() || c == ',');
        runs_on = unfinished
            && (line.len() >= FULL_LINE && line.len() < 100 || Words::new(&text).ends(DANGLING))
            || text.ends_with(':');
    }
    prose
}

fn after_list_number(line: &str) -> Option<&str> {
    let (number, item) = line.trim_start().split_once(['.', ')'])?;
    (number.parse::<u8>().is_ok() && item.starts_with(' ') && item.contains(char::is_alphabetic))
        .then_some(item)
}

fn plain(line: &str) -> String {
    let unstruck: String = line.split("~~").step_by(2).collect();
    let is_noise = |word: &&str| {
        let link = word.contains("://")
            || word.contains("mailto:")
            || word.contains("cid:")
            || word.starts_with("www.");
        let address = word.contains('@') && word.contains('.');
        link || address
            || EMOTICONS.contains(word) && line.trim() != *word
            || *word == "8)" && !line.contains('(')
    };
    let words = unstruck.split_whitespace().filter(|word| !is_noise(word));
    let words = words
        .map(|word| word.replace(['*', '`'], "").trim_matches('_').to_owned())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
