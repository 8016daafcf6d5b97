//! Finds the text of a mail among its parts. The only file that knows mail-parser's types.

use mail_parser::parsers::fields::thread::thread_name;
use mail_parser::{
    Address, HeaderName, Message, MessageParser, MessagePart, MimeHeaders, PartType,
};

use super::headers::Headers;
use super::lines::{self, Line};
use super::{bounds, html};

/// More than this many make a mail to a crowd, whatever their number.
const MOST_RECIPIENTS: usize = 20;

#[derive(Default)]
pub(super) struct Head {
    pub headers: Headers,
    /// The display name and address, if the mail has exactly one sender.
    pub from: Option<(String, String)>,
    pub to: Vec<String>,
    pub cc: Vec<String>,
    pub subject: String,
    /// Whether the subject begins with `Re:`, `AW:`, `Fwd:` or the like.
    pub has_reply_prefix: bool,
}

#[derive(Default)]
pub(super) struct Body {
    pub lines: Vec<Line>,
    /// The lines of an attached `.pgn` file.
    pub record: Vec<Line>,
    /// The type of every part, in lower case.
    pub types: Vec<String>,
    /// Whether a calendar sent it, to arrange a meeting (RFC 6047).
    pub is_scheduling: bool,
}

pub(super) fn head(raw: &[u8]) -> Head {
    let raw = &*bounds::head(raw);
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
        return Head::default();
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
    let addresses = |field: Option<&Address>| {
        let all = field
            .into_iter()
            .flat_map(Address::iter)
            .filter_map(|entry| entry.address());
        all.take(MOST_RECIPIENTS).map(str::to_owned).collect()
    };
    let subject = message.subject().unwrap_or_default();
    let prefixes = subject
        .find(thread_name(subject))
        .and_then(|at| subject.get(..at));
    Head {
        headers,
        from,
        to: addresses(message.to()),
        cc: addresses(message.cc()),
        subject: subject.to_owned(),
        has_reply_prefix: prefixes.is_some_and(|prefixes| prefixes.contains(':')),
    }
}

pub(super) fn body(raw: &[u8]) -> Body {
    let raw = bounds::whole(raw);
    // Only text is decoded, part by part. An encoded attachment could hide any depth of nesting from the bounds.
    let parser = parser().ignore_header(HeaderName::ContentTransferEncoding);
    let Some(message) = parser.parse(&raw) else {
        return Body::default();
    };
    let is_record = |part: &&MessagePart| {
        let name = part.attachment_name().unwrap_or_default();
        name.to_ascii_lowercase().ends_with(".pgn") && !part.is_message()
    };
    let record = message.parts.iter().find(is_record);
    let text = message
        .parts
        .first()
        .map(|root| lines_of(&message, root, 0));
    Body {
        lines: lines::bounded(text.unwrap_or_default()),
        record: lines::bounded(record.map_or(Vec::new(), |part| {
            lines::of_text(&decoded(&message, part), None)
        })),
        is_scheduling: message.parts.iter().any(is_scheduling),
        types: message.parts.iter().map(type_of).collect(),
    }
}

fn parser() -> MessageParser {
    MessageParser::new()
        .with_mime_headers()
        .default_header_ignore()
}

/// The text of a part, as mail-parser decodes it.
fn decoded(message: &Message, part: &MessagePart) -> String {
    let range = part.offset_header as usize..part.offset_end as usize;
    let raw = message.raw_message.get(range).unwrap_or_default();
    let alone = parser().parse(raw).unwrap_or_default();
    let bytes = alone.parts.first().map(MessagePart::contents);
    String::from_utf8_lossy(bytes.unwrap_or_default()).into_owned()
}

fn type_of(part: &MessagePart) -> String {
    let name = part
        .content_type()
        .map(|kind| format!("{}/{}", kind.ctype(), kind.subtype().unwrap_or("plain")));
    name.unwrap_or_else(|| "text/plain".into())
        .to_ascii_lowercase()
}

/// A calendar file that a person attaches has no method, or only publishes its events.
fn is_scheduling(part: &MessagePart) -> bool {
    let method = part
        .content_type()
        .and_then(|kind| kind.attribute("method"));
    type_of(part) == "text/calendar"
        && method.is_some_and(|method| !method.eq_ignore_ascii_case("publish"))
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
        || (part.attachment_name().is_some() && !is_first());
    let parameter = |name: &str, value: &str| {
        part.content_type()
            .and_then(|kind| kind.attribute(name))
            .is_some_and(|own| own.eq_ignore_ascii_case(value))
    };
    match (&part.body, type_of(part).as_str()) {
        _ if (attached && depth > 0) || depth > bounds::MOST_PARTS => Vec::new(),
        (PartType::Html(_), _) => html::lines(&decoded(message, part)),
        (PartType::Text(_), "text/plain" | "text/markdown" | "text/x-markdown") => lines::of_text(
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
                            .find(|lines| !lines::is_blank(lines))
                    };
                    lines::better(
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
                    .take(lines::MOST_LINES)
                    .collect(),
            }
        }
        // The header promises parts, but the boundary never comes.
        (PartType::Text(_) | PartType::Binary(_), kind) if kind.starts_with("multipart/") => {
            lines::of_text(&decoded(message, part), None)
        }
        _ => Vec::new(),
    }
}
