//! What is read by rule. `tests/wording` has the cases for the model.

use super::*;
use crate::engine::Level;

const SPANISH: &str = "e4 e5 Nf3 Nc6 Bb5";

fn played(name: &str, moves: &str) -> Game {
    let mut game = Game::new(name).unwrap();
    moves
        .split_whitespace()
        .for_each(|mv| game.play(mv).unwrap());
    game
}

fn meaning_in(game: &Game, text: &str) -> Meaning {
    let situation = Situation {
        game: Some(game),
        occasion: Occasion::OpenGame,
        ..Situation::default()
    };
    Reading::of_text(text).meaning(&situation)
}

fn meaning(text: &str) -> Meaning {
    meaning_in(&played("tic-tac-toe", "1 5"), text)
}

/// The conditional lines of `text`, with `*` for any move.
fn plans(game: &Game, text: &str) -> Vec<String> {
    let told = |line: &IfLine| match line.turns(game) {
        Some(Ok(turns)) => turns
            .iter()
            .map(|it| if it.is_empty() { "*" } else { it })
            .collect::<Vec<_>>()
            .join(" "),
        Some(Err(_)) => "illegal".to_owned(),
        None => "unread".to_owned(),
    };
    Reading::of_text(text).if_lines.iter().map(told).collect()
}

#[test]
fn every_command_that_stands_alone_is_notation() {
    let words = "help rules board hint stats games pgn ranking review retry why pause mute unmute undo resign rematch draw stop quit";
    for word in words.split(' ') {
        for text in [word.to_owned(), format!("{}.\n", word.to_uppercase())] {
            let meaning = meaning(&text);
            assert!(
                meaning.is_lone && meaning.sure == word.parse::<Command>().unwrap(),
                "{text}"
            );
        }
    }
    assert!(meaning("new game").challenge.unwrap().is_sure);
    assert_eq!(meaning("forget me").sure, Command::Forget);
}

#[test]
fn commands_take_their_values() {
    assert_eq!(meaning("level easy").level, Some(Level::Easy));
    assert_eq!(meaning("master").level, Some(Level::Master));
    assert_eq!(meaning("language de").language.unwrap().code(), "de");
    assert_eq!(meaning("name Pat Lee").name.unwrap(), "Pat Lee");
    let until = Absence::Until { month: 1, day: 20 };
    for (text, absence) in [
        ("away 5 weeks", Absence::Days(35)),
        ("pause 0 days", Absence::Days(0)),
        ("away until 20 January", until),
        ("Pause until January 20th", until),
        ("pause until 2027-01-20", until),
        ("Pause bis 20. Januar", until),
    ] {
        let meaning = meaning(text);
        assert_eq!(
            (meaning.sure, meaning.absence),
            (Command::Pause.into(), Some(absence)),
            "{text}"
        );
    }
}

#[test]
fn a_first_line_about_a_name_swallows_nothing() {
    let sentence = meaning("Name the day\nI'll take 7");
    assert_eq!(
        (sentence.name, sentence.said),
        (None, Said::Move("7".into()))
    );
    assert_eq!(
        meaning("Name: Pat\nunsubscribe").sure,
        Command::Name | Command::Stop
    );
}

#[test]
fn a_side_that_is_named_is_the_senders_and_a_choice_names_none() {
    use crate::engine::Side::{First, Second};
    for (text, side) in [
        ("Let's play tic-tac-toe. I'm X and you're O.", Some(First)),
        ("Want to play? You can be O.", Some(First)),
        ("Schach? Ich nehme Schwarz.", Some(Second)),
        ("Would you like to be X or O?", None),
        ("Nim! Want to go first or second?", None),
    ] {
        assert_eq!(Reading::of_text(text).side(), side, "{text}");
    }
}

#[test]
fn a_tapped_link_is_read_however_its_lines_are_joined() {
    for gap in ["\n", " ", ""] {
        let link = |first: &str| [first, "Game: k7m2qx", "Turn: 2"].join(gap);
        let hint = meaning(&link("hint"));
        assert_eq!(
            (hint.sure, hint.said),
            (Command::Hint.into(), Said::Nothing),
            "{gap:?}"
        );
        assert_eq!(
            meaning(&link("Move: 7")).said,
            Said::Move("7".into()),
            "{gap:?}"
        );
        assert_eq!(Reading::of_text(&link("hint")).turn, Some(2), "{gap:?}");
    }
}

#[test]
fn a_lettered_list_is_answered_by_letter_or_place() {
    for text in ["b", "B)", "option B please", "the second one", "Move: b"] {
        assert_eq!(Reading::of_text(text).choice(), Some(1), "{text}");
    }
    for text in [
        "a or b",
        "not b",
        "b?",
        "wait a second, let me think",
        "On second thoughts, 2-3",
    ] {
        assert_eq!(Reading::of_text(text).choice(), None, "{text}");
    }
}

#[test]
fn conditional_moves_are_read_in_the_usual_forms() {
    let game = played("chess", SPANISH);
    let cases: [(&str, &[&str]); 13] = [
        ("if a6 then Ba4", &["a6 Ba4"]),
        ("Bb5. If a6 then Ba4. See you on Friday.", &["a6 Ba4"]),
        ("Move: Bb5 (if a6, Ba4)", &["a6 Ba4"]),
        ("if a6 then Ba4, if Nf6 then O-O", &["a6 Ba4 Nf6 O-O"]),
        (
            "If 3...a6 4.Ba4 Nf6 5. O-O Be7 6.Re1",
            &["a6 Ba4 Nf6 O-O Be7 Re1"],
        ),
        ("If 3...a6 4.Ba4, if 3...Nf6 4.O-O", &["a6 Ba4", "Nf6 O-O"]),
        ("If a6 then Ba4; if d6 then d4", &["a6 Ba4", "d6 d4"]),
        ("Conditional: 3...a6 4.Ba4", &["a6 Ba4"]),
        ("if any then 4.d3", &["* d3"]),
        (
            "If 3...a6 4.Ba4 Nf6 5.O-O Be7 6.Re1 b5 7.Bb3 d6 8.c3 O-O 9.h3 Nb8 10.d4\nNbd7 11.c4",
            &["a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4"],
        ),
        ("wenn a6 dann La4, und danke für die Karte", &["unread"]),
        ("if a6 then Bh7", &["illegal"]),
        ("If you play a6, I might go Ba4", &[]),
    ];
    for (text, expected) in cases {
        assert_eq!(plans(&game, text), expected, "{text}");
    }
    assert_eq!(plans(&played("tic-tac-toe", "1"), "if 5 then 9."), ["5 9"]);
}

#[test]
fn a_remark_keeps_the_chat_and_holds_no_plan() {
    let game = played("chess", SPANISH);
    for (text, remark) in [
        (
            "Bb5. Good luck, little brother!",
            "Bb5. Good luck, little brother!",
        ),
        (
            "Bb5. If a6 then Ba4. See you on Friday.",
            "Bb5. See you on Friday.",
        ),
        (
            "Bb5\nIf you play a6 I will go Ba4.\nIf it rains, come at 7.",
            "Bb5\n\nIf it rains, come at 7.",
        ),
        ("Bb5\nShould you try 3... a6, my answer is 4. Ba4", "Bb5"),
    ] {
        assert_eq!(Reading::of_text(text).remark(&game), remark);
    }
}

#[test]
fn a_text_too_long_to_read_whole_plays_nothing() {
    let text = format!("I'll take 7. {}", "What a lovely day it is. ".repeat(300));
    assert!(!matches!(meaning(&text).said, Said::Move(_)));
    assert_eq!(
        meaning(&format!("Move: 7\n{text}")).said,
        Said::Move("7".into())
    );
}
