//! Writes a mail as bytes.

use std::time::{Duration, SystemTime};

use anyhow::Context;
use lettre::Message;
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, MultiPart, SinglePart};

use super::address::in_ascii;

pub(crate) struct Attachment {
    pub name: String,
    pub content_type: String,
    pub text: String,
}

pub(crate) struct Outgoing<'a> {
    pub from_name: &'a str,
    pub from: &'a str,
    pub to: &'a str,
    pub subject: &'a str,
    pub id: &'a str,
    /// The ids before this mail, oldest first; the last is the one it follows.
    pub thread: &'a [String],
    /// In seconds since 1970.
    pub date: i64,
    pub headers: Vec<(&'static str, String)>,
    pub plain: &'a str,
    pub html: &'a str,
    /// A PNG file, which the HTML shows by [`picture_id`].
    pub picture: Option<&'a [u8]>,
    pub attachment: Option<&'a Attachment>,
}

impl Outgoing<'_> {
    pub fn to_bytes(&self) -> anyhow::Result<Vec<u8>> {
        // A line break in a display name makes lettre panic.
        let name: String = self.from_name.chars().filter(|c| !c.is_control()).collect();
        let mut builder = Message::builder()
            .from(Mailbox::new(
                Some(name).filter(|name| !name.is_empty()),
                in_ascii(self.from).parse()?,
            ))
            .to(Mailbox::new(None, in_ascii(self.to).parse()?))
            .subject(self.subject)
            .date(SystemTime::UNIX_EPOCH + Duration::from_secs(self.date.unsigned_abs()))
            .message_id(Some(format!("<{}>", self.id)));

        // Some relays replace our Message-ID. Named here as well, it still comes back in the answer.
        let mut references: Vec<String> = self.thread.iter().map(|id| format!("<{id}>")).collect();
        let parent = references.pop();
        references.extend([format!("<{}>", self.id)].into_iter().chain(parent.clone()));
        builder = builder.references(references.join(" "));
        if let Some(parent) = parent {
            builder = builder.in_reply_to(parent);
        }
        for (name, value) in &self.headers {
            builder = builder.raw_header(HeaderValue::new(
                HeaderName::new_from_ascii_str(name),
                value.clone(),
            ));
        }

        let part = |kind: ContentType, text: &str| {
            SinglePart::builder()
                .header(kind)
                .header(ContentTransferEncoding::QuotedPrintable)
                .body(text.to_owned())
        };
        let plain = MultiPart::alternative().singlepart(part(ContentType::TEXT_PLAIN, self.plain));
        let html = part(ContentType::TEXT_HTML, self.html);
        let mut body = match self.picture {
            Some(png) => {
                let file = lettre::message::Attachment::new_inline(picture_id(self.id));
                let file = file.body(png.to_vec(), "image/png".parse()?);
                plain.multipart(MultiPart::related().singlepart(html).singlepart(file))
            }
            None => plain.singlepart(html),
        };
        if let Some(Attachment {
            name,
            content_type,
            text,
        }) = self.attachment
        {
            let file = lettre::message::Attachment::new(name.clone())
                .body(text.clone(), content_type.parse()?);
            body = MultiPart::mixed().multipart(body).singlepart(file);
        }
        Ok(builder
            .multipart(body)
            .context("the mail cannot be written")?
            .formatted())
    }
}

/// Each mail's is its own, or a client would show one picture for a whole thread.
pub(crate) fn picture_id(message_id: &str) -> String {
    format!("picture.{message_id}")
}

/// `subject` with exactly one `Re: `.
pub(crate) fn reply_subject(subject: &str) -> String {
    let mut topic = subject.trim();
    while let Some((_, rest)) = topic
        .split_at_checked(3)
        .filter(|(start, _)| start.eq_ignore_ascii_case("re:"))
    {
        topic = rest.trim_start();
    }
    format!("Re: {topic}").trim_end().to_owned()
}
