//! Runs the steps that follow `interpret`, and gathers all that is to be saved and sent.

use super::commands::obey;
use super::context::{Case, Context};
use super::guards::{self, AfterStop};
use super::intent::{Intent, Request, Topic};
use super::letter::{Letter, Part, Verdict};
use super::letters::letters;
use super::needs::Need;
use super::notes::Note;
use super::records::LoopCount;
use super::respond::respond;
use super::response::{Change, Outcome, Response};
use super::{inquiries, reviews};
use crate::mail::{Author, mailbox};
use crate::reading::Command;
use crate::referee::{
    Action, Event, Ledger, Match, Person, Profile, Proof, Searches, SeatId, Stop, Trust,
    bots_action,
};
use crate::text::Language;

/// Changed matches, and the letters that tell of them.
#[derive(Clone, Debug)]
pub(crate) struct Ruling {
    pub ledger: Ledger,
    pub letters: Vec<Letter>,
}

/// All that follows from a mail that is answered.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    pub outcome: Outcome,
    pub answer: Letter,
    pub ruling: Ruling,
    /// The sender's, as they are to be saved.
    pub profile: Profile,
    pub loop_counts: [LoopCount; 2],
    pub changes: Vec<Change>,
    /// Whether the answer only says that an exact move has been played, so that it can be spared.
    pub is_receipt: bool,
}

impl Ruling {
    /// For what the clock or the operator has done. `language` is for readers who have none.
    pub fn of(mut ledger: Ledger, language: Language) -> Ruling {
        Ruling {
            letters: letters(&mut ledger, None, language),
            ledger,
        }
    }
}

/// The decision, or the reason for silence. `is_spam` is for a folder in which only mail with proof counts.
pub(crate) fn decide(
    case: Case,
    intent: &Intent,
    mut ledger: Ledger,
    is_spam: bool,
) -> Result<Result<Decision, Outcome>, Need> {
    let cx = Context { case, intent };
    if let Some(silence) = guards::against_sender(cx, is_spam) {
        return Ok(Err(silence));
    }
    let seat = take_seat(cx, &mut ledger);
    let (mut response, inquiries) = respond(cx, &mut ledger, seat)?;
    response = renew_seen_ids(cx, &mut ledger, seat, response)?;
    let outcome = response.outcome.unwrap_or(Outcome::NotUnderstood);

    if outcome == Outcome::SmallTalk {
        return Ok(Err(outcome));
    }
    if case.mail.author == Author::Program && !guards::suits_a_program(cx, &mut ledger, &response) {
        return Ok(Err(Outcome::Automatic));
    }
    let AfterStop::Answer(stop) = guards::after_stop(cx, &ledger, &response)? else {
        return Ok(Err(Outcome::AfterStop));
    };
    let loop_counts = match guards::count_answer(cx, outcome, ledger.now()) {
        Ok(counts) => counts,
        Err(silence) => return Ok(Err(silence)),
    };

    let_the_bot_act(&mut ledger, &case.findings.searches)?;
    let shown = response
        .letter
        .seat
        .filter(|_| !response.letter.parts.contains(Part::NoGame));
    for command in inquiries {
        response = response.and(Response::or_refusal(obey(cx, &mut ledger, shown, command))?);
    }
    if let Some(seat) = shown {
        let afterword = afterword(cx, &mut ledger, seat, response.letter.verdict)?;
        response = response.and(afterword);
    }
    let goes_quiet = loop_counts
        .iter()
        .zip(&case.records.loop_counts)
        .any(|(now, before)| now.quiet_since > before.quiet_since);
    response
        .letter
        .add_paragraph(goes_quiet.then_some(Note::GoingQuiet));

    let profile = profile(cx, stop, &response)?;
    let is_set = |change: &Change| matches!(change, Change::Language(_));
    let written = (cx.language()).filter(|_| !response.changes.iter().any(is_set));
    let mut answer = Letter {
        to: case.mail.from.clone().unwrap_or_default(),
        player: case.sender().key.clone(),
        language: written
            .or(profile.language)
            .unwrap_or(case.settings.language),
        seat: shown,
        ..response.letter
    };
    let mut letters = letters(&mut ledger, Some(&mut answer), case.settings.language);
    letters.extend(response.others);
    let waits = shown.is_some_and(|seat| ledger.record(seat).is_to_move(seat.side.other()));
    let says_more = !(answer.sequel.is_empty()
        && answer.paragraphs.is_empty()
        && answer.quotes.is_empty()
        && answer.lists.is_empty()
        && answer.roll.is_none());
    let is_receipt = outcome == Outcome::Played
        && intent.meaning.is_notation
        && waits
        && !says_more
        && shown.is_some_and(|seat| ledger.record(seat).game.last_mover() == Some(seat.side));
    Ok(Ok(Decision {
        is_receipt,
        outcome,
        answer,
        ruling: Ruling { ledger, letters },
        profile,
        loop_counts,
        changes: response.changes,
    }))
}

/// Enters the mail's game, and notes on the sender's seat that they have answered, and with what proof.
fn take_seat(cx: Context, ledger: &mut Ledger) -> Option<SeatId> {
    let Topic::Match(record, side) = &cx.intent.topic else {
        return None;
    };
    let (seat, proof) = (
        ledger.enter((**record).clone(), *side),
        cx.intent.identity.proof,
    );
    let answers = record.is_open() && (!record.is_refereed() || proof == Proof::Given);
    let is_news = record
        .person(*side)
        .is_some_and(|it| proof > it.proof || (answers && !it.has_answered));
    if is_news && let Some(person) = ledger.edit(seat).person_mut(*side) {
        // Somebody may have played in their name so far, and they only ask what this is.
        let disowns = person.proof == Proof::None
            && !record.is_refereed()
            && !matches!(cx.intent.request, Request::Move(_))
            && cx
                .intent
                .meaning
                .sure
                .is_subset(Command::Stop | Command::Forget | Command::Help);
        person.proof = person.proof.max(proof);
        person.has_answered |= answers;
        ledger.edit(seat).is_rated &= !(disowns && record.game.played().len() > 2);
    }
    Some(seat)
}

/// A mail with proof shows that proof to all who get it. If an opponent is among them, it must count no longer.
fn renew_seen_ids(
    cx: Context,
    ledger: &mut Ledger,
    seat: Option<SeatId>,
    mut response: Response,
) -> Result<Response, Need> {
    let (case, key) = (cx.case, &cx.case.sender().key);
    // A table sees to its own ids.
    if !cx.intent.identity.has_proof()
        || case.other_readers().next().is_none()
        || response.letter.seating.is_some()
    {
        return Ok(response);
    }
    let is_reader = |it: &Person| {
        let has_it =
            |address: &String| [&it.player.key, &mailbox(&it.address)].contains(&&mailbox(address));
        it.player.key != *key && case.other_readers().any(has_it)
    };
    let in_step = ledger
        .entries
        .iter()
        .flat_map(|entry| entry.record.people());
    let opponents = in_step
        .chain(case.open_games()?.iter().flat_map(Match::people))
        .map(|(_, person)| person);
    let members = case
        .records
        .gatherings
        .iter()
        .flat_map(|it| &it.members)
        .map(|it| &it.person);
    if !opponents.chain(members).any(is_reader) {
        return Ok(response);
    }
    if let Some(seat) = seat.filter(|&seat| ledger.person(seat).is_some_and(|it| !it.id.is_empty()))
    {
        let id = ledger.random.private_id();
        // An id can be renewed at any stage.
        let _ = ledger.apply(seat, Action::RenewId(id));
    }
    response.outcome = response
        .outcome
        .filter(|&it| it != Outcome::SmallTalk)
        .or(Some(Outcome::Answered));
    Ok(response.changing(Change::Void(cx.case.mail.ancestors())))
}

/// The bot answers every offer and move at once, in each game that is open to it.
fn let_the_bot_act(ledger: &mut Ledger, searches: &Searches) -> Result<(), Need> {
    for index in 0..ledger.entries.len() {
        // A tournament opens many games at once. The clock has the bot begin in each.
        if ledger.entries[index].record.pairing.is_some()
            && ledger.entries[index].record.version == 0
        {
            continue;
        }
        while let Some((side, action)) = bots_action(&ledger.entries[index].record, searches)? {
            let seat = SeatId { index, side };
            if searches.has_stand_in() {
                ledger.edit(seat).is_rated = false;
            }
            if ledger.apply(seat, action).is_err() {
                break;
            }
        }
    }
    Ok(())
}

/// What is added once the game stands as it will be shown.
fn afterword(
    cx: Context,
    ledger: &mut Ledger,
    seat: SeatId,
    verdict: Option<Verdict>,
) -> Result<Response, Need> {
    let mut response = Response::default();
    if ledger.entries[seat.index].events.contains(&Event::Ended) {
        response = Response::or_refusal(reviews::lesson(cx, ledger, seat))?;
    }
    response.letter.sequel.extend(
        cx.case
            .findings
            .searches
            .has_stand_in()
            .then(|| Note::MasterFailed.into()),
    );
    // A program may remember nothing, so the convention tells it the sides in every mail.
    response.letter.parts.extend(
        cx.case
            .reading
            .link
            .iter()
            .flat_map(|_| Part::Sides | Part::ForProgram),
    );
    // A program cannot ask what else it might play.
    let record = ledger.record(seat);
    if verdict == Some(Verdict::Refused)
        && cx.case.reading.link.is_some()
        && record.is_to_move(seat.side)
    {
        response
            .letter
            .add_paragraph([inquiries::legal_moves(record)]);
    }
    Ok(response)
}

/// What is to be kept about the sender after this mail.
fn profile(cx: Context, stop: Option<Stop>, response: &Response) -> Result<Profile, Need> {
    let (case, identity) = (cx.case, &cx.intent.identity);
    let mut profile = Profile {
        stop,
        ..case.sender().profile.clone()
    };
    let is_known = identity.proof > Proof::None || identity.is_host;
    let trust = match cx.intent.draws_our_position {
        _ if is_known => Trust::Proven,
        true => Trust::Reader,
        false => Trust::Stranger,
    };
    profile.trust = profile.trust.max(trust);
    // Joining can be forged, and must not redirect the mail of somebody whom we know.
    if is_known || (response.outcome == Some(Outcome::Joined) && profile.trust < Trust::Proven) {
        profile.address = case.mail.from.clone();
    }
    // An opponent could forge a mail in a language that the sender cannot read.
    if cx.language() != profile.language
        && (identity.has_proof()
            || identity.is_host
            || case.open_games()?.iter().all(|saved| !saved.is_refereed()))
    {
        profile.language = cx.language();
    }
    for change in &response.changes {
        match change.clone() {
            Change::Stop(stop) => (profile.stop, profile.address) = (Some(stop), None),
            Change::Name(name) => profile.name = Some(name),
            Change::Language(language) => profile.language = Some(language),
            Change::Away(days, year) => (profile.days_away, profile.away_year) = (days, year),
            Change::Losses(losses) => profile.losses = losses,
            Change::Erase | Change::Link(_) | Change::Void(_) => {}
        }
    }
    Ok(profile)
}
