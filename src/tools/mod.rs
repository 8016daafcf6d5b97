//! `tools`: makes the built-in data, and measures the engines. It exists only in a build with that feature.

mod calibrate;
mod check_review;
mod contest;
mod contestant;
mod diplomacy_match;
mod score;
mod train_chess;
mod tune_gomoku;

use std::path::PathBuf;

use crate::daemon::ChessEngine;
use crate::games::{make_book, make_word_list};
use crate::groups::make_dictionary;

#[derive(clap::Subcommand)]
pub(crate) enum Tool {
    /// Measure a game's skills against each other, and print its line of dial.txt
    Calibrate(calibrate::Arguments),
    /// Hold the review of chess games against the scores of a UCI program
    CheckReview(check_review::Arguments),
    /// Play Diplomacy as each power in turn, and print the wins and the share of the centres
    DiplomacyMatch(diplomacy_match::Arguments),
    /// Print the opening book of connect four
    FourBook,
    /// Make ghost's word list from the folder that Debian's `scowl` package installs
    GhostWords { scowl: PathBuf, list: PathBuf },
    /// Print Fictionary's words, from the folders that Debian's `wordnet-base` and `scowl` packages install
    FictionaryWords { wordnet: PathBuf, scowl: PathBuf },
    /// Play a match, and print the first contestant's score
    Match(contest::Arguments),
    /// Print the wording cases in a folder as examples for training the reader
    ReaderExamples { folder: PathBuf },
    /// Print how well the reader does on the wording cases in a folder
    ReaderScore {
        folder: PathBuf,
        /// Read by these weights instead of the built-in ones
        #[arg(long)]
        weights: Option<PathBuf>,
        /// Show each text that is not understood at once, too
        #[arg(long)]
        misses: bool,
    },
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
        Tool::Calibrate(arguments) => calibrate::run(&arguments)?,
        Tool::CheckReview(arguments) => check_review::run(&arguments)?,
        Tool::DiplomacyMatch(arguments) => println!("{}", diplomacy_match::run(&arguments)),
        Tool::FourBook => make_book(|line| println!("{line}")),
        Tool::GhostWords { scowl, list } => std::fs::write(list, make_word_list(&scowl)?)?,
        Tool::FictionaryWords { wordnet, scowl } => {
            print!("{}", make_dictionary(&wordnet, &scowl)?)
        }
        Tool::Match(arguments) => contest::run(&arguments)?,
        Tool::ReaderExamples { folder } => {
            crate::wording::write_examples(&folder, std::io::BufWriter::new(std::io::stdout()))?;
        }
        Tool::ReaderScore {
            folder,
            weights,
            misses,
        } => {
            if let Some(weights) = weights {
                crate::reading::model::Model::replace(std::fs::read(weights)?)?;
            }
            let score = crate::wording::Score::of(&folder)?;
            score
                .misses()
                .filter(|_| misses)
                .for_each(|miss| println!("{miss}"));
            println!("{score}");
        }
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
