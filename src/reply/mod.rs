//! A letter as plain text and HTML, in its reader's language. It knows what to say, and not why.

mod board;
mod buttons;
mod html;
mod links;
mod page;
mod picture;
mod plain;
mod record;
mod review;
mod review_html;
mod sentences;
mod standings;
mod table;
#[cfg(test)]
mod tests;

use crate::conversation::Letter;
use crate::mail::Attachment;
use crate::referee::Ledger;
use page::Page;
use picture::Pictures;
pub(crate) use review::Report;

pub(crate) struct Reply {
    pub plain: String,
    pub html: String,
    /// The PNG files that the HTML shows.
    pub pictures: Vec<Vec<u8>>,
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
    /// The operator's line for every mail.
    pub notice: Option<&'a str>,
}

pub(crate) fn write(
    letter: &Letter,
    ledger: &Ledger,
    envelope: &Envelope,
) -> Result<Reply, askama::Error> {
    if let Some(seating) = &letter.seating {
        return table::write(letter, seating, envelope);
    }
    let page = Page::of(letter, ledger, envelope.notice);
    let viewer = page.seat.map(|(_, reader)| reader);
    let view = page
        .game
        .as_ref()
        .filter(|_| !page.hides_board)
        .map(|game| game.view(viewer))
        .unwrap_or_default();
    let mut pictures = Pictures {
        message_id: envelope.id,
        files: Vec::new(),
    };
    Ok(Reply {
        plain: plain::text(&page, &view),
        html: html::render(&page, &view, envelope, &mut pictures)?,
        pictures: pictures.files,
        echo: plain::echo(&page, html::own_lines(&page)),
        attachment: record::attachment(letter, ledger, envelope.bot_name),
    })
}
