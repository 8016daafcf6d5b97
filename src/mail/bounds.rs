//! Cuts a mail down to what is worth parsing, so that its cost has a bound whatever its size.

use std::borrow::Cow;

const LONGEST_HEAD: usize = 256 << 10;
/// Beyond that bound only these headers are kept, up to as much again.
const NEEDED_HEADERS: [&str; 9] = [
    "from:",
    "subject:",
    "message-id:",
    "in-reply-to:",
    "auto-submitted:",
    "precedence:",
    "list-",
    "content-type:",
    "content-transfer-encoding:",
];
const LONGEST_PART: usize = 1 << 20;
/// After this much in all, only the beginning of each further part is kept.
const LONGEST_BODY: usize = 2 << 20;
const BEGINNING_OF_A_PART: usize = 16 << 10;
const LONGEST_MAIL: usize = 3 << 20;
/// Bounds the nesting as well: mail-parser overflows the stack when it drops a deeply nested mail.
pub(super) const MOST_PARTS: usize = 100;
/// Lines that could be a header or a boundary, each of which costs the parser far more than its length.
const MOST_STRUCTURAL_LINES: usize = 20_000;

fn lines(raw: &[u8]) -> impl Iterator<Item = &[u8]> {
    raw.split_inclusive(|&byte| byte == b'\n')
}

fn head_length(raw: &[u8]) -> usize {
    let headers = lines(raw).take_while(|line| !matches!(line, [b'\n'] | [b'\r', b'\n']));
    headers.map(<[u8]>::len).sum()
}

/// The headers of `raw`, with the empty line that ends them.
pub(super) fn head(raw: &[u8]) -> Cow<'_, [u8]> {
    let length = head_length(raw);
    let headers = raw.get(..length).unwrap_or_default();
    if length <= LONGEST_HEAD {
        return Cow::Borrowed(raw.get(..length + 2).unwrap_or(raw));
    }
    let mut kept = Vec::new();
    // How long `kept` may grow with the header that is being copied.
    let mut room = 0;
    for line in lines(headers) {
        let is_named = |name: &&str| {
            let start = line.get(..name.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
        };
        if !line.first().is_some_and(u8::is_ascii_whitespace) {
            room = LONGEST_HEAD << usize::from(NEEDED_HEADERS.iter().any(is_named));
        }
        if kept.len() + line.len() <= room {
            kept.extend_from_slice(line);
        } else {
            room = 0;
        }
    }
    kept.extend_from_slice(b"\r\n");
    Cow::Owned(kept)
}

/// All of `raw` that is within the bounds.
pub(super) fn whole(raw: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    let headers = head(raw);
    let headers = headers.get(..head_length(&headers)).unwrap_or_default();
    let body = raw.get(head_length(raw)..).unwrap_or_default();
    let (mut parts, mut structural, mut room) = (0, 0, headers.len() + LONGEST_PART);
    for line in lines(headers).chain(lines(body)) {
        if line.starts_with(b"--") {
            room = if kept.len() < LONGEST_BODY {
                LONGEST_PART
            } else {
                BEGINNING_OF_A_PART
            };
        }
        let piece = line.get(..room).unwrap_or(line);
        room -= piece.len();
        parts += usize::from(names_a_part(piece));
        structural += usize::from(piece.starts_with(b"--") || piece.contains(&b':'));
        if parts > MOST_PARTS || structural > MOST_STRUCTURAL_LINES || kept.len() > LONGEST_MAIL {
            break;
        }
        // mail-parser loses the body when a line ends right after `boundary=`.
        let is_folded = piece.trim_ascii_end().ends_with(b"boundary=");
        let piece = if kept.ends_with(b"boundary=") {
            piece.trim_ascii_start()
        } else {
            piece
        };
        kept.extend_from_slice(if is_folded {
            piece.trim_ascii_end()
        } else {
            piece
        });
        if room == 0 && !kept.ends_with(b"\n") {
            kept.push(b'\n');
        }
    }
    kept
}

fn names_a_part(line: &[u8]) -> bool {
    let is_header = line.contains(&b':') || line.first().is_some_and(u8::is_ascii_whitespace);
    let names = [b"t-type", b"rfc822", b"global", b"digest"];
    is_header
        && (line.windows(6)).any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(*name)))
}
