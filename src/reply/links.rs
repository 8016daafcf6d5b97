//! `mailto:` links that write a move or a command.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Envelope;
use super::page::Page;
use crate::games::variant_title;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'@')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b':');

/// A large board has too many links for the longest kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Length {
    /// With the thread's subject, and a wish for the headers of a reply.
    InThread,
    Short,
    None,
}

pub(super) struct Links<'a> {
    /// All of a link up to its body.
    start: String,
    /// What follows a move or a command in the body. `None` if there is no game to write about.
    end: Option<String>,
    plays: bool,
    pub bot_address: &'a str,
}

/// A link that opens a mail to anyone, or with an empty `to` lets the reader say to whom.
pub(super) fn mailto(to: &str, subject: &str, body: &str) -> String {
    let [to, subject, body] = [to, subject, body].map(escaped);
    format!("mailto:{to}?subject={subject}&body={body}")
}

/// The fields of a link that keep its mail in the thread.
pub(super) fn in_thread(envelope: &Envelope) -> String {
    let (subject, id) = (
        escaped(envelope.subject),
        escaped(&format!("<{}>", envelope.id)),
    );
    format!("subject={subject}&In-Reply-To={id}")
}

pub(super) fn escaped(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

impl<'a> Links<'a> {
    pub fn new(page: &Page, envelope: &Envelope<'a>, length: Length) -> Links<'a> {
        let title = page
            .game
            .as_ref()
            .map(|game| page.say(variant_title(game.variant())));
        let head = match length {
            Length::InThread => in_thread(envelope),
            _ => format!("subject={}", escaped(&title.unwrap_or_default())),
        };
        let end = page.seat.and_then(|(record, _)| {
            Some(escaped(&format!(
                "\r\nGame: {}\r\nTurn: {}",
                page.private_id?, record.turn
            )))
        });
        let is_due = page.seat.is_some_and(|(record, reader)| {
            record.is_open() && record.game.side_to_move() == reader
        });
        Links {
            start: format!("mailto:{}?{head}&body=", escaped(envelope.bot_address)),
            end: end.filter(|_| page.options.is_some()),
            plays: is_due && length != Length::None,
            bot_address: envelope.bot_address,
        }
    }

    pub fn play(&self, notation: &str) -> Option<String> {
        let end = self.end.as_ref().filter(|_| self.plays)?;
        Some(format!("{}Move:%20{}{end}", self.start, escaped(notation)))
    }

    /// A command about the page's game.
    pub fn command(&self, command: &str) -> Option<String> {
        Some(format!(
            "{}{}{}",
            self.start,
            escaped(command),
            self.end.as_ref()?
        ))
    }

    /// A reply that says `text`, about the page's game if it has one.
    pub fn reply(&self, text: &str) -> String {
        self.command(text)
            .unwrap_or_else(|| format!("{}{}", self.start, escaped(text)))
    }

    /// A mail to the bot outside this thread.
    pub fn fresh(&self, subject: &str, body: &str) -> String {
        mailto(self.bot_address, subject, body)
    }
}
