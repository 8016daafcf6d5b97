//! Opens a match: against the bot, as an invitation, or as a retry.

use super::context::Context;
use super::letter::{Opponent, Part, Verdict, Wish};
use super::notes::{Note, pace_note};
use super::playing::{arrangement, plans};
use super::response::{Outcome, Response, Step};
use super::{gathering, seeks};
use crate::engine::Side;
use crate::games::{Arrangement, Game, Setup, variant_name};
use crate::mail::{checked_address, mailbox};
use crate::referee::{Action, Cause, Ledger, Match, Person, Player, Proof, Seat, SeatId, Status};

/// Opens the match that `wish` describes. Against the bot it replaces the game that it `follows`.
pub(super) fn open(
    cx: Context,
    ledger: &mut Ledger,
    wish: &Wish,
    follows: Option<SeatId>,
    is_rematch: bool,
) -> Step {
    match wish.opponent {
        Opponent::Anyone => return seeks::open(cx, ledger, wish),
        Opponent::Field { rounds, plays } => {
            return gathering::open(cx, ledger, &wish.variant, wish.pace, rounds, plays);
        }
        _ => {}
    }
    let (case, side) = (
        cx.case,
        if wish.is_first {
            Side::First
        } else {
            Side::Second
        },
    );
    let setup = Setup {
        moves: wish.moves.clone(),
        ..Setup::new(&wish.variant, wish.start.clone())
    };
    let mut game = Game::replay(&Setup::new(&wish.variant, wish.start.clone()))?
        .dealt(&ledger.random.secret());
    let is_against_bot = matches!(wish.opponent, Opponent::Bot(_));
    // The convention's players keep their own secrets.
    let by_link = case
        .reading
        .link
        .filter(|_| is_against_bot)
        .map(|_| Arrangement::Kept);
    if let Some(wish) = arrangement(case.reading, &game, !is_against_bot).or(by_link) {
        game = game.arranged(side, &wish)?;
    }
    for mv in &setup.moves {
        game.play_turn(&game.read_turn(mv)?);
    }
    let (opponent, mut response) = match &wish.opponent {
        Opponent::Bot(level) => {
            let level = level
                .as_ref()
                .and_then(|it| it.parse().ok())
                .unwrap_or(case.settings.level);
            let opening = match game.is_opening() {
                _ if is_rematch && game.played().len() <= 1 => Note::RematchOn,
                true => Note::GameOn,
                false => Note::TakenOver,
            };
            let mut response = Response::of(Outcome::Started);
            response
                .letter
                .sequel
                .extend(wish.pace.map(|_| Note::CannotDoThat.into()));
            response
                .letter
                .parts
                .extend((opening == Note::GameOn).then_some(Part::Primer));
            (
                Seat::Bot(case.settings.nearest_level(&game, level)),
                response.saying(opening),
            )
        }
        Opponent::Recipient(address) => {
            let waiting = Note::WaitingFor {
                address: address.clone(),
            };
            (
                guest(cx, Some(address))?,
                Response::of(Outcome::Invited).saying(waiting),
            )
        }
        other => (
            guest(cx, other.address())?,
            Response::of(Outcome::Invited)
                .saying(Note::PassOnCode)
                .with(Part::JoinCode),
        ),
    };
    match follows.filter(|&old| is_against_bot && ledger.record(old).is_open()) {
        Some(old) => {
            cx.act(ledger, old, Action::Abandon(Cause::Left(old.side)))?;
            response.letter.rated = ledger.person(old).and_then(|it| it.rated.clone());
            let game = &ledger.record(old).game;
            response.letter.add(Note::OldGameAbandoned {
                game: variant_name(game.variant()),
            });
            response
                .letter
                .add_paragraph(game.state().revealed(old.side));
        }
        None => make_room(cx, ledger)?,
    }

    let has_moved = game.last_mover() == Some(side);
    response.letter.moves_since = game
        .before_last_turn(side)
        .filter(|_| has_moved)
        .or(Some(game.played().len()));
    response.letter.verdict = has_moved.then_some(Verdict::Played);
    let (planned, about_plans) = plans(case.reading, &game, side, !is_against_bot);
    let host = Person {
        plans: planned,
        ..cx.newcomer(ledger)
    };
    let mut record = Match::new(game, (host.into(), side), opponent, &mut ledger.random);
    if !is_against_bot {
        (record.status, record.pace) = (Status::Invited, wish.pace);
        response
            .letter
            .opening
            .extend(wish.pace.map(|pace| pace_note(pace).into()));
    }
    if response.letter.parts.contains(Part::JoinCode) {
        record.join_code = Some(ledger.random.join_code());
    }
    // The opponent may be forwarded this mail, and must not read a plan in it.
    let about_plans = about_plans.into_iter().map(|note| match note {
        Note::PlanKept { .. } if record.join_code.is_some() => Note::PlansKept,
        _ if record.join_code.is_some() => Note::PlansDropped,
        note => note,
    });
    response.letter.add_paragraph(about_plans);
    let contact = case
        .settings
        .contact
        .clone()
        .filter(|_| case.records.latest.is_empty());
    response
        .letter
        .add_paragraph(contact.map(|contact| Note::RunBy { contact }));
    Ok(response.with(Part::Sides).showing(ledger.open(record)))
}

/// The seat of somebody who has yet to join.
fn guest(cx: Context, address: Option<&String>) -> Step<Seat> {
    if address.is_some_and(|address| *address == cx.case.mail.sender()) {
        return Err(Note::NotWithYourself.into());
    }
    let address = address
        .and_then(|address| checked_address(address).ok())
        .unwrap_or_default();
    let player = Player {
        key: mailbox(&address),
        ..Player::default()
    };
    Ok(Person {
        player,
        address,
        ..Person::default()
    }
    .into())
}

/// Sees that the sender may have one more game. Anyone could have filled their places, so an unanswered game gives way.
pub(super) fn make_room(cx: Context, ledger: &mut Ledger) -> Step<()> {
    let (case, most) = (cx.case, cx.case.settings.most_open_games);
    if case.records.open_count < most {
        return Ok(());
    }
    let counted = case
        .open_games()?
        .iter()
        .filter(|saved| saved.pairing.is_none());
    let in_tournaments = case.open_games()?.len() - counted.clone().count();
    if case.records.open_count - in_tournaments < most {
        return Ok(());
    }
    let dispensable = counted.filter_map(|saved| {
        let side = saved.side_of(&case.sender().key)?;
        let own = saved.person(side)?;
        let may_be_forged =
            !own.has_answered || (cx.intent.identity.has_proof() && own.proof == Proof::None);
        let is_alone =
            saved.bot().is_some() || saved.status == Status::Invited || own.proof == Proof::None;
        (may_be_forged && is_alone).then_some((
            (
                own.has_answered,
                saved.is_between_people(),
                saved.created_at,
            ),
            saved,
            side,
        ))
    });
    let oldest = dispensable.rev().min_by_key(|(order, ..)| *order);
    let (_, saved, side) = oldest.ok_or(Note::TooManyGames { most })?;
    let seat = ledger.enter(saved.replay()?, side);
    ledger.apply(seat, Action::Abandon(Cause::Unfinished))?;
    Ok(())
}

/// A new, unrated game against the bot, from before the turn that is named, or else the move that lost this one.
pub(super) fn retry(cx: Context, ledger: &mut Ledger, seat: SeatId) -> Step {
    let old = ledger.record(seat).clone();
    let kept = match cx.intent.meaning.turn_number {
        Some(number) => old.game.before_turn(seat.side, number),
        None => old.turning_point.or(old.game.before_last_turn(seat.side)),
    };
    let kept = kept
        .filter(|_| !old.game.facts().has_secrets)
        .ok_or(Note::NoRetry)?;
    let usual = cx
        .case
        .settings
        .nearest_level(&old.game, cx.case.settings.level);
    let level = old.level(seat.side.other()).unwrap_or(usual);
    make_room(cx, ledger)?;
    let host = cx.newcomer(ledger).into();
    let record = Match::new(
        old.game.after(kept),
        (host, seat.side),
        Seat::Bot(level),
        &mut ledger.random,
    );
    let seat = ledger.open(Match {
        is_rated: false,
        ..record
    });
    Ok(Response::of(Outcome::Started)
        .saying(Note::Retrying)
        .showing(seat))
}
