//! Finds the game that a mail is about, and settles what it asks there.

use enumset::EnumSet;

use super::context::Case;
use super::identify::{Identity, Thread, identify};
use super::intent::{Intent, Request, Topic};
use super::letter::Question;
use super::needs::{Need, Query, found};
use super::notes::Note;
use super::table;
use super::turn::{Shows, shows, to_play, turn};
use super::wanted::{draws_an_opening, wanted};
use crate::engine::Side;
use crate::games::{Game, KINDS, Link};
use crate::reading::{
    Absence, Answer, Command, Effect, Meaning, Occasion, Prompt, Said, Situation,
};
use crate::referee::{Gathering, Match, Offer, Progress, Refusal, Status};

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
    let (topic, mut meaning) = match in_thread(case, &identity) {
        Some(found) => found,
        None => without_thread(case, &identity)?,
    };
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

fn meaning_in(case: Case, identity: &Identity, record: &Match, side: Side) -> Meaning {
    let occasion = match record.status {
        Status::Invited if side != record.host => Occasion::Invitation,
        Status::Invited | Status::Open => Occasion::OpenGame,
        Status::Over(..) | Status::Abandoned(_) => Occasion::AfterGame,
    };
    let is_asked = identity
        .asked
        .as_ref()
        .is_some_and(|asked| !matches!(asked.question, Question::Offer(_)));
    let prompt = match (record.offers.open_to(side), occasion) {
        _ if is_asked => Some(Prompt::Question),
        (Some(Offer::Draw), _) => Some(Prompt::Draw),
        (Some(Offer::Undo), _) => Some(Prompt::Undo),
        (_, Occasion::AfterGame) => Some(Prompt::Rematch),
        (_, Occasion::Invitation) => Some(Prompt::Invitation),
        _ => None,
    };
    case.reading.meaning(&Situation {
        game: Some(&record.game),
        occasion,
        is_against_person: record.is_refereed(),
        prompt,
    })
}

fn meaning_in_gathering(case: Case, identity: &Identity, gathering: &Gathering) -> Meaning {
    let mut meaning = case.reading.meaning(&Situation {
        occasion: Occasion::Invitation,
        prompt: Some(if identity.asked.is_some() {
            Prompt::Question
        } else {
            Prompt::Invitation
        }),
        ..Situation::default()
    });
    // "Let's start!" from the organiser is worth a question, whatever else it was taken for.
    let is_organiser = gathering.place_of(&case.sender().key) == Some(0)
        && gathering.progress == Progress::Gathering;
    if is_organiser
        && meaning.sure.is_subset(Command::Unmet.into())
        && case.reading.speaks_of_starting()
    {
        (meaning.sure, meaning.unsure, meaning.challenge) =
            (EnumSet::empty(), Command::Start.into(), None);
    }
    // "I'd love to play chess" is a yes while people gather.
    let is_own = case
        .reading
        .named_game(true)
        .kind
        .is_none_or(|kind| Game::open(&gathering.variant).is_ok_and(|it| it.kind() == kind));
    if meaning.challenge.is_some()
        && (gathering.progress != Progress::Gathering || !is_own)
        && case.reading.join.is_none()
    {
        (meaning.sure, meaning.answer) = (meaning.sure | Command::NewGame, None);
    }
    meaning
}

/// For a sender who has a seat there.
fn at_table(case: Case, identity: &Identity, id: &str) -> Option<(Topic, Meaning)> {
    let table = case
        .records
        .tables
        .iter()
        .find(|it| it.gathering.id == id)?;
    let seat = table.seat_of(&case.sender().key)?;
    let mut meaning = case.reading.meaning(&Situation {
        occasion: Occasion::OpenGame,
        is_against_person: true,
        prompt: identity.asked.as_ref().map(|_| Prompt::Question),
        ..Situation::default()
    });
    meaning
        .sure
        .extend(meaning.challenge.is_some().then_some(Command::NewGame));
    Some((Topic::Table(Box::new(table.clone()), seat), meaning))
}

/// The meaning of a mail that is about no game on record. A challenge there always counts.
fn meaning_alone(case: Case, identity: &Identity) -> Meaning {
    let invited = identity
        .invitation
        .as_ref()
        .and_then(|it| Game::open(&it.variant).ok());
    let situation = match &invited {
        Some(game) => Situation {
            game: Some(game),
            occasion: Occasion::Invitation,
            is_against_person: false,
            prompt: Some(Prompt::Invitation),
        },
        None => Situation {
            prompt: identity.asked.as_ref().map(|_| Prompt::Question),
            ..Situation::default()
        },
    };
    let mut meaning = case.reading.meaning(&situation);
    let takes_it_up = invited.is_some() && {
        let agrees = matches!(meaning.answer, Some(Answer::Yes | Answer::LikelyYes));
        let takes_part = matches!(meaning.said, Said::Move(_)) || case.reading.side().is_some();
        (agrees || takes_part) && meaning.sure.is_subset(Command::SetLevel | Command::Unmet)
    };
    let draws = wanted(case.reading, invited.as_ref(), false)
        .is_ok_and(|game| draws_an_opening(case.reading, &game));
    if meaning.challenge.is_some() || takes_it_up || draws {
        meaning.sure |= Command::NewGame;
    }
    meaning
}

/// By its ids, or its `Game:` or `Join:` line.
fn in_thread(case: Case, identity: &Identity) -> Option<(Topic, Meaning)> {
    let (saved, side) = match &identity.thread {
        Thread::Seat(saved, side) => (saved, *side),
        Thread::Gathering(gathering)
            if let Some(found) = at_table(case, identity, &gathering.id) =>
        {
            return Some(found);
        }
        Thread::Gathering(gathering) => {
            let meaning = meaning_in_gathering(case, identity, gathering);
            return Some((Topic::Gathering(gathering.clone()), meaning));
        }
        Thread::Foreign(_) => return Some((Topic::Nothing, meaning_alone(case, identity))),
        Thread::BadCode => {
            // The words beside a code mean the game that it was for.
            let meaning = meaning_alone(case, identity);
            return Some((
                Topic::Nothing,
                Meaning {
                    sure: meaning.sure - Command::NewGame,
                    ..meaning
                },
            ));
        }
        Thread::Nothing => return None,
    };
    let Ok(record) = saved.replay() else {
        return Some((Topic::Damaged, meaning_alone(case, identity)));
    };
    let (reading, meaning) = (case.reading, meaning_in(case, identity, &record, side));
    // The board of some other game, in a finished game's thread, is found as if there were no thread.
    let draws_another = shows(reading, &record.game) == Shows::Other
        && !reading.has_echo
        && !draws_an_opening(reading, &record.game);
    let has_left = draws_another
        && record.outcome().is_some()
        && !record.is_refereed()
        && meaning.challenge.is_none();
    (!has_left).then(|| (Topic::Match(Box::new(record), side), meaning))
}

/// Among the sender's games: by its drawing, its rules link or an opponent's name, or as the only one.
fn without_thread(case: Case, identity: &Identity) -> Result<(Topic, Meaning), Need> {
    let (reading, key) = (case.reading, &case.sender().key);
    let mut meaning = meaning_alone(case, identity);
    // Somebody with no game at all who names one for a group wants to play it.
    let is_newcomer = case.records.open_count == 0 && !case.records.sits_at_a_table;
    if table::asked_for(case).is_some() && (meaning.challenge.is_some() || is_newcomer) {
        meaning.sure =
            meaning.sure & (Command::Stop | Command::Forget | Command::Language) | Command::NewGame;
        return Ok((Topic::Nothing, meaning));
    }
    let draws = KINDS
        .iter()
        .any(|kind| reading.drawn(*kind).is_ok_and(|drawn| !drawn.is_empty()));
    let is_challenge = meaning.sure.contains(Command::NewGame);
    let is_explicit = identity.invitation.is_some()
        || meaning.challenge.as_ref().is_some_and(|it| it.is_explicit);
    let awaits_answer = identity
        .asked
        .as_ref()
        .is_some_and(|asked| (asked.is_cited || meaning.is_lone) && asked.game.is_none())
        && meaning.answer.is_some();
    if (is_challenge && is_explicit && !draws)
        || awaits_answer
        || (draws && meaning.sure.contains(Command::Review) && !is_challenge)
    {
        return Ok((Topic::Nothing, meaning));
    }
    let seated = |record: Match| {
        let side = record.side_of(key)?;
        let meaning = meaning_in(case, identity, &record, side);
        Some((Topic::Match(Box::new(record), side), meaning))
    };
    // One game that cannot be replayed must not keep the sender from the others.
    let open = case.open_games()?.iter().filter(|saved| saved.is_open());
    let open: Vec<Match> = open.filter_map(|saved| saved.replay().ok()).collect();
    let is_drawn = |record: &&Match| match shows(reading, &record.game) {
        Shows::Next(_) => true,
        Shows::Current => !is_explicit,
        _ => false,
    };
    let mut fitting: Vec<&Match> = open.iter().filter(is_drawn).collect();
    if fitting.is_empty() && is_challenge {
        // "Chess: Nf3" is a move if a game of chess is open.
        let named = wanted(reading, None, false).ok().filter(|_| !draws);
        let named = named.filter(|game| matches!(reading.opening_move(game), Said::Move(_)));
        fitting.extend(open.iter().filter(|record| {
            named
                .as_ref()
                .is_some_and(|game| game.variant() == record.game.variant())
        }));
        if fitting.is_empty() {
            return Ok((Topic::Nothing, meaning));
        }
    } else if fitting.is_empty() {
        let is_behind = open
            .iter()
            .any(|record| shows(reading, &record.game) == Shows::Earlier);
        let is_botched = open.is_empty() && KINDS.iter().any(|kind| reading.drawn(*kind).is_err());
        if (draws || is_botched) && !reading.has_echo && !is_behind {
            meaning.sure |= Command::NewGame;
            return Ok((Topic::Nothing, meaning));
        }
        fitting.extend(open.iter().filter(|record| {
            reading
                .link
                .is_none_or(|link| link == Link::To(record.game.kind()))
        }));
    }
    let by_name: Vec<&Match> = fitting
        .iter()
        .copied()
        .filter(|record| names_opponent(case, record))
        .collect();
    if !by_name.is_empty() {
        fitting = by_name;
    }
    if !meaning
        .sure
        .is_disjoint(Command::Rematch | Command::Review | Command::Retry)
        && !reading.has_move_line()
    {
        let last = found(
            &case.findings.last_finished,
            Query::LastFinished(key.clone()),
        )?;
        if let Some(found) = last.as_ref().and_then(|saved| seated(saved.replay().ok()?)) {
            return Ok(found);
        }
    }
    meaning.sure -= Command::NewGame;
    Ok(match fitting.as_slice() {
        [only] => seated((*only).clone()).unwrap_or((Topic::Nothing, meaning)),
        [] => (Topic::Nothing, meaning),
        _ => (Topic::Several, meaning),
    })
}

fn names_opponent(case: Case, record: &Match) -> bool {
    let text = format!("{} {}", case.mail.subject, case.reading.typed).to_lowercase();
    let mut opponents = record
        .people()
        .filter(|(_, person)| person.player.key != case.sender().key);
    let is_written = |name: &str| {
        text.split(|c: char| !c.is_alphanumeric())
            .any(|word| word == name)
    };
    opponents.any(|(_, person)| {
        person
            .name
            .to_lowercase()
            .split(' ')
            .any(|name| name.len() > 1 && is_written(name))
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
            (Some(mv), Request::Nothing | Request::BadMove(_) | Request::LikelyMove(_))
                if !is_stale(case, identity, record) =>
            {
                return Request::Move(vec![mv]);
            }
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
