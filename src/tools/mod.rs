//! `tools`: makes the built-in data. It exists only in a build with the feature of that name.

use std::path::PathBuf;

use crate::games::{make_book, make_word_list};

#[derive(clap::Subcommand)]
pub(crate) enum Tool {
    /// Print the opening book of connect four
    FourBook,
    /// Make ghost's word list from the folder that Debian's `scowl` package installs
    GhostWords { scowl: PathBuf, list: PathBuf },
}

pub(crate) fn run(tool: Tool) -> anyhow::Result<()> {
    match tool {
        Tool::FourBook => make_book(|line| println!("{line}")),
        Tool::GhostWords { scowl, list } => std::fs::write(list, make_word_list(&scowl)?)?,
    }
    Ok(())
}
