//! `engine`: lets boards and match tools run the chess and gomoku players.

mod gomocup;
mod uci;

use std::time::{Duration, Instant};

use crate::daemon::fresh_rng;
use crate::engine::{Finding, Level, Value};
use crate::games::Game;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Speaks UCI
    Chess,
    /// Speaks the Gomocup protocol
    Gomoku,
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(ignore_case = true)]
    game: Kind,
    /// easy, medium or hard
    #[arg(long, default_value = "hard", value_parser = Level::built_in)]
    level: Level,
}

pub(super) fn run(&Arguments { game, level }: &Arguments) -> anyhow::Result<()> {
    match game {
        Kind::Chess => uci::run(level),
        Kind::Gomoku => gomocup::run(level),
    }
}

/// At `hard` the finding is that of a search. Otherwise it holds only the move.
fn think(
    game: &Game,
    level: Level,
    time: Duration,
    mut is_stopped: impl FnMut() -> bool,
) -> Finding {
    let (start, mut player, rng) = (Instant::now(), game.state().player(), &mut fresh_rng());
    let should_stop = &mut || start.elapsed() >= time || is_stopped();
    match level {
        Level::Hard => player.analyze(rng, should_stop),
        _ => Finding::of(player.choose(level, rng, should_stop), Value::Unknown, 0),
    }
}
