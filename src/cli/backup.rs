//! `backup`: a consistent copy of the live database.

use std::path::PathBuf;

use super::terminal::say;
use crate::config::Config;
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Where to write the copy; it must not exist yet
    file: PathBuf,
}

pub(super) fn run(config: &Config, Arguments { file }: &Arguments) -> anyhow::Result<()> {
    anyhow::ensure!(
        file.as_os_str() != "-",
        "a backup cannot go to standard output; name a file"
    );
    anyhow::ensure!(
        !file.exists(),
        "{} exists already; name a new file",
        file.display()
    );
    Store::must_exist(&config.database)?;
    Store::open_as_it_is(&config.database)?
        .map(|store| store.back_up(file))
        .transpose()?;
    say(format!("The database is copied to {}.", file.display()))
}
