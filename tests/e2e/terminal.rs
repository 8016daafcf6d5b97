//! `play`, `analyze` and `demo`.

use std::io::{Seek, Write};

use crate::support::{Ran, command};

pub fn typed(arguments: &[&str], input: &str) -> Ran {
    let (mut keyboard, scratch) = (tempfile::tempfile().unwrap(), tempfile::tempdir().unwrap());
    keyboard
        .write_all(input.as_bytes())
        .and_then(|()| keyboard.rewind())
        .unwrap();
    let ran = Ran::of(
        command()
            .args(arguments)
            .stdin(keyboard)
            .env("TMPDIR", scratch.path())
            .current_dir(&scratch),
    );
    assert_eq!(
        std::fs::read_dir(&scratch).unwrap().count(),
        0,
        "something was left behind"
    );
    ran
}

#[test]
fn two_people_play_with_a_message_for_each_slip() {
    let ran = typed(
        &["play", "--humans"],
        "b2\nwhat\n5\n9\nundo\n1\nhint\n3\n2\nA3\n",
    );
    let ran = ran
        .expect(0, "   1 2 3\n   4 X 6")
        .expect(0, "I can't read that")
        .expect(0, "already taken");
    assert!(
        !ran.expect(0, "Taken back")
            .expect(0, "I would consider")
            .expect(0, "3-5-7.\nThe winner is X.")
            .text
            .contains('\x1b')
    );
    typed(&["play", "--humans"], "5\n1\n9\n3\n2\n8\n4\n6\n7\n").expect(0, "It's a draw");
}

#[test]
fn the_bot_takes_either_side_and_the_end_of_input_is_a_clean_exit() {
    typed(&["play"], "1\n2\n4\n").expect(0, "The winner is O.");
    typed(&["play", "nim", "--side", "second"], "").expect(0, "I play A2");
    typed(
        &["play", "chess", "--side", "black", "--level", "easy"],
        "quit\n",
    )
    .expect(0, "Move for Black");
    typed(&["play", "--side", "purple"], "").expect(2, "no side");
}

#[test]
fn the_commands_of_the_mail_work_and_another_game_is_offered() {
    let ran = typed(
        &["play"],
        "rules\neasy\nmaybe the centre\nyes\nresign\nreview\nyes\nresign\nnim\nquit\n",
    );
    let told = [
        "3 marks in a row",
        "I now play on easy",
        "Did you mean 5",
        "The winner is O",
        "Another game?",
        "Move for O",
        "nim 3,4,5",
    ];
    told.into_iter()
        .fold(ran, |ran, words| ran.expect(0, words));
}

#[test]
fn the_demo_shows_both_sides_of_a_game_between_people() {
    typed(&["demo", "--friend"], "5\n")
        .expect(0, "Player One played 5 (centre)")
        .expect(0, "to friend@example.org")
        .expect(0, "Rating: ");
}

#[test]
fn analyze_tells_a_proof_from_an_estimate() {
    let analyze = |game: &str, moves: &str, ms: &str| {
        typed(
            &[
                "analyze",
                game,
                "--moves",
                moves,
                "--think-ms",
                ms,
                "--json",
            ],
            "",
        )
    };
    analyze("tic-tac-toe", "1 4 2 5", "60000")
        .expect(0, r#""move":"3""#)
        .expect(0, r#""value":"win""#);
    analyze("tic-tac-toe", "1 4 2 5 3", "1")
        .expect(0, r#""move":null"#)
        .expect(0, r#""value":"loss""#);
    analyze("chess", "e4", "1").expect(0, r#""value":"unknown""#);
    analyze("nim", "A9", "1").expect(2, "Pile A has only 3 left");
}

#[test]
fn the_demo_shows_a_tournament_to_its_last_mail() {
    let ran = typed(&["demo", "--tournament"], "").expect(0, "Standings:\n1. Player ");
    assert_eq!(ran.text.matches("tournament is over").count(), 3);
}

#[test]
fn the_demo_plays_whole_games_by_mail() {
    typed(&["demo"], "top left\n")
        .expect(0, "You played 1 (top left)")
        .expect(0, "Rematch?");
    for game in [
        "nim",
        "4x4",
        "dots and boxes 3x3",
        "sprouts",
        "battleship 5x5",
    ] {
        typed(&["demo", game], "").expect(0, "Rematch?");
    }
}
