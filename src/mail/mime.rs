//! Finds the text of a mail among its parts. The only file that knows mail-parser's types.

use std::borrow::Cow;

use mail_parser::{
    Address, HeaderName, Message, MessageParser, MessagePart, MimeHeaders, PartType,
};

use super::headers::Headers;
use super::html;
use super::text::{self, Line};

const LONGEST_HEAD: usize = 256 << 10;
/// Bounds the nesting as well: mail-parser overflows the stack when it drops a deeply nested mail.
const MOST_PARTS: usize = 100;
/// Lines that could be a header or a boundary, each of which costs the parser far more than its length.
const MOST_STRUCTURAL_LINES: usize = 20_000;

pub(super) struct Head {
    pub headers: Headers,
    /// The display name and address, if the mail has exactly one sender.
    pub from: Option<(String, String)>,
    pub subject: String,
}

#[derive(Default)]
pub(super) struct Body {
    pub lines: Vec<Line>,
    /// The type of every part, in lower case.
    pub types: Vec<String>,
}

pub(super) fn head(raw: &[u8]) -> Head {
    let raw = raw.get(..LONGEST_HEAD).unwrap_or(raw);
    let message = MessageParser::default()
        .parse_headers(raw)
        .unwrap_or_default();
    let fields = message
        .parts
        .first()
        .map(|part| part.headers.as_slice())
        .unwrap_or_default();
    let unfolded = |field: &mail_parser::Header| {
        let value = raw
            .get(field.offset_start as usize..field.offset_end as usize)
            .unwrap_or_default();
        (
            field.name.as_str().to_owned(),
            String::from_utf8_lossy(value)
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    let headers = Headers(fields.iter().map(unfolded).collect());
    if fields.is_empty() {
        return Head {
            headers,
            from: None,
            subject: String::new(),
        };
    }
    let from = match message.from() {
        Some(Address::List(list)) if headers.all("From").count() == 1 => {
            // An unquoted "Lee, Pat <pat@example.org>" parses as a name without an address, and then the sender.
            let mut senders = list
                .iter()
                .filter_map(|entry| Some((entry.name().unwrap_or_default(), entry.address()?)));
            senders
                .next()
                .filter(|_| senders.next().is_none())
                .map(|(name, address)| (name.into(), address.into()))
        }
        _ => None,
    };
    Head {
        headers,
        from,
        subject: message.subject().unwrap_or_default().to_owned(),
    }
}

pub(super) fn body(raw: &[u8]) -> Body {
    let raw = with_boundaries_unfolded(bounded(raw));
    // Only text is decoded, part by part. An encoded attachment could hide any depth of nesting from `bounded`.
    let Some(message) = parser()
        .ignore_header(HeaderName::ContentTransferEncoding)
        .parse(raw.as_ref())
    else {
        return Body::default();
    };
    let mut lines = message
        .parts
        .first()
        .map(|root| lines_of(&message, root, 0))
        .unwrap_or_default();
    lines.truncate(text::MOST_LINES);
    Body {
        lines,
        types: message.parts.iter().map(type_of).collect(),
    }
}

fn parser() -> MessageParser {
    MessageParser::new()
        .with_mime_headers()
        .default_header_ignore()
}

/// The text of a text part.
fn decoded(message: &Message, part: &MessagePart) -> String {
    let raw = message
        .raw_message
        .get(part.offset_header as usize..part.offset_end as usize)
        .unwrap_or_default();
    let alone = parser().parse(raw).unwrap_or_default();
    let text = text::beginning(
        alone
            .parts
            .first()
            .and_then(MessagePart::text_contents)
            .unwrap_or_default(),
    );
    text::unscrambled(text).unwrap_or_else(|| text.to_owned())
}

/// The beginning of `raw`, up to where its structure becomes too much.
fn bounded(raw: &[u8]) -> &[u8] {
    let (mut parts, mut structural) = (0, 0);
    let fits = |line: &&[u8]| {
        let in_a_header = line.contains(&b':') || line.first().is_some_and(u8::is_ascii_whitespace);
        let names_a_part = |word: &[u8]| {
            [b"t-type", b"rfc822", b"global", b"digest"]
                .iter()
                .any(|name| word.eq_ignore_ascii_case(*name))
        };
        parts += usize::from(in_a_header && line.windows(6).any(names_a_part));
        structural += usize::from(line.starts_with(b"--") || line.contains(&b':'));
        parts <= MOST_PARTS && structural <= MOST_STRUCTURAL_LINES
    };
    let length = raw
        .split_inclusive(|&byte| byte == b'\n')
        .take_while(fits)
        .map(<[u8]>::len)
        .sum();
    raw.get(..length).unwrap_or(raw)
}

/// mail-parser loses the body when a line ends right after `boundary=`.
fn with_boundaries_unfolded(raw: &[u8]) -> Cow<'_, [u8]> {
    let lines = || raw.split_inclusive(|&byte| byte == b'\n');
    let is_folded = |line: &[u8]| line.trim_ascii_end().ends_with(b"boundary=");
    if !lines().any(is_folded) {
        return Cow::Borrowed(raw);
    }
    let mut mended = Vec::with_capacity(raw.len());
    for line in lines() {
        let line = if mended.ends_with(b"boundary=") {
            line.trim_ascii_start()
        } else {
            line
        };
        mended.extend_from_slice(if is_folded(line) {
            line.trim_ascii_end()
        } else {
            line
        });
    }
    Cow::Owned(mended)
}

fn type_of(part: &MessagePart) -> String {
    let name = part
        .content_type()
        .map(|kind| format!("{}/{}", kind.ctype(), kind.subtype().unwrap_or("plain")));
    name.unwrap_or_else(|| "text/plain".into())
        .to_ascii_lowercase()
}

fn lines_of(message: &Message, part: &MessagePart, depth: usize) -> Vec<Line> {
    // Some gateways give the body a file name.
    let is_first = || {
        message
            .parts
            .iter()
            .find(|part| !part.is_multipart())
            .is_some_and(|first| std::ptr::eq(first, part))
    };
    let attached = part
        .content_disposition()
        .is_some_and(|how| how.is_attachment())
        || part.attachment_name().is_some() && !is_first();
    let parameter = |name: &str, value: &str| {
        part.content_type()
            .and_then(|kind| kind.attribute(name))
            .is_some_and(|own| own.eq_ignore_ascii_case(value))
    };
    match (&part.body, type_of(part).as_str()) {
        _ if attached && depth > 0 || depth > MOST_PARTS => Vec::new(),
        (PartType::Html(_), _) => html::lines(&decoded(message, part)),
        (PartType::Text(_), "text/plain" | "text/markdown" | "text/x-markdown") => text::lines(
            &decoded(message, part),
            parameter("format", "flowed").then(|| parameter("delsp", "yes")),
        ),
        (PartType::Text(_), "text/enriched" | "text/richtext") => {
            html::lines(&format!("<pre>{}", decoded(message, part)))
        }
        (PartType::Multipart(ids), kind) => {
            let children = ids.iter().filter_map(|&id| message.parts.get(id as usize));
            let read = |child: &MessagePart| lines_of(message, child, depth + 1);
            match kind {
                "multipart/alternative" => {
                    let (plain, rich): (Vec<_>, Vec<_>) =
                        children.partition(|child| type_of(child) == "text/plain");
                    let first = |parts: Vec<&MessagePart>| {
                        parts
                            .into_iter()
                            .map(read)
                            .find(|lines| !text::is_blank(lines))
                    };
                    text::better(
                        first(plain).unwrap_or_default(),
                        first(rich).unwrap_or_default(),
                    )
                }
                "multipart/related" | "multipart/signed" => children
                    .map(read)
                    .find(|lines| !lines.is_empty())
                    .unwrap_or_default(),
                _ => children
                    .flat_map(|child| read(child).into_iter().chain([Line::default()]))
                    .take(text::MOST_LINES)
                    .collect(),
            }
        }
        _ => Vec::new(),
    }
}
