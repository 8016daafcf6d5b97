//! `engine`: lets boards and match tools run the chess, gomoku and Diplomacy players.

mod diplomacy;
mod gomocup;
mod uci;

use std::time::Duration;

use crate::daemon::fresh_rng;
use crate::engine::{Finding, Level, Player, ShouldStop, Value};
use crate::games::Game;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Speaks UCI
    Chess,
    /// Speaks the Gomocup protocol
    Gomoku,
    /// Answers each line of JSON with one
    Diplomacy,
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(ignore_case = true)]
    game: Kind,
    /// easy, medium, hard, or a rating such as 1200
    #[arg(long, default_value = "hard", value_parser = Level::built_in)]
    level: Level,
    /// Diplomacy's time for one power's orders; the other protocols bring their own
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=600_000))]
    think_ms: u64,
}

pub(super) fn run(
    &Arguments {
        game,
        level,
        think_ms,
    }: &Arguments,
) -> anyhow::Result<()> {
    match game {
        Kind::Chess => uci::run(level),
        Kind::Gomoku => gomocup::run(level),
        Kind::Diplomacy => diplomacy::run(level, Duration::from_millis(think_ms)),
    }
}

/// At `hard` the finding is that of a search. Otherwise it holds only the move.
fn think(
    game: &Game,
    mut player: Box<dyn Player>,
    level: Level,
    should_stop: ShouldStop,
) -> Finding {
    let rng = &mut fresh_rng();
    match level {
        Level::Hard => player.analyze(rng, should_stop),
        _ => Finding::of(
            player.choose_with(game.dial().skill(level), rng, should_stop),
            Value::Unknown,
            0,
        ),
    }
}
