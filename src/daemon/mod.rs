//! Three loops joined by two tables: `fetch` fills the inbox, `answer` moves mail from there to the outbox,
//! and `send` empties that. Each step is one transaction, so any of them can die and start again.

mod accounts;
mod answer;
mod chance;
mod clock;
mod context;
mod delivery;
mod fetch;
mod letter;
mod limits;
mod send;
#[cfg(test)]
mod tests;
mod turn;
mod upkeep;
mod workers;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::time::{sleep, timeout};

pub(crate) use accounts::{Accounts, DatabaseShelf};
pub(crate) use chance::fresh_rng;
pub(crate) use clock::now;
pub(crate) use letter::invite;
pub(crate) use turn::{Reading, prepare};

use crate::config::Config;
use crate::store::{DaemonLock, SharedStore, Store};
use context::{Daemon, Mode};

/// How long a mail on its way may take to finish after SIGTERM. The daemon must be gone within five seconds.
const LAST_CALL: Duration = Duration::from_secs(3);

/// Runs until `shutdown` completes or, with `once`, until nothing is due.
pub(crate) async fn run(
    config: Config,
    once: bool,
    shutdown: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let _lock = DaemonLock::take(&config.database)?;
    let store = Store::open_verified(&config.database)?;
    store.transaction(|store| store.make_all_due().and(store.clear_trouble(None)))?;
    let leftovers = store.newest_in_inbox()?;
    let (store, store_thread) = SharedStore::start(store)?;
    let daemon = Arc::new(Daemon::new(
        config,
        store,
        if once { Mode::Once } else { Mode::Forever },
        leftovers,
    ));
    tracing::info!("answering mail to {}", daemon.config.address);

    let outcome = {
        let mut work = std::pin::pin!(work(&daemon));
        tokio::select! {
            outcome = &mut work => outcome,
            () = shutdown => {
                tracing::info!("stopping");
                daemon.stop.send_replace(true);
                timeout(LAST_CALL, work).await.unwrap_or(Ok(()))
            }
        }
    };
    daemon.stop.send_replace(true);
    drop(daemon);
    // Closing folds the log into the file. Nothing is lost if there is no time for that.
    for _ in 0..500 {
        if store_thread.is_finished() {
            break;
        }
        sleep(Duration::from_millis(1)).await;
    }
    outcome
}

async fn work(daemon: &Arc<Daemon>) -> anyhow::Result<()> {
    let watch = &daemon.config.watch;
    let mailboxes = [(&watch.mailbox, false)]
        .into_iter()
        .chain(watch.spam_mailbox.iter().map(|name| (name, true)));
    let fetching = async {
        try_join_all(mailboxes.map(|(name, is_spam)| fetch::run(daemon, name, is_spam)))
            .await
            .map(drop)
    };
    if daemon.mode == Mode::Forever {
        let rest = async {
            tokio::try_join!(fetching, answer::run(daemon), upkeep::run(daemon)).map(drop)
        };
        return tokio::try_join!(daemon.until_stopped(rest), send::run(daemon)).map(drop);
    }
    // A server that is out of reach does not keep what is already stored from being answered and sent.
    let fetched = daemon.until_stopped(fetching).await;
    daemon.caught_up.store(fetched.is_ok(), Ordering::Relaxed);
    daemon.until_stopped(answer::run(daemon)).await?;
    daemon.until_stopped(upkeep::run(daemon)).await?;
    let sent = send::run(daemon).await;
    if let (Err(_), Err(also)) = (&fetched, &sent) {
        tracing::error!("{also}");
    }
    fetched.and(sent)
}
