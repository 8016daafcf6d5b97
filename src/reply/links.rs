//! `mailto:` links that write a move or a command.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Envelope;
use super::page::Page;
use super::sentences::Says;
use crate::games::{KINDS, variant_name};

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
    page: &'a Page<'a>,
    bot_address: &'a str,
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

impl<'a> Links<'a> {
    pub fn new(page: &'a Page, envelope: &Envelope<'a>, length: Length) -> Links<'a> {
        let title = page.game.as_ref().map_or("", |game| game.facts().title);
        let head = match length {
            Length::InThread => {
                format!(
                    "subject={}&In-Reply-To={}",
                    escaped(envelope.subject),
                    escaped(&format!("<{}>", envelope.id))
                )
            }
            _ => format!("subject={}", escaped(title)),
        };
        let end = page.seat.and_then(|(record, reader)| {
            Some(escaped(&format!(
                "\r\nGame: {}\r\nTurn: {}",
                record.person(reader)?.id,
                record.turn
            )))
        });
        let is_due = page.seat.is_some_and(|(record, reader)| {
            record.is_open() && record.game.side_to_move() == reader
        });
        Links {
            start: format!("mailto:{}?{head}&body=", escaped(envelope.bot_address)),
            end: end.filter(|_| !page.footer.is_empty()),
            plays: is_due && length != Length::None,
            page,
            bot_address: envelope.bot_address,
        }
    }

    pub fn play(&self, notation: &str) -> Option<String> {
        let end = self.end.as_ref().filter(|_| self.plays)?;
        Some(format!("{}Move:%20{}{end}", self.start, escaped(notation)))
    }

    fn fresh(&self, subject: &str, body: &str) -> String {
        format!(
            "mailto:{}?subject={}&body={}",
            escaped(self.bot_address),
            escaped(subject),
            escaped(body)
        )
    }

    /// The label and the link of each button.
    pub fn buttons(&self) -> Vec<(String, String)> {
        let page = self.page;
        let mut buttons = Vec::new();
        if let Some(((record, reader), end)) = page.seat.zip(self.end.as_ref()) {
            let (has_bot, is_open_book) =
                (record.bot().is_some(), !record.game.facts().has_secrets);
            let is_over = record.has_ended();
            let offered = [
                ("hint", record.is_open() && has_bot),
                (
                    "undo",
                    record.is_open()
                        && is_open_book
                        && record.game.before_last_turn(reader).is_some(),
                ),
                ("rematch", is_over),
                ("retry", is_over && record.turning_point.is_some()),
                (
                    "review",
                    is_over && is_open_book && !record.game.played().is_empty(),
                ),
            ];
            for (command, _) in offered.into_iter().filter(|(_, is_offered)| *is_offered) {
                buttons.push((
                    page.say(Says::Button { command }),
                    format!("{}{command}{end}", self.start),
                ));
            }
        }
        if let Some((line, game)) = page.join_line.as_ref().zip(page.game.as_ref()) {
            buttons.push((
                page.say(Says::JoinLink),
                self.fresh(game.facts().title, line),
            ));
        }
        for game in KINDS
            .iter()
            .flat_map(|kind| kind.facts().names)
            .filter(|_| page.lists_games)
        {
            buttons.push((
                page.say(Says::StartButton {
                    game: variant_name(game),
                }),
                self.fresh(
                    game,
                    &page.say(Says::StartMail {
                        game: variant_name(game),
                    }),
                ),
            ));
        }
        buttons
    }
}
