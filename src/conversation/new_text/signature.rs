//! Signatures: below a delimiter, added by a device, or below a sign-off.

use super::{Context, Marked, Origin, mark_all};
use crate::games::words::Words;

const DEVICE_LINES: &str = "sent from |sent with |sent via |sent using |sent by |get outlook|get bluemail|envoyé de|\
    enviado de|enviado do|inviato da|verzonden van|verstuurd vanaf|von meinem |gesendet von|gesendet mit|skickat från|\
    sendt fra|wysłane z|отправлено ";
const SIGN_OFFS: &str = "regards|kind regards|best regards|warm regards|warmly|best|best wishes|all the best|cheers|\
    thanks|thank you|many thanks|thanks and regards|sincerely|yours|yours sincerely|yours truly|love|lots of love|\
    take care|br|gruß|grüße|viele grüße|liebe grüße|mit freundlichen grüßen|cordialement|bien à vous|saludos|\
    un saludo|atentamente|saluti|cordiali saluti|abraço|atenciosamente|groeten|met vriendelijke groet|mvh|pozdrawiam|\
    с уважением";

/// From `-- ` to the next quote, or the end.
pub(super) fn mark_delimited(lines: &mut [Marked], _: &Context) {
    let mut in_signature = false;
    for index in 0..lines.len() {
        let rules_a_board = lines
            .get(index + 1)
            .is_some_and(|next| next.text.matches('|').count() == 2 && next.text.len() < 14);
        let Some(line) = lines.get_mut(index) else {
            break;
        };
        in_signature = line.counts()
            && (in_signature || matches!(line.text.trim(), "--" | "—" | "__") && !rules_a_board);
        if in_signature {
            line.origin = Origin::Signature;
        }
    }
}

/// "Sent from my iPhone 7", also at the end of the sender's own line.
pub(super) fn cut_device_lines(lines: &mut [Marked], _: &Context) {
    for line in lines.iter_mut().filter(|line| line.has_new_text()) {
        let lower = line
            .text
            .trim_start_matches([' ', '*', '_', '-'])
            .to_lowercase();
        if DEVICE_LINES
            .split('|')
            .any(|start| lower.starts_with(start))
            && lower.len() < 90
        {
            line.origin = Origin::Signature;
        } else if let Some(at) = line.text.find("Sent from ") {
            line.text.truncate(at);
        }
    }
}

/// From "Regards," or the sender's own name to the next quote or postscript.
pub(super) fn mark_sign_off(lines: &mut [Marked], context: &Context) {
    let name = Words::new(context.sender_name);
    let name = name.list();
    let is_own_name = |line: &Marked| {
        let words = Words::new(&line.text);
        words.as_str().len() > 2 && words.list().iter().all(|word| name.contains(word))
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
        is_own_name(line) || name_follows && Words::new(&line.text).is(SIGN_OFFS)
    };
    let found = written
        .iter()
        .enumerate()
        .find(|&(at, (_, line))| signs_off(at, line) && (at > 0 || !is_own_name(line)));
    let Some((_, &(start, _))) = found else {
        return;
    };
    let ends = |line: &Marked| {
        line.origin == Origin::Quote
            || Words::new(&line.text).starts("ps|p s|pps|edit|oh|oops|wait|actually")
    };
    let length = lines
        .iter()
        .skip(start)
        .take_while(|line| !ends(line))
        .count();
    mark_all(lines, start..start + length, Origin::Doubtful);
}
