//! Connect four by mail.

use super::Bot;

const RULES: &str = "Rules: connect four. Drop a disc in a column; four in a line wins.";
const EMPTY_ROWS: &str = ". . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n";

#[test]
fn a_challenge_gets_the_rules_the_move_and_the_board() {
    let bot = Bot::new();
    let mail = bot
        .sender()
        .hears("Let's play connect 4. I'll start in column 1.", RULES);
    mail.says(&format!(
        "Move: 4\n\nBoard:\n1 2 3 4 5 6 7\n{EMPTY_ROWS}. . . . . . .\nX . . O . . .\n"
    ));
    bot.sender()
        .hears("Let's play 7x6 connect 4", "Variant: 7x6 connect 4");
}

#[test]
fn a_board_is_taken_over_with_gravity_unless_its_columns_have_letters() {
    let bot = Bot::new();
    let rows = format!("{EMPTY_ROWS}. . . O . . .\n. . X X . . .");
    let variant = |text: String| {
        bot.game(&bot.sender().write(&text))
            .unwrap()
            .game
            .variant()
            .to_owned()
    };
    assert_eq!(variant(format!("1 2 3 4 5 6 7\n{rows}")), "connect four");
    assert_eq!(
        variant(format!("{RULES}\n\nMove: 3\n\n{rows}")),
        "connect four"
    );
    assert_eq!(variant(format!("a b c d e f g\n{rows}")), "7x6 connect 5");
    let floating = format!("{RULES}\n\n{EMPTY_ROWS}O . . . . . .\n. . X X . . .");
    bot.sender().hears(&floating, "nothing under it");
}

#[test]
fn a_full_column_is_refused() {
    let bot = Bot::new();
    let mut sender = bot.sender();
    sender.seat("connect four", "4 4 4 4 4 4");
    sender.hears("4", "Column 4 is full.");
    sender.hears("8", "no column 8");
    sender.hears("c", "You played column 3.");
}
