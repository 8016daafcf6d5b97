//! Turn time, backlog, and how they grow with stored games. Run it with `cargo bench --bench mail`,
//! and through `.ci/with-mail-servers` for Dovecot and Postfix.

#[allow(
    dead_code,
    unused_imports,
    reason = "the benchmark needs only part of what the tests do"
)]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use support::{Bot, Servers, eventually};

const TURNS: usize = 200;

fn megabytes(bot: &Bot, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!(
        "/proc/{}/status",
        bot.daemon.as_ref().unwrap().id()
    ))
    .unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix(field)?
            .trim_end_matches("kB")
            .trim()
            .parse()
            .ok()
    });
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

/// From a move's arrival in the bot's mailbox to the answer's in the player's, with both in IDLE.
fn turns(servers: &Servers, stored_games: u32) {
    let mut bot = Bot::new(servers);
    bot.once();
    let fill =
        "WITH RECURSIVE n(i) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)";
    let rows = [
        "games (id, variant, moves, level, state, turn, version, waiting_since, may_remind, created_at, updated_at)
            SELECT 'g' || i, 'tic-tac-toe', '1 5', 'hard', 'open', 1, 1, unixepoch(), 1, unixepoch(), unixepoch()",
        "seats (game, side, id, player, address, has_answered, is_open, updated_at)
            SELECT 'g' || i, 0, 'g' || i, i, i, 1, 1, unixepoch()",
        "messages (serial, id, player, game, shown, invited, subject, echo, at)
            SELECT i, hex(randomblob(12)), i, 'g' || i, '', NULL, '', '', unixepoch()",
        "handled SELECT randomblob(16), unixepoch()",
    ];
    rows.iter().for_each(|rows| {
        _ = bot
            .sql()
            .execute(&format!("{fill} INSERT INTO {rows} FROM n"), [stored_games])
            .unwrap()
    });
    bot.start();

    let mut delivery = servers.mailbox(&bot.address);
    let turn = |_| {
        let mut player = bot.player();
        player.send("Let's play tic-tac-toe. I'll take 1.").answer();
        let (mail, mut inbox) = (player.write("", "2"), servers.mailbox(&player.address));
        inbox.say("t IDLE");
        inbox.line();
        std::thread::sleep(Duration::from_millis(10));
        let start = Instant::now();
        delivery.imap(&format!("APPEND INBOX {{{}+}}\r\n{mail}", mail.len()));
        while !inbox.line().contains("EXISTS") {}
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..TURNS).map(turn).collect();
    times.sort_by(f64::total_cmp);
    let (median, slow, idle) = (
        times[TURNS / 2],
        times[TURNS * 99 / 100 - 1],
        megabytes(&bot, "VmRSS:"),
    );
    println!(
        "turn among {stored_games:6} games: p50 {median:.1} ms, p99 {slow:.1} ms, {idle:.1} MB idle"
    );
}

/// From a cold start until the server has accepted every answer.
fn backlog(servers: &Servers, count: i64) {
    let mut bot = Bot::new(servers);
    bot.once();
    let mut delivery = servers.mailbox(&bot.address);
    for _ in 0..count {
        let mail = bot
            .player()
            .write("", "Want to play tic-tac-toe? You can be X or O.");
        delivery.imap(&format!("APPEND INBOX {{{}+}}\r\n{mail}", mail.len()));
    }
    let (start, database) = (Instant::now(), bot.sql());
    bot.start();
    let sent = || {
        database
            .query_row("SELECT coalesce(max(id), 0) FROM sent", [], |row| {
                row.get::<_, i64>(0)
            })
            .unwrap()
    };
    eventually("the backlog is answered", || {
        (sent() >= count).then_some(())
    });
    println!(
        "backlog of {count:5}: {:.0} answers/s, {:.1} MB at most",
        count as f64 / start.elapsed().as_secs_f64(),
        megabytes(&bot, "VmHWM:")
    );
}

fn main() {
    let servers = Servers::any();
    // Dovecot holds IDLE news back for half a second, which would drown the bot's part of a turn.
    if servers.real.is_none() {
        [0, 100_000]
            .into_iter()
            .for_each(|games| turns(&servers, games));
    }
    [1_000, 10_000]
        .into_iter()
        .for_each(|count| backlog(&servers, count));
}
