//! The reply of somebody who has been invited. The bot writes to nobody who has not written to it.

use super::context::Context;
use super::intent::Request;
use super::letter::{Part, Verdict};
use super::notes::{Note, name_of, pace_note};
use super::playing::{arrangement, plans};
use super::response::{Change, Outcome, Response, Step};
use super::start::make_room;
use crate::games::variant_name;
use crate::reading::Answer;
use crate::referee::{Action, Ledger, Refusal, SeatId};

/// Joins, declines, or says what the invitation is. Until they join, the seat and its secrets are not theirs.
pub(super) fn reply_to_invitation(cx: Context, ledger: &mut Ledger, seat: SeatId) -> Step {
    let (case, intent, record) = (cx.case, cx.intent, ledger.record(seat));
    let is_named = record
        .person(seat.side)
        .is_some_and(|guest| !guest.address.is_empty());
    let declines = intent.meaning.answer == Some(Answer::No);
    if declines && is_named && intent.request == Request::No {
        ledger.apply(seat, Action::Resign)?;
        return Ok(Response::of(Outcome::Answered).showing(seat));
    }
    let named = case.reading.named_game(true);
    let prefers_another = named.is_in_text && named.kind != Some(record.game.kind());
    let agrees =
        matches!(intent.meaning.answer, Some(Answer::Yes | Answer::LikelyYes)) && !prefers_another;
    let has_code = record
        .join_code
        .as_ref()
        .is_some_and(|code| case.records.named.contains(code));
    let is_to_move = record.game.side_to_move() == seat.side;
    let moves =
        matches!(intent.request, Request::Move(_)) || (!is_to_move && case.reading.has_move_line());
    if agrees || moves || (has_code && !declines) {
        return join(cx, ledger, seat, moves);
    }
    if case.is_overheard() {
        return Ok(Response::of(Outcome::SmallTalk));
    }
    let invitation = Note::SayYesToJoin {
        game: variant_name(record.game.variant()),
        opponent: name_of(record, seat.side.other()),
    };
    let mut response = Response::of(Outcome::Refused).saying(invitation);
    response
        .letter
        .opening
        .extend(record.pace.map(|pace| pace_note(pace).into()));
    response.letter.add_paragraph([record.game.state().goal()]);
    Ok(response)
}

fn join(cx: Context, ledger: &mut Ledger, seat: SeatId, moves: bool) -> Step {
    make_room(cx, ledger)?;
    let guest = cx.newcomer(ledger);
    ledger.apply(seat, Action::Join(Box::new(guest)))?;
    let mut response = Response::of(Outcome::Joined).showing(seat);
    // A bare "ja" tells no language, and friends mostly share one.
    let hosts = ledger
        .person(seat.other())
        .and_then(|host| host.player.profile.language);
    response.changes.extend(
        hosts
            .filter(|_| cx.language().is_none())
            .map(Change::Language),
    );
    Ok(response.and(Response::or_refused_move(first_turn(
        cx, ledger, seat, moves,
    ))?))
}

/// What the mail that joins says beside counts without proof.
fn first_turn(cx: Context, ledger: &mut Ledger, seat: SeatId, moves: bool) -> Step {
    let (reading, mut response) = (cx.case.reading, Response::default());
    if let Some(wish) = arrangement(reading, &ledger.record(seat).game, true) {
        ledger.apply(seat, Action::Arrange(wish))?;
    }
    let mut game = ledger.record(seat).game.clone();
    let is_to_move = game.side_to_move() == seat.side;
    let turn = match &cx.intent.request {
        Request::Move(turn) if is_to_move => turn.clone(),
        Request::BadMove(why) if is_to_move => return Err(why.clone().into()),
        _ if moves => return Err(Refusal::NotYourTurn.into()),
        _ => Vec::new(),
    };
    game.play_turn(&turn);
    let (plans, notes) = plans(reading, &game, seat.side, true);
    response.letter.add_paragraph(notes);
    if turn.is_empty() {
        ledger.apply(seat, Action::Plan(plans))?;
    } else {
        response.letter.verdict = Some(Verdict::Played);
        ledger.apply(
            seat,
            Action::Move {
                turn,
                is_from_prose: !cx.intent.meaning.is_notation,
                plans,
            },
        )?;
    }
    Ok(response.with(Part::Primer))
}
