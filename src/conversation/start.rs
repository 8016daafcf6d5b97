//! Starts games: challenges, invitations, rematches against the bot, takeovers and retries.

use super::context::Context;
use super::letter::{Opponent, Part, Question, Verdict, Wish};
use super::notes::{Note, level_name, pace_note};
use super::playing::{arrangement, confirm_move, plans};
use super::response::{Halt, Outcome, Response, Step};
use super::turn::which_move;
use super::wanted::{Beginning, beginning, wanted};
use super::{gathering, seeks};
use crate::engine::{Level, Side};
use crate::games::{Arrangement, Game, Setup, variant_name};
use crate::mail::{checked_address, mailbox};
use crate::reading::{Against, Said};
use crate::referee::{
    Action, Cause, Ledger, Match, Pace, Person, Player, Proof, Seat, SeatId, Status,
};

/// Answers a challenge. `seat` is in the game in whose thread it stands; a rematch swaps that game's sides.
pub(super) fn challenge(
    cx: Context,
    ledger: &mut Ledger,
    seat: Option<SeatId>,
    is_rematch: bool,
) -> Step {
    // A game between people is left alone, and so is one that the mail has no right to end.
    let follows = seat.filter(|&seat| {
        let record = ledger.record(seat);
        !record.is_refereed()
            && (record.has_ended() || cx.may(ledger, seat, &Action::Resign).is_ok())
    });
    let shows_old = follows.is_some_and(|seat| ledger.record(seat).is_open());
    let why = match try_challenge(cx, ledger, follows, is_rematch) {
        Err(Halt::Refused(why)) => why,
        other => return other,
    };
    let mut response = Response::of(Outcome::Refused)
        .saying(why.clone())
        .saying(Note::NoGameStarted);
    response
        .letter
        .parts
        .extend((why == Note::UnknownGame.into()).then_some(Part::Games));
    Ok(if shows_old {
        response
    } else {
        response.with(Part::NoGame)
    })
}

fn try_challenge(
    cx: Context,
    ledger: &mut Ledger,
    follows: Option<SeatId>,
    is_rematch: bool,
) -> Step {
    let (reading, identity) = (cx.case.reading, &cx.intent.identity);
    if let Some(game) = super::table::asked_for(cx.case) {
        let terms = &reading.terms;
        return gathering::open(
            cx,
            ledger,
            game.name,
            pace(cx)?,
            terms.rounds,
            !terms.stays_out,
        );
    }
    let old = follows.map(|seat| ledger.record(seat).clone());
    let old_game = old.as_ref().map(|old| &old.game);
    let proposed = match (
        identity.asked.as_ref().map(|asked| &asked.question),
        &identity.invitation,
    ) {
        (Some(Question::Challenge(wish)), _) => Game::open(&wish.variant).ok(),
        (_, invitation) => invitation
            .as_ref()
            .and_then(|it| Game::open(&it.variant).ok()),
    };
    let opening = wanted(reading, old_game.or(proposed.as_ref()), old.is_some())?
        .dealt(&ledger.random.secret());
    let Beginning {
        mut game,
        side,
        said,
    } = beginning(reading, opening, old_game)?;
    if game.is_over() {
        return Err(Note::AlreadyOver.into());
    }
    let same = old
        .as_ref()
        .filter(|old| is_rematch && old.game.variant() == game.variant());
    if let Some(old) = same.filter(|_| game.is_untouched()) {
        game = old.rematch_game()?;
    }
    let swapped = same.and(follows).map(|seat| seat.side.other());
    let begins =
        game.facts().challenger_begins || (matches!(said, Said::Likely(_)) && game.is_untouched());
    let side = side
        .or(swapped)
        .unwrap_or(if begins { Side::First } else { Side::Second });
    let (level, about_level) = level(cx, &game, old.as_ref());
    let Setup {
        variant,
        start,
        moves,
        ..
    } = game.setup().clone();
    let wish = Wish {
        variant,
        start,
        moves,
        is_first: side == Side::First,
        opponent: opponent(cx, level)?,
        pace: pace(cx)?,
    };
    // To whom a mail is addressed outweighs what it says.
    let is_addressed = matches!(wish.opponent, Opponent::Recipient(_)) || cx.case.is_overheard();
    let challenge = cx.intent.meaning.challenge.as_ref();
    if challenge.is_some_and(|it| !it.is_sure || (it.doubts_opponent && !is_addressed)) {
        return Ok(ask(wish, old.is_some_and(|old| old.is_open())));
    }
    let response = open(cx, ledger, &wish, follows, same.is_some())?;
    let Some(seat) = response
        .letter
        .seat
        .filter(|_| wish.opponent != Opponent::Anyone)
    else {
        return Ok(response);
    };
    let mut response = response.and(first_move(ledger.record(seat), side, &said));
    response.letter.sequel.extend(
        about_level
            .filter(|_| ledger.record(seat).bot().is_some())
            .map(Into::into),
    );
    Ok(response)
}

fn ask(wish: Wish, ends_a_game: bool) -> Response {
    let game = variant_name(&wish.variant);
    let sentence = match &wish.opponent {
        Opponent::Bot(_) if ends_a_game => Note::ConfirmRematch,
        Opponent::Bot(_) => Note::ConfirmChallenge { game },
        Opponent::Recipient(_) | Opponent::Friend(_) => Note::ConfirmInvitation { game },
        Opponent::Anyone => Note::ConfirmSeeking { game },
        Opponent::Field { .. } => Note::ConfirmTournament { game },
    };
    Response::confirm(Question::Challenge(Box::new(wish)), sentence)
}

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

/// Whom a challenge is for.
fn opponent(cx: Context, level: Option<Level>) -> Step<Opponent> {
    let (case, challenge) = (
        cx.case,
        cx.intent.meaning.challenge.clone().unwrap_or_default(),
    );
    let others: Vec<&String> = case
        .mail
        .to
        .iter()
        .filter(|address| !case.is_bot(address))
        .collect();
    let asks_for_referee = challenge.against != Against::Bot;
    let is_refereed =
        case.is_overheard() || (asks_for_referee && others.len() < case.mail.to.len());
    let terms = &case.reading.terms;
    Ok(match (others.as_slice(), challenge.against) {
        (_, Against::Field) if terms.is_other_system => return Err(Note::CannotDoThat.into()),
        (_, Against::Field) if terms.rounds.is_some_and(|it| !(1..=2).contains(&it)) => {
            return Err(Note::BadRounds.into());
        }
        (_, Against::Field) => Opponent::Field {
            rounds: terms.rounds,
            plays: !terms.stays_out,
        },
        ([other], _) if is_refereed => Opponent::Recipient((*other).clone()),
        (_, Against::Anyone) => Opponent::Anyone,
        (_, Against::Friend(address)) if !address.as_ref().is_some_and(|it| case.is_bot(it)) => {
            Opponent::Friend(address)
        }
        _ => Opponent::Bot(level.map(|level| level.to_string())),
    })
}

fn pace(cx: Context) -> Step<Option<Pace>> {
    let terms = &cx.case.reading.terms;
    if let Some(line) = terms.unreadable.clone() {
        return Err(Note::BadTerms { line }.into());
    }
    Ok(terms
        .pace
        .map(|days| Pace::of_days(days).ok_or(Note::BadPace))
        .transpose()?)
}

/// The level that is asked for or carried over, and what must be said about it.
fn level(cx: Context, game: &Game, follows: Option<&Match>) -> (Option<Level>, Option<Note>) {
    let (meaning, highest) = (&cx.intent.meaning, cx.case.settings.highest_level(game));
    let rating = meaning.challenge.as_ref().and_then(|it| it.rating);
    if let Some(asked @ Level::Rated(rating)) = meaning.level.or(rating.and_then(Level::rated)) {
        let (nearest, rating) = (game.dial().nearest(asked), rating.into());
        let note = if nearest == asked {
            Note::LevelAbout { rating }
        } else {
            Note::LevelForRating {
                rating,
                level: level_name(nearest),
            }
        };
        return (Some(nearest), Some(note));
    }
    let invited = cx
        .intent
        .identity
        .invitation
        .as_ref()
        .and_then(|it| it.level);
    let earlier = follows
        .and_then(Match::bot)
        .map(|(_, level)| level)
        .or(invited);
    (
        meaning.level.or(earlier),
        (meaning.level > Some(highest)).then_some(Note::NoSuchLevel),
    )
}

/// Says what became of a move in a challenge, if the game does not begin with it.
fn first_move(record: &Match, side: Side, said: &Said) -> Response {
    let (game, mut response) = (&record.game, Response::default());
    match said {
        _ if game.last_mover() == Some(side) => {}
        Said::Move(_) if game.is_untouched() => {
            response.letter.add(Note::NotYourMoveYet);
            response.letter.verdict = Some(Verdict::Refused);
        }
        // The move is in the position that was drawn.
        Said::Move(notation) => {
            response.letter.say(Note::YouPlayed {
                turn: notation.clone().into(),
            });
            response.letter.verdict = Some(Verdict::Played);
        }
        Said::Likely(notation) if record.is_to_move(side) => return confirm_move(game, notation),
        Said::Torn(notations) if record.is_to_move(side) => {
            response.letter.add(which_move(notations, game))
        }
        _ => {}
    }
    response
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
