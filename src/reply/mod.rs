//! A letter as plain text and HTML, in its reader's language. It knows what to say, and not why.

mod board;
mod html;
mod links;
mod page;
mod picture;
mod plain;
mod record;
mod sentences;
#[cfg(test)]
mod tests;

use crate::conversation::{Decision, Letter};
use crate::games::Panel;
use crate::mail::Attachment;
use page::Page;

pub(crate) struct Reply {
    pub plain: String,
    pub html: String,
    /// The PNG file that the HTML shows.
    pub picture: Option<Vec<u8>>,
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
    let viewer = page.seat.map(|(_, reader)| reader);
    let view = page
        .game
        .as_ref()
        .map(|game| game.view(viewer))
        .unwrap_or_default();
    let picture = view.panels.iter().find_map(|panel| match panel {
        Panel::Picture(own) => picture::png(own),
        _ => None,
    });
    Ok(Reply {
        picture,
        plain: plain::text(&page),
        html: html::render(&page, &view, envelope)?,
        echo: plain::echo(&page),
        attachment: record::attachment(letter, decision, envelope.bot_name),
    })
}
