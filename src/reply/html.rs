//! The HTML part: tables and inline styles, with nothing fetched from anywhere.

use askama::Template;

use super::Envelope;
use super::board::{BOARD_WIDTH, Board};
use super::buttons::Buttons;
use super::links::{Length, Links};
use super::page::Page;
use super::picture::{self, Image, Pictures};
use super::review_html::{self, Section};
use super::sentences::Says;
use crate::engine::Move;
use crate::games::{Game, Panel, View};

/// With its encoding and the plain part, a mail stays under the 100 kB at which Gmail clips it.
const LONGEST_PAGE: usize = 84_000;
/// What is kept of that for the words of a review.
const REVIEW_TEXT: usize = 14_000;

#[derive(Template)]
#[template(path = "mail.html")]
struct Mail<'a> {
    page: &'a Page<'a>,
    /// The label and the link.
    rules: Option<(String, String)>,
    /// The opening: before the opponent's move, that move, and after it.
    opening: [&'a str; 3],
    variant: Option<&'a String>,
    boards: Vec<Board>,
    review: Option<Section<'a>>,
    picture: Option<&'a Image>,
    /// The picture of each move of a lettered list, and its link.
    choices: Vec<(&'a Image, String)>,
    /// Labelled lines below the boards, such as a score.
    captions: Vec<String>,
    /// The name and the link of each.
    other_moves: Vec<(String, String)>,
    buttons: Buttons,
    tap_help: Option<String>,
    button_help: Option<String>,
    primer: Option<&'a String>,
}

/// They are drawn once, however often the page is laid out.
struct Images {
    position: Option<Image>,
    choices: Vec<(Image, String)>,
    review: Option<review_html::Images>,
}

pub(super) fn render(
    page: &Page,
    view: &View,
    envelope: &Envelope,
    pictures: &mut Pictures,
) -> Result<String, askama::Error> {
    let mut draw = |view: &View, text: String| match view.panels.first()? {
        Panel::Picture(own) => pictures.add(picture::position(own), text),
        _ => None,
    };
    // Below an answer, the board of a finished game would only be in the way.
    let nothing = View::default();
    let is_over = page.game.as_ref().is_some_and(Game::is_over)
        || page.seat.is_some_and(|(record, _)| record.has_ended());
    let view = if page.is_aside && is_over {
        &nothing
    } else {
        view
    };
    let position = draw(view, page.say(Says::PictureOfGame));
    let choice = |(&mv, letter): (&Move, char)| {
        let mut game = page.game.clone()?;
        let notation = game.notation(&[mv]).replace('_', " ");
        game.play_turn(&[mv]);
        Some((draw(&game.view(None), format!("{letter})"))?, notation))
    };
    let choices = page.choices.iter().zip('a'..).filter_map(choice).collect();
    let review = page.review.as_ref().map(|report| report.draw(pictures));
    let images = Images {
        position,
        choices,
        review,
    };
    let mut html = String::new();
    for length in [Length::InThread, Length::Short, Length::None] {
        html = with_links(page, view, &images, &Links::new(page, envelope, length))?;
        if html.len() <= LONGEST_PAGE {
            break;
        }
    }
    Ok(html)
}

/// Lines that the plain part lacks, by which the HTML is known if it comes back without quote marks.
pub(super) fn own_lines(page: &Page) -> Vec<String> {
    Vec::from_iter(
        page.game_line()
            .is_none()
            .then(|| page.say(Says::ButtonHelp)),
    )
}

fn with_links(
    page: &Page,
    view: &View,
    images: &Images,
    links: &Links,
) -> Result<String, askama::Error> {
    let game = page.game.as_ref();
    let (mut boards, mut captions) = (Vec::new(), Vec::new());
    for panel in &view.panels {
        match panel {
            Panel::Diagram(table) => {
                boards.push(Board::of(table, BOARD_WIDTH, page, &|mv| links.play(mv)))
            }
            Panel::Text(text) => captions.push(text.clone()),
            Panel::Picture(_) => {}
        }
    }
    let review = page
        .review
        .as_ref()
        .zip(images.review.as_ref())
        .map(|(report, images)| {
            let used: usize = boards.iter().map(|board| board.to_string().len()).sum();
            report.section(
                images,
                page,
                links,
                LONGEST_PAGE.saturating_sub(used + REVIEW_TEXT),
            )
        });
    let choices = (images.choices.iter())
        .filter_map(|(image, notation)| Some((image, links.play(notation)?)));
    let linked = view.other_moves.iter().filter_map(|choice| {
        Some((
            choice.label.text(page.language),
            links.play(&choice.notation)?,
        ))
    });
    let other_moves: Vec<(String, String)> = linked.collect();
    let is_tappable = !other_moves.is_empty() || boards.iter().any(Board::has_links);
    let buttons = Buttons::of(page, links);
    let rules = game
        .map(|game| game.facts().rules.text())
        .or(page.group_rules.clone());
    let news = page.preview.as_deref().unwrap_or_default();
    let has_board = !boards.is_empty() || images.position.is_some() || is_tappable;
    let mail = Mail {
        page,
        opening: match page.opening.split_once(news) {
            Some((before, after)) => [before, news, after],
            None => [&page.opening, "", ""],
        },
        variant: (page.variant_note.as_ref().or(page.variant.as_ref())).filter(|_| has_board),
        rules: (rules.filter(|it| it.starts_with("https:")))
            .map(|link| (page.say(Says::RulesLink), link)),
        button_help: (!buttons.is_empty() && page.game_line().is_none())
            .then(|| page.say(Says::ButtonHelp)),
        tap_help: is_tappable.then(|| page.say(Says::TapHelp)),
        buttons,
        // A key to the cell numbers has nothing to add to a board that shows them.
        primer: page
            .primer
            .as_ref()
            .filter(|_| has_board && game.is_some_and(|game| game.state().key().is_none())),
        boards,
        review,
        picture: images.position.as_ref(),
        choices: choices.collect(),
        captions,
        other_moves,
    };
    mail.render()
}
