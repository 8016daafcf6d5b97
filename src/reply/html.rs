//! The HTML part: tables and inline styles, with nothing fetched from anywhere.

use askama::Template;

use super::Envelope;
use super::board::Board;
use super::links::{Length, Links};
use super::page::Page;
use super::sentences::Says;
use crate::games::Panel;

/// With its encoding and the plain part, a mail stays under the 100 kB at which Gmail clips it.
const LONGEST_PAGE: usize = 84_000;

#[derive(Template)]
#[template(path = "mail.html")]
struct Mail<'a> {
    page: &'a Page<'a>,
    rules: Option<String>,
    boards: Vec<Board>,
    /// Labelled lines below the boards, such as a score.
    captions: Vec<String>,
    /// The name and the link of each.
    other_moves: Vec<(String, String)>,
    buttons: Vec<(String, String)>,
    tap_help: Option<String>,
    primer: Option<&'a String>,
}

pub(super) fn render(page: &Page, envelope: &Envelope) -> Result<String, askama::Error> {
    let mut html = String::new();
    for length in [Length::InThread, Length::Short, Length::None] {
        html = with_links(page, &Links::new(page, envelope, length))?;
        if html.len() <= LONGEST_PAGE {
            break;
        }
    }
    Ok(html)
}

fn with_links(page: &Page, links: &Links) -> Result<String, askama::Error> {
    let game = page.game.as_ref();
    let view = game
        .map(|game| game.view(page.seat.map(|(_, reader)| reader)))
        .unwrap_or_default();
    let (mut boards, mut captions) = (Vec::new(), Vec::new());
    for panel in view.panels {
        match panel {
            Panel::Table(table) => boards.push(Board::of(&table, page, links)),
            Panel::Text(text) => captions.push(text),
        }
    }
    let linked = view
        .other_moves
        .into_iter()
        .filter_map(|mv| links.play(&mv).map(|link| (mv, link)));
    let other_moves: Vec<(String, String)> = linked.collect();
    let is_tappable = !other_moves.is_empty() || boards.iter().any(Board::has_links);
    let mail = Mail {
        page,
        rules: game.map(|game| game.facts().rules.text()),
        tap_help: is_tappable.then(|| page.say(Says::TapHelp)),
        buttons: links.buttons(),
        // A key to the cell numbers has nothing to add to a board that shows them.
        primer: page
            .primer
            .as_ref()
            .filter(|_| game.is_some_and(|game| game.state().key().is_none())),
        boards,
        captions,
        other_moves,
    };
    mail.render()
}
