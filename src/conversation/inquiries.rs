//! Commands that show something: the help, lists, and advice.

use enumset::EnumSet;

use super::context::Context;
use super::letter::{OpenGame, Part};
use super::needs::{Query, found};
use super::notes::{Note, date, level_name, title_of};
use super::response::{Outcome, Response, Step};
use super::wanted::wanted;
use crate::engine::{self, Level, Side};
use crate::games::{DEFAULT, Game, KINDS, about, variant_name, variant_title};
use crate::reading::{Command, Stage};
use crate::referee::{Action, Ledger, Match, Refusal, SeatId, Status};
use crate::text::{Arg, Message, words};

/// Sprouts can have thousands.
const MOST_MOVES_LISTED: usize = 400;

pub(super) fn stage_of(record: Option<&Match>, in_gathering: bool) -> Stage {
    let Some(record) = record else {
        return if in_gathering {
            Stage::Gathering
        } else {
            Stage::NoGame
        };
    };
    match (record.has_ended(), record.is_refereed()) {
        (true, true) => Stage::AfterPerson,
        (true, false) => Stage::AfterBot,
        _ if !record.is_open() => Stage::Inviting,
        (false, true) => Stage::WithPerson,
        (false, false) => Stage::WithBot,
    }
}

/// The commands that are of use to the reader in this seat, or with no game. The help and the buttons offer these.
pub(crate) fn commands_for(seat: Option<(&Match, Side)>, in_gathering: bool) -> EnumSet<Command> {
    let stage = stage_of(seat.map(|(record, _)| record), in_gathering);
    let is_of_use = |command: &Command| match (command, seat) {
        // These are understood, but others say the same better.
        (Command::Quit | Command::Unmet | Command::Help | Command::Level | Command::Link, _) => {
            false
        }
        (Command::Rematch | Command::Review, None) => false,
        (_, None) => true,
        (_, Some((record, reader))) => {
            let (game, facts) = (&record.game, record.game.facts());
            match command {
                Command::Undo | Command::Review | Command::Retry | Command::CancelPlans
                    if facts.has_secrets =>
                {
                    false
                }
                Command::Standings | Command::Withdraw => record.pairing.is_some(),
                Command::Undo | Command::Rematch if record.pairing.is_some() => false,
                Command::CallOff => false,
                Command::Undo => game.before_last_turn(reader).is_some(),
                Command::Review => !game.played().is_empty(),
                Command::Retry => record.outcome() == Some(engine::Outcome::Won(reader.other())),
                Command::Rematch => record.has_ended(),
                Command::Pgn => facts.has_record_file,
                Command::Draw => record.is_between_people() || facts.has_draw_offers,
                _ => true,
            }
        }
    };
    let applying = EnumSet::<Command>::all()
        .iter()
        .filter(|command| command.stages().contains(stage));
    applying.filter(is_of_use).collect()
}

/// For a mail that is about no game and asks nothing that we know. Whoever answers us has had the welcome.
pub(super) fn greet(cx: Context) -> Response {
    if !cx.intent.identity.has_proof() {
        return Response::of(Outcome::Greeted).and(welcome(cx, Note::Hello, []));
    }
    let mut response = Response::of(Outcome::NotUnderstood).saying(Note::NameAGame);
    response
        .letter
        .suggested
        .push(DEFAULT.facts().name().to_owned());
    response
}

/// The games, and below them `more` and who runs the bot.
fn welcome(cx: Context, opening: Note, more: impl IntoIterator<Item = Note>) -> Response {
    let mut response = Response::answer(opening).with(Part::Games);
    let contact = cx.case.settings.contact.clone();
    response.letter.add_paragraph(more);
    response
        .letter
        .add_paragraph(contact.map(|contact| Note::RunBy { contact }));
    response
}

/// In a game its commands come first, and otherwise the games.
pub(super) fn help(cx: Context, seat: Option<(&Match, Side)>) -> Response {
    // Those about the game come first. Among each, what shows something comes before what ends something.
    let mut commands: Vec<Command> = commands_for(seat, cx.gathering().is_some())
        .iter()
        .collect();
    commands.sort_by_key(|command| (command.stages().contains(Stage::NoGame), command.effect()));
    let lines = commands.into_iter().map(|command| Note::CommandHelp {
        command: command.into(),
    });
    match seat {
        Some(_) => Response::list(Note::CommandsHeading, lines)
            .and(welcome(cx, Note::HowToMove, []))
            .with(Part::Primer),
        None => welcome(
            cx,
            Note::Hello,
            [Note::CommandsHeading].into_iter().chain(lines),
        ),
    }
}

/// The opening position of each game that the new text names.
pub(super) fn games_named(cx: Context) -> Vec<Game> {
    let language = cx.language().unwrap_or(cx.case.settings.language);
    let words = words(&cx.case.reading.typed, language);
    let mut named: Vec<(usize, Game)> = KINDS
        .iter()
        .filter_map(|kind| {
            let at = kind.named_at(&words)?;
            Some((
                at,
                Game::open(&kind.variant(words.get(at..=at)?).ok()?).ok()?,
            ))
        })
        .collect();
    named.sort_by_key(|(at, _)| *at);
    named.into_iter().map(|(_, game)| game).collect()
}

/// How the game in this thread is won; or what the games are that the mail names, with an offer to start each.
pub(super) fn rules(cx: Context, record: Option<&Match>) -> Step {
    let own = record.map(|record| &record.game);
    let (first, mut games) = (
        wanted(cx.case.reading, own, own.is_some())?,
        games_named(cx),
    );
    if games.is_empty() && cx.case.reading.named_game(own.is_some()).kind.is_some() {
        games.push(first);
    }
    match own {
        Some(own) if games.iter().all(|game| game.variant() == own.variant()) => {
            return Ok(Response::answer(own.state().goal())
                .with(Part::Primer)
                .with(Part::Aside));
        }
        None if games.is_empty() => return Ok(welcome(cx, Note::Hello, [])),
        _ => {}
    }
    let mut response = Response::of(Outcome::Answered);
    for game in games {
        let others = game
            .facts()
            .examples
            .iter()
            .filter(|it| **it != game.variant());
        let variants: Arg = others.copied().collect();
        let mut lines: Vec<Message> = vec![
            variant_title(game.variant()),
            about(game.variant()),
            game.state().goal(),
        ];
        lines.extend((!variants.is_empty()).then(|| Note::OtherVariants { variants }.into()));
        response.letter.lists.push(lines);
        response.letter.suggested.push(game.variant().to_owned());
    }
    Ok(response)
}

pub(super) fn legal_moves(record: &Match) -> Note {
    let moves = record.game.legal_moves();
    let more = (moves.len() > MOST_MOVES_LISTED).then(|| "…".to_owned());
    let moves: Vec<String> = moves
        .into_iter()
        .take(MOST_MOVES_LISTED)
        .chain(more)
        .collect();
    Note::LegalMoves {
        moves: moves.join(" "),
    }
}

pub(super) fn hint(cx: Context, ledger: &mut Ledger, seat: SeatId) -> Step {
    if !ledger.record(seat).is_open() {
        return Err(Refusal::GameOver.into());
    }
    cx.act(ledger, seat, Action::TakeHint)?;
    let game = &ledger.record(seat).game;
    let told = game.tell(&cx.case.findings.searches.turn(game, Level::Hard)?);
    let mut response = Response::answer(Note::Hint {
        turn: told.described,
    });
    response.letter.sequel.extend(told.motive.map(|motive| {
        Note::Reason {
            motive: motive.into(),
        }
        .into()
    }));
    Ok(response)
}

pub(super) fn why(record: &Match, seat: SeatId) -> Step {
    let since = record.game.before_last_turn(seat.side.other());
    let turn = since
        .and_then(|since| record.game.turns_since(since).into_iter().next())
        .ok_or(Note::NoMoveYet)?;
    Ok(Response::answer(Note::WhyIPlayed {
        turn: turn.described,
        motive: turn.motive.map_or("none", Into::into),
    }))
}

/// The sender's open games, with those that wait for them on top.
pub(super) fn games(cx: Context, heading: Note, now: i64) -> Step {
    let replayed = cx
        .case
        .open_games()?
        .iter()
        .filter_map(|saved| saved.replay().ok());
    let mut desk: Vec<(i64, OpenGame)> = replayed
        .filter_map(|record| {
            let side = record.side_of(&cx.case.sender().key)?;
            let (is_due, deadline) = (record.is_to_move(side), record.deadline(now));
            let turn = match record.status {
                Status::Open if is_due => "yours",
                Status::Open => "theirs",
                _ => "waiting",
            };
            let bot = |level| {
                Note::BotAtLevel {
                    level: level_name(level),
                }
                .into()
            };
            let line = OpenGame {
                id: record.person(side)?.id.clone(),
                title: title_of(&record, side, bot),
                standing: Note::GameStanding {
                    turn,
                    date: date(deadline),
                }
                .into(),
                is_due,
            };
            Some((deadline, line))
        })
        .collect();
    if desk.is_empty() {
        return Ok(Response::answer(Note::NoOpenGames)
            .with(Part::Games)
            .with(Part::Aside));
    }
    desk.sort_by_key(|(deadline, line)| (!line.is_due, *deadline));
    let mut response = Response::answer(heading).with(Part::Aside);
    response.letter.desk = desk.into_iter().map(|(_, line)| line).collect();
    Ok(response)
}

pub(super) fn stats(cx: Context) -> Step {
    let sender = cx.case.sender();
    let tallies = found(
        &cx.case.findings.tallies,
        Query::Tallies(sender.key.clone()),
    )?;
    let tallies = tallies.iter().map(|tally| Note::TallyLine {
        game: variant_name(&tally.variant),
        opponents: tally.level.map_or(Note::AgainstPeople.into(), level_name),
        won: tally.won,
        drawn: tally.drawn,
        lost: tally.lost,
    });
    let ratings = sender
        .ratings
        .iter()
        .map(|(variant, rating)| Note::RatingLine {
            game: variant_name(variant),
            rating: rating.rounded(),
            standing: if rating.is_provisional() {
                "provisional"
            } else {
                "established"
            },
        });
    let lines: Vec<Note> = tallies.chain(ratings).collect();
    Ok(if lines.is_empty() {
        Response::answer(Note::NoStats).with(Part::Aside)
    } else {
        Response::list(Note::StatsHeading, lines)
    })
}

pub(super) fn ranking(cx: Context, record: Option<&Match>) -> Step {
    let (sender, own) = (cx.case.sender(), record.map(|record| &record.game));
    let variant = wanted(cx.case.reading, own, own.is_some())?
        .variant()
        .to_owned();
    let query = Query::Ranking {
        player: sender.key.clone(),
        variant: variant.clone(),
    };
    let ranking = found(&cx.case.findings.ranking, query)?;
    let best = ranking.best.iter().zip(1..);
    let mut lines: Vec<Note> = best
        .map(|((name, rating), place)| Note::RankingLine {
            place,
            name: name.clone(),
            rating: *rating,
        })
        .collect();
    lines.extend(lines.is_empty().then_some(Note::RankingEmpty));
    let rating = sender.rating(&variant);
    lines.extend(match rating.at {
        None => vec![Note::Unranked],
        Some(_) => {
            let place = Note::OwnPlace {
                place: ranking.own_place,
                rating: rating.rounded(),
            };
            [place]
                .into_iter()
                .chain(rating.is_provisional().then_some(Note::Provisional))
                .collect()
        }
    });
    Ok(Response::list(
        Note::RankingHeading {
            game: variant_name(&variant),
        },
        lines,
    ))
}
