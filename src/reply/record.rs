//! The game as a file, where it has a standard for one.

use super::review::comment;
use crate::conversation::{Letter, Part};
use crate::engine::Side;
use crate::games::{Annotation, Game, RecordHead};
use crate::mail::Attachment;
use crate::referee::{Ledger, Match, Seat};

pub(super) fn attachment(letter: &Letter, ledger: &Ledger, bot_name: &str) -> Option<Attachment> {
    let file = |record: Option<&Match>, game| file(letter, record, game, bot_name, ledger.now());
    match (letter.seat.map(|seat| ledger.record(seat)), &letter.roll) {
        _ if !letter.parts.contains(Part::Record) => None,
        (Some(record), _) => file(Some(record), record.game.clone()),
        (None, Some(roll)) => {
            let games = roll
                .games
                .as_ref()?
                .iter()
                .filter_map(|saved| saved.replay().ok());
            let files = games.filter_map(|record| file(Some(&record), record.game.clone()));
            files.reduce(|all, next| Attachment {
                text: format!("{}\n{}", all.text, next.text),
                ..all
            })
        }
        (None, None) => file(None, letter.exhibit.clone()?),
    }
}

fn file(
    letter: &Letter,
    record: Option<&Match>,
    game: Game,
    bot_name: &str,
    now: i64,
) -> Option<Attachment> {
    let name = |side: Side| match record.map(|it| (it.entrant(side), &it.seats[side.index()])) {
        Some((Some(name), _)) if !name.is_empty() => name.to_owned(),
        Some((_, Seat::Bot(level))) => format!("{bot_name} ({level})"),
        Some((_, Seat::Person(person))) if !person.name.is_empty() => person.name.clone(),
        _ => "?".to_owned(),
    };
    let notes = letter
        .review
        .iter()
        .flat_map(|review| &review.points)
        .map(|point| Annotation {
            index: point.index,
            grade: point.grade,
            comment: comment(point, letter.language),
            line: [&[point.better], point.line.as_slice()].concat(),
        });
    let began = jiff::Timestamp::from_second(record.map_or(now, |it| it.created_at)).ok()?;
    let file = game.state().record(&RecordHead {
        players: Side::BOTH.map(name),
        date: jiff::tz::Offset::UTC.to_datetime(began).date(),
        outcome: record.map_or(game.outcome(), |it| it.outcome()),
        notes: notes.collect(),
    })?;
    Some(Attachment {
        name: file.file_name,
        content_type: file.content_type.into(),
        text: file.text,
    })
}
