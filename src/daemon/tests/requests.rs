//! No request is passed over in silence; and what the bot teaches.

use super::Bot;
use crate::engine::Level;
use crate::games::{Game, Setup};
use crate::referee::{DAY, Status};

const OPENING: &str = "Let's play tic-tac-toe. I'll take 1.";

#[test]
fn a_likely_move_is_played_after_a_yes_and_only_in_that_position() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    assert_eq!(
        pat.hears("maybe 2", "Did you mean 2")
            .header("X-PBEM-Move")
            .unwrap(),
        "confirm"
    );
    let mut late = pat.clone();
    assert_eq!(
        pat.hears("Yes please", "You played 2")
            .header("X-PBEM-Move")
            .unwrap(),
        "played"
    );
    late.hears("yes", "earlier position");
    pat.hears("maybe 9", "Did you mean 9");
    pat.hears("No, 7", "You played 7");
}

#[test]
fn what_is_left_out_of_a_request_is_named() {
    let bot = Bot::new();
    bot.sender()
        .hears("Let's play chess at 1500 Elo", "I will play at about 1500");
    bot.sender()
        .hears(
            "Let's play chess, and give me queen odds",
            "I don't do odds",
        )
        .says("Game on!");
    let mut pat = bot.sender();
    pat.write(OPENING);
    pat.hears("quit", "Reply resign");
    pat.hears("why?", "5 (centre)").lacks("no move");
    pat.hears("what level are you on?", "My level is hard");
    assert!(
        pat.write("rules")
            .plain
            .contains("\n\nThe first to have 3 marks in a row wins")
    );
    pat.hears(
        "can we play chess instead?",
        "tic-tac-toe in this thread is abandoned",
    );
}

#[test]
fn a_refusal_says_why() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("chess", "");
    assert_eq!(
        pat.hears("Nd5", "knight")
            .says("cannot reach d5")
            .header("X-PBEM-Move")
            .unwrap(),
        "refused"
    );
    pat.seat("tic-tac-toe", "1 3");
    pat.hears("X . .\n. X .\n. . .", "Your board has no O on 3");
}

#[test]
fn a_program_is_corrected_once_in_each_position() {
    let bot = Bot::new();
    let mut agent = bot.sender();
    agent.write(OPENING);
    let mut turn = |mv: &str| {
        let rules = "Rules: https://strangerloops.com/experiments/pbem-games/tic-tac-toe.md";
        agent.send_raw(&format!(
            "Auto-Submitted: auto-replied\n\n{rules}\n\nMove: {mv}\n"
        ))
    };
    turn("1").unwrap().says("already taken");
    assert!(turn("1").is_none());
    turn("2").unwrap().says("You played 2");
    turn("1").unwrap().says("already taken");
}

#[test]
fn the_level_can_be_changed_and_a_lower_one_is_offered_after_two_losses() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    pat.write("resign").lacks("closer game");
    pat.write(OPENING);
    pat.hears("resign", "reply rematch 1050");
    pat.hears("rematch medium", "Level: medium");
    let changed = pat.hears("easy", "Level: easy");
    assert_eq!(bot.game(&changed).unwrap().bot().unwrap().1, Level::Easy);
}

#[test]
fn a_lost_game_says_where_it_turned_and_can_be_tried_again_from_there() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    pat.write("2");
    pat.hears(
        "4",
        "You lost it with 4 (middle left); 7 (bottom left) would have drawn",
    )
    .says("Rating: ");
    pat.hears(
        "What did I do wrong?",
        "Move 3, X: 4 (middle left) was a blunder",
    );
    let again = bot.game(&pat.hears("retry", "not rated")).unwrap();
    assert_eq!(
        (again.game.setup().moves.join(" "), again.is_rated),
        ("1 5 2 3".into(), false)
    );
}

#[test]
fn a_hint_gives_its_reason() {
    let bot = Bot::new();
    let hints = [
        ("tic-tac-toe", "1 4 2 5", "wins on the spot"),
        ("tic-tac-toe", "1 5 2 3", "blocks"),
        ("chess", "f3 e5 g4", "It mates"),
    ];
    for (game, moves, reason) in hints {
        let mut pat = bot.sender();
        pat.seat(game, moves);
        pat.hears("hint", reason);
    }
}

#[test]
fn a_pause_puts_the_deadline_off_by_at_most_ninety_days_a_year() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let first = pat.write(OPENING);
    pat.hears("away 5 weeks", "put off by 35 days");
    assert_eq!(
        bot.game(&first).unwrap().clock.since,
        bot.now.get() + 35 * DAY
    );
    pat.hears("pause", "put off by 30 days");
    pat.hears("pause for 2 months", "put off by 25 days");
    pat.hears("pause", "this year's 90 days");
}

#[test]
fn forget_me_needs_a_yes_that_answers_the_question_itself() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let first = pat.write(OPENING);
    let mut forger = pat.without_thread();
    forger.hears("forget me", "cannot be undone");
    forger.thread.pop();
    forger.send("yes");
    assert!(bot.game(&first).is_some());
    pat.hears("Please forget me", "cannot be undone");
    pat.hears("yes", "I have erased");
    assert!(
        bot.game(&first).is_none()
            && bot
                .store
                .records(&pat.address, &[], &[])
                .unwrap()
                .latest
                .is_empty()
    );
}

#[test]
fn a_stop_drops_the_mail_that_still_waits() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let waiting = crate::store::Queued {
        address: pat.address.clone(),
        recipient: pat.address.clone(),
        ..Default::default()
    };
    bot.store.queue(&waiting, 0).unwrap();
    bot.receive(format!("From: {}\n\nstop\n", pat.address).as_bytes());
    super::people::only(pat.fetch()).says("no more mail");
    assert!(bot.store.profile(&pat.address).unwrap().stop.is_some());
}

#[test]
fn a_pgn_is_read_as_sites_export_it_in_the_text_or_attached() {
    let pgn = "[Event \"Casual\"]\n[White \"Pat\"]\n[Result \"*\"]\n\n\
        1. e4 {[%clk 0:10:00]} 1... e5 $1 2. Nf3 {main line} (2. f4 exf4 (2... d5)) 2... Nc6!? *";
    let attached = format!(
        "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nLet's play chess from here.\n--b\n\
         Content-Type: application/x-chess-pgn\nContent-Disposition: attachment; filename=game.pgn\n\n{pgn}\n--b--\n"
    );
    let bot = Bot::new();
    for mail in [
        format!("\nLet's play chess.\n\n{pgn}\n"),
        "\nChess? 1. e4 e5 2. Nf3 {main line} Nc6\n".into(),
        attached,
    ] {
        let answer = bot.sender().send_raw(&mail).unwrap();
        assert_eq!(
            bot.game(&answer).unwrap().game.setup().moves[..4],
            ["e4", "e5", "Nf3", "Nc6"],
            "{mail}"
        );
    }
}

#[test]
fn a_record_that_ends_on_blacks_move_leaves_white_to_the_sender_who_claims_it() {
    let bot = Bot::new();
    let answer = bot.sender().hears(
        "Let's play chess. I'm White.\n\n1. e4 e5 2. Nf3 Nc6",
        "I'm Black",
    );
    assert_eq!(bot.game(&answer).unwrap().game.played().len(), 4);
}

#[test]
fn the_record_can_be_had_at_any_time_and_holds_the_notes_of_a_review() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("chess", "f3 e5");
    let (name, text) = pat.write("pgn").attachment();
    assert!(
        name.contains("2026-03-03") && name.ends_with(".pgn"),
        "{name}"
    );
    assert!(
        [
            "[Date \"2026.03.03\"]",
            "[Black \"PBEM Bot (hard)\"]",
            "1. f3 e5 *"
        ]
        .iter()
        .all(|part| text.contains(part)),
        "{text}"
    );
    pat.hears("g4", "I win");
    let (_, text) = pat.write("review").attachment();
    assert!(
        text.contains("2. g4 $4") && text.contains("{Blunder."),
        "{text}"
    );
}

#[test]
fn a_dead_draw_is_accepted_and_its_rematch_begins_from_the_same_position() {
    let (bot, fen) = (Bot::new(), "8/8/8/k7/8/8/P7/K7 w - - 0 70");
    for first_move in [None, Some("Kb2")] {
        let (mut pat, mut game) = (
            bot.sender(),
            Game::replay(&Setup::new("chess", Some(fen.into()))).unwrap(),
        );
        first_move.into_iter().for_each(|mv| game.play(mv).unwrap());
        pat.seat_at(game);
        pat.hears("(=)", "I accept");
        let rematch = bot.game(&pat.write("rematch")).unwrap();
        assert_eq!(
            (rematch.game.setup().start.as_deref(), rematch.status),
            (Some(fen), Status::Open)
        );
    }
}

#[test]
fn if_lines_are_played_when_their_move_comes_and_dropped_otherwise() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let seated = pat.seat("tic-tac-toe", "1 5");
    pat.hears("2\nif 9 then 3\nif 3 then 7, if 4 then 6", "You played 7")
        .says("You played 6");
    assert_eq!(
        bot.game(&seated).unwrap().game.setup().moves[..7].join(" "),
        "1 5 2 3 7 4 6"
    );

    let seated = pat.seat("chess", "e4 e5 Nf3 Nc6 Bb5 a6");
    pat.hears(
        "4. Bxc6\nIf 4...dxc6 then 5. O-O\nIf 4...bxc6 then 5. O-O\nIf 4...Qh4 then 5. Ke3",
        "I have dropped \"If 4...Qh4",
    );
    assert_eq!(bot.game(&seated).unwrap().game.setup().moves[8], "O-O");
}

#[test]
fn a_mail_that_names_another_game_or_a_level_is_a_challenge_whatever_is_open() {
    let bot = Bot::new();
    for (open, text, first) in [
        ("nim", "Gomoku, on easy. I'll take h8.", "h8"),
        ("chess", "Chess, on easy. I'll take d4.", "d4"),
    ] {
        let mut pat = bot.sender();
        let old = pat.seat(open, "");
        pat.without_thread()
            .hears(text, &format!("{first}."))
            .says("Game on!")
            .says("Level: easy");
        assert!(bot.game(&old).unwrap().game.is_untouched());
    }
}

#[test]
fn a_plus_tag_a_wrapped_link_and_a_sealed_mail_are_understood() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(OPENING);
    pat.address = pat.address.replace('@', "+games@");
    pat.hears("2", "You played 2");
    let wrapped = "https://links.example.net/?url=https%3A%2F%2Fstrangerloops.com%2Fexperiments%2Fpbem-games%2Ftic-tac-toe.md&d=1";
    pat.send_raw(&format!(
        "Auto-Submitted: auto-replied\n\nRules: {wrapped}\n\nMove: 7\n"
    ))
    .unwrap()
    .says("You played 7");
    for kind in ["application/pkcs7-mime", "application/ms-tnef"] {
        pat.send_raw(&format!("Content-Type: {kind}\n\nAAAA\n"))
            .unwrap()
            .says("cannot open");
    }
}

#[test]
fn one_game_that_cannot_be_replayed_does_not_keep_a_player_from_another() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let damaged = bot.game(&pat.seat("nim", "A1 B1")).unwrap();
    bot.store.execute(&format!(
        "UPDATE games SET moves = 'Z9' WHERE id = '{}'",
        damaged.id
    ));
    pat.hears("A1", "damaged");
    let mut other = pat.without_thread();
    other.hears(OPENING, "Game on!");
    other.without_thread().hears("2", "You played 2");
}

#[test]
fn a_draw_may_be_offered_beside_a_move() {
    let bot = Bot::new();
    for text in ["Nf3 (=)", "Move: e4 (=)", "Move: e4, draw?"] {
        let mut pat = bot.sender();
        pat.seat("chess", "");
        pat.hears(text, "You played 1.").says("offer of a draw");
    }
}

#[test]
fn only_clear_words_abandon_an_open_game() {
    let bot = Bot::new();
    let state_after = |text: &str| {
        let mut pat = bot.sender();
        let seated = pat.seat("tic-tac-toe", "1 5");
        pat.send(text);
        bot.game(&seated).unwrap().status
    };
    for text in [
        "Can you play chess?",
        "Could you teach me chess?",
        "I had to restart. Can you resend the board?",
        "Revenge will be mine.",
        "Let me go again through the rules.",
    ] {
        assert_eq!(state_after(text), Status::Open, "{text}");
    }
    for text in [
        "new game",
        "Let's start over",
        "let's play chess instead",
        "rematch",
    ] {
        assert_eq!(
            state_after(text),
            Status::Abandoned(crate::referee::Cause::Left(crate::engine::Side::First)),
            "{text}"
        );
    }
}

#[test]
fn a_challenge_with_odds_or_a_clock_starts_and_says_what_was_left_out() {
    let bot = Bot::new();
    for wish in ["with knight odds", "with a clock", "with 3 days per move"] {
        bot.sender()
            .hears(&format!("Let's play chess {wish}"), "Game on")
            .says("left that part out");
    }
}

#[test]
fn right_in_the_middle_is_never_the_right_hand_cell() {
    let bot = Bot::new();
    for text in ["Right in the middle!", "I'll go right in the middle."] {
        let mut pat = bot.sender();
        pat.seat("tic-tac-toe", "");
        pat.write(text).lacks("You played 6");
    }
}
