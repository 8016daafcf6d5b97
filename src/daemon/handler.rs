//! Takes one mail from the inbox to the outbox: parse, look up, decide, search, compose and commit.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use tokio::sync::{AcquireError, OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use super::backoff::Backoff;
use super::chance::fresh_random;
use super::commit::commit;
use super::context::{Daemon, now};
use super::received::{Draft, Handled, Received};
use super::scheduler::{Progress, Scheduler};
use crate::conversation::{Need, Outcome};
use crate::store::{Store, StoreError, Waiting};

/// How often a mail is decided anew before it is set aside.
const MOST_TRIES: u32 = 40;
/// Mails in progress at once, not counting those that wait for a long search. Their commits are shared.
const SLOTS: u32 = 32;
/// Kilobytes of large mail in memory at once. A larger one is parsed alone.
const PARSE_MEMORY: u32 = 4_096;
const LARGE_MAIL: u32 = 256 << 10;
/// A mail that was in progress at this many crashes is handled alone, to see if it is their cause.
const CRASHES_TO_ISOLATE: u32 = 3;
const CRASHES_TO_SET_ASIDE: u32 = 10;
const LONGEST_REASON: usize = 200;

pub(super) struct Handler {
    daemon: Arc<Daemon>,
    scheduler: Arc<Scheduler>,
    slots: Arc<Semaphore>,
    parse_memory: Semaphore,
}

impl Handler {
    pub fn new(daemon: &Arc<Daemon>, scheduler: &Arc<Scheduler>) -> Arc<Handler> {
        Arc::new(Handler {
            daemon: daemon.clone(),
            scheduler: scheduler.clone(),
            slots: Arc::new(Semaphore::new(SLOTS as usize)),
            parse_memory: Semaphore::new(PARSE_MEMORY as usize),
        })
    }

    pub async fn free_slot(&self) -> Result<OwnedSemaphorePermit, AcquireError> {
        self.slots.clone().acquire_owned().await
    }

    /// Returns the sender, whose next mail may now follow. Only a failing database is an error.
    pub async fn handle(
        self: Arc<Self>,
        mail: Waiting,
        slot: OwnedSemaphorePermit,
    ) -> Result<String, StoreError> {
        let Err(error) = self.answer(&mail, slot).await else {
            return Ok(mail.sender);
        };
        if let Some(error @ (StoreError::Unavailable(_) | StoreError::Damaged(_))) =
            error.downcast_ref()
        {
            return Err(error.clone());
        }
        let (id, why) = (
            mail.id,
            format!("{error:#}")
                .chars()
                .take(LONGEST_REASON)
                .collect::<String>(),
        );
        tracing::error!(from = ?mail.sender, ?why, "mail set aside");
        self.daemon
            .write(move |store| store.set_mail_aside(id, &why))
            .await?;
        Ok(mail.sender)
    }

    async fn answer(&self, waiting: &Waiting, slot: OwnedSemaphorePermit) -> anyhow::Result<()> {
        let (daemon, id, start) = (&self.daemon, waiting.id, Instant::now());
        let mut slot = Some(self.isolate_after_crashes(waiting.attempts, slot).await?);
        let Some(received) = self.parse(waiting).await? else {
            return Ok(());
        };
        // It goes round again only if an opponent or the operator has changed the game in the meantime.
        let mut tries = 0..MOST_TRIES;
        let (outcome, game) = loop {
            tries
                .next()
                .context("its game or rating changes at every try")?;
            let Some(draft) = self.look_up(&received).await? else {
                let key = received.key;
                daemon
                    .write(move |store| store.finish(id, &key, None, now()))
                    .await?;
                break (Outcome::Duplicate, None);
            };
            let verdict = Arc::new(self.decide(&draft, id, &mut slot).await?);
            let shared = verdict.clone();
            if let Some(outcome) = daemon
                .write(move |store| commit(store, id, &draft, &shared))
                .await?
            {
                daemon.outbox_filled.notify_one();
                let answered = verdict
                    .as_ref()
                    .as_ref()
                    .ok()
                    .filter(|it| it.decision.outcome == outcome);
                answered.inspect(|it| daemon.metrics.count_endings(&it.decision.ruling.ledger));
                break (
                    outcome,
                    answered.and_then(|it| it.answer.record.game.clone()),
                );
            }
        };
        daemon.metrics.count_mail(outcome, start.elapsed());
        // Fields are written escaped, so a sender's text cannot steer the terminal or forge a line.
        tracing::info!(
            from = received.mail.sender(),
            game,
            decision = <&str>::from(outcome),
            "mail"
        );
        Ok(())
    }

    /// Trades one slot for all of them.
    async fn isolate_after_crashes(
        &self,
        crashes: u32,
        slot: OwnedSemaphorePermit,
    ) -> anyhow::Result<OwnedSemaphorePermit> {
        anyhow::ensure!(
            crashes < CRASHES_TO_SET_ASIDE,
            "the daemon died {crashes} times while handling this mail"
        );
        if crashes < CRASHES_TO_ISOLATE {
            return Ok(slot);
        }
        drop(slot);
        // A daemon that is being killed from outside will mostly die in this pause, which counts against nobody.
        tokio::time::sleep(Backoff::CRASH.after(crashes - CRASHES_TO_ISOLATE + 1)).await;
        Ok(self.slots.clone().acquire_many_owned(SLOTS).await?)
    }

    /// `None` if `forget` has removed it.
    async fn parse(
        &self,
        &Waiting {
            id,
            bytes,
            attempts,
            ..
        }: &Waiting,
    ) -> anyhow::Result<Option<Arc<Received>>> {
        let (daemon, config) = (&self.daemon, self.daemon.config());
        // The attempt is on record before it is made, so that a mail that kills the daemon cannot do so for ever.
        if id <= daemon.leftovers {
            daemon
                .write(move |store| store.set_attempts(id, attempts + 1))
                .await?;
        }
        // Small mails do not queue behind a large one.
        let is_large = bytes >= LARGE_MAIL;
        let kilobytes = (bytes >> 10).min(PARSE_MEMORY);
        let _memory = if is_large {
            Some(self.parse_memory.acquire_many(kilobytes).await?)
        } else {
            None
        };
        let Some(fetched) = daemon.read(move |store| store.fetched(id)).await? else {
            return Ok(None);
        };
        let work = move || {
            let mut received = Received::parse(&fetched.raw, fetched.too_large, &config);
            received.is_from_spam = fetched.from_spam;
            Arc::new(received)
        };
        let parsed = if is_large {
            spawn_blocking(work).await.ok()
        } else {
            self.scheduler.quickly(work).await.ok()
        };
        parsed.context("the mail cannot be read").map(Some)
    }

    /// `None` for a mail that has been handled before.
    async fn look_up(&self, received: &Arc<Received>) -> anyhow::Result<Option<Arc<Draft>>> {
        let (received, config, random) = (received.clone(), self.daemon.config(), fresh_random()?);
        let look_up = move |store: &Store| {
            let is_new = !received.was_handled(store)?;
            is_new
                .then(|| {
                    Draft::look_up(
                        received.clone(),
                        store,
                        config.clone(),
                        random.clone(),
                        now(),
                    )
                })
                .transpose()
        };
        Ok(self.daemon.read(look_up).await?.map(Arc::new))
    }

    /// A mail that waits for a long search gives up its `slot`.
    async fn decide(
        &self,
        draft: &Arc<Draft>,
        id: i64,
        slot: &mut Option<OwnedSemaphorePermit>,
    ) -> anyhow::Result<Handled> {
        let (daemon, draft, mut progress) = (&self.daemon, draft.clone(), Progress::new());
        let step = Arc::new(move |findings: &_| draft.answer(findings));
        loop {
            let need = match self
                .scheduler
                .advance(daemon, step.clone(), &mut progress)
                .await?
            {
                Ok(verdict) => return verdict,
                Err(need) => need,
            };
            if matches!(need, Need::Search(_)) && slot.take().is_some() && id <= daemon.leftovers {
                // It has been read without harm, and being killed while thinking is no fault of the mail's.
                daemon.write(move |store| store.set_attempts(id, 0)).await?;
            }
            self.scheduler.supply(daemon, need, &mut progress).await?;
        }
    }
}
