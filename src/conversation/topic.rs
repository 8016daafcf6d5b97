//! Finds the game that a mail is about, and reads the mail as it is meant there.

use enumset::EnumSet;

use super::context::Case;
use super::identify::{Identity, Thread};
use super::intent::Topic;
use super::letter::Question;
use super::needs::{Need, Query, found};
use super::table;
use super::turn::{Shows, shows};
use super::wanted::{draws_an_opening, wanted};
use crate::engine::Side;
use crate::games::{Game, KINDS, Link};
use crate::reading::{Answer, Command, Meaning, Occasion, Prompt, Said, Situation};
use crate::referee::{Gathering, GatheringState, Match, Offer, Status};

pub(super) fn topic(case: Case, identity: &Identity) -> Result<(Topic, Meaning), Need> {
    in_thread(case, identity).map_or_else(|| without_thread(case, identity), Ok)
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
        wanted: None,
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
        && gathering.progress == GatheringState::Gathering;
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
    if case.reading.join.is_some() && gathering.progress == GatheringState::Gathering {
        // A code says more than what the model makes of the words around it.
        meaning.challenge = None;
        meaning.answer = meaning.answer.filter(|_| meaning.is_lone);
    } else if meaning.challenge.is_some()
        && (gathering.progress != GatheringState::Gathering || !is_own)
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
            prompt: Some(Prompt::Invitation),
            ..Situation::default()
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
    let draws = || {
        wanted(case.reading, invited.as_ref(), false)
            .is_ok_and(|game| draws_an_opening(case.reading, &game))
    };
    if meaning.challenge.is_some() || takes_it_up || draws() {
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
