//! What a mail does in a game: its move, its conditional moves, its fleet, and its yes or no.

use super::context::Context;
use super::letter::{Question, Verdict};
use super::notes::{Note, name_of};
use super::response::{Outcome, Response, Step};
use super::turn::spelled;
use crate::engine::{Move, Side};
use crate::games::{Arrangement, Game};
use crate::reading::{Answer, Reading, Said};
use crate::referee::{Action, Ledger, Offer, Plan, Refusal, SeatId};

pub(super) fn play(cx: Context, ledger: &mut Ledger, seat: SeatId, turn: &[Move]) -> Step {
    may_move(cx, ledger, seat)?;
    let (record, meaning) = (ledger.record(seat), &cx.intent.meaning);
    let mut after = record.game.clone();
    after.play_turn(turn);
    let (plans, notes) = plans(
        cx.case.reading,
        &after,
        seat.side,
        record.is_between_people(),
    );
    let is_from_prose = matches!(meaning.said, Said::Move(_)) && !meaning.is_notation;
    cx.act(
        ledger,
        seat,
        Action::Move {
            turn: turn.to_vec(),
            is_from_prose,
            plans,
        },
    )?;
    let mut response = Response::of(Outcome::Played);
    response.letter.verdict = Some(Verdict::Played);
    response.letter.add_paragraph(notes);
    Ok(response)
}

/// Whether a move of the sender's would be taken now, if it were legal.
pub(super) fn may_move(cx: Context, ledger: &Ledger, seat: SeatId) -> Step<()> {
    cx.may(ledger, seat, &Action::exact(Vec::new()))?;
    match ledger.record(seat) {
        record if record.is_to_move(seat.side) => Ok(()),
        record if record.is_open() => Err(Refusal::NotYourTurn.into()),
        record if record.has_ended() => Err(Refusal::GameOver.into()),
        _ => Err(Refusal::StillWaiting.into()),
    }
}

/// Asks whether a move was meant; or which, if its notation leaves a choice.
pub(super) fn confirm_move(game: &Game, notation: &str) -> Response {
    let sentence = match game.read_turn(notation) {
        Err(list) if !game.choices(notation).is_empty() => list,
        _ => Note::ConfirmMove {
            turn: spelled(notation, game),
        }
        .into(),
    };
    Response::confirm(Question::Move(notation.to_owned()), sentence)
}

/// What the mail asks about the things that its sender hides. Between people the referee keeps both sides' secrets.
pub(super) fn arrangement(
    reading: &Reading,
    game: &Game,
    is_between_people: bool,
) -> Option<Arrangement> {
    reading
        .arrangement(game.kind())
        .filter(|wish| !is_between_people || *wish != Arrangement::Kept)
}

pub(super) fn arrange(cx: Context, ledger: &mut Ledger, seat: SeatId) -> Step {
    let record = ledger.record(seat);
    let Some(wish) = arrangement(cx.case.reading, &record.game, record.is_between_people())
        .filter(|_| !record.has_ended())
    else {
        return Ok(Response::default());
    };
    cx.act(ledger, seat, Action::Arrange(wish))?;
    Ok(Response::of(Outcome::Answered).saying(Note::Arranged))
}

/// The mail's conditional moves for `side` in this position, and what is to be said of each.
pub(super) fn plans(
    reading: &Reading,
    game: &Game,
    side: Side,
    is_between_people: bool,
) -> (Vec<Plan>, Vec<Note>) {
    let (mut plans, mut notes) = (Vec::new(), Vec::new());
    for if_line in reading.if_lines.iter().filter(|_| !game.is_over()) {
        let line = if_line.text.clone();
        match if_line.turns(game).filter(|_| game.side_to_move() != side) {
            Some(Ok(plan)) => {
                plans.push(plan);
                // The bot moves at once, so the board tells what became of a line.
                notes.extend(is_between_people.then_some(Note::PlanKept { line }));
            }
            Some(Err(why)) => notes.push(Note::PlanRefused { line, why }),
            None => notes.push(Note::PlanUnread { line }),
        }
    }
    (plans, notes)
}

/// Conditional moves that come without a move.
pub(super) fn plan(cx: Context, ledger: &mut Ledger, seat: SeatId) -> Step {
    let record = ledger.record(seat);
    if cx.case.reading.if_lines.is_empty()
        || record.has_ended()
        || record.game.side_to_move() == seat.side
    {
        return Ok(Response::default());
    }
    let (plans, notes) = plans(cx.case.reading, &record.game, seat.side, true);
    cx.act(ledger, seat, Action::Plan(plans))?;
    let mut response = Response::of(Outcome::Answered);
    response.letter.add_paragraph(notes);
    Ok(response)
}

/// A yes accepts an offer only in reply to a mail that told of it.
pub(super) fn accept(cx: Context, ledger: &mut Ledger, seat: SeatId, offer: Offer) -> Step {
    cx.may(ledger, seat, &Action::Accept)?;
    let asked = cx.intent.identity.asked.as_ref();
    let is_told = asked.is_some_and(|asked| {
        asked.question == Question::Offer(offer)
            && asked.game.as_ref() == Some(&ledger.record(seat).id)
    });
    if offer != Offer::Rematch && !(is_told && cx.intent.meaning.answer == Some(Answer::Yes)) {
        return Ok(confirm_offer(ledger, seat, offer));
    }
    let next = cx.act(ledger, seat, Action::Accept)?;
    Ok(Response::of(if next == seat {
        Outcome::Answered
    } else {
        Outcome::Started
    })
    .showing(next))
}

pub(super) fn confirm_offer(ledger: &Ledger, seat: SeatId, offer: Offer) -> Response {
    let opponent = name_of(ledger.record(seat), seat.side.other());
    Response::confirm(
        Question::Offer(offer),
        Note::OfferReceived {
            offer: offer.into(),
            opponent,
        },
    )
}
