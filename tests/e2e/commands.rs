//! The operator's commands, beside a running daemon.

use std::fs;

use crate::support::{Bot, Ran, Servers, command, eventually};

const OPENING: &str = "Let's play tic-tac-toe. I'll take 1.";

#[test]
fn check_names_the_setting_and_the_cure() {
    let servers = Servers::built_in();
    let check = |key: &str, value: &str| Bot::new(&servers).set(key, value).run(&["check"]);
    check("name", "Bot").expect(0, "ok    imap");
    check("password", "wrong").expect(1, "app password");
    check("imap.mailbox", "Games").expect(1, "`imap.mailbox`");
    check("smtp.security", "tls").expect(1, "`smtp.port` and `smtp.security`");
    check("smtp.port", &servers.imap.to_string()).expect(1, "no SMTP greeting");
    check("database", "missing/folder.db").expect(1, "Check `database`");
    check("imap.security", "maybe").expect(
        2,
        "PBEM_IMAP__SECURITY: `imap.security`: write tls, starttls or none",
    );
    check("address", "").expect(2, "address = \"bot@example.org\"");
}

#[test]
fn status_follows_the_daemon_and_its_logins() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.run(&["status"]).expect(1, "no daemon");
    assert!(!bot.database().exists());
    servers.fault(&bot.address, "SMTP-LOGIN", 100, "535 5.7.8 No");
    bot.start().await_status(1, "the login was refused");
    servers.fault(&bot.address, "SMTP-LOGIN", 0, "cut");
    bot.await_status(0, "Healthy");
    bot.player().send(OPENING).answer();
    assert_eq!(
        bot.run(&["status", "--json"]).succeeds().json()["counts"]["open_games"],
        1
    );

    servers.fault(&bot.address, "FETCH", 1_000, "cut");
    bot.player().send(OPENING);
    bot.await_status(0, "warning: imap");
    bot.sql()
        .execute("UPDATE troubles SET since = since - 3600", [])
        .unwrap();
    bot.run(&["status"]).expect(1, "problem: imap");
}

#[test]
fn a_failure_shows_though_the_output_is_closed_or_the_log_level_is_misspelt() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    for name in ["status", "check"] {
        let (_, closed) = std::io::pipe().unwrap();
        Ran::of(bot.set("password", "wrong").command(&[name]).stdout(closed))
            .expect(1, "pbem-bot: ");
    }
    Ran::of(
        bot.set("address", "")
            .command(&["run", "--log-format=json"])
            .env("RUST_LOG", "verbose"),
    )
    .expect(2, "`address` is not set");
}

#[test]
fn status_and_check_fail_while_the_database_cannot_be_written() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.start().player().send(OPENING).answer();
    let other_program = bot.sql();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    for name in ["status", "check"] {
        bot.run(&[name]).expect(1, "locked by another program");
    }
    drop(other_program);
    bot.await_status(0, "Healthy");
}

#[test]
fn names_that_are_special_to_sqlite_are_plain_files() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.set("database", ":memory:").player().send(OPENING);
    bot.once();
    bot.run(&["backup", "file:copy.db"]).expect(0, "copied");
    bot.set("database", "file:copy.db")
        .run(&["games"])
        .expect(0, "tic-tac-toe");
}

#[test]
fn games_are_listed_and_replayed_and_logs_can_be_json() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut player = bot.set("log_format", "json").start().player();
    let id = player
        .send(OPENING)
        .answer()
        .header("X-PBEM-Game")
        .to_owned();
    bot.run(&["games"]).expect(0, &player.address);
    bot.run(&["games", &id])
        .expect(0, "2. O (bot): 5\n   X 2 3\n   4 O 6");
    bot.run(&["games", "nosuch"]).expect(1, "there is no game");
    assert_eq!(
        bot.run(&["games", "--json"]).json()[0]["moves"],
        serde_json::json!(["1", "5"])
    );
    let public_id = bot.run(&["games", "--json"]).json()[0]["public_id"].clone();
    bot.stop();
    assert!(!bot.log().contains(&id));
    let lines: Vec<serde_json::Value> = bot
        .log()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(
        lines
            .iter()
            .any(|line| line["game"] == public_id && line["from"] == *player.address),
        "{lines:?}"
    );
}

#[test]
fn forget_erases_the_address_from_the_bytes_but_keeps_a_stop() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let (mut player, mut other) = (bot.start().player(), bot.player());
    other.send(OPENING).answer();
    player.send(OPENING).answer();
    player.send("resign").answer();
    player.send("stop").hears("no more mail");
    bot.await_status(0, "0 to send");
    bot.run(&["forget", &player.address.to_uppercase()])
        .expect(0, "games erased: 1");
    for file in fs::read_dir(&bot.folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("log"))
    {
        assert!(
            !String::from_utf8_lossy(&fs::read(&file).unwrap()).contains(&player.address),
            "{}",
            file.display()
        );
    }
    bot.run(&["challenge", &player.address])
        .expect(1, "has said stop");
    other.send("2").hears("Move: 3");
}

#[test]
fn an_invitation_is_sent_and_a_plain_yes_starts_that_game() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut player = bot.start().player();
    bot.run(&["challenge", &player.address, "backgammon"])
        .expect(2, "no game called");
    bot.run(&["challenge", &player.address, "nim 1,2 normal"])
        .expect(0, "queued");
    let invitation = eventually("the invitation", || player.inbox().pop());
    assert_eq!(invitation.header("Auto-Submitted"), "auto-generated");
    player.thread.push(invitation.id);
    player.send("Sure!").hears("Move: Pile B: remove 1");
}

#[test]
fn explain_shows_each_step_and_changes_nothing() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let mut player = bot.player();
    player.send(OPENING);
    bot.once();
    player.answer();
    let mail = player.write("", "I'll take 2\n\n> Move: 5");
    let saved = [
        mail.clone(),
        format!("\u{FEFF}{mail}"),
        format!(
            "From pat Tue Mar 3 09:00:00 2026\n{}",
            mail.replace('\r', "")
        ),
    ];
    for file in saved {
        fs::write(bot.folder.path().join("saved.eml"), file).unwrap();
        bot.run(&["explain", "saved.eml"])
            .expect(0, "+ | I'll take 2")
            .expect(0, "quote | Move: 5")
            .expect(0, "Decision: played");
        Ran::of(
            command()
                .args(["explain", "saved.eml"])
                .current_dir(&bot.folder),
        )
        .expect(0, "take[verb capture] 2[number]\nAct talk: ");
    }
    assert_eq!(
        (bot.count("games WHERE moves = '1 5'"), bot.count("outbox")),
        (1, 0)
    );
}

#[test]
fn help_has_examples_and_shells_get_completions() {
    Ran::of(command().arg("--help")).expect(0, "Examples:");
    Ran::of(command().args(["completions", "bash"])).expect(0, "--think-ms");
}
