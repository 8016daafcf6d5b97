//! Takes the parts of a mail in turn: what ends everything, its move or answer, its commands, and its words.

use enumset::EnumSet;

use super::commands::{confirm, obey, stage, without_game};
use super::context::Context;
use super::intent::{Request, Topic};
use super::joining::reply_to_invitation;
use super::letter::{Part, Question};
use super::needs::Need;
use super::notes::Note;
use super::response::{Halt, Outcome, Response, Step};
use super::{gathering, inquiries, playing, seeks, start, talk};
use crate::reading::{Answer, Command, Effect, Stage};
use crate::referee::{Action, Ledger, Offer, Refusal, SeatId, Status};

/// What the mail itself does, and the commands that are to be answered once the bot has moved.
pub(super) fn respond(
    cx: Context,
    ledger: &mut Ledger,
    seat: Option<SeatId>,
) -> Result<(Response, EnumSet<Command>), Need> {
    let (intent, none) = (cx.intent, EnumSet::empty());
    if let Topic::Table(table, seat) = &intent.topic {
        return Ok((super::table::mail::reply(cx, ledger, table, *seat)?, none));
    }
    let guest = seat.filter(|&seat| {
        ledger.record(seat).status == Status::Invited && seat.side != ledger.record(seat).host
    });
    let mut response = Response::default();
    response.letter.seat = seat.filter(|_| guest.is_none());
    if let Some(command) = (intent.meaning.sure & (Command::Stop | Command::Forget))
        .iter()
        .next()
    {
        let seat = response.letter.seat;
        return Ok((
            response.and(Response::or_refusal(obey(cx, ledger, seat, command))?),
            none,
        ));
    }
    let is_unread = matches!(intent.request, Request::Unread(_));
    response = match guest {
        Some(guest) if !is_unread => Response::or_refusal(reply_to_invitation(cx, ledger, guest))?,
        _ if let (Topic::Gathering(it), false) = (
            &intent.topic,
            is_unread || matches!(intent.request, Request::Start(_)),
        ) =>
        {
            Response::or_refusal(gathering::reply(cx, ledger, it))?
        }
        _ if is_bystander(cx, ledger, seat) => Response::of(Outcome::SmallTalk),
        _ => {
            let seat = response.letter.seat;
            response.and(answer_request(cx, ledger, seat)?)
        }
    };
    if response.outcome == Some(Outcome::SmallTalk) || is_unread {
        return Ok((response, none));
    }

    let (last, first): (Vec<Command>, Vec<Command>) = commands(cx, ledger, &response)
        .into_iter()
        .partition(|&command| command.effect() == Effect::Shows || command == Command::Hint);
    for command in first {
        let seat = response.letter.seat;
        response = response.and(Response::or_refusal(obey(cx, ledger, seat, command))?);
    }
    let seat = response.letter.seat;
    let applies = |command: &Command| command.stages().contains(stage(cx, ledger, seat));
    if response.outcome.is_none() && !last.is_empty() {
        response.outcome = Some(if last.iter().any(applies) {
            Outcome::Answered
        } else {
            Outcome::Refused
        });
    }
    if let Some(command) = intent
        .meaning
        .unsure
        .iter()
        // A yes could not say whom to remove, or which game to play again.
        .filter(|&command| {
            command != Command::Remove && (command != Command::Rematch || seat.is_some())
        })
        .find(applies)
        .filter(|_| response.outcome.is_none())
    {
        response = response.and(Response::or_refusal(confirm(cx, ledger, seat, command))?);
    }
    if let Some(seat) = seat.filter(|_| holds_talk(cx, &response)) {
        let is_all = response.outcome.is_none();
        response = response.and(Response::or_refusal(talk::pass_on(cx, ledger, seat))?);
        if is_all && response.outcome.is_some() {
            response = response.and(still_open(cx, ledger, seat));
        }
    }
    if response.outcome.is_none() {
        response = response.and(Response::or_refusal(fall_back(cx, ledger, seat))?);
    }
    Ok((response, last.into_iter().collect()))
}

/// Whether two people only talk in the thread of their invitation, with the bot still in `Cc:`.
fn is_bystander(cx: Context, ledger: &Ledger, seat: Option<SeatId>) -> bool {
    let (intent, record) = (cx.intent, seat.map(|seat| ledger.record(seat)));
    let Some(record) = record.filter(|record| record.is_between_people() && cx.case.is_overheard())
    else {
        return false;
    };
    let asks_something = matches!(intent.request, Request::Move(_))
        || !(intent.meaning.sure - Command::NewGame).is_empty();
    !intent.identity.has_proof() && (!asks_something || record.status == Status::Invited)
}

fn answer_request(
    cx: Context,
    ledger: &mut Ledger,
    seat: Option<SeatId>,
) -> Result<Response, Need> {
    let request = &cx.intent.request;
    let seat = match (request, seat) {
        (Request::Unread(why), _) => return Response::or_refusal(Err(why.clone().into())),
        (Request::Start(wish), _) => {
            let follows = seat.filter(|&seat| !ledger.record(seat).is_refereed());
            return Response::or_refusal(start::open(cx, ledger, wish, follows, false));
        }
        (Request::No, None) if cx.intent.identity.asked.is_some() => {
            return Ok(Response::answer(Note::NothingChanged));
        }
        (_, None) => return Ok(Response::default()),
        (Request::Yes | Request::No, Some(seat))
            if ledger.record(seat).is_seeking() && cx.intent.meaning.sure.is_empty() =>
        {
            return Response::or_refusal(seeks::answer(cx, ledger, seat));
        }
        (_, Some(seat)) => seat,
    };
    let arranged = match playing::arrange(cx, ledger, seat) {
        Ok(arranged) => arranged,
        refused => return Response::or_refused_move(refused),
    };
    let offer = ledger.record(seat).offers.open_to(seat.side);
    let is_asked = cx
        .intent
        .identity
        .asked
        .as_ref()
        .is_some_and(|asked| !matches!(asked.question, Question::Offer(_)));
    let has_command = cx
        .intent
        .meaning
        .sure
        .iter()
        .any(|command| command.effect() == Effect::Ends || command == Command::Draw);
    let response = match (request, offer) {
        (Request::Move(turn), _) => {
            Response::or_refused_move(playing::play(cx, ledger, seat, turn))
        }
        (Request::LikelyMove(notation), _) => {
            let may_move = playing::may_move(cx, ledger, seat);
            Response::or_refused_move(
                may_move.map(|()| playing::confirm_move(&ledger.record(seat).game, notation)),
            )
        }
        (Request::BadMove(why), _) => {
            let may_move = cx.may(ledger, seat, &Action::exact(Vec::new()));
            Response::or_refused_move(may_move.and(Err(why.clone().into())))
        }
        _ if has_command => Ok(Response::default()),
        (Request::No, _) if is_asked => Ok(Response::answer(Note::NothingChanged)),
        (Request::Yes, Some(offer)) if offer != Offer::Rematch => {
            Response::or_refusal(playing::accept(cx, ledger, seat, offer))
        }
        (Request::No, Some(_)) => Response::or_refusal(
            cx.act(ledger, seat, Action::Decline)
                .map(|_| Response::of(Outcome::Answered)),
        ),
        _ => Response::or_refusal(playing::plan(cx, ledger, seat)),
    };
    Ok(response?.and(arranged))
}

/// The commands to obey, given what has come of the mail so far. Of those that end something, only the first counts.
fn commands(cx: Context, ledger: &Ledger, response: &Response) -> EnumSet<Command> {
    let (meaning, stage) = (&cx.intent.meaning, stage(cx, ledger, response.letter.seat));
    let mut commands = meaning.sure;
    // After a game the bot has asked "Rematch?", which a yes answers, and against the bot a level too.
    let agrees = cx.intent.request == Request::Yes && meaning.answer == Some(Answer::Yes);
    if matches!(stage, Stage::AfterBot | Stage::AfterPerson) && response.outcome.is_none() {
        let names_level = stage == Stage::AfterBot && commands.contains(Command::SetLevel);
        let is_rematch = agrees || names_level || meaning.unsure.contains(Command::Rematch);
        commands.extend(
            (is_rematch && !commands.contains(Command::NewGame)).then_some(Command::Rematch),
        );
    }
    let ends: EnumSet<Command> = commands
        .iter()
        .filter(|command| command.effect() == Effect::Ends)
        .collect();
    let first = ends
        .iter()
        .next()
        .filter(|_| response.outcome.is_none_or(|it| it == Outcome::Answered));
    commands = (commands - ends).into_iter().chain(first).collect();
    if matches!(first, Some(Command::Rematch | Command::NewGame))
        || matches!(
            response.outcome,
            Some(Outcome::Started | Outcome::Invited | Outcome::Joined)
        )
    {
        commands -= Command::SetLevel | Command::Board;
    }
    // The clock that a challenge names is kept, or it has been said why not.
    if cx.case.reading.terms.pace.is_some()
        && response.outcome.is_none()
        && commands.contains(Command::NewGame)
    {
        commands -= Command::Unmet;
    }
    // In a gathering a name is for that gathering, and a level for the bot that is added.
    if stage == Stage::Gathering {
        commands -= Command::Name | Command::SetLevel;
    }
    // A move may have ended the game.
    if response.outcome == Some(Outcome::Played) && !Command::Draw.stages().contains(stage) {
        commands -= Command::Draw | Command::Hint;
    }
    commands
}

/// Whether the mail's words may be for the opponent: they are not, when it only asks the bot something.
fn holds_talk(cx: Context, response: &Response) -> bool {
    let intent = cx.intent;
    let is_to_opponent = !intent
        .meaning
        .sure
        .is_disjoint(Command::Draw | Command::Undo | Command::Rematch)
        || matches!(intent.request, Request::Yes | Request::No);
    match response.outcome {
        _ if !intent.identity.has_proof() => false,
        None | Some(Outcome::Played | Outcome::Resigned) => true,
        Some(Outcome::Answered | Outcome::Started) => {
            is_to_opponent
                && !response
                    .letter
                    .sequel
                    .contains(&Note::NothingChanged.into())
        }
        Some(_) => false,
    }
}

/// For a mail that leaves the game as it is. A question about a move stands until it is answered.
fn still_open(cx: Context, ledger: &Ledger, seat: SeatId) -> Response {
    let record = ledger.record(seat);
    let asked = cx
        .intent
        .identity
        .asked
        .as_ref()
        .filter(|asked| asked.shown == Some(record.game.shown()));
    match asked.map(|asked| &asked.question) {
        _ if !record.is_to_move(seat.side) => Response::default(),
        Some(Question::Move(notation)) => playing::confirm_move(&record.game, notation),
        _ => Response::answer(Note::NoMoveFound),
    }
}

/// For a mail that has asked for nothing that can be done.
fn fall_back(cx: Context, ledger: &Ledger, seat: Option<SeatId>) -> Step {
    let (meaning, stage) = (&cx.intent.meaning, stage(cx, ledger, seat));
    if let Topic::Gathering(gathering) = &cx.intent.topic {
        return gathering::standing(cx, gathering);
    }
    let Some(seat) = seat else {
        let asks_about_games = meaning.has_question && !inquiries::games_named(cx).is_empty();
        return match without_game(cx, ledger.now()) {
            _ if asks_about_games => inquiries::rules(cx, None),
            why => why.unwrap_or_else(|| Ok(inquiries::greet(cx))),
        };
    };
    let (named, not_understood) = (
        cx.case.reading.named_game(true),
        Response::of(Outcome::NotUnderstood),
    );
    let own = ledger.record(seat);
    let asks_about_others = meaning.has_question
        && inquiries::games_named(cx)
            .iter()
            .any(|game| game.kind() != own.game.kind());
    Ok(match stage {
        _ if asks_about_others => return inquiries::rules(cx, Some(own)),
        Stage::Inviting if ledger.record(seat).is_seek => {
            return seeks::standing(cx, ledger.record(seat));
        }
        Stage::Inviting => return Err(Refusal::StillWaiting.into()),
        Stage::WithPerson | Stage::AfterPerson
            if !cx.intent.identity.has_proof()
                && (stage == Stage::WithPerson || meaning.has_question) =>
        {
            return Err(Halt::Unproven);
        }
        // A question is not small talk.
        Stage::AfterBot | Stage::AfterPerson if meaning.has_question => {
            not_understood.saying(Note::AfterTheGame)
        }
        Stage::AfterBot | Stage::AfterPerson => Response::of(Outcome::SmallTalk),
        Stage::WithPerson if cx.intent.request == Request::Yes => {
            return Err(Refusal::NoOfferOpen.into());
        }
        _ if named.is_unknown => Response::of(Outcome::Refused)
            .saying(Note::UnknownGame)
            .with(Part::Games),
        _ if named.is_in_text && meaning.has_question => {
            Response::answer(Note::GameIsOn).with(Part::Games)
        }
        _ if ledger.record(seat).is_to_move(seat.side) => {
            not_understood.and(still_open(cx, ledger, seat))
        }
        _ => not_understood.saying(Note::NoMoveFound),
    })
}
