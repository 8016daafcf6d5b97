//! `forget`: erases one player.

use super::process::existing_store;
use super::terminal::say;
use crate::config::Config;
use crate::mail::checked_address;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = checked_address)]
    address: String,
}

pub(super) fn run(config: &Config, Arguments { address }: &Arguments) -> anyhow::Result<()> {
    let games = existing_store(config)?.forget(&address.to_lowercase())?;
    if games == 0 {
        return say(format!(
            "{address} had no games, so check the spelling. Anything else on record about them is erased."
        ));
    }
    say(format!(
        "{address} is forgotten (games erased: {games}). Their mail is still in the mailbox, and in older backups."
    ))
}
