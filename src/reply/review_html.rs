//! A review in the HTML part: its graph, and a card for each turning point.

use askama::Template;

use super::board::Board;
use super::links::Links;
use super::page::Page;
use super::picture::{self, Image, Pictures};
use super::review::{Entry, Report, Says};
use super::sentences;
use crate::engine::Side;
use crate::games::{Grade, Panel, TurningPoint, variant_name, variant_title};

/// Smaller than the board to play on, since there are several.
const DIAGRAM_WIDTH: usize = 280;

/// The pictures of a report, which are drawn once however often the page is laid out.
pub(super) struct Images {
    graph: Option<Image>,
    /// For each entry of a game that has no cells.
    positions: Vec<Option<Image>>,
}

#[derive(Template)]
#[template(path = "review.html")]
pub(super) struct Section<'a> {
    summary: &'a [String],
    graph: Option<&'a Image>,
    key: Option<String>,
    retry_label: String,
    cards: Vec<Card<'a>>,
}

struct Card<'a> {
    entry: &'a Entry<'a>,
    colour: String,
    board: Option<Board>,
    image: Option<&'a Image>,
    retry: Option<String>,
}

impl Report<'_> {
    pub(super) fn draw(&self, pictures: &mut Pictures) -> Images {
        let side = self.viewer.unwrap_or(Side::First);
        let chances: Vec<i32> = (self.review.chances.iter())
            .map(|&first| [first, 100 - first][side.index()])
            .collect();
        let marks =
            (self.entries.iter()).map(|it| (it.point.index + 1, it.number, colour(it.point.grade)));
        let about = self.say(Says::ReviewGraph {
            side: self.review.game.facts().side(side),
        });
        let graph = pictures.add(picture::graph(&chances, marks), about);
        let position = |entry: &Entry| match self.review.illustration(entry.point, self.viewer)? {
            Panel::Picture(own) => pictures.add(picture::position(&own), entry.heading.clone()),
            _ => None,
        };
        Images {
            graph,
            positions: self.entries.iter().map(position).collect(),
        }
    }

    /// For a game that is not on record, the link that asks for a new one from before `point`.
    fn challenge(&self, point: &TurningPoint, page: &Page, links: &Links) -> String {
        let game = self.review.game.after(point.index);
        let asks = page.say(sentences::Says::StartMail {
            game: variant_name(game.variant()),
        });
        let side = page.say(sentences::Says::IAm {
            side: game.facts().side(point.side),
        });
        links.fresh(
            &page.say(variant_title(game.variant())),
            &format!("{asks}\n{side}\n\n{game}").replace('\n', "\r\n"),
        )
    }

    /// With as many diagrams as fit into `room` bytes, the reader's own and the gravest first.
    pub(super) fn section<'b>(
        &'b self,
        images: &'b Images,
        page: &Page,
        links: &Links,
        mut room: usize,
    ) -> Section<'b> {
        let card = |(entry, image): (&'b Entry, &'b Option<Image>)| Card {
            entry,
            colour: format!("#{:06x}", colour(entry.point.grade)),
            board: None,
            image: image.as_ref(),
            retry: match self.viewer {
                Some(_) => links
                    .command(&format!("retry {}", entry.number))
                    .filter(|_| entry.can_retry),
                None => Some(self.challenge(entry.point, page, links)),
            },
        };
        let mut cards: Vec<Card> = self
            .entries
            .iter()
            .zip(&images.positions)
            .map(card)
            .collect();
        let mut by_rank: Vec<&mut Card> = cards
            .iter_mut()
            .filter(|card| card.image.is_none())
            .collect();
        by_rank
            .sort_by_key(|card| std::cmp::Reverse((card.entry.can_retry, card.entry.point.grade)));
        for card in by_rank {
            if let Some(Panel::Diagram(diagram)) =
                self.review.illustration(card.entry.point, self.viewer)
            {
                let board = Board::of(&diagram, DIAGRAM_WIDTH, page, &|_| None);
                if let Some(left) = room.checked_sub(board.to_string().len()) {
                    (room, card.board) = (left, Some(board));
                }
            }
        }
        Section {
            summary: &self.summary,
            graph: images.graph.as_ref(),
            key: cards
                .iter()
                .any(|card| card.board.is_some())
                .then(|| self.say(Says::ReviewKey)),
            retry_label: self.say(Says::ReviewRetryButton),
            cards,
        }
    }
}

fn colour(grade: Grade) -> u32 {
    match grade {
        Grade::Inaccuracy => 0x7b_8594,
        Grade::Mistake => 0xd9_8200,
        Grade::Blunder => 0xe0_382c,
    }
}
