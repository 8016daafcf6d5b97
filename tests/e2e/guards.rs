//! Limits, lists, loops, secrets and silence.

use std::os::unix::fs::PermissionsExt;

use crate::support::{Bot, Player, Ran, Servers, eventually};

const CHALLENGE: &str = "Let's play tic-tac-toe. I'll take 1.";

fn answered(players: &[Player]) -> usize {
    players.iter().map(|player| player.inbox().len()).sum()
}

fn pass_time(bot: &Bot, seconds: i64) {
    let shifts = [
        "sent SET at = at",
        "games SET due_at = due_at - ?1, waiting_since = waiting_since",
        "handled SET at = at",
        "messages SET tried_at = tried_at - ?1, at = at",
        "senders SET updated_at = updated_at",
    ];
    for shift in shifts {
        bot.sql()
            .execute(&format!("UPDATE {shift} - ?1"), [seconds])
            .unwrap();
    }
}

#[test]
fn a_first_start_leaves_old_and_read_mail_alone() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let hows = [
        "INBOX \"01-Jan-2020 00:00:00 +0000\"",
        "INBOX (\\Seen)",
        "INBOX",
    ];
    let mut players = hows.map(|_| bot.player());
    for expected in [[0, 0, 1], [1, 1, 2]] {
        players.iter_mut().zip(hows).for_each(|(player, how)| {
            servers.append(&bot.address, how, &player.write("", CHALLENGE))
        });
        bot.once();
        assert_eq!(
            players.each_ref().map(|player| player.inbox().len()),
            expected
        );
    }
    assert_eq!(
        bot.database().metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
}

#[test]
fn strangers_get_half_of_a_days_mail_the_rest_waits_and_notices_are_dropped() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.set("limits.replies_per_day", 10);
    let mut lost: Vec<Player> = (0..3).map(|_| bot.player()).collect();
    lost.iter_mut()
        .for_each(|player| _ = player.send("Who is this?"));
    bot.once();
    let mut player = bot.player();
    player.send(CHALLENGE);
    bot.once();
    let mut crowd: Vec<Player> = (0..30).map(|_| bot.player()).collect();
    crowd
        .iter_mut()
        .for_each(|player| _ = player.send(CHALLENGE));
    bot.once();
    player.answer();
    player.send("2");
    bot.once();
    assert_eq!(
        (answered(&lost), answered(&crowd), player.inbox().len()),
        (1, 3, 2)
    );

    pass_time(&bot, 86_401);
    bot.once();
    assert_eq!(
        (answered(&lost), answered(&crowd), player.inbox().len()),
        (1, 8, 2)
    );
}

#[test]
fn one_sender_gets_their_hourly_share_and_no_answer_to_mail_with_proof_is_dropped() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.set("limits.replies_per_sender_per_hour", 3);
    let mut player = bot.player();
    player.send(CHALLENGE);
    bot.once();
    player.answer();
    let game = format!("Game: {}", player.inbox()[0].header("X-PBEM-Game"));
    player.thread.clear();
    for _ in 0..30 {
        player
            .send(&format!("2\n{game}"))
            .send(&format!("undo\n{game}"));
    }
    bot.once();
    assert_eq!((player.inbox().len(), bot.count("outbox")), (1 + 3, 57));
    pass_time(&bot, 3_601);
    bot.once();
    assert_eq!(player.inbox().len(), 1 + 6);
}

#[test]
fn blocked_forged_and_oversized_mail_starts_nothing() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let [mut blocked, mut forged, mut large] = [(); 3].map(|()| bot.player());
    let mut outsider = bot.player_at("pat@example.net");
    bot.set("senders.allow", "@example.org")
        .set("senders.block", blocked.address.to_uppercase());
    bot.set("senders.authserv_id", "mx.example.org")
        .set("limits.message_bytes", 2_000);
    blocked.send(CHALLENGE);
    outsider.send(CHALLENGE);
    forged.send_with(
        "Authentication-Results: mx.example.org; dmarc=fail\n",
        CHALLENGE,
    );
    large.send(&format!("{CHALLENGE}\n{}", "word ".repeat(500)));
    bot.once();
    large.hears("over my limit of 2000 bytes");
    assert_eq!(
        (answered(&[blocked, outsider, forged]), bot.count("games")),
        (0, 0)
    );
}

#[test]
fn no_log_holds_a_password_or_a_senders_escape_codes() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.player().send("Let's play tic-tac-toe\nMove: \x1b[2J");
    assert!(
        !Ran::of(bot.command(&["run", "--once"]).env("RUST_LOG", "trace"))
            .expect(0, "refused")
            .text
            .contains('\x1b')
    );
    servers.fault(
        &bot.address,
        "IMAP-LOGIN",
        9,
        "BAD Cannot parse: LOGIN s3cret-word",
    );
    for arguments in [&["run", "--once"][..], &["check"]] {
        let ran = Ran::of(
            bot.set("password", "s3cret-word")
                .command(arguments)
                .env("RUST_LOG", "trace"),
        );
        assert!(!ran.expect(1, "LOGIN ***").text.contains("s3cret"));
    }
}

#[test]
fn a_silent_game_gets_one_reminder_and_is_then_abandoned() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let mut players = [(); 3].map(|()| bot.player());
    players
        .iter_mut()
        .for_each(|player| _ = player.send(CHALLENGE));
    bot.once();
    let [active, bounced, _never_answered] = &mut players;
    for player in [&mut *active, &mut *bounced] {
        player.answer();
        player.send("2");
    }
    bot.once();
    let report = format!(
        "Action: failed\nStatus: 5.1.1\n\nMessage-ID: <{}>",
        bounced.answer().id
    );
    bot.player_at("mailer-daemon@example.org").send(&report);

    // The turn that has bounced is sent once more, before its reminder.
    for (days, to_bounced, open) in [(8, 3, 3), (8, 4, 3), (16, 4, 0)] {
        pass_time(&bot, days * 86_400);
        bot.once();
        assert_eq!(
            players.each_ref().map(|player| player.inbox().len()),
            [3, to_bounced, 1]
        );
        assert_eq!(bot.count("games WHERE state = 'open'"), open);
    }
    assert_eq!(
        players[0].inbox()[2].header("Auto-Submitted"),
        "auto-generated"
    );
}

#[test]
fn a_game_that_cannot_be_replayed_keeps_no_other_from_being_abandoned() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    (0..2).for_each(|_| _ = bot.player().send(CHALLENGE));
    bot.once();
    bot.sql()
        .execute("UPDATE games SET moves = '1 1' WHERE rowid = 1", [])
        .unwrap();
    pass_time(&bot, 31 * 86_400);
    bot.once();
    assert_eq!(
        bot.count("games WHERE rowid = 2 AND state = 'abandoned'"),
        1
    );
}

#[test]
fn stop_drops_the_mail_that_was_held_for_its_sender() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.set("limits.replies_per_sender_per_hour", 1);
    let mut player = bot.player();
    player.send(CHALLENGE);
    bot.once();
    player.answer();
    for text in ["2", "board", "stop"] {
        player.send(text);
        bot.once();
    }
    for _ in 0..2 {
        pass_time(&bot, 3_601);
        bot.once();
    }
    player.hears("no more mail");
    assert_eq!(player.inbox().len(), 3);
}

#[test]
fn junk_leaves_nothing_behind_but_a_stop() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    bot.player().send("Who is this?");
    bot.player().send("stop");
    bot.once();
    pass_time(&bot, 61 * 86_400);
    bot.once();
    assert_eq!(
        ["inbox", "outbox", "handled", "messages", "sent", "senders"].map(|table| bot.count(table)),
        [0, 0, 0, 0, 0, 1]
    );
}

#[test]
fn moves_in_the_spam_folder_count_when_it_is_watched() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let (mut player, mut spammer) = (bot.player(), bot.player());
    servers.append(&bot.address, "Junk", &player.write("", CHALLENGE));
    servers.append(&bot.address, "Junk", &spammer.write("", "Cheap watches"));
    bot.once();
    assert!(player.inbox().is_empty());
    bot.set("imap.spam_mailbox", "Junk").once();
    player.hears("Move: 5");
    assert!(spammer.inbox().is_empty());
}

#[test]
fn an_invitation_to_another_bot_leads_to_one_whole_game_and_then_to_silence() {
    let servers = Servers::built_in();
    let (mut one, mut two) = (Bot::new(&servers), Bot::new(&servers));
    one.run(&["challenge", &two.address]).expect(0, "queued");
    for bot in [&mut one, &mut two] {
        bot.start();
    }
    for bot in [&mut one, &mut two] {
        eventually("a draw", || {
            (bot.run(&["games", "--json"]).json()[0]["result"] == "draw").then_some(())
        });
    }
    one.stop();
    two.stop();
    let round = || {
        [&one, &two, &one].iter().for_each(|bot| drop(bot.once()));
        one.count("sent") + two.count("sent")
    };
    assert_eq!(round(), round());
    assert_eq!((one.count("games"), two.count("games")), (1, 1));
}

#[test]
fn a_shorter_time_until_the_reminder_applies_to_the_turn_in_hand() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut player = bot.player();
    for text in [CHALLENGE, "2"] {
        player.send(text);
        bot.once();
        player.answer();
    }
    pass_time(&bot, 2 * 86_400);
    bot.set("play.remind_after_days", 1).once();
    assert_eq!(player.inbox().len(), 3);
}
