//! `tools`: makes the built-in data, and measures the engines. It exists only in a build with that feature.

mod contest;
mod contestant;
mod score;
mod tune;

use std::path::PathBuf;

use crate::daemon::ChessEngine;
use crate::engine::Sample;
use crate::games::{CHESS_TRAINING, GOMOKU_TRAINING, make_book, make_word_list};

const JUDGE_DEPTH: u32 = 4;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Tunable {
    Chess,
    Gomoku,
}

#[derive(clap::Subcommand)]
pub(crate) enum Tool {
    /// Print the opening book of connect four
    FourBook,
    /// Make ghost's word list from the folder that Debian's `scowl` package installs
    GhostWords { scowl: PathBuf, list: PathBuf },
    /// Play a match, and print the first contestant's score
    Match(contest::Arguments),
    /// Print an engine's weights, fitted to its own games
    Tune {
        engine: Tunable,
        #[arg(long, default_value_t = 2_000)]
        games: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// A UCI program that judges the chess positions, in place of the engine itself
        #[arg(long)]
        judge: Option<PathBuf>,
    },
}

pub(crate) fn run(tool: Tool) -> anyhow::Result<()> {
    match tool {
        Tool::FourBook => make_book(|line| println!("{line}")),
        Tool::GhostWords { scowl, list } => std::fs::write(list, make_word_list(&scowl)?)?,
        Tool::Match(arguments) => contest::run(&arguments)?,
        Tool::Tune {
            engine,
            games,
            seed,
            judge,
        } => {
            let training = match engine {
                Tunable::Chess => CHESS_TRAINING,
                Tunable::Gomoku => GOMOKU_TRAINING,
            };
            let mut judge = judge.as_deref().map(ChessEngine::start).transpose()?;
            let judged = |sample: &Sample| {
                let Some((judge, fen)) = judge.as_mut().zip(sample.fen.as_deref()) else {
                    return Ok(None);
                };
                let sign = if fen.contains(" w ") { 1 } else { -1 };
                Ok(judge.score(fen, JUDGE_DEPTH)?.map(|score| score * sign))
            };
            print!("{}", tune::tune(&training, games, seed, judged)?);
        }
    }
    Ok(())
}
