//! Answers the inbox: senders side by side, each one's mail in order.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use anyhow::Context;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinSet, spawn_blocking};

use super::chance::fresh_rng;
use super::clock::{now, pause};
use super::context::{Daemon, GLANCE, Mode};
use super::turn::{self, Committed, Prepared, Reading};
use super::workers::Workers;
use crate::conversation::Dossier;
use crate::store::{StoreError, Waiting};

/// Mails in hand at once, not counting those that wait for a long search. Their commits are shared.
const DESKS: u32 = 32;
/// Long searches at once. Each has a table of up to 8 MB.
const THINKERS: usize = 6;
/// Kilobytes of unread mail in memory at once. A larger mail is read alone.
const READING_ROOM: u32 = 4_096;
/// A mail that has been in hand at this many deaths of the daemon is handled alone, to see if it is the cause.
const SUSPECT: u32 = 3;
const GUILTY: u32 = 10;
const LARGE_MAIL: u32 = 256 << 10;
const PAGE: u32 = 128;

struct Office {
    daemon: Arc<Daemon>,
    desks: Arc<Semaphore>,
    thinkers: Semaphore,
    workers: Workers,
    reading_room: Semaphore,
}

pub(super) async fn run(daemon: &Arc<Daemon>) -> anyhow::Result<()> {
    let office = Arc::new(Office {
        daemon: daemon.clone(),
        desks: Arc::new(Semaphore::new(DESKS as usize)),
        thinkers: Semaphore::new(THINKERS),
        // One core is left free, so that sending keeps pace with a backlog.
        workers: Workers::start(
            std::thread::available_parallelism()
                .map_or(1, usize::from)
                .clamp(2, 5)
                - 1,
        )?,
        reading_room: Semaphore::new(READING_ROOM as usize),
    });
    // For each sender with a mail ready or in hand, their later mails.
    let mut lines: HashMap<String, VecDeque<Waiting>> = HashMap::new();
    let (mut ready, mut in_hand) = (VecDeque::<Waiting>::new(), JoinSet::new());
    let (mut last_id, mut may_be_more) = (0, true);
    loop {
        while may_be_more && ready.is_empty() {
            let found = daemon
                .read(move |store| store.waiting_after(last_id, PAGE))
                .await?;
            may_be_more = found.len() == PAGE as usize;
            for mail in found {
                last_id = mail.id;
                match lines.get_mut(&mail.sender) {
                    Some(line) => line.push_back(mail),
                    None => {
                        lines.insert(mail.sender.clone(), VecDeque::new());
                        ready.push_back(mail);
                    }
                }
            }
        }
        if lines.is_empty() && daemon.mode == Mode::Once {
            return Ok(());
        }
        tokio::select! {
            biased;
            Some(done) = in_hand.join_next() => {
                let sender: String = done??;
                match lines.get_mut(&sender).and_then(VecDeque::pop_front) {
                    Some(next) => ready.push_back(next),
                    None => drop(lines.remove(&sender)),
                }
            }
            desk = office.desks.clone().acquire_owned(), if !ready.is_empty() => {
                let mail = ready.pop_front().context("no mail is ready")?;
                in_hand.spawn(office.clone().handle(mail, desk?));
            }
            () = daemon.inbox_filled.notified() => may_be_more = true,
            // `retry` brings back mail with ids that we have passed.
            () = tokio::time::sleep(GLANCE), if lines.is_empty() => (last_id, may_be_more) = (0, true),
        }
    }
}

impl Office {
    /// Returns the sender, whose next mail may now follow. Only a failing database is an error.
    async fn handle(
        self: Arc<Self>,
        mail: Waiting,
        desk: OwnedSemaphorePermit,
    ) -> Result<String, StoreError> {
        let Err(error) = self.answer(&mail, desk).await else {
            return Ok(mail.sender);
        };
        if let Some(error @ (StoreError::Unavailable(_) | StoreError::Damaged(_))) =
            error.downcast_ref()
        {
            return Err(error.clone());
        }
        let (id, why) = (
            mail.id,
            format!("{error:#}").chars().take(200).collect::<String>(),
        );
        tracing::error!(from = ?mail.sender, ?why, "mail set aside");
        self.daemon
            .write(move |store| store.set_mail_aside(id, &why))
            .await?;
        Ok(mail.sender)
    }

    async fn answer(&self, waiting: &Waiting, desk: OwnedSemaphorePermit) -> anyhow::Result<()> {
        let (daemon, id) = (&self.daemon, waiting.id);
        let mut desk = Some(self.isolate_if_suspect(waiting.attempts, desk).await?);
        let Some((reading, from_spam)) = self.read(waiting).await? else {
            return Ok(());
        };
        loop {
            let asked = reading.clone();
            let dossier = daemon
                .read(move |store| {
                    (!store.was_handled(&asked.key)?)
                        .then(|| asked.dossier(store))
                        .transpose()
                })
                .await?;
            let Some(dossier) = dossier.map(Arc::new) else {
                let key = reading.key;
                daemon
                    .write(move |store| store.finish(id, &key, now()))
                    .await?;
                log(&reading, None, "silence: the same mail again");
                return Ok(());
            };

            let mut prepared = self.prepare(&reading, &dossier, false).await?;
            if prepared.hurried {
                drop(desk.take());
                if id <= daemon.leftovers {
                    // It has been read without harm, and being killed while thinking is no fault of the mail's.
                    daemon.write(move |store| store.set_attempts(id, 0)).await?;
                }
                prepared = self.prepare(&reading, &dossier, true).await?;
                if daemon.is_stopping() {
                    return std::future::pending().await;
                }
            }

            let prepared = Arc::new(prepared);
            let (shared, read, ready) = (daemon.clone(), reading.clone(), prepared.clone());
            let summary = match daemon
                .write(move |store| {
                    turn::commit(store, &shared.config, (id, from_spam), &read, &ready)
                })
                .await?
            {
                Committed::Outdated => continue,
                Committed::Dropped(why) => &format!("dropped: {why}"),
                Committed::Done => &prepared.decision.summary,
            };
            daemon.outbox_filled.notify_one();
            log(
                &reading,
                prepared
                    .letter
                    .as_ref()
                    .and_then(|letter| letter.message.game.as_deref()),
                summary,
            );
            return Ok(());
        }
    }

    /// Trades a suspect's desk for all of them.
    async fn isolate_if_suspect(
        &self,
        attempts: u32,
        desk: OwnedSemaphorePermit,
    ) -> anyhow::Result<OwnedSemaphorePermit> {
        anyhow::ensure!(
            attempts < GUILTY,
            "the daemon died {attempts} times while handling this mail"
        );
        if attempts < SUSPECT {
            return Ok(desk);
        }
        drop(desk);
        // A daemon that is being killed from outside will mostly die in this pause, which counts against nobody.
        tokio::time::sleep(pause(attempts - SUSPECT + 1, GLANCE * 3)).await;
        Ok(self.desks.clone().acquire_many_owned(DESKS).await?)
    }

    /// The mail, and whether it came from the spam folder. `None` if `forget` has removed it.
    async fn read(
        &self,
        &Waiting {
            id,
            bytes,
            attempts,
            ..
        }: &Waiting,
    ) -> anyhow::Result<Option<(Arc<Reading>, bool)>> {
        let daemon = self.daemon.clone();
        // The attempt is on record before it is made, so that a mail that kills the daemon cannot do so for ever.
        if id <= daemon.leftovers {
            daemon
                .write(move |store| store.set_attempts(id, attempts + 1))
                .await?;
        }
        let _room = self
            .reading_room
            .acquire_many((bytes >> 10).clamp(1, READING_ROOM))
            .await?;
        let Some(fetched) = daemon.read(move |store| store.fetched(id)).await? else {
            return Ok(None);
        };
        // Small mails do not queue behind a large one.
        let from_spam = fetched.from_spam;
        let work = move || Reading::of(&fetched.raw, fetched.too_large, &daemon.config);
        let reading = if bytes < LARGE_MAIL {
            self.workers.run(work).await
        } else {
            spawn_blocking(work).await.ok()
        };
        Ok(Some((
            Arc::new(reading.context("the mail cannot be read")?),
            from_spam,
        )))
    }

    async fn prepare(
        &self,
        reading: &Arc<Reading>,
        dossier: &Arc<Dossier>,
        with_time: bool,
    ) -> anyhow::Result<Prepared> {
        let (daemon, reading, dossier) = (self.daemon.clone(), reading.clone(), dossier.clone());
        let work = move || {
            turn::prepare(
                &reading,
                &dossier,
                &daemon.config,
                fresh_rng(),
                with_time.then_some(&|| daemon.is_stopping()),
            )
        };
        let prepared = if with_time {
            let _place = self.thinkers.acquire().await?;
            spawn_blocking(work).await.ok()
        } else {
            self.workers.run(work).await
        };
        prepared.context("the mail cannot be answered")?
    }
}

/// Fields are written escaped, so a sender's text cannot steer the terminal or forge a line.
fn log(reading: &Reading, game: Option<&str>, decision: &str) {
    tracing::info!(from = reading.mail.sender(), game, decision, "mail");
}
