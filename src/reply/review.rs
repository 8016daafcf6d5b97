//! The review's part of a mail: how the chances went, and each turning point.

use crate::engine::{Move, Side, Value};
use crate::games::{Game, Grade, Review, TurningPoint};
use crate::text::{Arg, Language, Message, messages};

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
    pub(super) review: &'a Review,
    pub(super) viewer: Option<Side>,
    pub(super) summary: Vec<String>,
    pub(super) entries: Vec<Entry<'a>>,
    language: Language,
}

pub(super) struct Entry<'a> {
    pub point: &'a TurningPoint,
    pub number: usize,
    pub heading: String,
    pub text: String,
    pub can_retry: bool,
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

    pub(super) fn say(&self, says: Says) -> String {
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

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
