//! `annul`: ends or voids a game.

use super::process::{operate, writable_store};
use super::terminal::say;
use crate::config::Config;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// As `games` or `groups` shows it
    id: String,
}

pub(super) fn run(config: Config, Arguments { id }: &Arguments) -> anyhow::Result<()> {
    let was_rated = operate(&writable_store(&config)?, config, |operator| {
        operator.annul(id)
    })?;
    let ratings = match was_rated {
        true => "What it did to ratings is taken back",
        false => "No change of a rating is on record for it",
    };
    say(format!(
        "The game is annulled. {ratings}, and `pbem-bot run` tells its players."
    ))
}
