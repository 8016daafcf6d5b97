//! Whole replies, and what their HTML offers. `INSTA_UPDATE=always cargo test` takes in a change that is meant.

use super::{Bot, Mail};

fn whole(mail: &Mail) -> String {
    let headers = [
        "Subject",
        "Auto-Submitted",
        "Content-Language",
        "X-PBEM-Result",
        "X-PBEM-Move",
    ];
    let headers = headers.map(|name| {
        mail.header(name)
            .map_or(String::new(), |value| format!("{name}: {value}\n"))
    });
    let id = mail.header("X-PBEM-Game").unwrap_or("k7m2qx".into());
    format!(
        "{}\n{}",
        headers.concat(),
        mail.plain.replace(&id, "k7m2qx")
    )
}

#[test]
fn a_game_of_tic_tac_toe_from_challenge_to_review() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let texts = [
        "Let's play tic-tac-toe. I'll take 1.",
        "top middle",
        "5",
        "maybe 4",
        "yes",
        "review",
    ];
    insta::assert_snapshot!(
        texts
            .map(|text| format!("=== {text}\n{}", whole(&pat.write(text))))
            .join("\n")
    );
}

#[test]
fn the_first_mail_of_each_game() {
    let bot = Bot::new();
    let kinds = crate::games::KINDS
        .iter()
        .map(|kind| kind.facts())
        .filter(|facts| !facts.has_secrets);
    let mails = kinds.map(|facts| {
        whole(
            &bot.sender()
                .write(&format!("Let's play {}. I go first.", facts.name())),
        )
    });
    insta::assert_snapshot!(mails.collect::<Vec<_>>().join("\n===\n"));
}

#[test]
fn help_names_the_operator_and_has_a_button_for_each_game() {
    let mut bot = Bot::new();
    bot.config.contact = Some("kim@example.org".into());
    let help = bot.sender().write("help");
    insta::assert_snapshot!(whole(&help));
    for tap in help.taps() {
        bot.sender().hears(&tap, "Game on!").says("kim@example.org");
    }
    assert!(help.taps().len() >= crate::games::KINDS.len());
}

#[test]
fn the_preview_is_the_bots_move_and_a_tap_keeps_the_thread() {
    let bot = Bot::new();
    let mail = bot.sender().write("Let's play tic-tac-toe. I'll take 1.");
    let html = mail.html();
    assert!(html.find("I played 5 (centre)").unwrap() < html.find("strangerloops").unwrap());
    assert!(
        html.contains("subject=Re:%20Hello")
            && html.contains(&format!("In-Reply-To=%3C{}%3E", mail.id)),
        "{html}"
    );
}

#[test]
fn every_button_does_what_it_says() {
    let bot = Bot::new();
    let press = |texts: &[&str], button: &str| {
        let mut pat = bot.sender();
        let last = texts.iter().map(|text| pat.write(text)).last().unwrap();
        pat.without_thread().write(
            last.taps()
                .iter()
                .find(|tap| tap.starts_with(button))
                .unwrap(),
        )
    };
    let moves = ["Let's play tic-tac-toe. I'll take 1.", "2", "4"];
    press(&moves[..2], "hint").says("consider 7");
    press(&moves[..2], "undo").says("taken back");
    press(&moves, "rematch").says("A rematch it is");
    press(&moves, "review").says("the game turned");
    press(&moves, "retry").says("before it went wrong");
}

#[test]
fn the_winning_row_is_marked() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("tic-tac-toe", "1 5 2 3");
    assert_eq!(
        pat.hears("4", "I win")
            .html()
            .matches("class=\"w b\"")
            .count(),
        3
    );
}

#[test]
fn a_chess_board_has_its_readers_side_at_the_bottom_and_tells_of_check() {
    let bot = Bot::new();
    let is_white_below = |html: &str| html.find(">8<").unwrap() < html.find(">1<").unwrap();
    assert!(is_white_below(&bot.sender().seat("chess", "e4 e5").html()));
    let checked = bot.sender().seat("chess", "e4 f5 Qh5+").says("heck");
    let html = checked.html();
    assert!(
        !is_white_below(&html) && html.contains("1. e4 f5 2. Qh5+") && !html.contains("FEN"),
        "{html}"
    );
}
