//! `retry`: gives held and set-aside mail another chance.

use super::process::writable_store;
use super::terminal::say;
use crate::config::Config;
use crate::daemon::now;

pub(super) fn run(config: &Config) -> anyhow::Result<()> {
    let count = writable_store(config)?.transaction(|store| store.retry(now()))?;
    say(format!("Mails to be tried again: {count}"))
}
