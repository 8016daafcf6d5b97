//! What FETCH tells of one mail, and whether SEARCH finds it.

use super::imap_syntax::contains;
use super::mailboxes::Mail;

pub(super) const DATE_TIME: &str = "%d-%b-%Y %H:%M:%S %z";

/// The header, with the blank line after it, and the text.
fn halves(raw: &[u8]) -> (&[u8], &[u8]) {
    let lines = raw.split_inclusive(|&byte| byte == b'\n');
    let fields: usize = lines
        .clone()
        .take_while(|line| !line.trim_ascii().is_empty())
        .map(<[u8]>::len)
        .sum();
    raw.split_at(
        fields
            + raw[fields..]
                .iter()
                .position(|&byte| byte == b'\n')
                .map_or(0, |end| end + 1),
    )
}

/// The header fields whose names are among `names`, or with `wanted` false those that are not.
fn fields(raw: &[u8], names: &str, wanted: bool) -> Vec<u8> {
    let mut keeping = false;
    let keep = |line: &&[u8]| {
        if !line.starts_with(b" ") && !line.starts_with(b"\t") {
            let name = line.split(|&byte| byte == b':').next().unwrap_or_default();
            keeping = names
                .split([' ', '(', ')', '"'])
                .any(|own| own.as_bytes().eq_ignore_ascii_case(name))
                == wanted;
        }
        keeping && !line.trim_ascii().is_empty()
    };
    halves(raw)
        .0
        .split_inclusive(|&byte| byte == b'\n')
        .filter(keep)
        .flatten()
        .chain(b"\r\n")
        .copied()
        .collect()
}

/// One item of a FETCH response; `None` if this server does not know it. Reading the text marks the mail.
pub(super) fn item(mail: &mut Mail, item: &str) -> Option<Vec<u8>> {
    let (name, section, partial) = match item {
        "UID" => return Some(format!("UID {}", mail.uid).into()),
        "FLAGS" => {
            return Some(
                format!(
                    "FLAGS ({})",
                    mail.flags.iter().cloned().collect::<Vec<_>>().join(" ")
                )
                .into(),
            );
        }
        "INTERNALDATE" => {
            return Some(format!("INTERNALDATE \"{}\"", mail.arrived.strftime(DATE_TIME)).into());
        }
        "RFC822.SIZE" => return Some(format!("RFC822.SIZE {}", mail.raw.len()).into()),
        "RFC822" | "RFC822.HEADER" | "RFC822.TEXT" => {
            (item.to_owned(), item.get(7..).unwrap_or_default(), "")
        }
        _ => {
            let (section, partial) = item
                .strip_prefix("BODY[")
                .or(item.strip_prefix("BODY.PEEK["))?
                .split_once(']')?;
            (format!("BODY[{section}]"), section, partial)
        }
    };
    let data = match section.split_once(' ').unwrap_or((section, "")) {
        ("", _) => mail.raw.to_vec(),
        ("HEADER", _) => halves(&mail.raw).0.to_vec(),
        ("TEXT", _) => halves(&mail.raw).1.to_vec(),
        ("HEADER.FIELDS", names) => fields(&mail.raw, names, true),
        ("HEADER.FIELDS.NOT", names) => fields(&mail.raw, names, false),
        _ => return None,
    };
    if !item.starts_with("BODY.PEEK") && item != "RFC822.HEADER" {
        mail.flags.insert("\\Seen".into());
    }
    let (name, data) = match partial.trim_matches(['<', '>']).split_once('.') {
        Some((start, length)) => (
            format!("{name}<{start}>"),
            data.into_iter()
                .skip(start.parse().ok()?)
                .take(length.parse().ok()?)
                .collect(),
        ),
        None => (name, data),
    };
    Some([format!("{name} {{{}}}\r\n", data.len()).into_bytes(), data].concat())
}

/// Whether a mail meets all `keys`; `None` if this server does not know one. `place` is its number, and the last
/// number and UID of its folder.
pub(super) fn matches(mail: &Mail, place: [u32; 3], keys: &[String]) -> Option<bool> {
    let (mut keys, mut all, mut negated) = (keys.iter(), true, false);
    let holds = |haystack: &[u8], needle: &str| {
        String::from_utf8_lossy(haystack)
            .to_lowercase()
            .contains(&needle.to_lowercase())
    };
    let day = |text: &str| jiff::civil::Date::strptime("%d-%b-%Y", text).ok();
    let arrived = jiff::tz::Offset::UTC.to_datetime(mail.arrived).date();
    while let Some(key) = keys.next().map(|key| key.to_ascii_uppercase()) {
        let met = match key.as_str() {
            "NOT" => {
                negated = !negated;
                continue;
            }
            "ALL" => true,
            "CHARSET" => keys.next().is_some(),
            "SEEN" | "DELETED" | "ANSWERED" | "FLAGGED" => mail.has(&format!("\\{key}")),
            "UNSEEN" | "UNDELETED" | "UNANSWERED" | "UNFLAGGED" => {
                !mail.has(&key.replacen("UN", "\\", 1))
            }
            "SINCE" => arrived >= day(keys.next()?)?,
            "BEFORE" => arrived < day(keys.next()?)?,
            "FROM" | "TO" | "SUBJECT" => holds(&fields(&mail.raw, &key, true), keys.next()?),
            "HEADER" => holds(&fields(&mail.raw, keys.next()?, true), keys.next()?),
            "BODY" | "TEXT" => holds(&mail.raw, keys.next()?),
            "UID" => contains(keys.next()?, mail.uid, place[2])?,
            set => contains(set, place[0], place[1])?,
        };
        all &= met != std::mem::take(&mut negated);
    }
    Some(all)
}
