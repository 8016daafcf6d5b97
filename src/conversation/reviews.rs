//! Looking back at a finished game: the review, and the lesson after a game against the bot.

use super::context::Context;
use super::letter::Part;
use super::notes::Note;
use super::response::{self, Change, Response, Step};
use super::wanted::{beginning, wanted};
use crate::engine::{Level, Outcome, Value};
use crate::referee::{Ledger, Match, SeatId};

/// After this many losses in a row, a lower level is offered.
const LOSSES_BEFORE_OFFER: u32 = 2;

/// Reviews the game in whose thread the mail stands, or else the one that it holds.
pub(super) fn review(cx: Context, record: Option<&Match>) -> Step {
    let reading = cx.case.reading;
    let sent = wanted(reading, None, false).and_then(|game| beginning(reading, game, None));
    let game = match record {
        Some(record) => record.game.clone(),
        None => Some(sent?.game)
            .filter(|game| !game.is_opening())
            .ok_or(Note::NoGame)?,
    };
    if game.facts().has_secrets {
        return Err(Note::NoReview.into());
    }
    let mut response = Response::of(response::Outcome::Answered);
    response.letter.review = Some(cx.case.findings.searches.review(&game)?.clone());
    response.letter.exhibit = record.is_none().then_some(game);
    Ok(response.with(Part::Record))
}

/// For a game against the bot that this mail has brought to its end.
pub(super) fn lesson(cx: Context, ledger: &mut Ledger, seat: SeatId) -> Step {
    let record = ledger.record(seat);
    let (Some(level), Some(outcome)) = (record.level(seat.side.other()), record.outcome()) else {
        return Ok(Response::default());
    };
    let Outcome::Won(winner) = outcome else {
        return Ok(Response::default().changing(Change::Losses(0)));
    };
    let (game, has_won) = (record.game.clone(), winner == seat.side);
    let losses = if has_won {
        0
    } else {
        cx.case.sender().profile.losses + 1
    };
    let mut response = Response::default().changing(Change::Losses(losses));
    if has_won && level >= Level::Hard {
        return Ok(response);
    }
    let mut is_lopsided = game.state().is_rout();
    if !game.facts().has_secrets {
        let review = cx.case.findings.searches.review(&game)?;
        is_lopsided = review.is_lopsided(winner);
        if let Some(point) = review.costliest(seat.side).filter(|_| !has_won) {
            ledger.edit(seat).turning_point = Some(point.index);
            let before = game.after(point.index);
            let [played, better] =
                [point.played, point.better].map(|mv| before.state().described(mv));
            let kept = match (point.kept.value, point.left.value) {
                (Value::Win, Value::Loss) => "win",
                (Value::Draw, Value::Loss) => "draw",
                _ => "unknown",
            };
            response.letter.add_paragraph([
                Note::LostWith {
                    played,
                    better,
                    kept,
                },
                Note::OfferRetry,
            ]);
        }
    }
    let fitting = game
        .dial()
        .instead_of(level, has_won)
        .filter(|_| is_lopsided || losses >= LOSSES_BEFORE_OFFER);
    response
        .letter
        .add_paragraph(fitting.map(|rating| Note::OfferLevel {
            rating: rating.into(),
        }));
    Ok(response)
}
