//! What the loops share: the settings, the store, and their signals to one another.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tokio::sync::{Notify, watch};

use super::accounts::Accounts;
use super::clock::{now, pause};
use crate::config::Config;
use crate::store::{self, SharedStore, Store, StoreError, Trouble};

/// How often the tables are looked at for what another process, such as `challenge`, has written.
pub(super) const GLANCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Forever,
    /// Each loop ends when it has nothing to do, and at the first fault.
    Once,
}

pub(super) struct Daemon {
    pub config: Config,
    pub accounts: Accounts,
    pub mode: Mode,
    /// Mail up to this id in the inbox was left over from an earlier run.
    pub leftovers: i64,
    pub inbox_filled: Notify,
    pub outbox_filled: Notify,
    /// Whether the main mailbox is being read. While it is not, a player's silence proves nothing.
    pub caught_up: AtomicBool,
    pub stop: watch::Sender<bool>,
    store: SharedStore,
}

impl Daemon {
    pub fn new(config: Config, store: SharedStore, mode: Mode, leftovers: i64) -> Daemon {
        Daemon {
            accounts: Accounts::new(&config),
            config,
            mode,
            leftovers,
            inbox_filled: Notify::new(),
            outbox_filled: Notify::new(),
            caught_up: AtomicBool::new(false),
            stop: watch::Sender::new(false),
            store,
        }
    }

    pub fn is_stopping(&self) -> bool {
        *self.stop.borrow()
    }

    pub async fn stopped(&self) {
        // The sender lives in `self`, so waiting cannot fail.
        let _ = self.stop.subscribe().wait_for(|&stop| stop).await;
    }

    pub async fn until_stopped(
        &self,
        work: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<()> {
        tokio::select! {
            biased;
            () = self.stopped() => Ok(()),
            outcome = work => outcome,
        }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> store::Result<T> + Send + Sync + 'static,
    ) -> store::Result<T> {
        self.insist(work, false).await
    }

    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> store::Result<T> + Send + Sync + 'static,
    ) -> store::Result<T> {
        self.insist(work, true).await
    }

    /// Waits out a locked database or a full disk. Meanwhile nothing is fetched, played or sent twice.
    async fn insist<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> store::Result<T> + Send + Sync + 'static,
        writes: bool,
    ) -> store::Result<T> {
        let (work, mut failures) = (Arc::new(work), 0);
        loop {
            let work = work.clone();
            let attempt = move |store: &Store| work(store);
            match if writes {
                self.store.write(attempt).await
            } else {
                self.store.read(attempt).await
            } {
                Err(error @ StoreError::Unavailable(_)) if self.mode == Mode::Forever => {
                    failures += 1;
                    if u32::is_power_of_two(failures) {
                        tracing::error!("{error}; trying again");
                    }
                    tokio::time::sleep(pause(failures, Duration::from_secs(10))).await;
                }
                outcome => return outcome,
            }
        }
    }

    /// Logs a server's trouble, and keeps it for `status`.
    pub async fn report(&self, part: &str, problem: String, refused: bool) -> store::Result<()> {
        tracing::warn!("{part}: {problem}");
        let trouble = Trouble {
            part: part.to_owned(),
            since: now(),
            refused,
            problem,
        };
        self.write(move |store| store.note_trouble(&trouble)).await
    }

    pub async fn report_recovery(&self, part: &'static str) -> store::Result<()> {
        tracing::info!("{part}: working again");
        self.write(move |store| store.clear_trouble(Some(part)))
            .await
    }
}
