//! Three loops joined by two tables: `fetch` fills the inbox, `answer` moves mail from there to the outbox,
//! and `send` empties that. Each step is one transaction, so any of them can die and start again.

mod accounts;
mod answer;
mod backoff;
mod bounces;
mod chance;
mod chess_engine;
mod club;
mod commit;
mod compose;
mod context;
mod delivery;
mod due;
mod due_table;
mod fetch;
mod handler;
mod health;
mod heartbeat;
mod http;
mod limits;
mod metrics;
mod needs;
mod operator;
mod received;
mod refusals;
mod scheduler;
mod send;
#[cfg(test)]
mod tests;
mod upkeep;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

pub(crate) use accounts::{Accounts, StoredToken};
pub(crate) use chance::{fresh_random, fresh_rng};
pub(crate) use chess_engine::ChessEngine;
pub(crate) use context::{Mode, now};
pub(crate) use health::{Health, date};
pub(crate) use needs::meet;
pub(crate) use operator::Operator;
pub(crate) use received::{Draft, Received};
pub(crate) use scheduler::{think, with_time};

use crate::config::{Config, Servers};
use crate::store::{DaemonLock, SharedStore, Store};
use context::Daemon;
use heartbeat::Heartbeats;
use metrics::Metrics;
use scheduler::Scheduler;

/// How long a mail on its way may take to finish after SIGTERM. The daemon must be gone within five seconds.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

/// Runs until `shutdown` completes or, in [`Mode::Once`], until nothing is due. `settings` may change meanwhile.
pub(crate) async fn run(
    settings: watch::Receiver<Arc<Config>>,
    servers: Servers,
    mode: Mode,
    shutdown: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let config = settings.borrow().clone();
    let lock = DaemonLock::take(&config.database)?;
    health::write_note(&lock, vec!["the daemon is starting".into()]);
    let store = Store::open_locked(&config.database, &lock)?;
    store.transaction(|store| {
        upkeep::follow_clock(store)?;
        store.make_all_due()?;
        store.clear_trouble(None)
    })?;
    let leftovers = store.newest_in_inbox()?;
    let (store, store_thread) = SharedStore::start(store)?;
    let daemon = Arc::new(Daemon {
        accounts: Accounts::new(&config, &servers),
        settings,
        servers,
        mode,
        leftovers,
        inbox_filled: Notify::new(),
        outbox_filled: Notify::new(),
        caught_up: AtomicBool::new(false),
        stop: watch::Sender::new(false),
        heartbeats: Heartbeats::new([fetch::PART, send::PART]),
        metrics: Metrics::new(),
        store,
    });
    tracing::info!("answering mail to {}", config.address);

    let outcome = {
        let mut work = std::pin::pin!(work(&daemon));
        tokio::select! {
            outcome = &mut work => outcome,
            outcome = health::keep_note(&daemon, &lock) => outcome,
            () = shutdown => {
                tracing::info!("stopping");
                daemon.stop.send_replace(true);
                timeout(SHUTDOWN_TIMEOUT, work).await.unwrap_or(Ok(()))
            }
        }
    };
    daemon.stop.send_replace(true);
    drop(daemon);
    // Closing folds the log into the file. Nothing is lost if there is no time for that.
    for _ in (0..500).take_while(|_| !store_thread.is_finished()) {
        sleep(Duration::from_millis(1)).await;
    }
    outcome
}

async fn work(daemon: &Arc<Daemon>) -> anyhow::Result<()> {
    let (fetching, scheduler) = (fetch::run(daemon), Arc::new(Scheduler::new()?));
    if daemon.mode == Mode::Forever {
        let listener = listen(&daemon.config()).await?;
        let rest = async {
            tokio::try_join!(
                fetching,
                answer::run(daemon, &scheduler),
                upkeep::run(daemon, &scheduler),
                http::run(daemon, listener)
            )
            .map(drop)
        };
        return tokio::try_join!(daemon.until_stopped(rest), send::run(daemon)).map(drop);
    }
    // A server that is out of reach does not keep what is already stored from being answered and sent.
    let fetched = daemon.until_stopped(fetching).await;
    daemon.caught_up.store(fetched.is_ok(), Ordering::Relaxed);
    daemon
        .until_stopped(answer::run(daemon, &scheduler))
        .await?;
    daemon
        .until_stopped(upkeep::run(daemon, &scheduler))
        .await?;
    let sent = send::run(daemon).await;
    upkeep::scrub(daemon).await?;
    if let (Err(_), Err(also)) = (&fetched, &sent) {
        tracing::error!("{also}");
    }
    fetched.and(sent)
}

async fn listen(config: &Config) -> anyhow::Result<Option<TcpListener>> {
    let Some(address) = config.metrics else {
        return Ok(None);
    };
    let listener = TcpListener::bind(address).await;
    let listener =
        listener.with_context(|| format!("cannot listen on {address}; check `metrics.listen`"))?;
    tracing::info!(
        "serving /healthz and /metrics on {}",
        listener.local_addr()?
    );
    Ok(Some(listener))
}
