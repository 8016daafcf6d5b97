//! The Universal Chess Interface. Lines that it does not know are ignored, as the protocol asks.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::cli::terminal::{read_line, say};
use crate::engine::{Finding, Level, Move, Side, Value, WIN};
use crate::games::{Game, Setup};

/// For a `go` that names no time, such as `go depth 8`.
const USUAL_MS: u64 = 1_000;
/// What is left on the clock is shared out as if so many moves were to come.
const MOVES_TO_GO: u64 = 24;
/// For the way to the board and back.
const SPARE_MS: u64 = 30;
/// How often the search for the move to ponder on may ask for the time: a few milliseconds.
const GUESSING_POLLS: u32 = 12;

pub(super) fn run(level: Level) -> anyhow::Result<()> {
    let (mut game, mut may_ponder) = (position(&[]), false);
    let mut search: Option<Search> = None;
    while let Some(line) = read_line()? {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["uci"] => say(format!(
                "id name pbem-bot {}\nid author the pbem-bot project\n\
                 option name Ponder type check default false\nuciok",
                env!("CARGO_PKG_VERSION")
            ))?,
            ["isready"] => say("readyok")?,
            ["setoption", "name", name, "value", value] if name.eq_ignore_ascii_case("ponder") => {
                may_ponder = value.eq_ignore_ascii_case("true");
            }
            ["position", ref rest @ ..] => game = position(rest),
            ["go", ref limits @ ..] => {
                search.take().map_or(Ok(()), Search::finish)?;
                match &game {
                    Ok(game) => search = Some(Search::start(game, limits, level, may_ponder)),
                    Err(why) => say(format!("info string {why}\nbestmove 0000"))?,
                }
            }
            ["ponderhit", ..] => search.iter().for_each(Search::start_clock),
            ["stop", ..] => search.take().map_or(Ok(()), Search::stop)?,
            ["quit", ..] => return search.map_or(Ok(()), Search::stop),
            _ => {}
        }
    }
    // A script that ends after its `go` still gets a considered move.
    search.map_or(Ok(()), Search::finish)
}

/// When a search must end. One that ponders or is infinite has no time set, and keeps its move back.
#[derive(Default)]
struct Deadline {
    time: OnceLock<Instant>,
    is_stopped: AtomicBool,
}

impl Deadline {
    fn is_set(&self) -> bool {
        self.is_stopped.load(Relaxed) || self.time.get().is_some()
    }

    fn has_passed(&self) -> bool {
        self.is_stopped.load(Relaxed) || self.time.get().is_some_and(|&time| Instant::now() >= time)
    }
}

/// A `go` that is being answered.
struct Search {
    thread: JoinHandle<anyhow::Result<()>>,
    deadline: Arc<Deadline>,
    time: Option<Duration>,
}

impl Search {
    fn start(game: &Game, limits: &[&str], level: Level, may_ponder: bool) -> Search {
        let (game, moves) = (game.clone(), moves_to_search(game, limits));
        let (time, deadline) = (
            time_for(limits, game.side_to_move()),
            Arc::<Deadline>::default(),
        );
        let shared = deadline.clone();
        let thread = std::thread::spawn(move || {
            let answer = best_move(&game, &moves, level, may_ponder, &shared)?;
            while !shared.is_set() {
                std::thread::park();
            }
            say(answer)
        });
        let search = Search {
            thread,
            deadline,
            time,
        };
        if !limits.contains(&"ponder") {
            search.start_clock();
        }
        search
    }

    fn start_clock(&self) {
        if let Some(time) = self.time {
            self.deadline.time.get_or_init(|| Instant::now() + time);
            self.thread.thread().unpark();
        }
    }

    fn stop(self) -> anyhow::Result<()> {
        self.deadline.is_stopped.store(true, Relaxed);
        self.finish()
    }

    /// Waits for the move. A search without a deadline ends now.
    fn finish(self) -> anyhow::Result<()> {
        self.deadline.time.get_or_init(Instant::now);
        self.thread.thread().unpark();
        let ended = self.thread.join();
        ended.map_err(|_| anyhow::anyhow!("the search failed"))?
    }
}

fn position(words: &[&str]) -> Result<Game, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = parts.next().and_then(|start| start.strip_prefix(&["fen"]));
    let fen = start.map(|fields| fields.join(" "));
    let mut game = Game::replay(&Setup::new("chess", fen)).map_err(|why| why.english())?;
    // A board may play on where we would call a draw.
    for text in parts.next().unwrap_or_default() {
        let mv = game.state().read(text).map_err(|why| why.english())?;
        game.play_turn(&[mv]);
    }
    Ok(game)
}

/// The legal moves among those after `searchmoves`, or else all.
fn moves_to_search(game: &Game, limits: &[&str]) -> Vec<Move> {
    let words = limits.iter().skip_while(|&&word| word != "searchmoves");
    let is_named = |&mv: &Move| {
        words
            .clone()
            .any(|&word| word == game.state().coordinates(mv))
    };
    let (named, others): (Vec<Move>, _) =
        game.state().legal_moves().into_iter().partition(is_named);
    if named.is_empty() { others } else { named }
}

/// `None` for a search without end.
fn time_for(limits: &[&str], side: Side) -> Option<Duration> {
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
    let ms = number("movetime").or(clock.map(share)).unwrap_or(USUAL_MS);
    (!limits.contains(&"infinite")).then(|| Duration::from_millis(ms))
}

/// Searches, tells what it has found, and returns the `bestmove` line.
fn best_move(
    game: &Game,
    moves: &[Move],
    level: Level,
    may_ponder: bool,
    deadline: &Deadline,
) -> anyhow::Result<String> {
    let (start, mut player) = (Instant::now(), game.state().player());
    player.keep_to(moves);
    let Finding {
        best,
        value,
        score,
        depth,
        nodes,
    } = super::think(game, player, level, &mut || deadline.has_passed());
    let Some(best) = best else {
        return Ok("bestmove 0000".into());
    };
    let (mv, ms) = (game.state().coordinates(best), start.elapsed().as_millis());
    let score = match value {
        Value::Win | Value::Loss => {
            format!("mate {}", score.signum() * (WIN - score.abs() + 1) / 2)
        }
        _ => format!("cp {score}"),
    };
    say(format!(
        "info depth {depth} score {score} nodes {nodes} time {ms} pv {mv}"
    ))?;
    Ok(
        match may_ponder.then(|| likely_reply(game, best)).flatten() {
            Some(reply) => format!("bestmove {mv} ponder {reply}"),
            None => format!("bestmove {mv}"),
        },
    )
}

fn likely_reply(game: &Game, mv: Move) -> Option<String> {
    let (mut next, mut polls) = (game.clone(), 0..GUESSING_POLLS);
    next.play_turn(&[mv]);
    let finding = super::think(&next, next.state().player(), Level::Hard, &mut || {
        polls.next().is_none()
    });
    Some(next.state().coordinates(finding.best?))
}
