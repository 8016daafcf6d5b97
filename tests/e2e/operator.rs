//! What the operator does to games, people and the database file.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};

use serde_json::Value;

use crate::support::{Bot, Player, Servers, eventually};

const OPENING: &str = "Let's play tic-tac-toe. I'll take 1.";
const DAY: i64 = 86_400;

/// Sends a reply to the player's newest mail, and has the bot deal with it.
fn reply(bot: &Bot, player: &mut Player, text: &str) {
    player.thread = Vec::from_iter(player.inbox().pop().map(|mail| mail.id));
    player.send(text);
    bot.once();
}

fn newest(player: &Player) -> String {
    player.inbox().pop().unwrap().plain
}

/// Tic-tac-toe between two people, in which `first` begins.
fn play<'a>(bot: &Bot, first: &mut Player<'a>, second: &mut Player<'a>, moves: &[u32]) {
    reply(bot, second, "Let's play tic-tac-toe against a friend");
    let invitation = newest(second);
    let code = invitation.lines().find(|line| line.starts_with("Join:"));
    reply(bot, first, code.unwrap());
    let players = [first, second];
    for (index, cell) in moves.iter().enumerate() {
        reply(bot, players[index % 2], &format!("Move: {cell}"));
    }
}

fn record(bot: &Bot, address: &str) -> Value {
    bot.run(&["player", address, "--json"]).succeeds().json()
}

fn public_id(bot: &Bot, player: &Player) -> String {
    let game = &record(bot, &player.address)["games"][0];
    game["public_id"].as_str().unwrap().to_owned()
}

#[test]
fn annul_takes_the_ratings_back_and_tells_both_players() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let (mut winner, mut loser) = (bot.player(), bot.player());
    play(&bot, &mut winner, &mut loser, &[1, 4, 2, 5, 3]);
    assert_eq!(record(&bot, &winner.address)["ratings"][0]["rating"], 1662);

    let id = public_id(&bot, &winner);
    bot.run(&["annul", &id]).expect(0, "is taken back");
    bot.once();
    for player in [&winner, &loser] {
        let record = record(&bot, &player.address);
        assert_eq!(record["ratings"], Value::Array(Vec::new()));
        assert_eq!(record["games"][0]["result"], "abandoned");
        assert!(newest(player).contains("annulled this game"));
    }
    bot.run(&["annul", &id]).expect(1, "annulled already");
    bot.run(&["annul", "a2aaaa"]).expect(1, "there is no game");
}

#[test]
fn extend_puts_off_the_deadline_of_one_game_or_of_all() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let mut players = [bot.player(), bot.player()];
    for player in &mut players {
        reply(&bot, player, OPENING);
    }
    let ids = players.each_ref().map(|player| public_id(&bot, player));
    let days_put_off = || {
        ids.each_ref().map(|id| {
            let sql = "SELECT waiting_since - created_at FROM games WHERE id = ?";
            let seconds = bot.sql().query_row(sql, [id], |row| row.get::<_, i64>(0));
            seconds.unwrap() / DAY
        })
    };
    bot.run(&["extend", "3", &ids[0]]).expect(0, "3 days: 1");
    assert_eq!(days_put_off(), [3, 0]);
    bot.run(&["extend", "7"]).expect(0, "7 days: 2");
    assert_eq!(days_put_off(), [10, 7]);
    bot.run(&["extend", "0"]).expect(2, "above 0");
}

#[test]
fn player_shows_a_person_under_any_spelling_and_can_drop_their_name() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let mut pat = bot.player_at("pat@example.net");
    for text in [OPENING, "name Pat", "stop"] {
        reply(&bot, &mut pat, text);
    }
    let shown = record(&bot, "Pat+games@example.net");
    assert_eq!(shown["name"], "Pat");
    assert_eq!(shown["stopped"], true);
    assert_eq!(shown["blocked"], false);
    assert_eq!(shown["games"][0]["game"], "tic-tac-toe");
    assert_eq!(shown["decisions"].as_array().unwrap().len(), 3);
    bot.run(&["player", &pat.address, "--drop-name"])
        .expect(0, "none chosen");
}

#[test]
fn a_notice_is_in_every_mail_until_it_is_removed() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let (mut player, notice) = (bot.player(), "The bot is down on Sunday.");
    bot.once();
    bot.run(&["notice", notice]).succeeds();
    reply(&bot, &mut player, OPENING);
    assert!(newest(&player).contains(notice));
    bot.run(&["notice"]).succeeds();
    reply(&bot, &mut player, "2");
    assert!(newest(&player).contains("Move: 3") && !newest(&player).contains(notice));
}

#[test]
fn only_commands_that_may_come_first_make_a_database() {
    let servers = Servers::built_in();
    let (bot, pat) = (Bot::new(&servers), "pat@example.net");
    let need_one: [&[&str]; 10] = [
        &["status"],
        &["games"],
        &["retry"],
        &["player", pat],
        &["annul", "a2aaaa"],
        &["extend", "1"],
        &["notice", "Hello"],
        &["unblock", pat],
        &["forget", pat],
        &["backup", "copy.db"],
    ];
    for arguments in need_one {
        bot.run(arguments)
            .expect(1, "there is no database at")
            .expect(1, "pbem-bot.db");
        assert!(!bot.database().exists(), "{arguments:?}");
    }
    for command in ["block", "challenge"] {
        let bot = Bot::new(&servers);
        bot.run(&[command, pat]).expect(0, "a new one was made");
        assert!(bot.database().exists());
    }
}

#[test]
fn restore_tells_the_players_of_a_game_that_went_back_and_keeps_the_owner() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let [mut first, mut second, mut idle] = [(); 3].map(|()| bot.player());
    play(&bot, &mut first, &mut second, &[1, 4]);
    reply(&bot, &mut idle, OPENING);
    bot.run(&["backup", "copy.db"]).succeeds();
    reply(&bot, &mut first, "Move: 2");

    let owner = || {
        let file = bot.database().metadata().unwrap();
        (file.uid(), file.gid())
    };
    // Only root can give a file away.
    if owner().0 == 0 {
        chown(bot.database(), Some(10_001), Some(10_001)).unwrap();
    }
    let before = owner();
    bot.run(&["restore", "copy.db"]).succeeds();
    assert_eq!(owner(), before);

    bot.once();
    for player in [&first, &second] {
        assert!(newest(player).contains("restored from a backup"));
    }
    assert_eq!(idle.inbox().len(), 1);
    reply(&bot, &mut first, "Move: 9");
    assert_eq!(bot.count("games WHERE moves = '1 4 9'"), 1);
}

/// The finished mails in a database, which it keeps compressed.
fn letters_in(file: &std::path::Path) -> rusqlite::Result<Vec<u8>> {
    let database =
        rusqlite::Connection::open_with_flags(file, rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let mut query = database.prepare("SELECT raw FROM letters")?;
    let rows = query.query_map([], |row| row.get::<_, Vec<u8>>(0))?;
    Ok(rows
        .flat_map(|raw| miniz_oxide::inflate::decompress_to_vec(&raw.unwrap()).unwrap())
        .collect())
}

#[test]
fn forget_leaves_no_spelling_and_no_words_in_any_file_of_the_bot() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let (mut bea, mut friend) = (bot.player_at("Bea.Guest@gmail.com"), bot.player());
    play(&bot, &mut bea, &mut friend, &[1, 4]);
    reply(&bot, &mut bea, "Move: 2\n\nGreetings from Zanzibar");
    let mut tagged = bot.player_at("beaguest+games@googlemail.com");
    reply(&bot, &mut tagged, OPENING);
    // It leaves the database that it replaces as a copy of the bot's own.
    bot.run(&["backup", "copy.db"]).succeeds();
    bot.run(&["restore", "copy.db"]).expect(0, "is kept as");
    fs::remove_file(bot.folder.path().join("copy.db")).unwrap();

    let folder = bot.folder.path().to_owned();
    let traces = || {
        let files = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path());
        let bytes = files.flat_map(|file| {
            [
                fs::read(&file).unwrap_or_default(),
                letters_in(&file).unwrap_or_default(),
            ]
            .concat()
        });
        let text = String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).to_lowercase();
        ["bea.guest", "beaguest", "zanzibar"].map(|trace| text.contains(trace))
    };
    assert_eq!(traces(), [true; 3]);
    bot.start().await_status(0, "0 to send");
    bot.run(&["forget", "b.eaguest@gmail.com"])
        .expect(0, "games erased: 2");
    eventually("no trace is left", || {
        (traces() == [false; 3]).then_some(())
    });
    assert_eq!(
        record(&bot, &friend.address)["games"][0]["result"],
        "second-won"
    );
}

#[test]
fn the_daemon_exits_when_its_database_is_moved_away() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.start().player().send(OPENING).answer();
    fs::rename(bot.database(), bot.folder.path().join("elsewhere.db")).unwrap();
    let daemon = bot.daemon.as_mut().unwrap();
    let status = eventually("the daemon ends", || daemon.try_wait().unwrap());
    assert_eq!(status.code(), Some(1));
    assert!(bot.log().contains("has been moved"));
    assert!(!bot.database().exists());
}
