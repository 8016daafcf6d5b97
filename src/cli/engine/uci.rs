//! The Universal Chess Interface. Lines that it does not know are ignored, as the protocol asks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::cli::terminal::{read_line, say};
use crate::engine::{Finding, Level, Side, Value, WIN};
use crate::games::{Game, Setup};

/// For a `go` that names no time, such as `go depth 8`.
const USUAL_MS: u64 = 1_000;
/// What is left on the clock is shared out as if so many moves were to come.
const MOVES_TO_GO: u64 = 24;
/// For the way to the board and back.
const SPARE_MS: u64 = 30;

pub(super) fn run(level: Level) -> anyhow::Result<()> {
    let (mut game, is_stopped) = (position(&[]), Arc::new(AtomicBool::new(false)));
    let mut thinker: Option<JoinHandle<anyhow::Result<()>>> = None;
    let mut is_endless = false;
    loop {
        let line = read_line()?;
        let words: Vec<&str> = line
            .as_deref()
            .unwrap_or("end")
            .split_whitespace()
            .collect();
        if let ["go" | "stop" | "quit" | "end", ..] = words[..]
            && let Some(thinker) = thinker.take()
        {
            // A script that ends after its `go` still gets a considered move.
            is_stopped.store(is_endless || matches!(words[0], "stop" | "quit"), Relaxed);
            thinker.thread().unpark();
            thinker
                .join()
                .map_err(|_| anyhow::anyhow!("the search failed"))??;
        }
        match words[..] {
            ["uci"] => say(format!(
                "id name pbem-bot {}\nid author the pbem-bot project\nuciok",
                env!("CARGO_PKG_VERSION")
            ))?,
            ["isready"] => say("readyok")?,
            ["position", ref rest @ ..] => game = position(rest),
            ["go", ref limits @ ..] => match &game {
                Ok(game) => {
                    let (game, is_stopped) = (game.clone(), is_stopped.clone());
                    let time = time_for(limits, game.side_to_move());
                    is_stopped.store(false, Relaxed);
                    is_endless = time == Duration::MAX;
                    thinker = Some(std::thread::spawn(move || {
                        answer(&game, level, time, &is_stopped)
                    }));
                }
                Err(why) => say(format!("info string {why}\nbestmove 0000"))?,
            },
            ["quit" | "end", ..] => return Ok(()),
            _ => {}
        }
    }
}

fn position(words: &[&str]) -> Result<Game, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = parts.next().and_then(|start| start.strip_prefix(&["fen"]));
    // Many tools leave the two counters out.
    let fen = start.map(|fields| match fields.len() {
        4 => format!("{} 0 1", fields.join(" ")),
        _ => fields.join(" "),
    });
    let mut game = Game::replay(&Setup::new("chess", fen)).map_err(|why| why.english())?;
    // A board may play on where we would call a draw.
    for text in parts.next().unwrap_or_default() {
        let mv = game.state().read(text).map_err(|why| why.english())?;
        game.play_turn(&[mv]);
    }
    Ok(game)
}

fn time_for(limits: &[&str], side: Side) -> Duration {
    let number = |name: &str| {
        let pair = limits.array_windows().find(|[word, _]| *word == name)?;
        Some(pair[1].parse::<i64>().ok()?.clamp(0, i32::MAX.into()) as u64)
    };
    let [clock, increment] = [["wtime", "winc"], ["btime", "binc"]][side.index()].map(number);
    let share = |clock: u64| {
        let moves = number("movestogo")
            .unwrap_or(MOVES_TO_GO)
            .clamp(1, MOVES_TO_GO);
        (clock / moves + increment.unwrap_or(0) * 3 / 4).min(clock.saturating_sub(SPARE_MS) / 2)
    };
    match number("movetime").or(clock.map(share)) {
        _ if limits.contains(&"infinite") => Duration::MAX,
        ms => Duration::from_millis(ms.unwrap_or(USUAL_MS)),
    }
}

fn answer(
    game: &Game,
    level: Level,
    time: Duration,
    is_stopped: &AtomicBool,
) -> anyhow::Result<()> {
    let start = Instant::now();
    let Finding {
        best,
        value,
        score,
        depth,
        nodes,
    } = super::think(game, level, time, || is_stopped.load(Relaxed));
    let Some(mv) = best.or(game.state().legal_moves().first().copied()) else {
        return say("bestmove 0000");
    };
    let (mv, ms) = (game.state().coordinates(mv), start.elapsed().as_millis());
    let score = match value {
        Value::Win | Value::Loss => {
            format!("mate {}", score.signum() * (WIN - score.abs() + 1) / 2)
        }
        _ => format!("cp {score}"),
    };
    say(format!(
        "info depth {depth} score {score} nodes {nodes} time {ms} pv {mv}"
    ))?;
    while time == Duration::MAX && !is_stopped.load(Relaxed) {
        std::thread::park();
    }
    say(format!("bestmove {mv}"))
}
