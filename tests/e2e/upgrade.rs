//! A database written by a release opens, whole, in every later one.
//!
//! Each file in `tests/fixtures` is one that a release wrote, and is never changed.

use std::path::Path;

use crate::support::{Bot, Reply, Servers, eventually};

/// Format 1 has the first five.
const GAMES: [&str; 9] = [
    "tic-tac-toe",
    "gomoku",
    "nim",
    "dots and boxes 3x3",
    "chess",
    "connect four",
    "ghost",
    "battleship 5x5",
    "sprouts",
];

fn with_fixture<'a>(servers: &'a Servers, format: &str) -> Bot<'a> {
    let mut bot = Bot::new(servers);
    let fixture = format!(
        "{}/tests/fixtures/format-{format}.db",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::copy(fixture, bot.database()).unwrap();
    bot.set("play.remind_after_days", 36_000)
        .set("play.abandon_after_days", 36_500);
    bot
}

#[test]
fn format_1_opens_with_its_games_threads_outbox_and_stop() {
    let servers = Servers::built_in();
    let mut bot = with_fixture(&servers, "1");

    let games = bot.run(&["games", "--json"]).succeeds().json();
    let open = |open: bool| {
        games
            .as_array()
            .unwrap()
            .iter()
            .filter(move |game| (game["result"] == "open") == open)
    };
    assert_eq!((open(true).count(), open(false).count()), (6, 5));
    let format = || {
        bot.sql()
            .query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0))
            .unwrap()
    };
    bot.run(&["backup", "copy.db"]).succeeds();
    bot.run(&["status"]).expect(1, "6 open");
    assert_eq!(format(), 1, "a command that only looks has migrated it");
    bot.run(&["challenge", "stopped@example.org"])
        .expect(1, "has said stop");

    assert!(format() > 1 && bot.folder.path().join("pbem-bot.db.format-1").exists());

    // The waiting mail is far more than five days old by now, which `retry` forgives.
    bot.run(&["retry"]).expect(0, "again: 1");
    bot.start().await_status(0, "0 to send");
    assert!(
        bot.player_at("waiting@example.org").inbox()[0]
            .plain
            .contains("Move: 5")
    );
    bot.player_at("finished@example.org")
        .send("stats")
        .hears("- chess, hard: 0 won, 0 drawn, 1 lost");

    for game in open(true) {
        let mut player = bot.player_at(game["player"].as_str().unwrap());
        let thread = "SELECT id FROM messages WHERE game = (SELECT game FROM seats WHERE id = ?) AND echo IS NOT NULL";
        player.thread = vec![
            bot.sql()
                .query_row(thread, [game["id"].as_str()], |row| row.get(0))
                .unwrap(),
        ];
        player.send("board").hears(game["board"].as_str().unwrap());
        let mut position = pbem_bot::Game::new(game["game"].as_str().unwrap()).unwrap();
        game["moves"]
            .as_array()
            .unwrap()
            .iter()
            .for_each(|mv| position.play(mv.as_str().unwrap()).unwrap());
        // As a link in a mail of the old release writes it.
        let turn: i64 = bot
            .sql()
            .query_row(
                "SELECT turn FROM games WHERE id = (SELECT game FROM seats WHERE id = ?)",
                [game["id"].as_str()],
                |row| row.get(0),
            )
            .unwrap();
        player.thread.clear();
        let tap = format!(
            "Move: {}\nGame: {}\nTurn: {turn}",
            position.legal_moves()[0],
            game["id"].as_str().unwrap()
        );
        assert_eq!(player.send(&tap).answer().header("X-PBEM-Move"), "played");
    }
}

#[test]
fn format_2_opens_with_every_kind_of_game_ratings_and_two_people() {
    goes_on_with_games_of_two(&mut with_fixture(&Servers::built_in(), "2"));
}

#[test]
fn format_3_opens_with_those_and_a_tournament_and_a_table() {
    let servers = Servers::built_in();
    let mut bot = with_fixture(&servers, "3");
    // These have clocks of their own, which must not run out as the fixture grows old.
    let wind =
        "UPDATE games SET waiting_since = unixepoch(); UPDATE tables SET since = unixepoch();
        UPDATE messages SET tried_at = unixepoch() WHERE tried_at IS NOT NULL";
    bot.sql().execute_batch(wind).unwrap();
    goes_on_with_games_of_two(&mut bot);
    let table = reply(&bot, "entrant1@example.org", "standings").plain;
    assert!(table.contains("Standings:"), "{table}");
    let receipt = reply(&bot, "member2@example.org", "VOTE: YES");
    assert_eq!(receipt.header("X-PBEM-Phase"), "vote 301");
    assert_eq!(receipt.header("X-PBEM-Move"), "played");
}

/// Replies to the last mail that `address` was sent.
fn reply(bot: &Bot, address: &str, text: &str) -> Reply {
    let mut player = bot.player_at(address);
    let last = "SELECT id FROM messages WHERE player = ? AND echo IS NOT NULL ORDER BY at DESC, rowid DESC";
    let id = bot.sql().query_row(last, [address], |row| row.get(0));
    player.thread = vec![id.unwrap()];
    player.send(text).answer()
}

fn goes_on_with_games_of_two(bot: &mut Bot) {
    bot.run(&["challenge", "stopped@example.org"])
        .expect(1, "has said stop");
    bot.run(&["retry"]).expect(0, "again: 1");
    bot.start().await_status(0, "0 to send");
    assert!(
        bot.player_at("waiting@example.org").inbox()[0]
            .plain
            .contains("Move: 5")
    );
    bot.player_at("finished@example.org")
        .send("stats")
        .hears("Your rating at chess is");

    for number in 1..=GAMES.len() {
        let resigned = reply(bot, &format!("open{number}@example.org"), "resign");
        assert_eq!(resigned.header("X-PBEM-Result"), "bot-won");
    }
    assert_eq!(
        reply(bot, "guest@example.org", "Move: e4").header("X-PBEM-Move"),
        "played"
    );
    let host = bot.player_at("host@example.org");
    let turn = eventually("the host is told", || host.inbox().pop());
    assert_eq!(turn.header("Content-Language"), "de");
}

#[test]
fn format_2_opens_with_its_rated_game_offer_code_stop_and_spellings() {
    let servers = Servers::built_in();
    let mut bot = with_fixture(&servers, "2-people");
    // Read before the migration, as the players have them in their old mails.
    let old = |sql: &str| -> String { bot.sql().query_row(sql, [], |row| row.get(0)).unwrap() };
    let offer = old("SELECT id FROM messages WHERE question IS NOT NULL");
    let code = old("SELECT join_code FROM games WHERE state = 'invited'");
    bot.run(&["challenge", "stopped@example.org"])
        .expect(1, "has said stop");
    bot.start();

    for (address, rating) in [("winner@example.org", 1662), ("loser@example.net", 1338)] {
        bot.player_at(address)
            .send("stats")
            .hears(&format!("is {rating} (provisional)"));
    }

    let mut player = bot.player_at("accepts@example.net");
    player.thread = vec![offer];
    assert_eq!(player.send("yes").answer().header("X-PBEM-Result"), "draw");

    let joined = bot.player().send(&format!("Join: {code}")).answer();
    assert_eq!(joined.header("X-PBEM-Result"), "open");
    for (address, result) in [
        ("offers@example.org", "draw"),
        ("inviter@example.org", "open"),
    ] {
        let told = eventually(address, || bot.player_at(address).inbox().pop());
        assert_eq!(told.header("X-PBEM-Result"), result);
    }

    let bea = bot.run(&["player", "beaguest@gmail.com", "--json"]);
    let bea = bea.succeeds().json();
    let games = bea["games"].as_array().unwrap().iter();
    let mut spellings: Vec<&str> = games.map(|it| it["player"].as_str().unwrap()).collect();
    spellings.sort_unstable();
    assert_eq!(
        spellings,
        ["bea.guest@gmail.com", "beaguest+games@googlemail.com"]
    );
}

/// Three people, whose addresses begin with `name`, gather and start.
fn gather(bot: &Bot, name: &str, call: &str) {
    let mut players = [1, 2, 3].map(|number| bot.player_at(&format!("{name}{number}@example.org")));
    let call = players[0].send(call).answer().plain;
    let code = call.lines().find(|line| line.starts_with("Join:")).unwrap();
    for player in &mut players[1..] {
        player.send(code).answer();
        player.send(code).answer();
    }
    players[0].send("start").answer();
    eventually("all is sent", || (bot.count("outbox") == 0).then_some(()));
}

#[test]
#[ignore = "writes target/tmp/fixture.db, for the release of a new format"]
fn write_a_fixture() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.start();
    for (name, number) in GAMES.into_iter().zip(1..) {
        if number <= 5 {
            bot.player_at("finished@example.org").play(name, 2);
        }
        bot.player_at(&format!("open{number}@example.org"))
            .send(&format!("Let's play {name}"))
            .answer();
    }
    let mut host = bot.player_at("host@example.org");
    let invited = host.send("Let's play chess against a friend").answer();
    host.send("language de").answer();
    let code = invited.plain.lines().find(|line| line.starts_with("Join:"));
    bot.player_at("guest@example.org")
        .send(code.unwrap())
        .answer();
    gather(
        &bot,
        "entrant",
        "Let's hold a chess tournament\nClock: 30 days",
    );
    gather(&bot, "member", "Let's play nomic\nClock: 30 days");
    reply(&bot, "member1@example.org", "Repeal 203");
    let is_voting = || bot.run(&["groups", "--json"]).json()[0]["phase"] == "vote 301";
    eventually("the vote opens", || is_voting().then_some(()));
    bot.player_at("stopped@example.org").send("stop").answer();
    eventually("all is sent", || (bot.count("outbox") == 0).then_some(()));
    servers.fault(&bot.address, "RCPT", 100, "450 4.2.0 Later");
    bot.player_at("waiting@example.org")
        .send("Let's play tic-tac-toe. I take 1.");
    bot.await_status(0, "1 to send (1 held)");
    bot.stop();
    std::fs::copy(
        bot.database(),
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("fixture.db"),
    )
    .unwrap();
}
