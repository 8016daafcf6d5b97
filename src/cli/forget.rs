//! `forget`: erases one player.

use super::process::writable_store;
use super::terminal::say;
use crate::config::Config;
use crate::daemon;
use crate::mail::checked_address;
use crate::store::DaemonLock;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = checked_address)]
    address: String,
}

pub(super) fn run(config: &Config, Arguments { address }: &Arguments) -> anyhow::Result<()> {
    let store = writable_store(config)?;
    let games =
        store.transaction(|store| daemon::forget(store, &address.to_lowercase(), config))?;
    say(if games == 0 {
        format!(
            "{address} had no games, so check the spelling. Anything else on record about them is erased."
        )
    } else {
        format!(
            "{address} is forgotten (games erased: {games}). Their mail is still in the mailbox, and in older backups."
        )
    })?;
    if !store
        .scrub(DaemonLock::is_taken(&config.database))
        .unwrap_or(false)
    {
        say(
            "Scraps may linger in unused parts of the database file. To wipe those, stop the daemon and run this again.",
        )?;
    }
    Ok(())
}
