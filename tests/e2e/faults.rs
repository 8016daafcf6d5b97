//! Nothing is lost and nothing happens twice, whatever fails.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::time::Duration;

use crate::support::{Bot, Player, Ran, Servers, eventually};

const OPENING: &str = "Let's play tic-tac-toe. I'll take 1.";

/// Each mail has one answer, and a repeat of it has the same bytes.
fn audit(player: &Player) {
    let mut answers = BTreeMap::<_, BTreeSet<_>>::new();
    for reply in player.inbox() {
        answers.entry(reply.parent).or_default().insert(reply.raw);
    }
    assert!(
        answers.values().all(|versions| versions.len() == 1),
        "{answers:#?}"
    );
}

/// A challenge that was in hand at so many deaths of the daemon.
fn leave_in_inbox(bot: &Bot, player: &mut Player, deaths: u32) {
    let leftover = "INSERT INTO inbox (sender, too_large, from_spam, received_at, attempts, raw)
        VALUES (?, 0, 0, unixepoch(), ?, ?)";
    bot.sql()
        .execute(
            leftover,
            (
                player.address.clone(),
                deaths,
                player.write("", OPENING).into_bytes(),
            ),
        )
        .unwrap();
}

#[test]
fn games_survive_kills_at_seeded_moments() {
    let servers = Servers::built_in();
    let (mut bot, mut rng) = (Bot::new(&servers), fastrand::Rng::with_seed(7));
    let players: Vec<Player> = (0..6).map(|_| bot.player()).collect();
    bot.once();
    std::thread::scope(|scope| {
        let play = |(mut player, seed): (Player<'_>, u64)| {
            (0..5).for_each(|game| drop(player.play("tic-tac-toe", seed * 10 + game)));
            audit(&player);
        };
        let games: Vec<_> = players
            .into_iter()
            .zip(0..)
            .map(|player| scope.spawn(move || play(player)))
            .collect();
        let is_over = || games.iter().all(|game| game.is_finished());
        for life in 0.. {
            let handled = bot.count("handled");
            bot.start();
            // Half of the kills wait for a first answer, so that they fall amid the work on a slow machine too.
            if life % 2 == 1 {
                eventually("an answer", || {
                    (is_over() || bot.count("handled") > handled).then_some(())
                });
            }
            std::thread::sleep(Duration::from_micros(rng.u64(..30_000)));
            bot.kill();
            if is_over() {
                break;
            }
        }
    });
    assert_eq!(
        (
            bot.count("games"),
            bot.count("pragma_integrity_check WHERE integrity_check = 'ok'")
        ),
        (30, 1)
    );
}

#[test]
fn a_game_goes_on_through_each_fault_of_a_server() {
    let faults = [
        ("BODY", "cut"),
        ("BODY", "NO Try later"),
        ("BODY", "OK Nothing here"),
        ("FETCH", "cut"),
        ("STORE", "cut"),
        ("IDLE", "cut"),
        ("MAIL", "cut"),
        ("MAIL", "421 4.3.2 Closing"),
        ("RCPT", "450 4.2.0 Later"),
        ("DOT", "451 4.3.0 Later"),
        ("QUEUED", "cut"),
        ("FETCH", "stall"),
        ("MAIL", "stall"),
    ];
    let servers = Servers::built_in();
    let play = |point: &str, action: &str| {
        let mut bot = Bot::new(&servers);
        let mut player = bot.start().player();
        player.send(OPENING).hears("Move: 5");
        servers.fault(&bot.address, point, 1, action);
        player.send("2").hears("Move: 3");
        player.send("4").hears("I win");
        eventually("the fault happens", || {
            (servers.left(&bot.address, point) == 0).then_some(())
        });
        bot.stop();
        audit(&player);
        assert_eq!(
            player.inbox().len(),
            if point == "QUEUED" { 4 } else { 3 },
            "{point} {action}"
        );
    };
    std::thread::scope(|scope| {
        faults
            .into_iter()
            .for_each(|(point, action)| drop(scope.spawn(move || play(point, action))))
    });
}

#[test]
fn a_quota_or_a_refused_login_holds_mail_and_a_refused_recipient_does_not() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let mut player = bot.player();
    player.send(OPENING);
    // Microsoft's reply lines can be longer than SMTP allows.
    servers.fault(
        &bot.address,
        "DOT",
        1,
        &format!(
            "550 5.4.5 Daily sending quota exceeded {}",
            "x".repeat(2_000)
        ),
    );
    bot.once().expect(0, "holding our mail back");
    servers.fault(&bot.address, "SMTP-LOGIN", 1, "535 5.7.8 No");
    bot.run(&["run", "--once"]).expect(1, "app password");
    assert!(player.inbox().is_empty());

    bot.player_at("gone@example.org").send(OPENING);
    bot.player_at("busy@example.org").send(OPENING);
    bot.once();
    player.hears("Move: 5");
    bot.run(&["status"])
        .expect(1, "1 to send (1 held), 1 set aside");
    bot.sql()
        .execute("UPDATE outbox SET queued_at = queued_at - 6 * 86400", [])
        .unwrap();
    bot.once();
    bot.run(&["status"])
        .expect(1, "busy@example.org: not sent within five days: 450");
}

#[test]
fn each_mail_of_a_backlog_reaches_its_own_reader_amid_refusals_and_a_cut() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.once();
    let mut players: Vec<Player> = (0..40).map(|_| bot.player()).collect();
    for (number, player) in players.iter_mut().enumerate() {
        player.send(OPENING);
        if number % 8 == 3 {
            bot.player_at("gone@example.org").send(OPENING);
        }
    }
    servers.fault(&bot.address, "DOT", 2, "451 4.3.0 Later");
    servers.fault(&bot.address, "MAIL", 1, "cut");
    bot.start();
    players.iter_mut().for_each(|it| _ = it.hears("Move: 5"));
    bot.stop();
    assert!(players.iter().all(|it| it.inbox().len() == 1));
}

#[test]
fn a_rebuilt_mailbox_and_duplicates_get_no_second_answer() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let (mut old, mut player) = (bot.player(), bot.player());
    servers.append(
        &bot.address,
        "INBOX \"01-Jan-2020 00:00:00 +0000\"",
        &old.write("", OPENING),
    );
    bot.once();
    bot.start();
    player.send(OPENING).hears("Move: 5");
    servers.append(&bot.address, "INBOX", &player.last.1);
    servers.control(&format!("XREBUILD {}", bot.address));
    player.send("2").hears("Move: 3");
    bot.stop();
    bot.once();
    assert!(bot.log().contains("has been rebuilt"));
    assert_eq!((old.inbox().len(), player.inbox().len()), (0, 2));
}

#[test]
fn a_full_disk_or_a_lock_loses_nothing() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.once();
    let mut player = bot.player();
    player.send(
        &format!("{OPENING}\n\n{}", "Filler.\n".repeat(20_000)).replace("Filler.", "> Filler."),
    );

    let unlimited = bot.command(&[]);
    let mut limited = Command::new("sh");
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$0\" run --once"])
        .arg(unlimited.get_program());
    limited
        .envs(
            unlimited
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        )
        .current_dir(&bot.folder);
    Ran::of(&mut limited).expect(1, "is the disk full?");
    bot.start();
    player.hears("Move: 5");

    let other = bot.sql();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    player.send("2");
    eventually("the lock is reported", || {
        bot.log()
            .contains("locked by another program")
            .then_some(())
    });
    drop(other);
    player.hears("Move: 3");
    assert_eq!(player.inbox().len(), 2);
}

#[test]
fn a_damaged_foreign_or_newer_database_is_left_as_it_was() {
    let servers = Servers::built_in();
    let scribble = |bot: &Bot| {
        let mut bytes = std::fs::read(bot.database()).unwrap();
        bytes[8_192..20_000].fill(0xAB);
        std::fs::write(bot.database(), bytes).unwrap();
    };
    let harms = [
        (scribble as fn(&Bot), "is damaged"),
        (
            |bot| std::fs::write(bot.database(), "not a database, just some text").unwrap(),
            "is damaged",
        ),
        (
            |bot| {
                bot.sql()
                    .execute_batch("PRAGMA application_id = 1")
                    .unwrap()
            },
            "another program",
        ),
        (
            |bot| bot.sql().execute_batch("PRAGMA user_version = 99").unwrap(),
            "a newer pbem-bot",
        ),
    ];
    for (harm, words) in harms {
        let bot = Bot::new(&servers);
        bot.once();
        harm(&bot);
        let before = std::fs::read(bot.database()).unwrap();
        bot.run(&["run", "--once"]).expect(1, words);
        assert!(before == std::fs::read(bot.database()).unwrap(), "{words}");
    }
}

#[test]
fn mail_that_cannot_be_handled_is_set_aside_until_retry() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let (mut player, mut deadly, mut other) = (bot.player(), bot.player(), bot.player());
    player.send(OPENING);
    bot.once();
    player.answer();
    bot.sql()
        .execute("UPDATE games SET offers = 'junk'", [])
        .unwrap();
    leave_in_inbox(&bot, &mut deadly, 10);
    player.send("2");
    bot.start();
    other.send(OPENING).hears("Move: 5");
    bot.await_status(0, "`offers` holds");
    bot.await_status(0, "the daemon died 10 times");

    bot.sql()
        .execute("UPDATE games SET offers = '[]'", [])
        .unwrap();
    bot.run(&["retry"]).expect(0, "again: 2");
    player.hears("Move: 3");
    deadly.hears("Move: 5");
}

#[test]
fn other_mail_goes_ahead_of_a_suspect_which_is_then_answered_too() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let (mut suspect, mut other) = (bot.player(), bot.player());
    bot.once();
    leave_in_inbox(&bot, &mut suspect, 9);
    leave_in_inbox(&bot, &mut other, 0);
    bot.start();
    other.hears("Move: 5");
    suspect.hears("Move: 5");
    assert_eq!(
        bot.count(&format!(
            "games JOIN seats ON game = games.id WHERE games.rowid = 1 AND player = '{}'",
            other.address
        )),
        1
    );
}

#[test]
fn long_searches_hold_up_neither_other_players_nor_shutdown() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut thinkers: Vec<Player> = (0..40).map(|_| bot.player()).collect();
    for player in &mut thinkers {
        player.send("Let's play gomoku. I take h8.");
    }
    // Each of these searches would outlast the test.
    bot.set("play.think_ms", 600_000).start();
    bot.player().play("tic-tac-toe", 3);
    bot.run(&["run", "--once"])
        .expect(1, "another `pbem-bot run`");
    bot.stop();
    assert!(thinkers.iter().all(|player| player.inbox().is_empty()));
    bot.set("play.think_ms", 1).once();
    thinkers
        .iter_mut()
        .for_each(|player| drop(player.hears("You played h8")));
}

#[test]
fn a_mail_that_the_server_will_not_hand_over_is_passed_in_the_end() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let (mut unlucky, mut other) = (bot.player(), bot.player());
    unlucky.send(OPENING);
    other.send(OPENING);
    servers.fault(&bot.address, "BODY", 9, "NO Cannot read it");
    bot.start();
    other.hears("Move: 5");
    bot.await_status(0, "does not hand it over");
}
