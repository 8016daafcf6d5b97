//! The table of the conversation, row by row, with no database.

use super::Outcome::*;
use super::*;
use crate::engine::{self, Level, Side};
use crate::games::{Game, Setup};
use crate::mail::Incoming;
use crate::reading::Reading;

const SENDER: &str = "pat@example.org";

fn person(address: &str, id: &str) -> Seat {
    Seat::Person(Box::new(Person {
        address: address.into(),
        id: id.into(),
        has_answered: true,
        ..Person::default()
    }))
}

/// Tic-tac-toe after `moves`, with the sender as X.
fn saved(opponent: Seat, moves: &str, state: State) -> Match<Setup> {
    let mut game = Game::new("tic-tac-toe").unwrap();
    moves
        .split_whitespace()
        .for_each(|mv| game.play(mv).unwrap());
    let record = Match::new(
        "a2aaaa",
        game.setup().clone(),
        [person(SENDER, "a2aaaa"), opponent],
        0,
    );
    Match {
        state,
        version: 1,
        ..record
    }
}

fn decided(game: Option<Match<Setup>>, has_proof: bool, text: &str) -> Decision {
    let mail = Incoming::read(
        format!("From: {SENDER}\nTo: bot@example.org\n\n{text}").as_bytes(),
        None,
    );
    let records = Records {
        player: SENDER.into(),
        thread: Thread {
            game,
            has_proof,
            ..Thread::default()
        },
        ..Records::default()
    };
    let settings = Settings {
        bot_address: "bot@example.org".into(),
        contact: None,
        level: Level::Hard,
        has_chess_engine: false,
        language: Default::default(),
        most_open_games: 20,
        remind_after: 7 * DAY,
        abandon_after: 30 * DAY,
    };
    let fresh = Fresh {
        ids: ["b2bbbb".into(), "c2cccc".into()],
        join_code: "d2dddddddd".into(),
        secret: [0; 48],
    };
    decide(
        (&mail, &Reading::of_text(text)),
        None,
        &records,
        &settings,
        &fresh,
        0,
    )
}

/// Each row is a text, its outcome, and whether it changes a game.
#[track_caller]
fn check(game: Option<Match<Setup>>, has_proof: bool, rows: &[(&str, Outcome, bool)]) {
    for &(text, outcome, changes) in rows {
        let decision = decided(game.clone(), has_proof, text);
        let is_changed = decision.matches.iter().any(|entry| entry.is_changed);
        assert_eq!((decision.outcome, is_changed), (outcome, changes), "{text}");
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
        Some(saved(Seat::Bot(Level::Hard), "1 5", State::Open)),
        true,
        &rows,
    );
}

#[test]
fn after_a_game_with_the_bot() {
    let lost = State::Over(engine::Outcome::Won(Side::Second), Ending::Rules);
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
    let game = |moves| {
        Some(saved(
            person("kim@example.org", "k2kkkk"),
            moves,
            State::Open,
        ))
    };
    check(
        game("1 5"),
        true,
        &[
            ("7", Played, true),
            ("resign", Resigned, true),
            ("draw", Answered, true),
            ("hint", Answered, false),
        ],
    );
    check(game("1"), true, &[("7", Refused, false)]);
    check(
        game("1 5"),
        false,
        &[
            ("7", Refused, false),
            ("resign", Refused, false),
            ("draw", Refused, false),
            ("stop", Stopped, false),
        ],
    );
}

#[test]
fn a_decision_asks_for_the_bots_move_and_makes_none() {
    let decision = decided(
        Some(saved(Seat::Bot(Level::Hard), "1 5", State::Open)),
        true,
        "7",
    );
    assert_eq!(
        (decision.need(), decision.record(0).game.played().len()),
        (Some(&Need::BotMove(0)), 3)
    );
}
