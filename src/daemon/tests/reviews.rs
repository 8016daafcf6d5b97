//! Reviews, retries and levels by rating.

use super::Bot;
use crate::engine::Level;

#[test]
fn a_level_can_be_a_rating_in_a_challenge_a_game_and_a_rematch() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let mut level =
        |text: &str, said: &str| bot.game(&pat.hears(text, said)).unwrap().bot().unwrap().1;
    assert_eq!(
        level("Let's play nim at about 1234", "about 1234"),
        Level::Rated(1234)
    );
    assert_eq!(level("Level 1100, please.", "1100"), Level::Rated(1100));
    assert_eq!(level("level 3000", "hard"), Level::Hard);
    level("resign", "resigned");
    assert_eq!(level("rematch 1200", "1200"), Level::Rated(1200));
}

#[test]
fn a_review_names_the_opening_and_each_turning_point_can_be_tried_again() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("chess", "e4 e5 Nf3 Nc6 Ba6 bxa6");
    pat.write("resign");
    let review = pat.hears("review", "3. Ba6 was a blunder");
    review
        .says("King's Knight Opening")
        .says("The answer to it is 3... bxa6")
        .says("reply retry 3");
    pat.hears("retry 9", "one of your own moves");
    let again = bot.game(&pat.hears("retry 3", "not rated")).unwrap();
    assert_eq!(again.game.setup().moves.join(" "), "e4 e5 Nf3 Nc6");
}

#[test]
fn a_lopsided_win_brings_the_offer_of_a_higher_level() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("tic-tac-toe", "5 2 1 9 7 3");
    pat.write("easy");
    pat.hears("4", "You win").says("reply rematch 1200");
}
