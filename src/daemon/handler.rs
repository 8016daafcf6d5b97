//! Takes one mail from the inbox to the outbox: parse, look up, decide, search, compose and commit.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use fastrand::Rng;
use tokio::sync::{AcquireError, OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use super::backoff::Backoff;
use super::chance;
use super::commit::Answered;
use super::compose::Composed;
use super::context::{Daemon, now};
use super::received::{Received, query};
use super::scheduler::{self, Scheduler};
use crate::config::Config;
use crate::conversation::{Decision, Outcome, Records};
use crate::store::{Store, StoreError, Waiting};

/// How often a mail is decided anew before it is set aside.
const MOST_TRIES: u32 = 20;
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
    scheduler: Scheduler,
    slots: Arc<Semaphore>,
    parse_memory: Semaphore,
}

/// A decision on its way to an answer.
struct Draft {
    received: Arc<Received>,
    records: Records,
    config: Arc<Config>,
    rng: Rng,
    decision: Decision,
    answer: Option<Composed>,
}

impl Draft {
    /// Makes the searches that take no time, and composes the answer if nothing else is needed.
    fn advance(mut self, daemon: &Daemon) -> anyhow::Result<Draft> {
        while let Some(need) = self.decision.need() {
            let (start, search) = (Instant::now(), self.decision.search(need));
            let Some(found) = search.and_then(|search| scheduler::at_once(&search, &mut self.rng))
            else {
                return Ok(self);
            };
            daemon.metrics.count_search(start.elapsed());
            self.decision.supply(found);
        }
        self.answer = Composed::answer(
            &self.received.mail,
            &self.records,
            &self.decision,
            &self.config,
        )?;
        Ok(self)
    }
}

impl Handler {
    pub fn new(daemon: &Arc<Daemon>) -> std::io::Result<Arc<Handler>> {
        Ok(Arc::new(Handler {
            daemon: daemon.clone(),
            scheduler: Scheduler::new()?,
            slots: Arc::new(Semaphore::new(SLOTS as usize)),
            parse_memory: Semaphore::new(PARSE_MEMORY as usize),
        }))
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
        let Some((received, is_spam)) = self.parse(waiting).await? else {
            return Ok(());
        };
        // It goes round again only if an opponent or the operator has changed the game in the meantime.
        let mut tries = 0..MOST_TRIES;
        let (outcome, game) = loop {
            tries
                .next()
                .context("its game or rating changes at every try")?;
            let Some(draft) = self.decide(&received).await? else {
                let key = received.key;
                daemon
                    .write(move |store| store.finish(id, &key, now()))
                    .await?;
                break (Outcome::Duplicate, None);
            };
            let draft = Arc::new(self.meet_needs(draft, id, &mut slot).await?);
            let shared = draft.clone();
            let commit = move |store: &Store| {
                let Draft {
                    received,
                    records,
                    config,
                    decision,
                    answer,
                    ..
                } = &*shared;
                Answered {
                    id,
                    is_spam,
                    received,
                    records,
                    decision,
                    answer: answer.as_ref(),
                }
                .commit(store, config, now())
            };
            if let Some(outcome) = daemon.write(commit).await? {
                daemon.outbox_filled.notify_one();
                if outcome == draft.decision.outcome {
                    daemon.metrics.count_endings(&draft.decision);
                }
                break (
                    outcome,
                    draft
                        .answer
                        .as_ref()
                        .and_then(|answer| answer.message.game.clone()),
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

    /// The mail, and whether it came from the spam folder. `None` if `forget` has removed it.
    async fn parse(
        &self,
        &Waiting {
            id,
            bytes,
            attempts,
            ..
        }: &Waiting,
    ) -> anyhow::Result<Option<(Arc<Received>, bool)>> {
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
            (
                Arc::new(Received::parse(&fetched.raw, fetched.too_large, &config)),
                fetched.from_spam,
            )
        };
        let parsed = if is_large {
            spawn_blocking(work).await.ok()
        } else {
            self.scheduler.quickly(work).await.ok()
        };
        parsed.context("the mail cannot be read").map(Some)
    }

    /// `None` for a mail that has been handled before.
    async fn decide(&self, received: &Arc<Received>) -> anyhow::Result<Option<Draft>> {
        let (daemon, received, config) =
            (self.daemon.clone(), received.clone(), self.daemon.config());
        let (asked, settings) = (received.clone(), config.clone());
        let look_up = move |store: &Store| {
            let is_new = !store.was_handled(&asked.key)?;
            is_new.then(|| asked.records(store, &settings)).transpose()
        };
        let Some(records) = daemon.read(look_up).await? else {
            return Ok(None);
        };
        let work = move || {
            let decision = received.decide(&records, &config, &chance::fresh()?, now());
            Draft {
                received,
                records,
                config,
                rng: chance::fresh_rng(),
                decision,
                answer: None,
            }
            .advance(&daemon)
        };
        self.scheduler.quickly(work).await?.map(Some)
    }

    /// A mail that waits for a long search gives up its `slot`.
    async fn meet_needs(
        &self,
        mut draft: Draft,
        id: i64,
        slot: &mut Option<OwnedSemaphorePermit>,
    ) -> anyhow::Result<Draft> {
        let daemon = &self.daemon;
        while let Some(need) = draft.decision.need().cloned() {
            let found = if let Some(search) = draft.decision.search(&need) {
                if slot.take().is_some() && id <= daemon.leftovers {
                    // It has been read without harm, and being killed while thinking is no fault of the mail's.
                    daemon.write(move |store| store.set_attempts(id, 0)).await?;
                }
                let rng = std::mem::replace(&mut draft.rng, chance::fresh_rng());
                self.scheduler.search(daemon, search, rng).await?
            } else {
                let player = draft.records.player.clone();
                daemon
                    .read(move |store| query(store, &need, &player))
                    .await?
            };
            // A search that SIGTERM has cut short must not be played.
            if daemon.is_stopping() {
                return std::future::pending().await;
            }
            draft.decision.supply(found);
            let daemon = daemon.clone();
            draft = self
                .scheduler
                .quickly(move || draft.advance(&daemon))
                .await??;
        }
        Ok(draft)
    }
}
