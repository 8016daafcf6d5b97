//! Banners and legal footers, which a gateway adds and nobody means.

use super::{Context, FULL_LINE, Marked, Origin};
use crate::games::words::Words;

const PHRASES: &str = "confidential|confidentiality|privileged|intended recipient|intended only|intended solely|\
    disclaimer|in error|external sender|external email|external e mail|outside the organisation|\
    outside the organization|outside of the organization|outside your organization|do not click|don't often get|\
    originated from|scanned for|virus free|viruses|registered office|registered in|privacy policy|privacy notice|\
    before printing|to unsubscribe from|to opt out|reply stop|text stop|you are receiving|you received this|\
    all rights reserved|vertraulich|vertrauliche|confidentiel|confidentielles|confidencial";

pub(super) fn mark(lines: &mut [Marked], _: &Context) {
    let (mut runs_on, mut text_above, mut in_footer) = (false, false, false);
    for line in lines {
        let words = Words::new(if line.is_new() { &line.text } else { "" });
        // "I" and "my" are the sender's words, not a lawyer's.
        let begins = words.has(PHRASES) && !words.has("i|i'll|i'm|my|me|move");
        if begins || runs_on && line.has_new_text() {
            line.origin = Origin::Notice;
            in_footer = text_above;
        } else if line.has_new_text() && in_footer {
            line.origin = Origin::Doubtful;
        }
        // A notice below the sender's sentences is a footer, and what follows it belongs to it.
        text_above = line.origin != Origin::Quote
            && (text_above || line.has_new_text() && line.text.ends_with(['.', '!', '?']));
        in_footer &= text_above;
        runs_on = line.origin == Origin::Notice
            && line.text.len() >= FULL_LINE
            && !line.text.ends_with(['.', '!', ']', '*']);
    }
}
