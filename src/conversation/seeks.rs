//! Open challenges, by which a person asks for any opponent. The daemon pairs them.

use super::context::Context;
use super::intent::Request;
use super::letter::{Question, Wish};
use super::needs::{Query, found};
use super::notes::{Note, pace_note};
use super::response::{Outcome, Response, Step};
use super::start::make_room;
use crate::engine::Side;
use crate::games::{Game, Setup, variant_name};
use crate::referee::{Action, Ledger, Match, Person, Proof, SeatId, Status};

fn seeks<'a>(cx: Context<'a>) -> Step<&'a [Match<Setup>]> {
    Ok(found(&cx.case.findings.seeks, Query::Seeks)?)
}

/// It always begins from the opening position. Strangers see only a name that was chosen.
pub(super) fn open(cx: Context, ledger: &mut Ledger, wish: &Wish) -> Step {
    make_room(cx, ledger)?;
    let host = Person {
        name: cx.case.sender().profile.name.clone().unwrap_or_default(),
        has_answered: cx.intent.identity.proof > Proof::None,
        ..cx.newcomer(ledger)
    };
    let record = Match::new(
        Game::open(&wish.variant)?,
        (host.into(), Side::First),
        Person::default().into(),
        &mut ledger.random,
    );
    let seat = ledger.open(Match {
        status: Status::Invited,
        is_seek: true,
        pace: wish.pace,
        ..record
    });
    let mut response = standing(cx, ledger.record(seat))?.showing(seat);
    response
        .letter
        .opening
        .extend(wish.pace.map(|pace| pace_note(pace).into()));
    Ok(response)
}

/// Says how the sender's seek stands, and asks for a yes if it does not count yet.
pub(super) fn standing(cx: Context, record: &Match) -> Step {
    let is_other = |saved: &&Match<Setup>| {
        saved.game.variant == record.game.variant()
            && saved.side_of(&cx.case.sender().key).is_none()
    };
    let waiting = Note::OthersWaiting {
        game: variant_name(record.game.variant()),
        count: seeks(cx)?.iter().filter(is_other).count(),
    };
    let counts = record
        .person(record.host)
        .is_some_and(|host| host.has_answered);
    let mut response = Response::of(Outcome::Invited)
        .saying(if counts {
            Note::SeekCounts
        } else {
            Note::ConfirmSeek
        })
        .saying(waiting);
    response.letter.question = (!counts).then_some(Question::Seek);
    Ok(response)
}

/// A yes makes the seek count, and a no withdraws it.
pub(super) fn answer(cx: Context, ledger: &mut Ledger, seat: SeatId) -> Step {
    let counts = ledger.person(seat).is_some_and(|it| it.has_answered);
    if cx.intent.request == Request::No && !counts {
        cx.act(ledger, seat, Action::Resign)?;
        return Ok(Response::of(Outcome::Resigned));
    }
    cx.require_proof()?;
    if let Some(person) = ledger.edit(seat).person_mut(seat.side) {
        person.has_answered = true;
    }
    Ok(Response::of(Outcome::Answered).and(standing(cx, ledger.record(seat))?))
}

/// Who waits, by game, pace and rating. It shows no names.
pub(super) fn lobby(cx: Context) -> Step {
    let line = |saved: &Match<Setup>| {
        let rating = saved
            .person(saved.host)?
            .player
            .rating(&saved.game.variant)
            .rounded();
        let pace = saved.pace.map_or(Note::UsualPace, pace_note).into();
        Some(Note::SeekLine {
            game: variant_name(&saved.game.variant),
            rating,
            pace,
        })
    };
    let lines: Vec<Note> = seeks(cx)?.iter().filter_map(line).collect();
    let mut response = if lines.is_empty() {
        Response::answer(Note::LobbyEmpty)
    } else {
        Response::list(Note::LobbyHeading, lines)
    };
    response.letter.add_paragraph([Note::HowToSeek]);
    Ok(response)
}
