//! `tools`: makes the built-in data, and measures the engines. It exists only in a build with that feature.

mod contest;
mod contestant;
mod score;
mod train_chess;
mod tune_gomoku;

use std::path::PathBuf;

use crate::daemon::ChessEngine;
use crate::games::{make_book, make_word_list};

#[derive(clap::Subcommand)]
pub(crate) enum Tool {
    /// Print the opening book of connect four
    FourBook,
    /// Make ghost's word list from the folder that Debian's `scowl` package installs
    GhostWords { scowl: PathBuf, list: PathBuf },
    /// Play a match, and print the first contestant's score
    Match(contest::Arguments),
    /// Write the chess network, trained on the engine's own games as a UCI program scores their positions
    TrainChess {
        judge: PathBuf,
        network: PathBuf,
        #[arg(long, default_value_t = 8_000)]
        games: u64,
    },
    /// Print the gomoku weights, fitted to the engine's own games
    TuneGomoku {
        #[arg(long, default_value_t = 2_500)]
        games: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

pub(crate) fn run(tool: Tool) -> anyhow::Result<()> {
    match tool {
        Tool::FourBook => make_book(|line| println!("{line}")),
        Tool::GhostWords { scowl, list } => std::fs::write(list, make_word_list(&scowl)?)?,
        Tool::Match(arguments) => contest::run(&arguments)?,
        Tool::TrainChess {
            judge,
            network,
            games,
        } => {
            let (mut judge, mut rng) = (ChessEngine::start(&judge)?, fastrand::Rng::with_seed(1));
            std::fs::write(network, train_chess::run(&mut judge, games, &mut rng)?)?;
        }
        Tool::TuneGomoku { games, seed } => print!("{}", tune_gomoku::run(games, seed)),
    }
    Ok(())
}
