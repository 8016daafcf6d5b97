//! What commands share as a process: logs, the runtime, signals and the database.

use std::convert::Infallible;
use std::io::{IsTerminal, Write, stderr};
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::terminal::say;
use crate::config::Config;
use crate::daemon::{Operator, fresh_random, now};
use crate::store::{self, Store};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum LogFormat {
    // An empty variable counts as unset.
    #[value(alias = "")]
    Text,
    Json,
}

/// Records of the `log` crate are never passed on: at trace level async-imap would print the password.
pub(super) fn start_logging(format: LogFormat, only_warnings: bool) {
    let usual = if only_warnings {
        LevelFilter::WARN
    } else {
        LevelFilter::INFO
    };
    let asked = std::env::var("RUST_LOG")
        .ok()
        .filter(|text| !text.is_empty());
    let asked: Targets = asked.and_then(|text| text.parse().ok()).unwrap_or_default();
    // A word such as `verbose` parses as the name of a module, and would silence every other.
    let levels = if asked.default_level().is_some() {
        asked
    } else {
        asked.with_default(usual)
    };
    let layer = tracing_subscriber::fmt::layer()
        .with_writer(stderr)
        .with_target(false)
        .log_internal_errors(false);
    let layer = match format {
        LogFormat::Json => layer.json().flatten_event(true).boxed(),
        LogFormat::Text => layer
            .with_ansi(stderr().is_terminal() && super::terminal::colour_allowed())
            .boxed(),
    };
    // A program that embeds us may have its own subscriber already.
    let _ = tracing_subscriber::registry()
        .with(layer.with_filter(levels))
        .try_init();
}

pub(super) fn report(format: LogFormat, error: &str) {
    match format {
        LogFormat::Json => tracing::error!("{error}"),
        LogFormat::Text => drop(writeln!(stderr(), "pbem-bot: {error}")),
    }
}

/// One thread does all the waiting; searches, parsing and the database have their own.
pub(super) fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_timeout(Duration::from_millis(300));
    outcome
}

/// Listens from this call on, and completes at SIGTERM or Ctrl-C.
#[cfg(unix)]
pub(super) fn shutdown_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let [mut terminate, mut interrupt] = [
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    ];
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn shutdown_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Listens from this call on, and calls `reload` at each SIGHUP.
#[cfg(unix)]
pub(super) fn on_hangup(reload: impl Fn()) -> std::io::Result<impl Future<Output = Infallible>> {
    let mut hangup = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?;
    Ok(async move {
        while hangup.recv().await.is_some() {
            reload();
        }
        std::future::pending().await
    })
}

#[cfg(not(unix))]
pub(super) fn on_hangup(_reload: impl Fn()) -> std::io::Result<impl Future<Output = Infallible>> {
    Ok(std::future::pending())
}

/// For commands that only look. An older format is left as it is.
pub(super) fn readable_store(config: &Config) -> anyhow::Result<Store> {
    Store::must_exist(&config.database)?;
    Ok(Store::open_to_read(&config.database)?)
}

/// For commands that write, and have nothing to do without a database.
pub(super) fn writable_store(config: &Config) -> anyhow::Result<Store> {
    Store::must_exist(&config.database)?;
    Ok(Store::open(&config.database)?)
}

/// For commands that make sense before the first start. A mistyped path must not go unnoticed.
pub(super) fn store_or_new(config: &Config) -> anyhow::Result<Store> {
    let (existed, store) = (config.database.exists(), Store::open(&config.database)?);
    if !existed {
        say(format!(
            "There was no database at {}, so a new one was made.",
            config.database.display()
        ))?;
    }
    Ok(store)
}

/// Does something to games or people, as one transaction.
pub(super) fn operate<T>(
    store: &Store,
    config: Config,
    work: impl FnOnce(&Operator) -> store::Result<T>,
) -> anyhow::Result<T> {
    let (config, random) = (config.into(), fresh_random()?.into());
    Ok(store.transaction(|store| {
        work(&Operator {
            store,
            config,
            random,
            now: now(),
        })
    })?)
}
