//! Commands about the sender and not one game: stop, erasure, pause, name, language and addresses.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::context::{Context, LONGEST_NAME, plain_name};
use super::identify::Thread;
use super::letter::{Letter, Part, Question};
use super::needs::{Query, found};
use super::notes::{Note, date, name_of};
use super::response::{Change, Outcome, Response, Step};
use super::table::TableNote;
use crate::games::{Setup, variant_name};
use crate::reading::{Absence, Command};
use crate::referee::{Action, DAY, Ledger, Match, Proof, SeatId, Stop};

const USUAL_PAUSE: usize = 30;
const MOST_DAYS_AWAY: usize = 90;
const YEAR: i64 = 365 * DAY;

/// Resigns every refereed game that the player with this key has. Casual games with the bot stay as they are.
pub(crate) fn leave<'a>(
    ledger: &mut Ledger,
    key: &str,
    open: impl IntoIterator<Item = &'a Match<Setup>>,
) {
    for saved in open.into_iter().filter(|saved| saved.is_refereed()) {
        if let (Ok(record), Some(side)) = (saved.replay(), saved.side_of(key)) {
            let seat = ledger.enter(record, side);
            // It is refused only if the game has ended, and then there is nothing to leave.
            let _ = ledger.apply(seat, Action::Resign);
        }
    }
}

pub(super) fn stop(cx: Context, ledger: &mut Ledger) -> Step {
    let (key, open) = (&cx.case.sender().key, cx.case.open_games()?);
    let is_doubtful = cx.intent.identity.proof == Proof::None;
    // Anyone can send a stop in another's name, and must not win a game by it.
    let is_at_stake = |saved: &Match<Setup>| saved.is_open() && saved.is_refereed();
    if is_doubtful && (cx.case.records.sits_at_a_table || open.iter().any(is_at_stake)) {
        return confirm_stop(cx);
    }
    if !is_doubtful {
        leave(ledger, key, open);
    }
    let stop = Change::Stop(Stop {
        is_doubtful,
        requested_game: None,
    });
    Ok(Response::of(Outcome::Stopped)
        .saying(Note::Stopped)
        .with(Part::Farewell)
        .changing(stop))
}

pub(super) fn confirm_stop(cx: Context) -> Step {
    let at_stake = cx
        .case
        .open_games()?
        .iter()
        .filter(|saved| saved.is_open() && saved.is_refereed());
    let lines: Vec<Note> = at_stake
        .filter_map(|saved| {
            let opponent = name_of(saved, saved.side_of(&cx.case.sender().key)?.other());
            Some(Note::GameAtStake {
                game: variant_name(&saved.game.variant),
                opponent,
            })
        })
        .collect();
    let mut response = Response::confirm(Question::Command(Command::Stop), Note::ConfirmStop);
    if cx.case.records.sits_at_a_table {
        response.letter.add(TableNote::TableStopLeaves);
    }
    Ok(if lines.is_empty() {
        response
    } else {
        response.and(Response::list(Note::StopResigns, lines))
    })
}

/// It always asks first, and takes a yes only in reply to that very question.
pub(super) fn forget(cx: Context, ledger: &mut Ledger) -> Step {
    let question = Question::Command(Command::Forget);
    if !cx.agrees_to(&question) {
        return Ok(Response::confirm(question, Note::ConfirmForget));
    }
    leave(ledger, &cx.case.sender().key, cx.case.open_games()?);
    Ok(Response::of(Outcome::Forgotten)
        .saying(Note::Forgotten)
        .with(Part::NoGame)
        .changing(Change::Erase))
}

/// How many days the sender wants to be away.
pub(super) fn days_away(absence: Option<Absence>, now: i64) -> usize {
    let until = |month, day| {
        let today = Offset::UTC
            .to_datetime(Timestamp::from_second(now).ok()?)
            .date();
        let dates = [today.year(), today.year() + 1].map(|year| Date::new(year, month, day));
        let back = dates.into_iter().flatten().find(|&date| date >= today)?;
        usize::try_from(today.until(back).ok()?.get_days()).ok()
    };
    match absence {
        Some(Absence::Days(days)) => days,
        Some(Absence::Until { month, day }) => until(month, day).unwrap_or(0),
        None => USUAL_PAUSE,
    }
}

/// Puts off the sender's deadlines. The referee tells their opponents.
pub(super) fn pause(cx: Context, ledger: &mut Ledger) -> Step {
    cx.require_proof()?;
    let (now, sender) = (ledger.now(), cx.case.sender());
    let (taken, year) = match sender.profile.away_year {
        year if (now - YEAR..=now).contains(&year) => (sender.profile.days_away as usize, year),
        _ => (0, now),
    };
    let days = match (
        days_away(cx.intent.meaning.absence, now),
        MOST_DAYS_AWAY.saturating_sub(taken),
    ) {
        (0, _) => return Err(Note::PauseTooShort.into()),
        (_, 0) => {
            return Err(Note::PauseUsedUp {
                most: MOST_DAYS_AWAY,
            }
            .into());
        }
        (wanted, left) => wanted.min(left),
    };
    for saved in cx.case.open_games()?.iter().filter(|saved| saved.is_open()) {
        if let (Ok(record), Some(side)) = (saved.replay(), saved.side_of(&sender.key)) {
            let seat = ledger.enter(record, side);
            // A game that this very mail has ended has no deadline left.
            let _ = ledger.apply(seat, Action::Pause { days });
        }
    }
    let paused = Note::Paused {
        days,
        date: date(now + days as i64 * DAY),
    };
    Ok(Response::answer(paused).changing(Change::Away((taken + days) as u32, year)))
}

pub(super) fn set_name(cx: Context, ledger: &mut Ledger, seat: Option<SeatId>) -> Step {
    cx.require_proof()?;
    let name = cx.intent.meaning.name.clone().unwrap_or_default();
    if name.is_empty() || plain_name(&name) != name {
        return Err(Note::BadName { most: LONGEST_NAME }.into());
    }
    if cx.case.passes_for_bot(&name) {
        return Err(Note::NameOfBot.into());
    }
    // A tournament knows its players by the names under which they entered.
    let seat = seat.filter(|&seat| ledger.record(seat).pairing.is_none());
    if let Some(person) = seat.and_then(|seat| ledger.edit(seat).person_mut(seat.side)) {
        person.name = name.clone();
    }
    Ok(Response::answer(Note::NameSet { name: name.clone() }).changing(Change::Name(name)))
}

/// Tells somebody who has answered our mail to another address where to answer from.
pub(super) fn other_address(owner: &str) -> Response {
    let (name, domain) = owner.rsplit_once('@').unwrap_or_default();
    let address = format!("{}…@{domain}", name.chars().next().unwrap_or_default());
    let mut response = Response::of(Outcome::Refused).saying(Note::OtherAddress { address });
    response.letter.question = Some(Question::AskToLink(owner.to_owned()));
    response
}

/// From the second address it has the first one asked; a yes from there makes them one person.
pub(super) fn link(cx: Context) -> Step {
    let (case, identity) = (cx.case, &cx.intent.identity);
    let owner = match (
        identity.asked.as_ref().map(|asked| &asked.question),
        &identity.thread,
    ) {
        (Some(question @ Question::Link(address)), _) if cx.agrees_to(question) => {
            return Ok(Response::answer(Note::Linked {
                address: address.clone(),
            })
            .changing(Change::Link(address.clone())));
        }
        (Some(question @ Question::Link(address)), _) => {
            return Ok(Response::confirm(
                question.clone(),
                Note::ConfirmLink {
                    address: address.clone(),
                },
            ));
        }
        // Only somebody who reads mail at the second address may have it linked.
        (_, Thread::Foreign(Some(owner))) if !identity.has_proof() => {
            return Ok(other_address(owner));
        }
        (Some(Question::AskToLink(owner)), _) | (_, Thread::Foreign(Some(owner))) => owner,
        _ => return Err(Note::HowToLink.into()),
    };
    cx.require_proof()?;
    let to = found(&case.findings.address, Query::Address(owner.clone()))?
        .clone()
        .ok_or(Note::HowToLink)?;
    let address = case.mail.sender();
    let question = Response::confirm(
        Question::Link(address.clone()),
        Note::ConfirmLink { address },
    )
    .letter;
    let language = cx.language().unwrap_or(case.settings.language);
    let others = vec![Letter {
        to,
        player: owner.clone(),
        language,
        ..question
    }];
    Ok(Response {
        others,
        ..Response::answer(Note::LinkAsked)
    })
}
