//! `run`: the daemon.

use super::process::{block_on, shutdown_signal};
use crate::config::Config;
use crate::daemon;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Answer what is waiting, send what is due, and exit
    #[arg(long)]
    once: bool,
}

pub(super) fn run(config: Config, arguments: &Arguments) -> anyhow::Result<()> {
    block_on(async { daemon::run(config, arguments.once, shutdown_signal()?).await })
}
