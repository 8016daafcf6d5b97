//! Finds the lines that introduce an earlier mail, by their shape rather than their language.
//!
//! If quote marks follow, only the introduction is dropped. If none do, all that follows is history.

use super::{Context, Marked, Origin, mark_all};
use crate::reading::labels::is_of_a_turn;
use crate::text::MAIL_WORDS;

/// Gmail wraps a long attribution.
const LONGEST_ATTRIBUTION: usize = 3;

pub(super) fn mark(lines: &mut [Marked], context: &Context) {
    let mut index = 0;
    while let Some(rest) = lines.get(index..).filter(|rest| !rest.is_empty()) {
        let Some(length) = introduction(rest, context) else {
            index += 1;
            continue;
        };
        let next = rest.iter().skip(length).find(|line| !line.is_blank());
        let introduces_more = rest
            .iter()
            .skip(length)
            .position(|line| !line.is_blank())
            .is_some_and(|gap| {
                rest.get(length + gap..)
                    .and_then(|more| header_block(more, context))
                    .is_some()
            });
        if introduces_more || next.is_none_or(|line| line.origin == Origin::Quote) {
            mark_all(lines, index..index + length, Origin::Attribution);
            index += length;
        } else {
            let end = end_of_history(lines, index);
            mark_all(lines, index..end, Origin::History);
            index = end;
        }
    }
}

/// Unmarked history runs to the end, unless nothing stands above it and we can see where our own mail ends.
fn end_of_history(lines: &[Marked], start: usize) -> usize {
    let is_footer = |line: &Marked| line.origin == Origin::Echo && line.text.trim() == "--";
    let footer = lines
        .iter()
        .enumerate()
        .skip(start)
        .find(|(_, line)| is_footer(line))
        .map(|(at, _)| at);
    let after_echo = |footer: usize| {
        lines
            .iter()
            .enumerate()
            .skip(footer)
            .find(|(_, line)| line.has_new_text())
            .map(|(at, _)| at)
    };
    let nothing_above = !lines
        .iter()
        .take(start)
        .any(|line| line.is_new() && line.text.contains(char::is_alphanumeric));
    footer
        .filter(|_| nothing_above)
        .and_then(after_echo)
        .unwrap_or(lines.len())
}

/// How many lines at the start of `lines` introduce an earlier mail.
fn introduction(lines: &[Marked], context: &Context) -> Option<usize> {
    let first = lines
        .first()
        .filter(|line| line.counts() && !line.is_blank())?;
    let text = Some(first.text.trim()).filter(|text| text.contains(char::is_alphanumeric))?;
    let rules = ['—', '=', '_', '#'];
    let dashed = text.starts_with("--") || (text.starts_with(rules) && text.ends_with(rules));
    let lower = text.to_lowercase();
    let is_title =
        (dashed && MAIL_WORDS.history_words.among(&lower)) || MAIL_WORDS.history_titles.is(&lower);
    header_block(lines, context)
        .or_else(|| attribution(lines, context))
        .or(is_title.then_some(1))
}

/// "On Tuesday, the bot wrote:", in any language and over up to three lines.
fn attribution(lines: &[Marked], context: &Context) -> Option<usize> {
    let paragraph: Vec<&str> = (lines.iter().take(LONGEST_ATTRIBUTION))
        .take_while(|line| line.counts() && !line.is_blank())
        .map(|line| line.text.trim())
        .collect();
    let (opening, rest) = paragraph.split_first()?;
    let says_wrote = |text: &str| MAIL_WORDS.wrote.among(&text.to_lowercase());
    let opens = |line: &str| {
        MAIL_WORDS.attribution_openers.is(&line
            .split(' ')
            .next()
            .unwrap_or_default()
            .to_lowercase())
    };
    // A wrap can fall inside the date, and leave the day of the month at the end of a line.
    let ends_in_a_day = opening
        .trim_end_matches(['.', ','])
        .ends_with(|c: char| c.is_ascii_digit())
        && ((opens(opening) && opening.len() > 8) || has_address(opening))
        && rest
            .first()
            .is_some_and(|next| !opens(next) && has_year(next));
    if !has_date(opening)
        && !names_someone(opening, context)
        && !says_wrote(opening)
        && !ends_in_a_day
    {
        return None;
    }
    let is_complete = |&length: &usize| {
        let text = paragraph.get(..length).unwrap_or_default().join(" ");
        let (dated, named) = (has_date(&text), names_someone(&text, context));
        let signs = [dated, named, says_wrote(&text)]
            .into_iter()
            .filter(|&sign| sign)
            .count();
        let ends = text.trim_end_matches(['-', ' ', '*']).ends_with(':') || text.ends_with("---");
        let next = lines.iter().skip(length).find(|line| !line.is_blank());
        let quote_follows = next.is_some_and(|line| line.origin == Origin::Quote);
        // A second date begins the attribution proper: the line above it is the sender's.
        let goes_on = |line: &&str| !has_date(line) || (has_date(opening) && !has_year(line));
        let is_one_piece = ends_in_a_day
            || (rest.iter().take(length - 1).all(goes_on) && !is_closed(&paragraph, length - 1));
        is_one_piece
            && ((ends && (signs >= 2 || (quote_follows && length == 1)))
                || signs == 3
                || (dated && named && quote_follows))
    };
    let has_bot_as_sender =
        (opening.to_lowercase()).contains(&format!("<{}", context.bot_address.to_lowercase()));
    (1..=paragraph.len())
        .rfind(is_complete)
        .or(has_bot_as_sender.then_some(1))
}

/// Whether one of the first `length` lines ends a sentence, so that the next cannot be its continuation.
fn is_closed(paragraph: &[&str], length: usize) -> bool {
    paragraph
        .iter()
        .take(length)
        .any(|line| line.ends_with([':', '!', '?']) || line.len() < 25)
}

/// `From:`, `Sent:`, `To:` and `Subject:` in any language: several labelled lines, the first with a sender or a date.
fn header_block(lines: &[Marked], context: &Context) -> Option<usize> {
    let first = &lines.first().filter(|line| line.counts())?.text;
    let from_label = MAIL_WORDS.from_labels.is(&label(first)?);
    let (mut labelled, mut length, mut addressed) = (0, 0, false);
    for (at, line) in lines
        .iter()
        .enumerate()
        .take(14)
        .take_while(|(_, line)| line.counts())
    {
        if label(&line.text).is_some() {
            (labelled, length) = (labelled + 1, at + 1);
            addressed |= names_someone(&line.text, context);
        } else if at > length {
            break;
        }
    }
    let is_header = from_label
        || names_someone(first, context)
        || has_date(first)
        || first.to_lowercase().contains("re:");
    (is_header && ((labelled >= 2 && addressed) || (labelled >= 3 && from_label))).then_some(length)
}

/// The label of what could be a header, in lower case.
fn label(line: &str) -> Option<String> {
    let (label, _) = line
        .split_once(':')
        .filter(|(label, _)| label.chars().count() <= 24)?;
    let label = label
        .trim_matches(|c: char| !c.is_alphanumeric())
        .to_lowercase();
    let is_plausible = (1..=3).contains(&label.split_whitespace().count())
        && !label.contains(|c: char| c.is_ascii_digit());
    let is_link = ["http", "https", "mailto"]
        .iter()
        .any(|scheme| label.ends_with(scheme));
    (is_plausible && !is_link && !is_of_a_turn(&label)).then_some(label)
}

pub(super) fn names_someone(text: &str, context: &Context) -> bool {
    has_address(text) || (context.bot_name.len() > 3 && text.contains(context.bot_name))
}

fn has_address(text: &str) -> bool {
    text.split_once('@').is_some_and(|(local, domain)| {
        local.ends_with(char::is_alphanumeric) && domain.contains('.')
    })
}

fn has_year(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit())
        .any(|digits| digits.len() == 4 && digits.starts_with("20"))
}

/// A year, a time of day, or a date such as 3/4/25.
pub(super) fn has_date(text: &str) -> bool {
    let time = text
        .as_bytes()
        .windows(4)
        .any(|w| matches!(w, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']));
    let is_date = |word: &str| {
        let parts = || word.trim_end_matches([',', '.']).split(['/', '.']);
        parts().count() == 3 && parts().all(|part| part.parse::<u16>().is_ok())
    };
    time || has_year(text) || text.split(' ').any(is_date)
}
