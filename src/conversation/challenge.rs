//! Answers a challenge: which game, side, level and opponent it wishes for, and whether to ask first.

use super::context::Context;
use super::gathering;
use super::letter::{Opponent, Part, Question, Verdict, Wish};
use super::notes::{Note, level_name};
use super::playing::confirm_move;
use super::response::{Halt, Outcome, Response, Step};
use super::start::open;
use super::turn::which_move;
use super::wanted::{Beginning, beginning, wanted};
use crate::engine::{Level, Side};
use crate::games::{Game, Setup, variant_name};
use crate::reading::{Against, Said};
use crate::referee::{Action, Ledger, Match, Pace, SeatId};

/// `seat` is in the game in whose thread it stands; a rematch swaps that game's sides.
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
