//! Exchanges with the bot that take more than one mail.

use super::Bot;
use crate::engine::Level;
use crate::referee::{DAY, Status};

const OPENING: &str = "Let's play tic-tac-toe. I'll take 1.";

#[test]
fn a_tapped_link_plays_once_and_is_stale_even_after_undo() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let tap = pat.write(OPENING).taps().remove(0);
    pat.without_thread().hears(&tap, "You played 2");
    pat.without_thread().hears(&tap, "earlier position");
    pat.thread.clear();
    pat.write("board");
    pat.hears("undo", "taken back");
    pat.without_thread().hears(&tap, "earlier position");
}

#[test]
fn the_largest_boards_stay_under_the_size_that_gmail_clips() {
    let mut bot = Bot::new();
    let mail = bot.sender().seat("19x19", "");
    assert!(
        mail.raw.len() < 100_000
            && mail
                .taps()
                .iter()
                .filter(|tap| tap.starts_with("Move:"))
                .count()
                == 361,
        "{}",
        mail.raw.len()
    );
    for length in [20, 35, 60] {
        bot.config.address = format!("{}@example.org", "b".repeat(length));
        assert!(
            bot.sender().seat("19x19", "").raw.len() < 100_000,
            "{length}"
        );
    }
}

#[test]
fn a_senders_text_stays_text() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    let mail = pat
        .send_raw("Subject: =?utf-8?q?Hi=0D=0ABcc:_x@example.net?=\n\nMove: <b>bold</b>\n")
        .unwrap();
    assert!(!String::from_utf8_lossy(&mail.raw).contains("\nBcc:"));
    assert!(!mail.says("<b>").html().contains("<b>bold"));
}

#[test]
fn a_reply_to_an_earlier_turn_or_from_a_stranger_changes_nothing() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    let mut late = pat.clone();
    pat.hears("2", "Move: 3");
    late.hears("7", "earlier position");
    let mut stranger = bot.sender();
    stranger.thread = pat.thread.clone();
    let answer = stranger.hears("resign", "played from another address");
    assert!(answer.header("X-PBEM-Game").is_none() && !answer.plain.contains("Board:"));
    pat.without_thread()
        .hears("resign", "as a reply to a mail of mine");
    pat.hears("7", "You played 7");
}

#[test]
fn several_games_are_told_apart_or_asked_about() {
    let mut bot = Bot::new();
    bot.config.limits.open_games_per_sender = 2;
    let pat = bot.sender();
    let first = pat.clone().write(OPENING).header("X-PBEM-Game").unwrap();
    pat.clone().write("board");
    let mut second = pat.clone();
    second.write("Let's play nim");
    second.write("board");
    pat.clone().hears("Let's play chess", "limit of open games");
    pat.clone().hears(
        "7",
        &format!("- Tic-Tac-Toe against the bot on hard ({first}): Your move"),
    );
    pat.clone().hears("X X .\n. O .\n. . .", "You played 2");
    pat.clone()
        .hears(&format!("7\n\n> Game: {first}"), "You played 7");
}

#[test]
fn a_new_game_abandons_the_open_one_and_a_rematch_swaps_sides() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let old = pat.hears("Let's play 4x4 on easy, I'm X", "I'm O");
    pat.hears("Let's play! b2", "You played b2");
    pat.hears("New game\nMove: a1", "Game on! You played a1");
    assert_eq!(
        bot.game(&old).unwrap().status,
        Status::Abandoned(crate::referee::Cause::Left(crate::engine::Side::First))
    );
    pat.hears("I resign", "Rematch?");
    assert!(pat.send("Thanks, that was fun").is_none());
    let rematch = bot.game(&pat.hears("yes", "I'm X")).unwrap();
    assert_eq!(
        (rematch.game.variant(), rematch.bot().unwrap().1),
        ("4x4 connect 4", Level::Easy)
    );
    pat.hears("stats", "- 4x4 connect 4, easy: 0 won, 0 drawn, 1 lost");
    pat.hears("Want to play backgammon?", "- Chess");
}

#[test]
fn a_move_that_ends_the_game_counts_beside_a_rematch() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("tic-tac-toe", "1 4 2 5");
    pat.hears(
        "3! Rematch?",
        "That completes 1-2-3. You win. Well played! Rematch?",
    );
}

#[test]
fn a_move_in_the_subject_counts_only_when_it_is_new() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("nim 9,9,9", "");
    pat.send_raw("Subject: Move: A1\n\n")
        .unwrap()
        .says("You played A1");
    pat.send_raw("Subject: Re: Move: A1\n\n")
        .unwrap()
        .says("found no move");
}

#[test]
fn the_eighth_futile_answer_is_the_last_but_resign_is_obeyed() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    pat.write("2");
    (0..7).for_each(|count| {
        drop(
            pat.write(&format!("blah {}", "h".repeat(count)))
                .lacks("quiet"),
        )
    });
    pat.hears("Move: 99", "quiet");
    assert!(pat.send("board").is_none());
    pat.hears("7", "You played 7");
    (0..8).for_each(|_| drop(pat.write("Move: 99")));
    pat.hears("resign", "You have resigned");
}

#[test]
fn a_beginner_who_looks_around_gets_thirty_answers_and_then_a_day_of_quiet() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    for text in ["help", "hint", "board", "rules"]
        .into_iter()
        .cycle()
        .take(29)
    {
        pat.write(text).lacks("quiet");
    }
    pat.hears("stats", "quiet");
    assert!(pat.send("help").is_none());
    bot.now.set(bot.now.get() + DAY);
    pat.hears("help", "You can write");
}

#[test]
fn after_stop_only_an_answered_challenge_brings_mail_back() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    pat.hears("Please stop emailing me", "no more mail");
    assert!(
        ["stop", "2", "help"]
            .iter()
            .all(|text| pat.send(text).is_none())
    );
    let mut again = pat.without_thread();
    again.hears("Let's play nim", "Game on!");
    assert!(pat.without_thread().send("Let's play chess").is_none() && pat.send("2").is_none());
    again.hears("board", "State:");
    pat.hears("2", "You played 2");
}

#[test]
fn unasked_help_comes_once_a_day_but_a_reply_to_it_is_answered() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.hears("Who is this?", "I play board games");
    assert!(pat.without_thread().send("Hello?").is_none());
    pat.hears("Hello?", "tell me which game");
    pat.hears("Let's play tic-tac-toe", "Game on!");
}

#[test]
fn a_closed_box_earns_another_line_and_undo_takes_back_the_whole_turn() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let mail = pat.seat("dots and boxes 3x3", "1-2 1-4 2-5 8-9");
    pat.hears("7-8, 4-5", "Your turn is over before 4-5");
    pat.hears("4-5", "It is still your move");
    pat.hears("2-3", "Move: ");
    pat.hears("undo", "Score: A=0, B=0");
    assert_eq!(bot.game(&mail).unwrap().game.setup().moves.len(), 4);
}

#[test]
fn a_draw_is_agreed_only_when_the_bot_is_no_better_off() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("chess", "e4 e5");
    pat.hears("Nf3 (=)", "I'd rather go on");
    pat.seat("chess", "e4 e5 Nf3 Qh4 Nxh4 d6");
    let (_, record) = pat.hears("Draw?", "It's a draw").attachment();
    assert!(
        record.contains("1. e4 e5 2. Nf3 Qh4 3. Nxh4 d6 1/2-1/2"),
        "{record}"
    );
}

#[test]
fn a_move_beside_a_drawing_is_not_taken_for_the_opponents_last() {
    let bot = Bot::new();
    let fen = "FEN: r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R w KQ - 0 6";
    for text in ["Move: 6. O-O", "I'm White.\n\nMove: O-O"] {
        let mail = bot.sender().hears(
            &format!("Let's play chess.\n\n{text}\n\n{fen}"),
            "I'm Black",
        );
        assert_eq!(bot.game(&mail).unwrap().game.setup().moves[0], "O-O");
    }
    let drawn = "FEN: rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2";
    bot.sender().hears(
        &format!("Let's play chess.\n\nMove: 2. exd5\n\n{drawn}"),
        "You played 2. exd5.",
    );
}

#[test]
fn a_place_beside_the_centre_of_a_large_board_is_the_next_cell_and_not_the_edge() {
    let bot = Bot::new();
    for (text, cell) in [
        ("left of centre", "g8"),
        ("I'll take left of the middle", "g8"),
        ("Move: right of centre", "i8"),
    ] {
        let mut pat = bot.sender();
        pat.seat("gomoku", "");
        pat.hears(text, &format!("You played {cell}"));
    }
}

#[test]
fn a_forger_cannot_make_a_thread_of_their_own_ids() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    let mut forger = pat.without_thread();
    forger.hears("board", "Board:");
    forger.thread.pop();
    forger.hears("resign", "as a reply to a mail of mine");

    pat.write("stop");
    forger.thread.clear();
    forger.write("Let's play nim");
    forger.thread.pop();
    assert!(forger.send("board").is_none());
}

#[test]
fn an_undo_sent_twice_takes_back_one_turn() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("nim 9,9,9", "A1 B1 A1 B1");
    pat.clone().hears("undo", "taken back");
    pat.hears("undo", "earlier position");
}

#[test]
fn the_move_that_the_bot_just_made_can_be_made_again() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.hears("Let's play nim 9,8 normal", "Move: Pile A: remove 1");
    pat.hears("Move: Pile A: remove 1", "You played A1");
}

#[test]
fn words_that_only_resemble_commands_do_nothing_and_words_taken_back_do_not_count() {
    let (bot, board) = (Bot::new(), "\n\nX . .\n. O .\nX . .");
    let plays_7 = [
        "7. I bought a new game.",
        "Move: 7\n\nHave you seen the new game from Nintendo",
        "7. Try to stop these two lines!",
        "7. That should take me off the losing streak.",
        "7\n\nClick here to unsubscribe",
        "7. Sorry for the 3 day wait!",
    ];
    let plays_nothing = [
        "Nice. My laptop needs a restart.".to_owned(),
        "I need a new one.".into(),
        "I resign lol".into(),
        "maybe 🤔 7".into(),
        "7 😂 jk".into(),
        "not 🙄 7".into(),
        "7 🤔?".into(),
        "I resign. Wait, scratch that.".into(),
        "undo. Actually, cancel that.".into(),
        "Move: 7\n\nNo, do not play that.".into(),
        "I'll take 7. Undo.".into(),
        format!("I won't play this:{board}"),
        format!("Is that a good move?{board}"),
        format!("Maybe 9{board}"),
        format!("Just kidding, ignore this board{board}"),
    ];
    for (text, moves) in plays_7
        .iter()
        .map(|text| (*text, 4))
        .chain(plays_nothing.iter().map(|text| (text.as_str(), 2)))
    {
        let mut pat = bot.sender();
        let seated = pat.seat("tic-tac-toe", "1 5");
        pat.hears(text, "Your turn!");
        let game = bot.game(&seated).unwrap();
        assert_eq!(
            (game.status, game.game.setup().moves.len()),
            (Status::Open, moves),
            "{text}"
        );
    }
}

#[test]
fn a_move_above_a_long_list_of_notes_is_played() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("tic-tac-toe", "1 5");
    pat.hears(
        &format!("Move: 7\n\n{}", "Note: a\n".repeat(1_500)),
        "You played 7",
    );
}

#[test]
fn mail_nested_without_end_is_read_without_harm() {
    use base64::Engine;
    let (bot, nest) = (
        Bot::new(),
        "Content-Type: message/rfc822\r\n\r\n".repeat(100_000),
    );
    let encoded = base64::engine::general_purpose::STANDARD.encode(&nest);
    let hidden = ["message/rfc822", "\n message/rfc822"].map(|kind| {
        format!("Content-Type: {kind}\nContent-Transfer-Encoding: base64\n\n{encoded}")
    });
    for body in hidden.iter().chain([
        &nest,
        &format!("Content-Type: text/html\n\n{}", "<div><td>".repeat(100_000)),
    ]) {
        let mut pat = bot.sender();
        pat.seat("tic-tac-toe", "1 5");
        let answer = pat.send_raw(body).unwrap();
        assert!(answer.plain.contains("found no move"));
    }
}

#[test]
fn a_game_that_is_left_tells_its_cost_and_one_that_ends_in_its_first_mail_is_rated_too() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    for text in ["Let's play tic-tac-toe. I take 1.", "2"] {
        pat.write(text);
    }
    pat.hears("new game", "Rating: ");
    pat.hears("new game\nMove: 1\nif 5 then 2, if 3 then 4", "I win")
        .says("Rating: ");
}
