//! A letter as plain text and HTML, in its reader's language. It knows what to say, and not why.

mod board;
mod html;
mod links;
mod page;
mod plain;
mod record;
mod sentences;
#[cfg(test)]
mod tests;

use crate::conversation::{Decision, Letter};
use crate::mail::Attachment;
use page::Page;

pub(crate) struct Reply {
    pub plain: String,
    pub html: String,
    /// The words by which this mail is known if it comes back.
    pub echo: String,
    pub attachment: Option<Attachment>,
}

/// The mail that a letter goes in.
pub(crate) struct Envelope<'a> {
    pub bot_name: &'a str,
    pub bot_address: &'a str,
    pub subject: &'a str,
    pub id: &'a str,
}

pub(crate) fn write(
    letter: &Letter,
    decision: &Decision,
    envelope: &Envelope,
) -> Result<Reply, askama::Error> {
    let page = Page::of(letter, decision);
    Ok(Reply {
        plain: plain::text(&page),
        html: html::render(&page, envelope)?,
        echo: plain::echo(&page),
        attachment: record::attachment(letter, decision, envelope.bot_name),
    })
}
