//! The review's part of a mail: how the chances went, and each turning point.

use askama::Template;

use super::board::Board;
use super::links::Links;
use super::page::Page;
use super::picture::{self, Image, Pictures};
use super::sentences;
use crate::engine::{Move, Side, Value};
use crate::games::{Game, Grade, Panel, Review, TurningPoint, variant_name, variant_title};
use crate::text::{Arg, Language, Message, messages};

/// Smaller than the board to play on, since there are several.
const DIAGRAM_WIDTH: usize = 280;

messages! {
    pub(crate) enum Says {
        ReviewOpening { name: &'static str },
        ReviewTally { side: Message, inaccuracies: usize, mistakes: usize, blunders: usize },
        ReviewHeading,
        ReviewClean,
        ReviewGraph { side: Message },
        ReviewKey,
        ReviewMove { number: usize, side: Message, played: Arg, grade: &'static str },
        ReviewGrade { grade: &'static str },
        ReviewChance { kept: i64, left: i64 },
        ReviewProven { change: &'static str },
        ReviewAllows { answer: Arg },
        ReviewBetter { better: Arg },
        ReviewBetterLine { better: Arg, line: Arg },
        ReviewRetry { number: usize },
        ReviewRetryButton,
    }
}

/// A review in its reader's language.
pub(crate) struct Report<'a> {
    review: &'a Review,
    viewer: Option<Side>,
    summary: Vec<String>,
    entries: Vec<Entry<'a>>,
    language: Language,
}

struct Entry<'a> {
    point: &'a TurningPoint,
    number: usize,
    heading: String,
    text: String,
    can_retry: bool,
}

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

impl<'a> Report<'a> {
    /// A `viewer` who has a seat in the game can retry their own moves.
    pub fn of(review: &'a Review, viewer: Option<Side>, language: Language) -> Report<'a> {
        let (game, say) = (&review.game, |says: Says| {
            Message::from(says).text(language)
        });
        let tally = |side: Side| {
            let count = |grade| {
                review
                    .points
                    .iter()
                    .filter(|it| (it.side, it.grade) == (side, grade))
                    .count()
            };
            let ([inaccuracies, mistakes, blunders], side) =
                (Grade::ALL.map(count), game.facts().side(side));
            capitalised(&say(Says::ReviewTally {
                side,
                inaccuracies,
                mistakes,
                blunders,
            }))
        };
        let entry = |point: &'a TurningPoint| {
            let (number, side) = (game.turn_number(point.index), game.facts().side(point.side));
            let played = described(game.after(point.index), &[point.played], language);
            let sentences: Vec<String> = explanation(game, point, language).map(say).collect();
            Entry {
                point,
                number,
                heading: say(Says::ReviewMove {
                    number,
                    side,
                    played,
                    grade: point.grade.into(),
                }),
                text: sentences.join(" "),
                can_retry: viewer == Some(point.side),
            }
        };
        let opening = game
            .state()
            .opening()
            .map(|name| say(Says::ReviewOpening { name }));
        let verdict = match review.points.is_empty() {
            true => vec![say(Says::ReviewClean)],
            false => Side::BOTH.map(tally).into(),
        };
        let entries = review.shown(viewer).into_iter().map(entry).collect();
        Report {
            review,
            viewer,
            summary: opening.into_iter().chain(verdict).collect(),
            entries,
            language,
        }
    }

    fn say(&self, says: Says) -> String {
        Message::from(says).text(self.language)
    }

    pub fn plain(&self) -> String {
        let entry = |Entry {
                         number,
                         heading,
                         text,
                         can_retry,
                         ..
                     }: &Entry| {
            let retry =
                can_retry.then(|| format!("\n{}", self.say(Says::ReviewRetry { number: *number })));
            format!("{heading}\n{text}{}", retry.unwrap_or_default())
        };
        let heading = (!self.entries.is_empty()).then(|| self.say(Says::ReviewHeading));
        let blocks = [self.summary.join("\n")]
            .into_iter()
            .chain(heading)
            .chain(self.entries.iter().map(entry));
        blocks.collect::<Vec<_>>().join("\n\n")
    }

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

/// What a turning point cost, how it could be punished, and what was better.
fn explanation(
    game: &Game,
    point: &TurningPoint,
    language: Language,
) -> impl Iterator<Item = Says> {
    let mut instead = game.after(point.index);
    let better = described(instead.clone(), &[point.better], language);
    instead.play_turn(&[point.better]);
    let answer = point
        .answer
        .map(|mv| described(game.after(point.index + 1), &[mv], language));
    let better = match point.line.as_slice() {
        [] => Says::ReviewBetter { better },
        line => Says::ReviewBetterLine {
            better,
            line: described(instead, line, language),
        },
    };
    [
        Some(cost(point)),
        answer.map(|answer| Says::ReviewAllows { answer }),
        Some(better),
    ]
    .into_iter()
    .flatten()
}

fn cost(point: &TurningPoint) -> Says {
    let change = match (point.kept.value, point.left.value) {
        (Value::Win, Value::Draw) => "win-to-draw",
        (Value::Win, Value::Loss) => "win-to-loss",
        (Value::Draw, Value::Loss) => "draw-to-loss",
        (Value::Loss, Value::Loss) => "at-once",
        _ => {
            return Says::ReviewChance {
                kept: point.kept.chance.into(),
                left: point.left.chance.into(),
            };
        }
    };
    Says::ReviewProven { change }
}

/// The comment on a turning point in a record of the game.
pub(super) fn comment(point: &TurningPoint, language: Language) -> String {
    let sentences = [
        Says::ReviewGrade {
            grade: point.grade.into(),
        },
        cost(point),
    ];
    sentences
        .map(|says| Message::from(says).text(language))
        .join(" ")
}

/// With semicolons between, since a description may have a comma.
fn described(mut position: Game, line: &[Move], language: Language) -> Arg {
    let describe = |&mv: &Move| {
        let described = position.state().described(mv).text(language);
        position.play_turn(&[mv]);
        described
    };
    line.iter()
        .map(describe)
        .collect::<Vec<_>>()
        .join("; ")
        .into()
}

fn colour(grade: Grade) -> u32 {
    match grade {
        Grade::Inaccuracy => 0x7b_8594,
        Grade::Mistake => 0xd9_8200,
        Grade::Blunder => 0xe0_382c,
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
