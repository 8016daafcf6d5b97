//! `forget`: erases one player.

use super::process::{operate, writable_store};
use super::terminal::say;
use crate::config::Config;
use crate::mail::checked_address;
use crate::store::scrub;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = checked_address)]
    address: String,
}

pub(super) fn run(config: Config, Arguments { address }: &Arguments) -> anyhow::Result<()> {
    let database = config.database.clone();
    let games = operate(&writable_store(&config)?, config, |operator| {
        operator.forget(address)
    })?;
    let is_scrubbed = scrub(&database)?;
    say(if games == 0 {
        format!(
            "{address} had no games, so check the spelling. Anything else on record about them is erased."
        )
    } else {
        format!(
            "{address} is forgotten (games erased: {games}). Their mail is still in the mailbox, and in any backups that you made."
        )
    })?;
    if !is_scrubbed {
        say(
            "Another program is reading the database, so its log is not wiped yet. The daemon will do that as soon as it can.",
        )?;
    }
    Ok(())
}
