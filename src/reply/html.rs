//! The HTML part: tables and inline styles, with nothing fetched from anywhere.

use askama::Template;

use super::Envelope;
use super::board::Board;
use super::links::{Length, Links};
use super::page::Page;
use super::sentences::Says;
use crate::games::{Panel, View};
use crate::mail::picture_id;

/// With its encoding and the plain part, a mail stays under the 100 kB at which Gmail clips it.
const LONGEST_PAGE: usize = 84_000;

#[derive(Template)]
#[template(path = "mail.html")]
struct Mail<'a> {
    page: &'a Page<'a>,
    rules: Option<String>,
    boards: Vec<Board>,
    /// Its content id, and the text that stands in for it.
    picture: Option<(String, String)>,
    /// Labelled lines below the boards, such as a score.
    captions: Vec<String>,
    /// The name and the link of each.
    other_moves: Vec<(String, String)>,
    buttons: Vec<(String, String)>,
    tap_help: Option<String>,
    primer: Option<&'a String>,
}

pub(super) fn render(
    page: &Page,
    view: &View,
    envelope: &Envelope,
) -> Result<String, askama::Error> {
    let mut html = String::new();
    for length in [Length::InThread, Length::Short, Length::None] {
        html = with_links(page, view, envelope, &Links::new(page, envelope, length))?;
        if html.len() <= LONGEST_PAGE {
            break;
        }
    }
    Ok(html)
}

fn with_links(
    page: &Page,
    view: &View,
    envelope: &Envelope,
    links: &Links,
) -> Result<String, askama::Error> {
    let game = page.game.as_ref();
    let (mut boards, mut captions, mut picture) = (Vec::new(), Vec::new(), None);
    for panel in &view.panels {
        match panel {
            Panel::Table(table) => boards.push(Board::of(table, page, links)),
            Panel::Text(text) => captions.push(text.clone()),
            Panel::Picture(_) => {
                picture = Some((picture_id(envelope.id), page.say(Says::PictureOfGame)))
            }
        }
    }
    let linked = view
        .other_moves
        .iter()
        .filter_map(|mv| links.play(mv).map(|link| (mv.clone(), link)));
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
        picture,
        captions,
        other_moves,
    };
    mail.render()
}
