//! Signatures: below a delimiter, added by a device, or below a sign-off.

use super::{Context, Marked, Origin, mark_all};
use crate::text::MAIL_WORDS;

const LONGEST_DEVICE_LINE: usize = 90;

/// From `-- ` to the next quote, or the end.
pub(super) fn mark_delimited(lines: &mut [Marked], _: &Context) {
    let mut in_signature = false;
    for index in 0..lines.len() {
        let parts_rows = lines
            .get(index + 1)
            .is_some_and(|next| next.text.matches('|').count() >= 2 && next.text.len() < 14);
        let Some(line) = lines.get_mut(index) else {
            break;
        };
        in_signature = line.counts()
            && (in_signature || (matches!(line.text.trim(), "--" | "—" | "__") && !parts_rows));
        if in_signature {
            line.origin = Origin::Signature;
        }
    }
}

/// "Sent from my iPhone 7".
pub(super) fn mark_device_lines(lines: &mut [Marked], _: &Context) {
    for line in lines.iter_mut().filter(|line| line.has_new_text()) {
        let lower = line
            .text
            .trim_start_matches([' ', '*', '_', '-'])
            .to_lowercase();
        if MAIL_WORDS.device_lines.begin(&lower) && lower.len() < LONGEST_DEVICE_LINE {
            line.origin = Origin::Signature;
        }
    }
}

/// From "Regards," or the sender's own name to the next quote or postscript.
pub(super) fn mark_sign_off(lines: &mut [Marked], context: &Context) {
    let parts = |text: &str| -> Vec<String> {
        let parts = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|part| !part.is_empty());
        parts.map(str::to_lowercase).collect()
    };
    let name = parts(context.sender_name);
    // "Ben", or "Love, Ben".
    let is_own_name = |line: &Marked| {
        let parts = parts(&line.text);
        let (before, own) =
            parts.split_at(parts.iter().take_while(|it| !name.contains(it)).count());
        own.concat().len() > 2
            && own.iter().all(|part| name.contains(part))
            && (before.is_empty() || MAIL_WORDS.sign_offs.is(&before.join(" ")))
    };
    let looks_like_a_name = |line: &Marked| {
        let capitalised = |word: &str| {
            word.starts_with(char::is_uppercase) && !word.contains(|c: char| c.is_ascii_digit())
        };
        let name = line.text.split(['|', ',', '(']).next().unwrap_or_default();
        (1..=4).contains(&name.split_whitespace().count())
            && name.split_whitespace().all(capitalised)
    };
    let written: Vec<(usize, &Marked)> = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| line.has_new_text())
        .collect();
    let signs_off = |at: usize, line: &Marked| {
        let name_follows = written
            .get(at + 1)
            .is_some_and(|(_, next)| looks_like_a_name(next));
        is_own_name(line) || (name_follows && MAIL_WORDS.sign_offs.is(&line.text.to_lowercase()))
    };
    let found = written
        .iter()
        .enumerate()
        .find(|&(at, (_, line))| signs_off(at, line) && (at > 0 || !is_own_name(line)));
    let Some((at, &(start, _))) = found else {
        return;
    };
    // Below a bare label, the name is its value.
    let is_value = (written.iter().take(at).next_back()).is_some_and(|it| it.1.text.ends_with(':'));
    let signed = written.get(at + 1).filter(|(_, next)| is_own_name(next));
    let end = signed.map_or(start, |it| it.0) + usize::from(!is_value);
    let ends = |line: &Marked| {
        line.origin == Origin::Quote
            || MAIL_WORDS.postscripts.find(&line.text.to_lowercase()) == Some(0)
    };
    let length = lines
        .iter()
        .skip(start)
        .take_while(|line| !ends(line))
        .count();
    mark_all(lines, start..start + length, Origin::Doubtful);
    mark_all(lines, start..end, Origin::Signature);
}
