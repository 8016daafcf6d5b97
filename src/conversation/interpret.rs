//! Settles what a mail asks in the game that it is about.

use enumset::EnumSet;

use super::context::Case;
use super::identify::{Identity, identify};
use super::intent::{Intent, Request, Topic};
use super::letter::Question;
use super::needs::Need;
use super::notes::Note;
use super::topic::topic;
use super::turn::{Shows, shows, to_play, turn};
use super::wanted::{draws_an_opening, wanted};
use crate::reading::{Absence, Answer, Command, Effect, Meaning, Said};
use crate::referee::{Match, Refusal};

/// `too_large` is the size limit, if the mail is over it and only its headers were fetched.
pub(crate) fn interpret(case: Case, too_large: Option<u32>) -> Result<Intent, Need> {
    let Case {
        mail,
        reading,
        records,
        settings,
        ..
    } = case;
    let identity = identify(
        mail,
        reading.join.as_deref(),
        records,
        &settings.bot_address,
    );
    let (topic, mut meaning) = topic(case, &identity)?;
    let (mut request, mut draws_our_position) = (Request::Nothing, false);
    if let Topic::Match(record, side) = &topic {
        request = in_game(case, &identity, record, &mut meaning);
        draws_our_position = record.game.last_mover() == Some(side.other())
            && matches!(
                shows(reading, &record.game),
                Shows::Current | Shows::Next(_)
            );
    }
    request = after_question(case, &identity, &topic, &mut meaning, request);
    if let Some(why) = too_large
        .map(|limit| Note::TooLarge {
            bytes: limit.into(),
        })
        .or(mail.is_sealed.then_some(Note::CannotOpen))
    {
        (request, meaning) = (Request::Unread(why.into()), Meaning::default());
    }
    Ok(Intent {
        identity,
        topic,
        meaning,
        request,
        draws_our_position,
    })
}

/// The mail's move. It also settles whether the mail leaves this game for a new one.
fn in_game(case: Case, identity: &Identity, record: &Match, meaning: &mut Meaning) -> Request {
    let (reading, game) = (case.reading, &record.game);
    if wants_another(case, record, meaning) {
        let swaps_sides = meaning.answer == Some(Answer::Yes)
            && !meaning.challenge.as_ref().is_some_and(|it| it.is_explicit);
        meaning.sure |= if swaps_sides {
            Command::Rematch
        } else {
            Command::NewGame
        };
        return Request::Nothing;
    }
    if record.has_ended() {
        let is_new = |notation: &str| reading.has_move_line() || !game.has_seen(notation);
        let tries_to_play = matches!(&meaning.said, Said::Move(notation) if is_new(notation));
        return if tries_to_play && meaning.sure.is_empty() {
            Request::BadMove(Refusal::GameOver.into())
        } else {
            Request::Nothing
        };
    }
    let is_stale = is_stale(case, identity, record);
    let goes_back = meaning.sure & (Command::Resign | Command::Undo);
    let request = match turn(reading, meaning, game, is_stale) {
        Request::Move(_) if !goes_back.is_empty() => Request::BadMove(Note::MoveAndCommand.into()),
        // "7. No, I take that back" withdraws that move, and not the one before it.
        likely @ Request::LikelyMove(_)
            if goes_back.contains(Command::Undo) && matches!(meaning.said, Said::Likely(_)) =>
        {
            likely
        }
        // An `undo` that is sent again must not take back a second turn.
        _ if goes_back.contains(Command::Undo) && is_stale => Request::BadMove(Note::Stale.into()),
        _ if !goes_back.is_empty() => Request::Nothing,
        request => request,
    };
    if request != Request::Nothing {
        let ends_game = |command: &Command| {
            command.effect() == Effect::Ends && ![Command::Stop, Command::Forget].contains(command)
        };
        meaning.sure -= meaning
            .sure
            .iter()
            .filter(ends_game)
            .collect::<EnumSet<_>>()
            | Command::Board
            | Command::Review;
    }
    request
}

/// Whether the mail answers a position that the game has left.
fn is_stale(case: Case, identity: &Identity, record: &Match) -> bool {
    identity.answers_lost_mail
        || identity
            .shown
            .as_ref()
            .is_some_and(|shown| *shown != record.game.shown())
        || case.reading.turn.is_some_and(|turn| turn != record.turn)
}

fn wants_another(case: Case, record: &Match, meaning: &Meaning) -> bool {
    let (reading, game) = (case.reading, &record.game);
    let (drawn, asks) = (shows(reading, game), meaning.challenge.is_some());
    let has_fresh_board =
        matches!(drawn, Shows::Other | Shows::Earlier) && draws_an_opening(reading, game);
    if !record.is_open() {
        return record.has_ended() && (asks || has_fresh_board);
    }
    let moves = matches!(&meaning.said, Said::Move(notation) if game.read_turn(notation).is_ok());
    let continues = matches!(drawn, Shows::Next(_)) || (moves && drawn == Shows::Current);
    let names_another =
        || wanted(reading, Some(game), true).is_ok_and(|new| new.variant() != game.variant());
    match &meaning.challenge {
        _ if continues || !meaning.sure.is_disjoint(Command::Resign | Command::Undo) => false,
        None => has_fresh_board && drawn == Shows::Other,
        Some(challenge) => challenge.is_explicit || has_fresh_board || names_another(),
    }
}

/// What a yes, a no or a letter from a list comes to, given what we asked. An agreed command joins the mail's own.
fn after_question(
    case: Case,
    identity: &Identity,
    topic: &Topic,
    meaning: &mut Meaning,
    request: Request,
) -> Request {
    let record = match topic {
        Topic::Match(record, _) => Some(record),
        _ => None,
    };
    let id = match topic {
        Topic::Gathering(gathering) => Some(&gathering.id),
        Topic::Table(table, _) => Some(&table.gathering.id),
        _ => record.map(|record| &record.id),
    };
    let is_about_this = |game: &Option<String>| game.is_none() || game.as_ref() == id;
    let asked = identity
        .asked
        .as_ref()
        .filter(|asked| is_about_this(&asked.game));
    let question = asked.map(|asked| &asked.question);
    if let (Some(Question::Move(asked)), Some(record)) = (question, record) {
        let chosen = case
            .reading
            .choice()
            .and_then(|index| record.game.choices(asked).get(index).copied());
        match (chosen, &request) {
            (Some(mv), _) if !is_stale(case, identity, record) => return Request::Move(vec![mv]),
            // In ghost, "Y" is a yes and a move.
            (_, Request::Move(turn)) if meaning.answer.is_some() && meaning.is_lone => {
                return Request::LikelyMove(record.game.notation(turn));
            }
            _ => {}
        }
    }
    let is_same_move = matches!((&request, question), (Request::LikelyMove(said), Some(Question::Move(asked))) if said == asked);
    let Some(answer) = meaning
        .answer
        .filter(|_| request == Request::Nothing || is_same_move)
    else {
        return request;
    };
    let has_moved_on = asked.zip(record).is_some_and(|(asked, record)| {
        asked.game.is_some() && asked.shown != Some(record.game.shown())
    });
    let command = match (question, record) {
        // The button of an old mail must not answer a newer question.
        (_, Some(record)) if case.reading.turn.is_some_and(|turn| turn != record.turn) => {
            return Request::BadMove(Note::Stale.into());
        }
        _ if answer == Answer::No => return if is_same_move { request } else { Request::No },
        (Some(Question::Challenge(wish)), _) => {
            meaning.sure -= Command::NewGame;
            return Request::Start(wish.clone());
        }
        (
            Some(Question::Command(
                command @ (Command::Stop | Command::Forget | Command::Withdraw),
            )),
            _,
        ) => *command,
        (Some(Question::AskToLink(_) | Question::Link(_)), _) => Command::Link,
        (Some(_), _) if has_moved_on => return Request::BadMove(Note::Stale.into()),
        (Some(Question::Move(notation)), Some(record)) => return to_play(notation, &record.game),
        (Some(Question::Command(command)), _) => *command,
        (Some(Question::Pause(days)), _) => {
            meaning.absence = Some(Absence::Days(*days));
            Command::Pause
        }
        (Some(Question::Level(level)), _) => {
            meaning.level = level.parse().ok();
            Command::SetLevel
        }
        _ => return Request::Yes,
    };
    if answer == Answer::Yes || command == Command::Stop {
        meaning.sure |= command;
    } else {
        meaning.unsure |= command;
    }
    Request::Nothing
}
