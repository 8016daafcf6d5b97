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

use pbem_bot::Game;
use support::{Bot, Player, Servers, eventually};

const TURNS: usize = 200;
const PHASES: usize = 10;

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
        "games (id, variant, moves, level, state, turn, version, waiting_since, allowed, created_at, updated_at)
            SELECT 'g' || i, 'tic-tac-toe', '1 5', 'hard', 'open', 1, 1, unixepoch(), 2592000, unixepoch(), unixepoch()",
        "seats (game, side, id, player, address, has_answered, is_open, updated_at)
            SELECT 'g' || i, 0, 'g' || i, i, i, 1, 1, unixepoch()",
        "messages (serial, id, player, game, shown, invited, subject, echo, at)
            SELECT i, hex(randomblob(12)), i, 'g' || i, '', NULL, '', '', unixepoch()",
        "handled (key, at) SELECT randomblob(16), unixepoch()",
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

/// From the arrival of `start` until every game is saved, and then a move in each of the organiser's games.
fn tournament(servers: &Servers, size: usize) {
    let mut bot = Bot::new(servers);
    bot.start();
    let mut players: Vec<_> = (0..size).map(|_| bot.player()).collect();
    let call = players[0]
        .send("Let's hold a chess tournament\nRounds: 1")
        .answer();
    let code = call
        .plain
        .lines()
        .find(|line| line.starts_with("Join: "))
        .unwrap();
    for player in &mut players[1..] {
        player.send(code).answer();
        player.send(code).answer();
    }
    let (mut delivery, database) = (servers.mailbox(&bot.address), bot.sql());
    let mut time = |mail: String, done: String| {
        let start = Instant::now();
        delivery.imap(&format!("APPEND INBOX {{{}+}}\r\n{mail}", mail.len()));
        while database.query_row(&done, [], |row| row.get(0)) != Ok(true) {
            assert!(start.elapsed() < Duration::from_mins(1));
            std::thread::sleep(Duration::from_micros(200));
        }
        start.elapsed().as_secs_f64() * 1e3
    };
    let start = time(
        players[0].write("", "start"),
        "SELECT count(*) > 0 FROM games".into(),
    );
    eventually("the first mails are sent", || {
        (bot.count("outbox") == 0).then_some(())
    });
    let mut times = Vec::new();
    let inboxes: Vec<_> = players.iter().map(Player::inbox).collect();
    for (player, inbox) in players.iter_mut().zip(inboxes) {
        for first in inbox.iter().filter(|it| it.plain.contains("Deadline: ")) {
            player.thread = vec![first.id.clone()];
            let done = format!(
                "SELECT count(*) > {} FROM games WHERE moves != ''",
                times.len()
            );
            times.push(time(player.write("", "Move: e4"), done));
            eventually("the turn is sent", || {
                (bot.count("outbox") == 0).then_some(())
            });
        }
    }
    times.sort_by(f64::total_cmp);
    println!(
        "tournament of {size:2}: {} games start in {start:.0} ms, a move is saved in {:.1} ms",
        times.len(),
        times[times.len() / 2]
    );
}

/// The processor time that the daemon's threads have had, in milliseconds.
fn processor_time(bot: &Bot) -> f64 {
    let threads = format!("/proc/{}/task", bot.daemon.as_ref().unwrap().id());
    let nanoseconds = |thread: std::fs::DirEntry| {
        let counts = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
        counts.split(' ').next()?.parse::<f64>().ok()
    };
    let threads = std::fs::read_dir(threads).into_iter().flatten().flatten();
    threads.filter_map(nanoseconds).sum::<f64>() / 1e6
}

/// What an order and a phase of Nomic cost the daemon, with all their fetching and sending.
fn table(servers: &Servers, size: usize) {
    let mut bot = Bot::new(servers);
    bot.start();
    let mut players: Vec<Player> = (0..size).map(|_| bot.player()).collect();
    let invitation = players[0].send("Let's play nomic").answer().plain;
    let join = invitation
        .lines()
        .find(|line| line.starts_with("Join:"))
        .unwrap();
    for player in &mut players[1..] {
        player.send(join).answer();
        player.send("status").answer();
    }
    players[0].send("start").answer();
    let await_phase = |players: &mut [Player], name: String| {
        for player in players {
            let found = || {
                player
                    .inbox()
                    .into_iter()
                    .find(|it| it.header("X-PBEM-Phase") == name)
            };
            let mail = eventually(&name, found);
            player.thread.push(mail.id);
        }
    };
    let (mut orders, mut phases) = (0.0, 0.0);
    for round in 0..PHASES {
        await_phase(&mut players, format!("propose {}", 301 + round));
        let start = processor_time(&bot);
        players[round % size].send("Repeal 203").answer();
        await_phase(&mut players, format!("vote {}", 301 + round));
        phases += processor_time(&bot) - start;
        let start = processor_time(&bot);
        for vote in ["YES", "NO"].iter().cycle().take(TURNS / PHASES) {
            players[0].send(&format!("VOTE: {vote}")).answer();
        }
        orders += processor_time(&bot) - start;
        players[1..]
            .iter_mut()
            .for_each(|it| _ = it.send("VOTE: NO").answer());
    }
    let (order, mail) = (orders / TURNS as f64, phases / (PHASES * (size + 1)) as f64);
    println!(
        "table of {size:2}: {order:.2} ms for an order, {mail:.2} ms for each mail of a phase"
    );
}

/// Memory and storage while 300 people play six kinds of game, all moving at once.
fn crowd(servers: &Servers) {
    const GAMES: [&str; 6] = [
        "tic-tac-toe",
        "gomoku",
        "connect four",
        "dots and boxes",
        "chess",
        "nim",
    ];
    let mut bot = Bot::new(servers);
    bot.start();
    let bytes = |bot: &Bot| -> f64 {
        let used = "SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        bot.sql().query_row(used, [], |row| row.get(0)).unwrap()
    };
    let mut rng = fastrand::Rng::with_seed(1);
    let challenge = |name: &&str| {
        let mut player = bot.player();
        player.send(&format!("Let's play {name}!"));
        (player, Game::new(name).unwrap())
    };
    let mut games: Vec<_> = GAMES.iter().cycle().take(300).map(challenge).collect();
    let mut answers = 0;
    for round in (0..8).rev() {
        games.retain_mut(|(player, game)| {
            let moves = player.answer().moves();
            moves.iter().for_each(|mv| game.play(mv).unwrap());
            answers += 1;
            let Some(mv) = rng.choice(game.legal_moves()).filter(|_| round > 0) else {
                return false;
            };
            game.play(&mv).unwrap();
            player.send(&mv);
            true
        });
    }
    eventually("all is sent", || (bot.count("outbox") == 0).then_some(()));
    println!(
        "300 players: {:.1} MB at most, {:.1} kB stored for each of {answers} moves",
        megabytes(&bot, "VmHWM:"),
        bytes(&bot) / f64::from(answers) / 1e3
    );
}

/// Arguments choose among the parts by name.
fn main() {
    let servers = Servers::any();
    let names: Vec<String> = (std::env::args().skip(1))
        .filter(|it| !it.starts_with('-'))
        .collect();
    let wants = |part: &str| names.is_empty() || names.iter().any(|it| it == part);
    // Dovecot holds IDLE news back for half a second, which would drown the bot's part of a turn.
    let is_prompt = servers.real.is_none();
    if wants("tables") {
        [5, 20].into_iter().for_each(|size| table(&servers, size));
    }
    if wants("turns") && is_prompt {
        [0, 100_000]
            .into_iter()
            .for_each(|games| turns(&servers, games));
    }
    if wants("tournaments") && is_prompt {
        [5, 20]
            .into_iter()
            .for_each(|size| tournament(&servers, size));
    }
    if wants("crowd") {
        crowd(&servers);
    }
    if wants("backlog") {
        [1_000, 10_000]
            .into_iter()
            .for_each(|count| backlog(&servers, count));
    }
}
