//! A chess record or FEN is taken over whole, or refused with the reason.

use crate::games::{Clues, Content, Game, take_over};
use crate::text::Message;

const TAGS: &str = "[Event \"Club night\"]\n[Result \"*\"]\n";
const SPANISH: &str = "e4 e5 Nf3 Nc6 Bb5";

fn taken_over(name: &str, text: &str) -> Result<Game, Message> {
    let drawings = Game::new(name)
        .unwrap()
        .kind()
        .drawings(&text.lines().collect::<Vec<_>>());
    let drawn = drawings
        .into_iter()
        .filter_map(|drawing| match drawing.content {
            Content::Position(drawn) => Some(Ok(drawn)),
            Content::Past(past) => Some(past),
            Content::Unreadable(why) => Some(Err(why)),
            Content::NoPosition | Content::Secrets(_) => None,
        });
    take_over(&drawn.collect::<Result<Vec<_>, _>>()?, Clues::default())
}

/// The moves of the game, or the id of the reason why there is none.
fn check(cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (text, due) in cases {
        let game = taken_over("chess", &text.replace("TAGS", TAGS));
        let found = game.map_or_else(|why| why.id.into(), |game| game.setup().moves.join(" "));
        faults.extend((found != *due).then(|| format!("{text}: {found}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn records_are_read_whole() {
    check(&[
        ("TAGS\n1. e4 e5 2. Nf3 Nc6\n3. Bb5 *", SPANISH),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5", SPANISH),
        ("1. e4 e5 2. Re2 Cc6", "e4 e5 Ke2 Nc6"),
        ("1. e4 e5 2. ♘f3 ♞c6 3. ♗b5", SPANISH),
        (
            "1.e4! e5 = 2.Nf3+= Nc6 $1 (2...d6 {Philidor}) 3.Bb5 ± 1-0",
            SPANISH,
        ),
        ("1 e4 e5 2 Nf3 Nc6 3 Bb5", SPANISH),
        ("1. e4 e5\n\n2. Nf3 Nc6\n\n3. Bb5\n\nYour move", SPANISH),
        ("e4 e5 Nf3 Nc6 Bb5", SPANISH),
        ("TAGS\ng1f3 d7d5 g2g3 *", "Nf3 d5 g3"),
        (
            "[White \"A\"] [Black \"B\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5",
            SPANISH,
        ),
        (
            "TAGS\n1. e4 e5\n2. Nf3 Nc6 3. Bb5 and you are to move",
            SPANISH,
        ),
        (
            "We had got to 1. e4 e5 2. Nf3\nNc6 3. Bb5, so please go on.",
            SPANISH,
        ),
        (
            "1. e4 e6 2. e5\nd5 3. exd6 e.p. cxd6",
            "e4 e6 e5 d5 exd6 cxd6",
        ),
    ]);
}

#[test]
fn a_record_that_cannot_be_read_whole_is_refused() {
    check(&[
        ("TAGS\n1. d4 d5\n2. c4 -- 3. e3 *", "chess-record-null-move"),
        (
            "TAGS\n1. d4 d5\n2. c4 e9 3. e3 *",
            "chess-record-unreadable",
        ),
        ("1. d4 d5 2. c4 e6\n3. oops Nf6", "chess-record-unreadable"),
        ("1. d4 d5 2. c4 e6 3. Ke3", "chess-record-fails"),
        (
            "TAGS\n1. d4 d5 { good 2. c4 e6",
            "chess-record-open-comment",
        ),
        ("Game record: 12. Nf3 Nc6", "chess-record-lacks-start"),
        (
            "TAGS[Variant \"Three-check\"]\n\n1. e4 e5 *",
            "chess-other-variant",
        ),
        (
            &format!("TAGS\n1. e4 {{{}}} e5", "so ".repeat(6_000)),
            "chess-record-too-long",
        ),
    ]);
}

#[test]
fn moves_that_are_only_weighed_are_no_record() {
    check(&[
        ("e4 d4 c4 Nf3", "no-board"),
        ("1. e4 e5", "no-board"),
        ("1. e4 or else 1. d4", "no-board"),
    ]);
}

#[test]
fn a_finished_record_is_a_finished_game() {
    let game = taken_over("chess", &format!("{TAGS}\n1. f3 e5 2. g4 Qh4# 0-1")).unwrap();
    assert!(game.is_over() && game.played().len() == 4);
}

#[test]
fn two_moves_are_a_record_beside_their_diagram() {
    let drawn = super::played("chess", "e4 e5").to_string();
    let diagram = drawn.split("\n\n").nth(1).unwrap();
    check(&[(&format!("1. e4 e5\n\n{diagram}"), "e4 e5")]);
}

#[test]
fn a_move_that_is_cited_from_the_record_is_not_played_again() {
    let game = super::played("chess", SPANISH);
    assert!(game.state().could_follow("2. Nf3"));
    assert!(!game.state().could_follow("3... a6") && !game.state().could_follow("2. d4"));
}

#[test]
fn a_fen_is_read_when_wrapped_and_within_a_link() {
    let fen = "4k3/8/8/8/8/8/8/4K2R b K - 3 9";
    for text in [
        "From here: 4k3/8/8/8/8/8/8/4K2R b\nK - 3 9",
        "4k3/8/8/8/8/8/8/4K2R\nb K - 3 9.",
        "4k3/8/8/8/8/\n8/8/4K2R b K - 3 9",
        "FEN: 4k3/8/8/8/8/8/8/4K2R b K - 3 9\n7 is my lucky number",
        "https://example.com/editor/4k3/8/8/8/8/8/8/4K2R_b_K_-_3_9?color=white",
        "https://example.com/analysis?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F8%2F4K2R+b+K+-+3+9",
    ] {
        let game = taken_over("chess", text).unwrap();
        assert_eq!(game.setup().start.as_deref(), Some(fen), "{text}");
    }
}

#[test]
fn other_kinds_of_chess_are_refused() {
    for name in [
        "Fischer random chess",
        "chess, king of the hill",
        "atomic chess",
        "chess 960",
    ] {
        assert!(Game::new(name).is_err(), "{name}");
    }
}

#[test]
fn an_answer_to_a_shot_starts_no_game() {
    let why = taken_over("battleship", "E5: MISS\n\nMy shot: C3").unwrap_err();
    assert_eq!(why.id, "shot-of-unknown-game");
}
