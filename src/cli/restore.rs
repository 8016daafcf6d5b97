//! `restore`: puts a backup in the place of the database.

use std::path::PathBuf;

use super::terminal::say;
use crate::config::Config;
use crate::daemon::now;
use crate::store::restore;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A copy made by `backup`; it is left as it is
    file: PathBuf,
}

pub(super) fn run(config: &Config, Arguments { file }: &Arguments) -> anyhow::Result<()> {
    let restored = restore(file, &config.database, now())?;
    say(format!(
        "{} is restored from {}.",
        config.database.display(),
        file.display()
    ))?;
    if let Some(replaced) = restored.replaced {
        say(format!(
            "The database that it replaces is kept as {}.",
            replaced.display()
        ))?;
    }
    say(match restored.unreadable {
        None => "Its stops, blocks and erasures are carried over.".to_owned(),
        Some(why) => format!(
            "Stops, blocks and erasures since the copy could not be read, and are lost: {why}"
        ),
    })
}
