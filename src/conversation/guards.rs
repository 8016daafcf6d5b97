//! The reasons for silence: who sent the mail, a `stop`, other programs, and the loop rule.

use super::context::Context;
use super::identify::Thread;
use super::intent::Topic;
use super::letter::{Question, Verdict};
use super::needs::Need;
use super::records::LoopCount;
use super::response::{Outcome, Response};
use super::turn::{Shows, shows};
use crate::engine::Side;
use crate::games::Game;
use crate::mail::{Author, Report};
use crate::reading::{Command, Reading, Said};
use crate::referee::{DAY, Ledger, Proof, SeatId, Stop};

/// Since a sender's last move: the most answers to mail that is of no use, and the most in all.
const MOST_FUTILE_ANSWERS: u32 = 8;
const MOST_ANSWERS: u32 = 30;

/// The reason to keep silent whatever the mail says. `is_spam` is for a folder in which only proof counts.
pub(super) fn against_sender(cx: Context, is_spam: bool) -> Option<Outcome> {
    let (case, identity) = (cx.case, &cx.intent.identity);
    let has_proof = identity.has_proof() || identity.is_host;
    Some(match case.mail.author {
        Author::Bounce(_) => Outcome::Bounce,
        Author::Person | Author::Program => match &case.mail.from {
            None => Outcome::NoSender,
            Some(from) if from.eq_ignore_ascii_case(&case.settings.bot_address) => Outcome::OwnMail,
            _ if case.records.is_blocked => Outcome::Blocked,
            _ if case.mail.report == Report::Disowned && !has_proof => Outcome::Forged,
            _ if is_spam && !has_proof => Outcome::Spam,
            _ => return None,
        },
        _ => Outcome::Automatic,
    })
}

/// Automatic mail gets an answer only to a proper turn, so that two bots cannot loop.
pub(super) fn suits_a_program(cx: Context, ledger: &mut Ledger, response: &Response) -> bool {
    let (reading, seat) = (cx.case.reading, response.letter.seat);
    let is_refused_move =
        response.letter.verdict == Some(Verdict::Refused) && reading.has_move_line();
    let is_in_thread = matches!(cx.intent.identity.thread, Thread::Seat(..));
    if let Topic::Table(table, _) = &cx.intent.topic {
        return reading.new_text.contains(&table.game.link())
            && response.outcome == Some(Outcome::Played);
    }
    reading.link.is_some()
        && match (response.outcome, &cx.intent.topic) {
            (_, Topic::Match(record, side)) if is_echo(reading, &record.game, *side) => false,
            (Some(Outcome::Started | Outcome::Invited), Topic::Nothing) => {
                reading.has_move_line()
                    || seat.is_some_and(|seat| ledger.record(seat).game.is_opening())
            }
            (Some(Outcome::Played | Outcome::Joined), _) => reading.has_move_line(),
            (Some(Outcome::Resigned), _) => true,
            (Some(Outcome::Refused), _) if !is_in_thread => false,
            (Some(Outcome::Refused | Outcome::Unproven), _) => {
                is_refused_move && seat.is_some_and(|seat| corrects_once(ledger, seat))
            }
            _ => false,
        }
}

/// Whether the mail has the last move that we sent to `side`, and the board after it.
fn is_echo(reading: &Reading, game: &Game, side: Side) -> bool {
    let Some(since) = game.before_last_turn(side.other()) else {
        return false;
    };
    let before = game.after(since);
    let last = before.read_turn(&game.setup().moves[since..].join(", "));
    let repeats = matches!(reading.opening_move(&before), Said::Move(notation) if before.read_turn(&notation) == last);
    repeats && shows(reading, game) == Shows::Current
}

fn corrects_once(ledger: &mut Ledger, seat: SeatId) -> bool {
    let record = ledger.edit(seat);
    let turn = Some(record.turn);
    record
        .person_mut(seat.side)
        .is_some_and(|person| std::mem::replace(&mut person.corrected_at, turn) != turn)
}

/// What becomes of an earlier stop.
pub(super) enum AfterStop {
    /// The mail is answered, and this stop holds from now on.
    Answer(Option<Stop>),
    Silence,
}

pub(super) fn after_stop(
    cx: Context,
    ledger: &Ledger,
    response: &Response,
) -> Result<AfterStop, Need> {
    let (identity, outcome) = (&cx.intent.identity, response.outcome);
    let Some(stop) = &cx.case.sender().profile.stop else {
        return Ok(AfterStop::Answer(None));
    };
    let answers_requested = matches!(&identity.thread, Thread::Seat(saved, _) if Some(&saved.id) == stop.requested_game.as_ref());
    let is_lifted =
        (identity.has_proof() || identity.is_host) && (stop.is_doubtful || answers_requested);
    let is_firmer =
        outcome == Some(Outcome::Stopped) && stop.is_doubtful && identity.proof > Proof::None;
    let is_about_erasure = outcome == Some(Outcome::Forgotten)
        || (identity.has_proof()
            && response.letter.question == Some(Question::Command(Command::Forget)));
    if is_about_erasure || is_firmer {
        return Ok(AfterStop::Answer(Some(stop.clone())));
    }
    if is_lifted {
        return Ok(AfterStop::Answer(None));
    }
    // Whoever enters a tournament with proof wants its mail.
    if identity.has_proof()
        && response.letter.roll.is_some()
        && matches!(outcome, Some(Outcome::Joined | Outcome::Invited))
    {
        return Ok(AfterStop::Answer(None));
    }
    let asked_for = response
        .letter
        .seat
        .map(|seat| ledger.record(seat))
        .filter(|record| match outcome {
            Some(Outcome::Started | Outcome::Invited) => record.game.is_opening(),
            other => other == Some(Outcome::Joined),
        });
    let Some(record) = asked_for else {
        return Ok(AfterStop::Silence);
    };
    let is_pending = cx
        .case
        .open_games()?
        .iter()
        .any(|open| Some(&open.id) == stop.requested_game.as_ref());
    let stop = Stop {
        requested_game: Some(record.id.clone()),
        ..stop.clone()
    };
    Ok(if is_pending {
        AfterStop::Silence
    } else {
        AfterStop::Answer(Some(stop))
    })
}

/// The sender's counts with this answer among them, or the reason why it gets none.
pub(super) fn count_answer(
    cx: Context,
    outcome: Outcome,
    now: i64,
) -> Result<[LoopCount; 2], Outcome> {
    if outcome == Outcome::Played {
        return Ok(Default::default());
    }
    // A forger must not use up the answers of the person whose name they take.
    let has_proof = cx.intent.identity.has_proof() || cx.intent.identity.is_host;
    let (mut counts, text) = (cx.case.records.loop_counts.clone(), cx.case.reading.digest);
    let count = &mut counts[usize::from(has_proof)];
    let is_recent = |at: i64| (now - DAY + 1..=now).contains(&at);
    if count.quiet_since.is_some_and(|since| !is_recent(since)) {
        *count = LoopCount::default();
    }
    if matches!(
        outcome,
        Outcome::Stopped | Outcome::Resigned | Outcome::Forgotten
    ) {
        return Ok(counts);
    }
    if count.quiet_since.is_some() {
        return Err(Outcome::Loop);
    }
    if outcome == Outcome::Greeted
        && !has_proof
        && count.helped_at.replace(now).is_some_and(is_recent)
    {
        return Err(Outcome::HelpedToday);
    }
    let is_repeat = std::mem::replace(&mut count.last_text, text) == text;
    if outcome == Outcome::PassedOn && !is_repeat && matches!(cx.intent.topic, Topic::Table(..)) {
        return Ok(counts);
    }
    let is_of_no_use = matches!(
        outcome,
        Outcome::Refused | Outcome::Unproven | Outcome::NotUnderstood | Outcome::Greeted
    );
    count.answers += 1;
    count.futile += u32::from(is_repeat || is_of_no_use);
    if count.futile >= MOST_FUTILE_ANSWERS || count.answers >= MOST_ANSWERS {
        count.quiet_since = Some(now);
    }
    Ok(counts)
}
