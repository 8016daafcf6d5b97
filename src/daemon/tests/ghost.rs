//! Ghost by mail.

use super::{Bot, Mail};

const RULES: &str = "Rules: https://strangerloops.com/experiments/pbem-games/ghost.md";

fn after(name: &str, moves: &str, text: &str) -> (Mail, String) {
    let bot = Bot::new();
    let mut sender = bot.sender();
    sender.seat(name, moves);
    let mail = sender.write(text);
    let played = bot
        .game(&mail)
        .unwrap()
        .game
        .setup()
        .moves
        .get(moves.split_whitespace().count())
        .cloned();
    (mail, played.unwrap_or_default())
}

#[test]
fn a_letter_is_read_in_each_form_of_the_convention() {
    for text in [
        "Move: GH + O = GHO",
        "GH+O=GHO",
        "o",
        "GHO",
        "GH + O = GHO\n\nHeading for GHOUL or GHOST, I think. A or I next?",
    ] {
        let (mail, played) = after("ghost", "G H", text);
        assert_eq!(played, "O", "{text}");
        mail.says("Variant: ghost (words of 4+ letters)\n\nMove: GHO + ")
            .lacks("Fragment:");
    }
    after("ghost", "G H", "board").0.says("Fragment: GH\n");
    after("ghost", "G H", "Move: GO + A = GOA")
        .0
        .says("The fragment is \"GH\"");
    assert_eq!(after("superghost", "H O", "G + HO = GHO").1, "G<");
    assert_eq!(after("superghost", "H O", "I'll put a G in front").1, "G<");
    assert_eq!(after("superghost", "H", "S + H = HS").1, "S");
}

#[test]
fn a_game_begins_with_a_letter_or_is_taken_over_from_a_sum() {
    let bot = Bot::new();
    for (text, start) in [
        ("I'll start: S", "Move: S + "),
        ("Starting: Z", "Move: Z + "),
        ("GH + O = GHO", "Move: GHO + "),
    ] {
        bot.sender()
            .hears(&format!("{RULES}\n\nGhost challenge!\n\n{text}"), start);
    }
}

#[test]
fn the_bot_answers_a_challenge_at_once() {
    let (mail, _) = after("ghost", "G H O", "challenge");
    mail.says("Word: GHOST").says("I win.");
    after("ghost", "Z Q", "CHALLENGE!")
        .0
        .says("the challenge holds")
        .says("You win.");
    assert_eq!(after("ghost", "G H", "?").1, "");
}

#[test]
fn a_challenged_player_names_a_word_of_the_list() {
    let bot = Bot::new();
    let mut sender = bot.sender();
    sender.seat("ghost", "Z");
    sender.hears("Q", "\nCHALLENGE!\n");
    sender.hears("Word: ZQUARE", "ZQUARE is not in my list.");
    sender.hears("resign", "I win.");
    after("ghost", "C W ?", "cwms").0.says("You win.");
    after("ghost", "C W ?", "Word: CWM")
        .0
        .says("4 letters or more");
    assert_eq!(after("ghost", "H E L ?", "help").1, "");
    assert_eq!(after("ghost", "H E L ?", "Word: help").1, "HELP");
}

#[test]
fn a_y_after_a_question_is_not_played_as_a_letter() {
    let bot = Bot::new();
    let mut sender = bot.sender();
    sender.seat("ghost", "G H");
    sender.hears("maybe O", "Did you mean O");
    sender.hears("y", "Did you mean Y");
}
