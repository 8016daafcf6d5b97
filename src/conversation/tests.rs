//! The steps of the conversation, with no database.

use super::Outcome::*;
use super::identify::{Thread, identify};
use super::*;
use crate::engine::{self, Budget, Level, Side};
use crate::games::{Game, Setup};
use crate::mail::Incoming;
use crate::reading::Reading;
use crate::referee::tests::person;
use crate::referee::{DAY, Ending, Ledger, Match, Person, Player, Proof, Random, Seat, Status};

const SENDER: &str = "pat@example.org";
const BOT: &str = "bot@example.org";

/// Tic-tac-toe after `moves`, with the sender as X.
fn saved(opponent: Seat, moves: &str, status: Status) -> Match<Setup> {
    let mut game = Game::new("tic-tac-toe").unwrap();
    moves
        .split_whitespace()
        .for_each(|mv| game.play(mv).unwrap());
    let record = Match::new(
        game,
        (person(SENDER).into(), Side::First),
        opponent,
        &mut Random::new(b"seed"),
    );
    let setup = record.game.setup().clone();
    Match {
        status,
        version: 1,
        ..record
    }
    .with_game(setup)
}

/// For a reply to a mail about `game` that went to `reader`.
fn records(game: Option<Match<Setup>>, reader: &str, proves: Proves) -> Records {
    let cited = game.iter().map(|game| MailRecord {
        player: reader.into(),
        game: Some(game.id.clone()),
        proves,
        ..MailRecord::default()
    });
    Records {
        sender: Player {
            key: SENDER.into(),
            ..Player::default()
        },
        cited: cited.collect(),
        open_count: game.iter().filter(|game| game.is_open()).count(),
        games: Vec::from_iter(game),
        ..Records::default()
    }
}

fn mail(headers: &str) -> Incoming {
    Incoming::read(
        format!("{headers}From: {SENDER}\nTo: {BOT}\n\n").as_bytes(),
        Some("mx.example.org"),
    )
}

/// The outcome, and whether a game is changed.
fn decided(game: Option<Match<Setup>>, has_proof: bool, text: &str) -> (Outcome, bool) {
    let records = records(
        game,
        SENDER,
        if has_proof {
            Proves::Person
        } else {
            Proves::Nothing
        },
    );
    let settings = Settings {
        bot_address: BOT.into(),
        bot_name: "PBEM Bot".into(),
        contact: None,
        level: Level::Hard,
        has_chess_engine: false,
        language: Default::default(),
        replies_per_day: 400,
        most_open_games: 20,
    };
    let mut findings = Findings {
        open_games: Some(records.games.clone()),
        last_finished: Some(None),
        ..Findings::default()
    };
    loop {
        let case = Case {
            mail: &mail(""),
            reading: &Reading::of_text(text),
            records: &records,
            settings: &settings,
            findings: &findings,
        };
        let ledger = Ledger::new(Random::new(b"other"), 0, 30 * DAY);
        match decide(case, &interpret(case, None).unwrap(), ledger, false) {
            Ok(Ok(decision)) => {
                return (
                    decision.outcome,
                    decision
                        .ruling
                        .ledger
                        .entries
                        .iter()
                        .any(|entry| entry.is_changed),
                );
            }
            Ok(Err(silence)) => return (silence, false),
            Err(Need::Search(search)) => findings.searches.add(
                (*search).clone(),
                search.run(&mut fastrand::Rng::with_seed(1), Budget(&|| 0.0)),
            ),
            Err(need) => panic!("{need:?}"),
        }
    }
}

#[test]
fn only_an_id_that_we_sent_to_the_sender_is_proof() {
    let game = || Some(saved(person("kim@example.org").into(), "1 5", Status::Open));
    let vouched = "Authentication-Results: mx.example.org; dmarc=pass header.from=example.org\n";
    let named = |id: &str| Records {
        named: vec![id.into()],
        cited: Vec::new(),
        ..records(game(), SENDER, Proves::Nothing)
    };
    for (headers, records, proof) in [
        ("", records(game(), SENDER, Proves::Person), Proof::Given),
        ("", records(game(), SENDER, Proves::Nothing), Proof::None),
        ("", records(game(), SENDER, Proves::Host), Proof::None),
        (
            "",
            records(game(), "kim@example.org", Proves::Person),
            Proof::None,
        ),
        (
            vouched,
            records(game(), "kim@example.org", Proves::Person),
            Proof::Voucher,
        ),
        ("", named("id-pat@example.org"), Proof::Given),
        ("", named("id-kim@example.org"), Proof::None),
    ] {
        let identity = identify(&mail(headers), None, &records, BOT);
        assert_eq!(
            (identity.proof, identity.is_host),
            (proof, false),
            "{records:?}"
        );
        assert!(matches!(identity.thread, Thread::Seat(_, Side::First)));
    }
}

/// Each row is a text, its outcome, and whether it changes a game.
#[track_caller]
fn check(game: Option<Match<Setup>>, has_proof: bool, rows: &[(&str, Outcome, bool)]) {
    for &(text, outcome, changes) in rows {
        assert_eq!(
            decided(game.clone(), has_proof, text),
            (outcome, changes),
            "{text}"
        );
    }
}

#[test]
fn without_a_game() {
    let rows = [
        ("Let's play nim", Started, true),
        ("Let's play chess against a friend", Invited, true),
        ("Let's play backgammon", Refused, false),
        ("Who is this?", Greeted, false),
        ("help", Answered, false),
        ("resign", Refused, false),
        ("Join: x2xxxxxxxx", Refused, false),
        ("stop", Stopped, false),
        ("forget me", Confirming, false),
    ];
    check(None, false, &rows);
}

#[test]
fn in_a_game_with_the_bot() {
    let rows = [
        ("7", Played, true),
        ("maybe 7", Confirming, false),
        ("5", Refused, false),
        ("3 or 7", Refused, false),
        ("What lovely weather", NotUnderstood, false),
        ("board", Answered, false),
        ("undo", Answered, true),
        ("easy", Answered, true),
        ("resign", Resigned, true),
        ("quit", Confirming, false),
        ("review", Refused, false),
        ("new game", Started, true),
    ];
    check(
        Some(saved(Seat::Bot(Level::Hard), "1 5", Status::Open)),
        true,
        &rows,
    );
}

#[test]
fn after_a_game_with_the_bot() {
    let lost = Status::Over(engine::Outcome::Won(Side::Second), Ending::Rules);
    let rows = [
        ("yes", Started, true),
        ("rematch", Started, true),
        ("retry", Started, true),
        ("review", Answered, false),
        ("Move: 9", Refused, false),
        ("Thanks, that was fun", SmallTalk, false),
        ("Are you a person?", NotUnderstood, false),
    ];
    check(
        Some(saved(Seat::Bot(Level::Hard), "1 5 2 3 4 7", lost)),
        true,
        &rows,
    );
}

#[test]
fn between_people_nothing_changes_without_proof() {
    let game = |moves| Some(saved(person("kim@example.org").into(), moves, Status::Open));
    check(
        game("1 5"),
        true,
        &[
            ("7", Played, true),
            ("resign", Resigned, true),
            ("draw", Answered, true),
            ("hint", Refused, false),
            ("Lovely weather here, by the way", PassedOn, true),
        ],
    );
    check(game("1"), true, &[("7", Refused, false)]);
    check(
        game("1 5"),
        false,
        &[
            ("7", Unproven, false),
            ("resign", Unproven, false),
            ("draw", Unproven, false),
            ("stop", Confirming, false),
        ],
    );
}

#[test]
fn against_the_bot_mail_without_proof_plays_on_only_until_there_has_been_some() {
    let mut game = saved(Seat::Bot(Level::Hard), "1 5", Status::Open);
    check(
        Some(game.clone()),
        false,
        &[
            ("7", Unproven, false),
            ("easy", Unproven, false),
            ("board", Answered, false),
        ],
    );
    game.seats[0] = Person {
        proof: Proof::None,
        ..person(SENDER)
    }
    .into();
    check(
        Some(game),
        false,
        &[
            ("7", Played, true),
            ("easy", Answered, true),
            ("resign", Unproven, false),
        ],
    );
}
