//! Running it for a year: health, metrics, blocks, new settings, backups and the clock.

use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;

use crate::support::{Bot, Ran, Servers, eventually};

const OPENING: &str = "Let's play tic-tac-toe. I'll take 1.";
const YEAR: i64 = 365 * 86_400;

fn get(bot: &Bot, path: &str) -> String {
    let line = bot.await_log("serving /healthz");
    let (mut socket, mut response) = (
        TcpStream::connect(line.rsplit(' ').next().unwrap()).unwrap(),
        String::new(),
    );
    write!(socket, "GET {path} HTTP/1.1\r\nHost: here\r\n\r\n").unwrap();
    socket.read_to_string(&mut response).unwrap();
    response
}

fn metrics_after_a_game(servers: &Servers) -> String {
    let mut bot = Bot::new(servers);
    let mut player = bot.set("metrics.listen", "127.0.0.1:0").start().player();
    player.send(OPENING).answer();
    player.send("resign").answer();
    assert!(
        get(&bot, "/healthz").starts_with("HTTP/1.1 200")
            && get(&bot, "/").starts_with("HTTP/1.1 404")
    );
    get(&bot, "/metrics")
        .split_once("\r\n\r\n")
        .unwrap()
        .1
        .to_owned()
}

#[test]
fn the_metrics_count_mails_and_games_and_name_nobody() {
    let metrics = metrics_after_a_game(&Servers::built_in());
    let wanted = [
        "pbem_mails_total{outcome=\"started\"} 1",
        "pbem_games_total{kind=\"tic-tac-toe\",opponent=\"bot\",result=\"bot-won\"} 1",
        "pbem_turn_seconds_count 2",
        "pbem_search_seconds_count 2",
        "pbem_inbox_mails 0",
        "pbem_healthy 1",
    ];
    assert!(
        wanted.iter().all(|line| metrics.contains(line)) && !metrics.contains('@'),
        "{metrics}"
    );
}

#[test]
#[ignore = "needs promtool, which .ci/run installs"]
fn promtool_accepts_the_metrics_and_the_alerts_use_only_those() {
    let folder = tempfile::tempdir().unwrap();
    let metrics = metrics_after_a_game(&Servers::built_in());
    fs::write(folder.path().join("metrics"), &metrics).unwrap();
    let input = fs::File::open(folder.path().join("metrics")).unwrap();
    Ran::of(
        Command::new("promtool")
            .args(["check", "metrics"])
            .stdin(input),
    )
    .succeeds();
    let rules = concat!(env!("CARGO_MANIFEST_DIR"), "/alerts.yml");
    Ran::of(Command::new("promtool").args(["check", "rules", rules])).expect(0, "SUCCESS");
    let text = fs::read_to_string(rules).unwrap();
    for name in text
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| word.starts_with("pbem_"))
    {
        assert!(metrics.contains(&format!("# TYPE {name} ")), "{name}");
    }
}

#[test]
fn a_daemon_that_has_never_reached_its_server_is_not_healthy() {
    let (servers, mute) = (
        Servers::built_in(),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let mut bot = Bot::new(&servers);
    bot.set("metrics.listen", "127.0.0.1:0")
        .set("imap.port", mute.local_addr().unwrap().port())
        .start();
    bot.await_status(1, "imap: the server has not been reached yet");
    assert!(get(&bot, "/healthz").starts_with("HTTP/1.1 503"));
}

#[test]
fn a_block_holds_at_once_for_tags_and_domains_and_drops_waiting_mail() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    servers.fault("pat+1@example.net", "TO", 99, "450 4.2.0 Later");
    let mut pat = bot.start().player_at("pat+1@example.net");
    pat.send(OPENING);
    bot.await_status(0, "(1 held)");
    bot.run(&["block", "Pat@example.net"])
        .expect(0, "dropped: 1");
    bot.run(&["block", "*@example.com"])
        .expect(0, "@example.com is blocked");
    for address in ["pat+2@example.net", "kim@example.com"] {
        bot.player_at(address).send(OPENING);
        assert!(bot.await_log(address).contains("blocked"));
    }
    bot.run(&["unblock", "@example.com"]).expect(0, "no longer");
    bot.player_at("kim@example.com")
        .send(OPENING)
        .hears("Move: 5");
    bot.run(&["games", "--player", "KIM@example.com"])
        .expect(0, "kim@example.com");
    bot.run(&["games", "--player", "lee@example.com"])
        .expect(0, "has no games");
}

#[test]
fn sighup_reads_the_settings_again_and_keeps_the_old_if_the_new_are_wrong() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let file = bot.folder.path().join("elsewhere.toml");
    fs::write(&file, "").unwrap();
    bot.set("config", file.display())
        .start()
        .player()
        .send(OPENING)
        .hears("Level: hard");
    for (level, logged) in [("easy", "read again"), ("silly", "old settings are kept")] {
        fs::write(&file, format!("[play]\nlevel = '{level}'")).unwrap();
        bot.signal("HUP");
        bot.await_log(logged);
        bot.player().send(OPENING).hears("Level: easy");
    }
}

#[test]
fn restore_checks_the_copy_and_keeps_stops_blocks_erasures_and_what_was_handled() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut players = [(); 4].map(|()| bot.player());
    bot.start();
    players
        .iter_mut()
        .for_each(|player| _ = player.send(OPENING).answer());
    bot.set("password", "")
        .run(&["backup", "copy.db"])
        .expect(0, "copied");
    bot.set("password", "test")
        .run(&["backup", "copy.db"])
        .expect(1, "exists already");
    let [kept, stopped, blocked, forgotten] = &mut players;
    stopped.send("stop").answer();
    bot.run(&["block", &blocked.address]).succeeds();
    bot.run(&["forget", &forgotten.address]).succeeds();
    bot.run(&["restore", "copy.db"]).expect(1, "is using it");
    bot.stop();

    fs::write(bot.folder.path().join("junk.db"), "junk".repeat(999)).unwrap();
    bot.run(&["restore", "junk.db"]).expect(1, "damaged");
    bot.run(&["restore", "copy.db"])
        .expect(0, "is kept as")
        .expect(0, "carried over");
    for player in [&mut *kept, stopped, blocked] {
        player.send("2");
    }
    bot.once();
    assert_eq!(
        players.each_ref().map(|player| player.inbox().len()),
        [2, 2, 1, 1]
    );
    assert_eq!(bot.count("games"), 3);
}

#[test]
fn handled_mail_is_moved_to_the_archive() {
    let servers = Servers::any();
    let mut bot = Bot::new(&servers);
    let mut player = bot.set("imap.archive", "Handled").start().player();
    player.send(OPENING).answer();
    player.send("2").hears("Move: 3");
    let holds = |name: &str, count: u32| {
        let lines = servers
            .mailbox(&bot.address)
            .imap(&format!("STATUS {name} (MESSAGES)"));
        lines
            .iter()
            .any(|(line, _)| line.contains(&format!("(MESSAGES {count}")))
    };
    eventually("both are moved", || {
        (holds("INBOX", 0) && holds("Handled", 2)).then_some(())
    });
}

#[test]
fn people_who_have_not_written_for_long_are_forgotten() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut player = bot.start().player();
    player.send(OPENING).answer();
    player.send("resign").answer();
    bot.stop();
    let older =
        "UPDATE seats SET updated_at = updated_at - 864000; UPDATE messages SET at = at - 864000;
        UPDATE senders SET updated_at = updated_at - 864000";
    bot.sql().execute_batch(older).unwrap();
    for (days, games) in [(11, 1), (9, 0)] {
        bot.set("forget_after_days", days).once();
        assert_eq!(bot.count("games"), games);
    }
}

#[test]
fn a_clock_that_was_a_year_off_neither_mutes_the_bot_nor_ends_a_game() {
    let servers = Servers::built_in();
    for shift in [YEAR, -YEAR] {
        let mut bot = Bot::new(&servers);
        let mut player = bot.set("limits.replies_per_sender_per_hour", 2).player();
        player.send(OPENING);
        bot.once();
        let times = format!(
            "UPDATE clock SET at = at + {shift}; UPDATE sent SET at = at + {shift}; UPDATE games SET waiting_since = waiting_since + {shift}"
        );
        bot.sql().execute_batch(&times).unwrap();
        bot.once();
        assert_eq!(
            bot.count("games WHERE state = 'open' AND abs(waiting_since - unixepoch()) < 600"),
            1
        );
        assert_eq!(bot.count("sent WHERE at > unixepoch()"), 0);
    }
}

#[test]
fn the_daily_limit_is_logged_and_an_invitation_keeps_its_level() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut player = bot.set("limits.replies_per_day", 4).start().player();
    bot.run(&["challenge", &player.address, "chess easy"])
        .expect(0, "chess on easy");
    player.thread = vec![eventually("the invitation", || player.inbox().pop()).id];
    player.send("yes").hears("Level: easy");
    player.send("board").answer();
    bot.player().send(OPENING).answer();
    bot.await_log("`limits.replies_per_day`, is reached");
}
