//! `run`: the daemon.

use std::path::Path;
use std::sync::Arc;

use tokio::sync::watch;

use super::process::{block_on, on_hangup, shutdown_signal};
use crate::config::{Config, Loaded};
use crate::daemon::{self, Mode};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Answer what is waiting, send what is due, and exit
    #[arg(long)]
    once: bool,
}

pub(super) fn run(file: Option<&Path>, arguments: &Arguments) -> anyhow::Result<()> {
    let loaded = Loaded::read(file)?;
    let (settings, servers) = (
        watch::Sender::new(Arc::new(loaded.config()?)),
        loaded.servers()?,
    );
    let mode = if arguments.once {
        Mode::Once
    } else {
        Mode::Forever
    };
    block_on(async {
        let reloading = on_hangup(|| reload(file, &settings))?;
        tokio::select! {
            outcome = daemon::run(settings.subscribe(), servers, mode, shutdown_signal()?) => outcome,
            never = reloading => match never {},
        }
    })
}

fn reload(file: Option<&Path>, settings: &watch::Sender<Arc<Config>>) {
    match Loaded::read(file).and_then(|loaded| loaded.config()) {
        Ok(Config {
            senders,
            limits,
            play,
            ..
        }) => {
            settings.send_modify(|old| {
                *old = Arc::new(Config {
                    senders,
                    limits,
                    play,
                    ..Config::clone(old)
                })
            });
            tracing::info!("[senders], [limits] and [play] have been read again");
        }
        Err(error) => tracing::error!("{error}; the old settings are kept"),
    }
}
