//! A received mail, reduced to what a conversation needs.

use encoding_rs::Encoding;

use super::address::checked_address;
use super::authentication::{self, Report};
use super::automatic::{self, Author};
use super::fold::clean;
use super::lines::{self, Line};
use super::{ids, mime};

/// The thread's first id and its newest ones are kept, as RFC 5537 section 3.4.4 does.
const MOST_REFERENCES: usize = 20;
const LONGEST_NAME: usize = 80;
const LONGEST_SUBJECT: usize = 400;

#[derive(Clone, Debug)]
pub(crate) struct Incoming {
    /// The one address to answer, as written. `None` if `From` has none, or several.
    pub from: Option<String>,
    pub name: String,
    /// In lower case, and without the sender.
    pub to: Vec<String>,
    pub cc: Vec<String>,
    pub id: Option<String>,
    /// `References` and `In-Reply-To` together, oldest first.
    pub thread: Vec<String>,
    pub subject: String,
    pub author: Author,
    pub report: Report,
    /// Whether its ids or its subject show it to follow another mail.
    pub is_reply: bool,
    /// Whether its text is in a form that cannot be opened.
    pub is_sealed: bool,
    pub lines: Vec<Line>,
    /// The lines of an attached `.pgn` file.
    pub record: Vec<Line>,
}

impl Incoming {
    /// Never fails: what cannot be read is missing. `trusted` names the server whose checks of the sender count.
    pub fn read(raw: &[u8], trusted: Option<&str>) -> Incoming {
        let (head, body) = (mime::head(raw), mime::body(raw));
        let mut thread = head.headers.ids("References");
        if let Some(parent) = head.headers.ids("In-Reply-To").into_iter().next() {
            thread.retain(|id| *id != parent);
            thread.push(parent);
        }
        if thread.len() > MOST_REFERENCES {
            thread.drain(1..=thread.len() - MOST_REFERENCES);
        }
        let subject: String = head
            .subject
            .chars()
            .take(LONGEST_SUBJECT)
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let (name, address) = head.from.clone().unwrap_or_default();
        let own_address = address.trim().to_lowercase();
        let sound = |addresses: &[String]| {
            addresses
                .iter()
                .filter_map(|it| checked_address(&it.to_lowercase()).ok())
                .filter(|it| *it != own_address)
                .collect()
        };
        Incoming {
            from: checked_address(&address).ok(),
            name: clean(&name).chars().take(LONGEST_NAME).collect(),
            id: head.headers.ids("Message-ID").into_iter().next(),
            to: sound(&head.to),
            cc: sound(&head.cc),
            is_reply: !thread.is_empty() || head.has_reply_prefix,
            is_sealed: is_sealed(&body),
            thread,
            subject: subject.split_whitespace().collect::<Vec<_>>().join(" "),
            author: automatic::author(&head, &body, raw),
            report: trusted.map_or(Report::Unknown, |server| {
                authentication::report(&head.headers, server, &address)
            }),
            lines: body.lines,
            record: body.record,
        }
    }

    /// The sender's address in lower case, read without the body. Empty if there is none.
    pub fn sender_of(raw: &[u8]) -> String {
        mime::head(raw)
            .from
            .map(|(_, address)| address.trim().to_lowercase())
            .unwrap_or_default()
    }

    /// The server that wrote the topmost `Authentication-Results`, read without the body.
    pub fn reporter_of(raw: &[u8]) -> Option<String> {
        authentication::topmost_server(&mime::head(raw).headers)
    }

    /// The ids of the mails that this one follows, newest first, with ours as we made them.
    pub fn ancestors(&self) -> Vec<String> {
        ids::ancestors(&self.thread)
    }

    /// The address in lower case, under which the sender's games are kept.
    pub fn sender(&self) -> String {
        self.from.as_deref().unwrap_or_default().to_lowercase()
    }

    /// The subject with look-alikes folded, as the lines are.
    pub fn subject_line(&self) -> String {
        clean(&self.subject)
    }
}

/// A mail as a client or an editor saved it, without a byte order mark, leading blank lines or an mbox `From ` line.
pub(crate) fn without_file_wrapping(file: &[u8]) -> Vec<u8> {
    // Without a mark the bytes stay as they are, since each part names its own charset.
    let mut bytes = match Encoding::for_bom(file) {
        Some((encoding, _)) => encoding.decode(file).0.as_bytes().to_vec(),
        None => file.to_vec(),
    };
    if !bytes.contains(&b'\n') {
        bytes
            .iter_mut()
            .filter(|byte| **byte == b'\r')
            .for_each(|byte| *byte = b'\n');
    }
    let mail = bytes.trim_ascii_start();
    let after_first_line = mail
        .splitn(2, |&byte| byte == b'\n')
        .nth(1)
        .unwrap_or_default();
    if mail.starts_with(b"From ") {
        after_first_line
    } else {
        mail
    }
    .to_vec()
}

/// Whether the text is encrypted, or packed in `winmail.dat`.
fn is_sealed(body: &mime::Body) -> bool {
    let has_part = |endings: &[&str]| {
        body.types
            .iter()
            .any(|kind| endings.iter().any(|end| kind.ends_with(end)))
    };
    let is_armoured = |line: &Line| !line.quoted && line.text == "-----BEGIN PGP MESSAGE-----";
    has_part(&["/encrypted"])
        || (has_part(&["pkcs7-mime", "ms-tnef"]) && lines::is_blank(&body.lines))
        || body.lines.iter().any(is_armoured)
}
