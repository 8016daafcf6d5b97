//! Finds the lines that introduce an earlier mail, by their shape rather than their language.
//!
//! If quote marks follow, only the introduction is dropped. If none do, all that follows is history.

use super::{Context, Marked, Origin, mark_all};
use crate::games::words::Words;

/// Labels that belong to a turn, and so to no header block.
const GAME_LABELS: &str =
    "rules|move|my move|board|game|turn|variant|state|score|position|game record|fen";
const FROM_LABELS: &str = "from|von|de|da|van|från|fra|od|от|от кого|від|\
    发件人|寄件者|差出人|送信者|보낸 사람|보낸사람|kimden|lähettäjä|feladó|από|من|מאת";
const WROTE: &str = "wrote|writes|said|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|pisze|napisał|napsal|\
    kirjoitti|írta|yazdı|пишет|написал|писал|写道";
const TITLES: &str = "original|forwarded|forward|reply message|reply above|ursprüngliche|originalnachricht|\
    weitergeleitete|origine|transféré|originale|inoltrato|reenviado|encaminhada|oorspronkelijk|doorgestuurd|\
    ursprungligt|oprindelig|opprinnelig|oryginalna|původní|исходное|пересылаемое|пересланное|原始邮件|原始郵件|\
    回复的原邮件|转发邮件|元のメッセージ|원본";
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
    let dashed = text.starts_with("--")
        || text.starts_with(['—', '=', '_', '#']) && text.ends_with(['—', '=', '_', '#']);
    let is_title = dashed && Words::new(text).has(TITLES)
        || Words::new(text).is("begin forwarded message|original message|forwarded message");
    header_block(lines, context)
        .or_else(|| attribution(lines, context))
        .or(is_title.then_some(1))
}

/// "On Tuesday, the bot wrote:", in any language and over up to three lines.
fn attribution(lines: &[Marked], context: &Context) -> Option<usize> {
    let paragraph: Vec<&str> = lines
        .iter()
        .take(LONGEST_ATTRIBUTION)
        .take_while(|line| line.counts() && !line.is_blank())
        .map(|line| line.text.trim())
        .collect();
    let opening = paragraph.first()?;
    let names_someone = |text: &str| has_address(text) || names_bot(text, context);
    if !has_date(opening) && !names_someone(opening) && !Words::new(opening).has(WROTE) {
        return None;
    }
    let complete = |length: &usize| {
        let text = paragraph.get(..*length).unwrap_or_default().join(" ");
        let (dated, named, wrote) = (
            has_date(&text),
            names_someone(&text),
            Words::new(&text).has(WROTE),
        );
        let ends = text.trim_end_matches(['-', ' ', '*']).ends_with(':') || text.ends_with("---");
        let quote_follows = lines
            .iter()
            .skip(*length)
            .find(|line| !line.is_blank())
            .is_some_and(|line| line.origin == Origin::Quote);
        // A second date begins the attribution proper: the line above it is the sender's.
        let one_date = paragraph
            .iter()
            .take(*length)
            .skip(1)
            .all(|line| !has_date(line) || has_date(opening) && !has_year(line));
        let signs = [dated, named, wrote]
            .into_iter()
            .filter(|&sign| sign)
            .count();
        one_date
            && (ends && (signs >= 2 || quote_follows && *length == 1)
                || signs == 3
                || dated && named && quote_follows)
    };
    let bot_as_sender = opening
        .to_lowercase()
        .contains(&format!("<{}", context.bot_address.to_lowercase()));
    (1..=paragraph.len())
        .rev()
        .filter(complete)
        .find(|&length| length == 1 || !is_closed(&paragraph, length - 1))
        .or(bot_as_sender.then_some(1))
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
    let from_label = label(first)?.is(FROM_LABELS);
    let (mut labelled, mut length, mut addressed) = (0, 0, false);
    for (at, line) in lines
        .iter()
        .enumerate()
        .take(14)
        .take_while(|(_, line)| line.counts())
    {
        if label(&line.text).is_some() {
            (labelled, length) = (labelled + 1, at + 1);
            addressed |= has_address(&line.text) || names_bot(&line.text, context);
        } else if at > length {
            break;
        }
    }
    let is_header = from_label
        || has_address(first)
        || names_bot(first, context)
        || has_date(first)
        || first.to_lowercase().contains("re:");
    (is_header && (labelled >= 2 && addressed || labelled >= 3 && from_label)).then_some(length)
}

fn label(line: &str) -> Option<Words> {
    let (label, _) = line
        .split_once(':')
        .filter(|(label, _)| label.chars().count() <= 24)?;
    let words = Words::new(label);
    let plausible =
        (1..=3).contains(&words.list().len()) && !label.contains(|c: char| c.is_ascii_digit());
    (plausible && !words.is(GAME_LABELS) && !words.ends("http|https|mailto")).then_some(words)
}

fn names_bot(text: &str, context: &Context) -> bool {
    context.bot_name.len() > 3 && text.contains(context.bot_name)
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
fn has_date(text: &str) -> bool {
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
