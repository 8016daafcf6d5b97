//! `restore`: puts a backup in the place of the database.

use std::path::PathBuf;

use super::terminal::say;
use crate::config::Config;
use crate::daemon::{Operator, fresh_random, now};
use crate::store::restore;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A copy made by `backup`; it is left as it is
    file: PathBuf,
}

pub(super) fn run(config: Config, Arguments { file }: &Arguments) -> anyhow::Result<()> {
    let (config, random, now) = (std::sync::Arc::new(config), fresh_random()?.into(), now());
    let restored = restore(file, &config.database, now, |store, replaced| {
        Operator {
            store,
            config: config.clone(),
            random,
            now,
        }
        .resume(replaced)
    })?;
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
        None => "Its stops, blocks, erasures and results are carried over. The players of each game that went back will be told.".to_owned(),
        Some(why) => format!(
            "The players of every open game will be told. Stops, blocks, erasures and results since the copy could not be read, and are lost: {why}"
        ),
    })
}
