//! Parts lines in which a client or a gateway has run its own words together with the sender's.

use super::history::{has_date, names_someone};
use super::{Context, Marked};
use crate::text::MAIL_WORDS;

/// The "ext." of a banner ends no sentence.
const SHORTEST_LAST_WORD: usize = 4;

pub(super) fn split(lines: Vec<Marked>, context: &Context) -> Vec<Marked> {
    let mut parted = Vec::with_capacity(lines.len());
    let mut is_first = true;
    for line in lines {
        let (mut rest, origin) = (line.text.as_str(), line.origin);
        if line.has_new_text() {
            let finders = [
                &(|text: &str| after_banner(text).filter(|_| is_first))
                    as &dyn Fn(&str) -> Option<usize>,
                &before_numbered_moves,
                &before_device_line,
                &before_history_title,
                &|text| before_attribution(text, context),
            ];
            for find in finders {
                if let Some((text, after)) = find(rest).and_then(|at| rest.split_at_checked(at)) {
                    parted.push(Marked {
                        text: text.trim_end().to_owned(),
                        origin,
                    });
                    rest = after;
                }
            }
            is_first = false;
        }
        parted.push(Marked {
            text: rest.to_owned(),
            origin,
        });
    }
    parted
}

/// Where a word with a capital initial begins, after some other text.
fn capitals(text: &str) -> impl DoubleEndedIterator<Item = (usize, &str)> {
    let first = text.find(char::is_alphanumeric).unwrap_or(text.len());
    let starts = text
        .match_indices(|c: char| c.is_ascii_uppercase())
        .filter(move |(at, _)| *at > first);
    starts.filter_map(|(at, _)| Some((at, text.get(at..)?)))
}

/// "Chess? 1. e4 e5 2. Nf3"
fn before_numbered_moves(text: &str) -> Option<usize> {
    let at = text.find(" 1.")? + 1;
    let (before, moves) = text.split_at_checked(at)?;
    let is_introduced = before.trim_end().ends_with(['.', '?', '!', ':', ','])
        && !before.to_lowercase().contains("move:");
    (is_introduced && before.contains(char::is_alphabetic) && moves.contains(" 2.")).then_some(at)
}

/// "This mail came from outside. 7"
fn after_banner(text: &str) -> Option<usize> {
    let lower = text.to_ascii_lowercase();
    let is_end = |at: usize| {
        let before = lower.get(..at).unwrap_or_default().chars().rev();
        before.take_while(|c| c.is_alphabetic()).count() >= SHORTEST_LAST_WORD
    };
    let ends = lower
        .match_indices(['.', ']', '!'])
        .map(|(at, _)| at)
        .filter(|&at| is_end(at));
    let mut splits = ends.filter_map(|at| lower.split_at_checked(at + 1)).take(8);
    let is_senders = |rest: &str| {
        let is_brief = rest.split_whitespace().count() <= 3;
        rest.starts_with(' ')
            && !MAIL_WORDS.notices.among(rest)
            && (is_brief || MAIL_WORDS.personal.among(rest))
    };
    let found = splits.find(|(banner, rest)| MAIL_WORDS.notices.among(banner) && is_senders(rest));
    found.map(|(banner, _)| banner.len() + 1)
}

/// "7Sent from my Galaxy"
fn before_device_line(text: &str) -> Option<usize> {
    let is_device_line = |rest: &str| {
        let start: String = rest.chars().take(24).flat_map(char::to_lowercase).collect();
        MAIL_WORDS.device_lines.begin(&start)
    };
    capitals(text)
        .find(|(_, rest)| is_device_line(rest))
        .map(|(at, _)| at)
}

/// "7-------- Original message --------"
fn before_history_title(text: &str) -> Option<usize> {
    let at = text.find("-----").filter(|&at| at > 0)?;
    let title = text
        .get(at..)?
        .trim_start_matches(['-', ' '])
        .to_lowercase();
    (MAIL_WORDS
        .history_words
        .find(title.split('-').next()?)
        .is_some())
    .then_some(at)
}

/// "7    On Tuesday at 09:04, the bot wrote:"
fn before_attribution(text: &str, context: &Context) -> Option<usize> {
    if !text.ends_with(':') {
        return None;
    }
    let is_attribution = |rest: &str| {
        let opener = rest.split(' ').next().unwrap_or_default();
        opener.ends_with(char::is_lowercase)
            && MAIL_WORDS
                .attribution_openers
                .is(&opener.to_ascii_lowercase())
            && has_date(rest)
            && names_someone(rest, context)
    };
    capitals(text)
        .rfind(|(_, rest)| is_attribution(rest))
        .map(|(at, _)| at)
}
