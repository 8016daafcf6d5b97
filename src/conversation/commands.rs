//! What is done for each command. `reading/command.rs` declares them.

use super::context::Context;
use super::identify::Thread;
use super::intent::Topic;
use super::letter::{Part, Question};
use super::notes::{Note, level_name};
use super::playing::confirm_offer;
use super::response::{Outcome, Response, Step};
use super::{account, challenge, gathering, inquiries, reviews, seeks, start, tournament};
use crate::reading::{Command, Stage};
use crate::referee::{Action, GatheringState, Ledger, Offer, Refusal, SeatId};

pub(super) fn stage(cx: Context, ledger: &Ledger, seat: Option<SeatId>) -> Stage {
    inquiries::stage_of(
        seat.map(|seat| ledger.record(seat)),
        cx.gathering().is_some(),
    )
}

pub(super) fn obey(
    cx: Context,
    ledger: &mut Ledger,
    seat: Option<SeatId>,
    command: Command,
) -> Step {
    let (stage, meaning) = (stage(cx, ledger, seat), &cx.intent.meaning);
    if !command.stages().contains(stage) {
        return out_of_place(cx, command, stage, ledger.now());
    }
    let record = seat.map(|seat| ledger.record(seat));
    let in_game = || seat.zip(record).ok_or(Note::NoGame);
    let tournament = match (&cx.intent.topic, record.and_then(|it| it.pairing.as_ref())) {
        (Topic::Gathering(it), _)
            if it.progress != GatheringState::Gathering && it.group_game().is_none() =>
        {
            Ok(it.id.clone())
        }
        (_, pairing) => pairing
            .map(|it| it.tournament.clone())
            .ok_or(Note::NoTournament),
    };
    match command {
        Command::Standings if let (Some(it), Err(_)) = (cx.gathering(), &tournament) => {
            gathering::standing(cx, it)
        }
        Command::Standings => tournament::standings(cx, &tournament?),
        Command::Withdraw if let Ok(id) = &tournament => tournament::withdraw(cx, ledger, id),
        Command::Resign | Command::Withdraw if stage == Stage::Gathering => {
            gathering::obey(cx, ledger, command)
        }
        // Whoever says these of an invitation means that.
        Command::Withdraw | Command::CallOff if stage == Stage::Inviting => {
            obey(cx, ledger, seat, Command::Resign)
        }
        Command::Withdraw => Err(Note::NoTournament.into()),
        Command::Start | Command::AddBot | Command::Remove | Command::CallOff => {
            gathering::obey(cx, ledger, command)
        }
        Command::Lobby => seeks::lobby(cx),
        Command::Stop => account::stop(cx, ledger),
        Command::Forget => account::forget(cx, ledger),
        Command::Quit if in_game()?.1.has_ended() => account::confirm_stop(cx),
        Command::Quit => Ok(Response::of(Outcome::Confirming).saying(Note::ResignOrStop)),
        Command::Resign => {
            let seat = in_game()?.0;
            cx.act(ledger, seat, Action::Resign)?;
            Ok(Response::of(Outcome::Resigned))
        }
        Command::Undo => offer(cx, in_game()?.0, Offer::Undo, ledger),
        Command::Draw => offer(cx, in_game()?.0, Offer::Draw, ledger),
        Command::Rematch if stage == Stage::AfterPerson => {
            offer(cx, in_game()?.0, Offer::Rematch, ledger)
        }
        Command::Rematch => {
            if let Some(seat) = seat.filter(|_| stage == Stage::WithBot) {
                cx.may(ledger, seat, &Action::Resign)?;
            }
            challenge::challenge(cx, ledger, seat, true)
        }
        Command::NewGame => challenge::challenge(cx, ledger, seat, false),
        Command::Retry => {
            let seat = in_game()?.0;
            start::retry(cx, ledger, seat)
        }
        Command::SetLevel => {
            let (seat, record) = in_game()?;
            let level = meaning
                .level
                .filter(|&level| level <= cx.case.settings.highest_level(&record.game));
            let level = record.game.dial().nearest(level.ok_or(Note::NoSuchLevel)?);
            cx.act(ledger, seat, Action::SetLevel(level))?;
            Ok(Response::answer(Note::LevelSet {
                level: level_name(level),
            }))
        }
        Command::CancelPlans => {
            let seat = in_game()?.0;
            cx.act(ledger, seat, Action::Plan(Vec::new()))?;
            Ok(Response::answer(Note::PlansCancelled))
        }
        Command::Pause => account::pause(cx, ledger),
        Command::Mute | Command::Unmute => {
            let (seat, mutes) = (in_game()?.0, command == Command::Mute);
            cx.act(ledger, seat, Action::Mute(mutes))?;
            Ok(Response::answer(if mutes {
                Note::Muted
            } else {
                Note::Unmuted
            }))
        }
        Command::Name => account::set_name(cx, ledger, seat),
        Command::Language => Ok(Response::answer(Note::LanguageSet)),
        Command::Link => account::link(cx),
        Command::Unmet => Ok(Response::answer(Note::CannotDoThat)),
        Command::Board => Ok(Response::answer(Note::HereIsTheBoard).with(Part::Sides)),
        Command::Moves => Ok(Response::answer(inquiries::legal_moves(in_game()?.1))),
        Command::Hint => {
            let seat = in_game()?.0;
            inquiries::hint(cx, ledger, seat)
        }
        Command::Why => inquiries::why(in_game()?.1, in_game()?.0),
        Command::Level => {
            let level = record
                .and_then(|record| record.bot())
                .map_or(cx.case.settings.level, |(_, level)| level);
            Ok(Response::answer(Note::LevelIs {
                level: level_name(level),
            }))
        }
        Command::Review => reviews::review(cx, record),
        Command::Pgn if in_game()?.1.game.facts().has_record_file => {
            Ok(Response::answer(Note::RecordAttached).with(Part::Record))
        }
        Command::Pgn => Err(Note::NoRecord.into()),
        Command::Rules => inquiries::rules(cx, record),
        Command::Games => inquiries::games(cx, Note::OpenGames, ledger.now()),
        Command::Stats => inquiries::stats(cx),
        Command::Ranking => inquiries::ranking(cx, record),
        Command::Help => Ok(inquiries::help(cx, record.zip(seat.map(|seat| seat.side)))),
    }
}

/// Asks whether a command was meant.
pub(super) fn confirm(
    cx: Context,
    ledger: &Ledger,
    seat: Option<SeatId>,
    command: Command,
) -> Step {
    let meaning = &cx.intent.meaning;
    let offered =
        seat.and_then(|seat| Some((seat, ledger.record(seat).offers.open_to(seat.side)?)));
    let (question, sentence) = match (command, offered, meaning.level) {
        (Command::Stop, ..) => return account::confirm_stop(cx),
        (Command::Draw, Some((seat, Offer::Draw)), _) => {
            return Ok(confirm_offer(ledger, seat, Offer::Draw));
        }
        (Command::Pause, ..) => {
            let days = account::days_away(meaning.absence, ledger.now());
            (Question::Pause(days), Note::ConfirmPause { days })
        }
        (Command::SetLevel, _, Some(level)) => (
            Question::Level(level.to_string()),
            Note::ConfirmLevel {
                level: level_name(level),
            },
        ),
        (Command::Rematch | Command::NewGame, ..) if stage(cx, ledger, seat) == Stage::WithBot => {
            (Question::Command(command), Note::ConfirmRematch)
        }
        (Command::Withdraw, ..)
            if let Some(id) = seat.and_then(|seat| ledger.record(seat).pairing.as_ref()) =>
        {
            return tournament::confirm_withdrawal(cx, &id.tournament);
        }
        (Command::Forget, ..) => (Question::Command(command), Note::ConfirmForget),
        _ => (
            Question::Command(command),
            Note::ConfirmCommand {
                command: command.into(),
            },
        ),
    };
    Ok(Response::confirm(question, sentence))
}

fn offer(cx: Context, seat: SeatId, offer: Offer, ledger: &mut Ledger) -> Step {
    if offer == Offer::Rematch && ledger.record(seat).offers.open_to(seat.side) == Some(offer) {
        cx.may(ledger, seat, &Action::Accept)?;
        start::make_room(cx, ledger)?;
    }
    let next = cx.act(ledger, seat, Action::Offer(offer))?;
    Ok(Response::of(if next == seat {
        Outcome::Answered
    } else {
        Outcome::Started
    })
    .showing(next))
}

/// Says why a command does not apply at this stage.
fn out_of_place(cx: Context, command: Command, stage: Stage, now: i64) -> Step {
    let applies_after = !command
        .stages()
        .is_disjoint(Stage::AfterBot | Stage::AfterPerson);
    Err(match (stage, command) {
        (Stage::NoGame, _) => return without_game(cx, now).unwrap_or(Err(Note::NoGame.into())),
        (Stage::Inviting, _) => Refusal::StillWaiting.into(),
        (Stage::WithPerson, Command::Hint) => Refusal::NoHints.into(),
        (Stage::WithPerson | Stage::AfterPerson, Command::SetLevel | Command::Level) => {
            Refusal::NoLevels.into()
        }
        (
            Stage::WithBot | Stage::WithPerson,
            Command::Review | Command::Retry | Command::Rematch,
        ) => Refusal::NoReviewYet.into(),
        (Stage::AfterBot | Stage::AfterPerson, _) if !applies_after => Refusal::GameOver.into(),
        _ => Note::NotInThisGame.into(),
    })
}

/// Why a mail has led to no game, unless it simply has none.
pub(super) fn without_game(cx: Context, now: i64) -> Option<Step> {
    Some(match (&cx.intent.topic, &cx.intent.identity.thread) {
        (Topic::Several, _) => inquiries::games(cx, Note::WhichGame, now)
            .map(|list| Response::of(Outcome::Refused).and(list)),
        (Topic::Damaged, _) => Err(Note::GameDamaged.into()),
        (_, Thread::Foreign(Some(owner))) => Ok(account::other_address(owner)),
        (_, Thread::Foreign(None)) => Err(Note::NotYourGame.into()),
        (_, Thread::BadCode) => Err(Note::BadCode.into()),
        _ => return None,
    })
}
