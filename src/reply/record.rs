//! The game as a file, where it has a standard for one.

use crate::conversation::{Decision, Letter, Note, Part, Seat};
use crate::games::RecordHead;
use crate::mail::Attachment;
use crate::text::Message;

pub(super) fn attachment(
    letter: &Letter,
    decision: &Decision,
    bot_name: &str,
) -> Option<Attachment> {
    let entry = &decision.matches[letter.game?.0];
    let record = &entry.record;
    let is_final = entry.has_ended && record.outcome().is_some();
    if !letter.parts.contains(Part::Record) && !is_final {
        return None;
    }
    let name = |seat: &Seat| match seat {
        Seat::Bot(level) => format!("{bot_name} ({level})"),
        Seat::Person(person) if !person.name.is_empty() => person.name.clone(),
        // An opponent who joined by a code has not given away their whole address.
        Seat::Person(person) => person
            .address
            .split_once('@')
            .map_or("?", |(name, _)| name)
            .into(),
    };
    let notes = letter.review.iter().map(|point| {
        let note = Message::from(Note::ReviewNote {
            better: point.better.clone(),
        });
        (point.index, note.text(letter.language))
    });
    let began = jiff::Timestamp::from_second(record.created_at).ok()?;
    let file = record.game.state().record(&RecordHead {
        players: record.seats.each_ref().map(name),
        date: jiff::tz::Offset::UTC.to_datetime(began).date(),
        outcome: record.outcome(),
        notes: notes.collect(),
    })?;
    Some(Attachment {
        name: file.file_name,
        content_type: file.content_type.into(),
        text: file.text,
    })
}
