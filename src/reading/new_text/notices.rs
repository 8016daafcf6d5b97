//! Banners and legal footers, which a gateway adds and nobody means; and files encoded into the text.

use super::{Context, FULL_LINE, Marked, Origin};
use crate::text::MAIL_WORDS;

pub(super) fn mark(lines: &mut [Marked], _: &Context) {
    let (mut runs_on, mut text_above, mut in_footer) = (false, false, false);
    for line in lines {
        let begins = line.has_new_text() && {
            let lower = line.text.to_lowercase();
            MAIL_WORDS.notices.among(&lower) && !MAIL_WORDS.personal.among(&lower)
        };
        if begins || (runs_on && line.has_new_text()) {
            line.origin = Origin::Notice;
            in_footer = text_above;
        } else if line.has_new_text() && in_footer {
            line.origin = Origin::Doubtful;
        }
        // A notice below the sender's sentences is a footer, and what follows it belongs to it.
        let is_sentence = line.has_new_text() && line.text.ends_with(['.', '!', '?']);
        text_above = line.origin != Origin::Quote && (text_above || is_sentence);
        in_footer &= text_above;
        runs_on = line.origin == Origin::Notice
            && line.text.len() >= FULL_LINE
            && !line.text.ends_with(['.', '!', ']', '*']);
    }
}

/// From uuencode's `begin 644 name` to its `end`.
pub(super) fn mark_encoded_files(lines: &mut [Marked], _: &Context) {
    let is_mode =
        |word: &str| word.len() >= 3 && word.bytes().all(|byte| (b'0'..=b'7').contains(&byte));
    let mut in_file = false;
    for line in lines {
        let header = line
            .text
            .strip_prefix("begin ")
            .and_then(|rest| rest.split_once(' '));
        in_file |= header.is_some_and(|(mode, _)| is_mode(mode));
        if in_file {
            line.origin = Origin::File;
            in_file = line.text != "end";
        }
    }
}
