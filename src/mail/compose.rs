//! Writes a mail as bytes.

use std::time::{Duration, SystemTime};

use anyhow::Context;
use lettre::Message;
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, MultiPart, MultiPartBuilder, SinglePart};

use super::address::in_ascii;
use super::ids;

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
    /// PNG files, which the HTML shows by [`picture_id`].
    pub pictures: &'a [Vec<u8>],
    pub attachment: Option<&'a Attachment>,
}

impl Outgoing<'_> {
    pub fn to_bytes(&self) -> anyhow::Result<Vec<u8>> {
        let mut builder = Message::builder()
            .from(Mailbox::new(
                Some(self.from_name.to_owned()).filter(|name| !name.is_empty()),
                in_ascii(self.from).parse()?,
            ))
            .to(Mailbox::new(None, in_ascii(self.to).parse()?))
            .subject(self.subject)
            .date(SystemTime::UNIX_EPOCH + Duration::from_secs(self.date.unsigned_abs()))
            .message_id(Some(format!("<{}>", self.id)));

        let references = ids::references(self.id, self.thread);
        builder = builder.references(format!("<{}>", references.join("> <")));
        if let Some(parent) = self.thread.last() {
            builder = builder.in_reply_to(format!("<{parent}>"));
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
        let mut body = if self.pictures.is_empty() {
            plain.singlepart(html)
        } else {
            let mut related = related()?.singlepart(html);
            for (index, png) in self.pictures.iter().enumerate() {
                let file = lettre::message::Attachment::new_inline(picture_id(self.id, index));
                related = related.singlepart(file.body(png.clone(), "image/png".parse()?));
            }
            plain.multipart(related)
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

/// RFC 2387 section 3.1 demands the `type` of the first part, which lettre leaves out.
fn related() -> anyhow::Result<MultiPartBuilder> {
    let boundary = MultiPart::related().build().boundary();
    let kind = format!("multipart/related; type=\"text/html\"; boundary=\"{boundary}\"");
    Ok(MultiPart::builder().header(ContentType::parse(&kind)?))
}

/// Each mail's is its own, or a client would show one picture for a whole thread.
pub(crate) fn picture_id(message_id: &str, index: usize) -> String {
    format!("picture{index}.{message_id}")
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mail::Incoming;

    #[test]
    fn a_mail_with_a_picture_is_well_formed_and_leads_back_to_itself() {
        let mail = Outgoing {
            from_name: "Bot\r\nBcc: x@example.net",
            from: "bot@example.org",
            to: "pat@example.net",
            subject: "Sprouts",
            id: "b@example.org",
            thread: &["a@example.net".into()],
            date: 0,
            headers: Vec::new(),
            plain: "Move: 1-2",
            html: "<p>Move: 1-2",
            pictures: &[b"png".into()],
            attachment: None,
        };
        let raw = mail.to_bytes().unwrap();
        let text = String::from_utf8_lossy(&raw);
        assert!(
            text.contains("multipart/related; type=\"text/html\";"),
            "{text}"
        );
        assert!(!text.contains("\nBcc:"), "{text}");
        let read = Incoming::read(&raw, None);
        assert_eq!(read.thread, ["b.ref@example.org", "a@example.net"]);
        assert_eq!(read.lines.first().unwrap().text, "Move: 1-2");
    }
}
