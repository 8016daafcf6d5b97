//! IMAP's ways of writing names, dates and sets.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use jiff::Timestamp;

/// A mailbox name in quotes and in modified UTF-7 (RFC 3501 section 5.1.3).
pub(super) fn mailbox(name: &str) -> String {
    let is_plain = |c: &char| (' '..='~').contains(c);
    let encode = |run: &[char]| {
        let text: String = run.iter().collect();
        if run.iter().all(is_plain) {
            return text
                .replace('&', "&-")
                .replace('\\', "\\\\")
                .replace('"', "\\\"");
        }
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        format!("&{}-", STANDARD_NO_PAD.encode(bytes).replace('/', ","))
    };
    let chars: Vec<char> = name.chars().collect();
    format!(
        "\"{}\"",
        chars
            .chunk_by(|one, other| is_plain(one) == is_plain(other))
            .map(encode)
            .collect::<String>()
    )
}

/// The name that a server lists in modified UTF-7.
pub(super) fn mailbox_name(listed: &str) -> Option<String> {
    let mut pieces = listed.split('&');
    let mut name = pieces.next()?.to_owned();
    for piece in pieces {
        let (encoded, plain) = piece.split_once('-')?;
        let bytes = STANDARD_NO_PAD.decode(encoded.replace(',', "/")).ok()?;
        let (decoded, _) = encoding_rs::UTF_16BE.decode_without_bom_handling(&bytes);
        name += if encoded.is_empty() { "&" } else { &decoded };
        name += plain;
    }
    Some(name)
}

pub(super) fn day(seconds: i64) -> String {
    Timestamp::from_second(seconds)
        .unwrap_or_default()
        .strftime("%d-%b-%Y")
        .to_string()
}

pub(super) fn seconds(internal_date: &str) -> Option<i64> {
    Timestamp::strptime("%d-%b-%Y %H:%M:%S %z", internal_date.trim())
        .ok()
        .map(Timestamp::as_second)
}

/// The limit and the lowest UID covered, from `[MESSAGELIMIT 1000 4711]` at the end of a command (RFC 9738).
pub(super) fn message_limit(words: &str) -> Option<(usize, u32)> {
    let words = words.to_ascii_uppercase();
    let (numbers, _) = words.split_once("[MESSAGELIMIT ")?.1.split_once(']')?;
    let (limit, lowest) = numbers.split_once(' ').unwrap_or((numbers, ""));
    Some((limit.parse().ok()?, lowest.parse().unwrap_or(u32::MAX)))
}

/// Rising UIDs as `1:3,7`.
pub(crate) fn uid_set(uids: &[u32]) -> String {
    let range = |run: &[u32]| match run {
        [first, .., last] => format!("{first}:{last}"),
        _ => run.iter().map(u32::to_string).collect(),
    };
    uids.chunk_by(|one, next| one.checked_add(1) == Some(*next))
        .map(range)
        .collect::<Vec<_>>()
        .join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_dates_and_sets() {
        assert_eq!(mailbox("Entwürfe & \"Co\""), r#""Entw&APw-rfe &- \"Co\"""#);
        assert_eq!(
            mailbox_name("Ind&AOk-sirables &- Co").unwrap(),
            "Indésirables & Co"
        );
        assert_eq!(mailbox_name("&BCEEPwQwBDw-").unwrap(), "Спам");
        assert_eq!(seconds(" 2-Jan-1970 01:00:00 +0100"), Some(86_400));
        assert_eq!(day(86_400), "02-Jan-1970");
        assert_eq!(uid_set(&[1, 2, 3, 7, 9, 10]), "1:3,7,9:10");
    }
}
