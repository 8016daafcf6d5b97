//! Turns the referee's events into one letter for each reader, from what that reader may see.

use super::letter::{Letter, Part, Question, Wish};
use super::notes::{Note, date, name_of, pace_note};
use crate::engine::Side;
use crate::games::variant_name;
use crate::referee::{
    Action, Cause, Entry, Event, Ledger, Match, Offer, Person, Proof, SeatId, Status,
};
use crate::text::Language;

/// Completes the `answer` to a mail, and gives the letters to everyone else whom the events concern.
pub(super) fn letters(
    ledger: &mut Ledger,
    mut answer: Option<&mut Letter>,
    language: Language,
) -> Vec<Letter> {
    let seats: Vec<SeatId> = (0..ledger.entries.len())
        .flat_map(|index| Side::BOTH.map(|side| SeatId { index, side }))
        .collect();
    let has_news = |ledger: &Ledger, seat| has_news(&ledger.entries, seat, answer.as_deref());
    for &seat in &seats {
        let is_alone = !has_news(ledger, seat);
        let is_due = |person: &Person| {
            if is_alone {
                person.is_due_words(ledger.now())
            } else {
                person.awaits_words()
            }
        };
        if ledger.person(seat).is_some_and(is_due) {
            // Words can be heard at any stage.
            let _ = ledger.apply(seat, Action::Hear { is_alone });
        }
    }
    let readers: Vec<SeatId> = seats
        .into_iter()
        .filter(|&seat| has_news(ledger, seat))
        .collect();
    let mut letters = Vec::new();
    for seat in readers {
        let (entry, now) = (&ledger.entries[seat.index], ledger.now());
        match (
            answer
                .as_deref_mut()
                .filter(|answer| answer.seat == Some(seat)),
            ledger.person(seat),
        ) {
            (Some(answer), _) => tell(answer, entry, seat.side, now),
            (None, Some(person)) => {
                let profile = &person.player.profile;
                // One person in both seats tells them apart by the spelling.
                let latest = profile
                    .address
                    .as_ref()
                    .filter(|_| !entry.record.is_solitaire());
                let mut letter = Letter {
                    to: latest.unwrap_or(&person.address).clone(),
                    player: person.player.key.clone(),
                    language: profile.language.unwrap_or(language),
                    seat: Some(seat),
                    ..Letter::default()
                };
                tell(&mut letter, entry, seat.side, now);
                letters.push(letter);
            }
            (None, None) => {}
        }
    }
    letters
}

/// Whether the person in this seat gets a letter.
fn has_news(entries: &[Entry], seat: SeatId, answer: Option<&Letter>) -> bool {
    let Entry { record, events, .. } = &entries[seat.index];
    if answer.is_some_and(|answer| answer.seat == Some(seat)) {
        return true;
    }
    let Some(person) = record
        .person(seat.side)
        .filter(|person| person.takes_mail())
    else {
        return false;
    };
    // The answer tells the sender what their mail did to their other games.
    let is_sender =
        answer.is_some_and(|answer| answer.player == person.player.key) && !record.is_solitaire();
    // Joining can be forged, so until somebody has answered us they get only what they must know.
    let has_answered = person.proof == Proof::Given;
    let is_news = |event: &Event| match *event {
        Event::Began | Event::Joined => true,
        _ if !record.may_follow_up(person) => false,
        Event::Resumed => true,
        Event::Lapsed => person.has_answered,
        Event::Heard(side, _) => side == seat.side,
        _ if is_sender => false,
        Event::Moved { .. } => has_answered || record.is_to_move(seat.side),
        Event::Retold | Event::Reminded => record.is_to_move(seat.side),
        Event::Ended => match record.status {
            Status::Abandoned(Cause::Annulled) | Status::Over(..) => true,
            Status::Abandoned(Cause::Blocked(side)) => side != seat.side,
            Status::Abandoned(Cause::Left(_) | Cause::Unreached(_)) => record.is_refereed(),
            // It has given way to another game of somebody who never answered in it.
            Status::Abandoned(Cause::Unfinished) => {
                record.people().all(|(_, it)| !it.id.is_empty()) && record.is_between_people()
            }
            _ => false,
        },
        Event::CalledOff(side) | Event::Retracted(side) => side != seat.side,
        Event::Accepted(_, Offer::Rematch) => false,
        Event::Offered(side, _)
        | Event::Accepted(side, _)
        | Event::Declined(side, _)
        | Event::Paused { side, .. } => has_answered && side != seat.side,
        Event::Rated(_) | Event::Said(..) | Event::IdRenewed(_) => false,
    };
    events.iter().any(is_news)
}

/// Adds to a letter what has happened in its game, and what now stands.
fn tell(letter: &mut Letter, Entry { record, events, .. }: &Entry, reader: Side, now: i64) {
    for event in events {
        tell_event(letter, record, reader, event);
    }
    if letter.parts.contains(Part::Farewell) {
        return;
    }
    let opponent = name_of(record, reader.other());
    if let Some(offer) = record
        .offers
        .open_to(reader)
        .filter(|_| letter.question.is_none())
    {
        letter.add(Note::OfferReceived {
            offer: offer.into(),
            opponent,
        });
        letter.question = Some(Question::Offer(offer));
    }
    if record.is_to_move(reader) && record.is_refereed() {
        letter.deadline = Some(record.deadline(now));
        letter.add_paragraph([Note::MoveBy {
            date: date(record.deadline(now)),
        }]);
    }
}

fn tell_event(letter: &mut Letter, record: &Match, reader: Side, event: &Event) {
    let (opponent, is_between_people) =
        (name_of(record, reader.other()), record.is_between_people());
    let game = || variant_name(record.game.variant());
    match event {
        Event::Began if record.pairing.is_some() => {
            letter.say(Note::TournamentGame {
                game: game(),
                opponent,
            });
            letter
                .opening
                .extend(record.pace.map(|pace| pace_note(pace).into()));
            letter.parts |= Part::Sides | Part::Primer;
        }
        Event::Lapsed => {
            letter.say(Note::SeekLapsed { game: game() });
            let wish = Wish {
                variant: record.game.variant().to_owned(),
                is_first: true,
                ..Wish::default()
            };
            letter.question = Some(Question::Challenge(Box::new(wish)));
            letter.parts |= Part::Farewell;
        }
        Event::Began => {
            letter.parts |= Part::Sides;
            letter
                .opening
                .extend(is_between_people.then(|| Note::RematchOn.into()));
        }
        Event::Joined => {
            letter.say(Note::Refereeing {
                game: game(),
                opponent,
            });
            letter
                .opening
                .extend(record.pace.map(|pace| pace_note(pace).into()));
            letter.parts |= Part::Sides | Part::Primer;
            letter.moves_since = Some(0);
        }
        Event::Moved { since } => {
            letter.moves_since.get_or_insert(*since);
            if record.retractable.is_some()
                && record.game.last_mover() == Some(reader)
                && record.is_open()
                && is_between_people
                && !record.game.facts().has_secrets
            {
                letter.add_paragraph([Note::MayRetract { opponent }]);
            }
        }
        Event::Offered(side, offer) if *side == reader && is_between_people => {
            letter.add(Note::OfferMade {
                offer: offer.into(),
            })
        }
        Event::Accepted(_, Offer::Undo) => letter.say(if is_between_people {
            Note::UndoAgreed
        } else {
            Note::Undone
        }),
        Event::Accepted(_, Offer::Draw) if !is_between_people => letter.add(Note::DrawAccepted),
        Event::Declined(side, _) if *side == reader => letter.say(Note::OfferRefused),
        Event::Declined(..) if is_between_people => letter.say(Note::OfferTurnedDown { opponent }),
        Event::Declined(..) => letter.add(Note::DrawDeclined),
        Event::Retracted(side) => letter.say(if *side == reader {
            Note::YouRetracted
        } else {
            Note::TheyRetracted { opponent }
        }),
        Event::CalledOff(side) => {
            letter.say(match (*side == record.host, *side == reader) {
                (true, _) => Note::Withdrawn,
                (false, true) => Note::Declined,
                (false, false) => Note::DeclinedByGuest,
            });
            letter.parts |= Part::Farewell;
        }
        Event::Ended => {
            letter.parts |= Part::Ending;
            letter.parts.extend(record.outcome().map(|_| Part::Record));
        }
        Event::Rated(side) if *side == reader => {
            letter.rated = record.person(reader).and_then(|it| it.rated.clone())
        }
        Event::Said(side, words) if *side == reader => {
            let is_waiting = record
                .person(reader.other())
                .is_some_and(|it| !it.unheard.is_empty());
            let heading = if is_waiting {
                Note::WordsWaiting { opponent }
            } else {
                Note::WordsPassed { opponent }
            };
            letter.quotes.push((heading.into(), words.clone()));
        }
        Event::Heard(side, words) if *side == reader => letter
            .quotes
            .insert(0, (Note::TheyWrite { opponent }.into(), words.join("\n"))),
        Event::Paused { side, days } if *side != reader => letter.say(Note::OpponentPaused {
            opponent,
            days: *days,
        }),
        Event::IdRenewed(side) if *side == reader => letter.add(Note::IdRenewed),
        Event::Retold => letter.moves_since = record.game.before_last_turn(reader.other()),
        Event::Reminded => letter.say(Note::Reminder),
        Event::Resumed => letter.say(Note::Restored),
        _ => {}
    }
}
