//! What the loops share: the settings, the store, and their signals to one another.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tokio::sync::{Notify, watch};

use super::accounts::Accounts;
use super::backoff::Backoff;
use super::heartbeat::Heartbeats;
use super::metrics::Metrics;
use crate::config::{Config, Servers};
use crate::store::{self, SharedStore, Store, StoreError, Trouble};

/// How often the tables are looked at for what another process, such as `challenge`, has written.
pub(super) const DATABASE_POLL: Duration = Duration::from_secs(1);

pub(crate) fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Forever,
    /// Each loop ends when it has nothing to do, and at the first fault.
    Once,
}

pub(super) struct Daemon {
    pub settings: watch::Receiver<Arc<Config>>,
    pub servers: Servers,
    pub accounts: Accounts,
    pub mode: Mode,
    /// Mail up to this id in the inbox was left over from an earlier run.
    pub leftovers: i64,
    pub inbox_filled: Notify,
    pub outbox_filled: Notify,
    /// Whether the mailbox and its spam folder are being read. While not, a player's silence proves nothing.
    pub caught_up: AtomicBool,
    pub stop: watch::Sender<bool>,
    pub heartbeats: Heartbeats,
    pub metrics: Metrics,
    pub store: SharedStore,
}

impl Daemon {
    /// The settings as they are now.
    pub fn config(&self) -> Arc<Config> {
        self.settings.borrow().clone()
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
        let work = Arc::new(work);
        self.with_retries(|| {
            let work = work.clone();
            self.store.read(move |store| work(store))
        })
        .await
    }

    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> store::Result<T> + Send + Sync + 'static,
    ) -> store::Result<T> {
        let work = Arc::new(work);
        self.with_retries(|| {
            let work = work.clone();
            self.store.write(move |store| work(store))
        })
        .await
    }

    /// Waits out a locked database or a full disk. Meanwhile nothing is fetched, played or sent twice.
    async fn with_retries<T, Attempt>(&self, attempt: impl Fn() -> Attempt) -> store::Result<T>
    where
        Attempt: Future<Output = store::Result<T>>,
    {
        let (mut failures, mut _blocked) = (0_u32, None);
        loop {
            let error = match attempt().await {
                Err(error @ StoreError::Unavailable(_)) if self.mode == Mode::Forever => error,
                outcome => return outcome,
            };
            failures += 1;
            if failures.is_power_of_two() {
                tracing::error!("{error}; trying again");
            }
            _blocked = Some(self.heartbeats.blocked(error.to_string()));
            tokio::time::sleep(Backoff::DATABASE.after(failures)).await;
        }
    }

    /// Logs a server's trouble, and keeps it for `status`.
    pub async fn report(
        &self,
        part: &'static str,
        problem: String,
        refused: bool,
    ) -> store::Result<()> {
        tracing::warn!("{part}: {problem}");
        self.metrics.count_fault(part);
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
