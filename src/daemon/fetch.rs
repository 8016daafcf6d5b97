//! Copies new mail from one mailbox into the inbox table.

use std::panic::catch_unwind;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::backoff::{self, Backoff};
use super::context::{Daemon, Mode, now};
use crate::mail::Incoming;
use crate::store::{Cursor, DAY, Fetched, Store, StoreError};
use crate::transport::{Cause, Fault, Imap, Listing, uid_set};

pub(super) const PART: &str = "imap";
pub(super) const SPAM_PART: &str = "imap (spam)";
/// One download and one commit take at most this many mails, and only one mail beyond this many bytes.
const BATCH_MAILS: usize = 128;
const BATCH_BYTES: u32 = 1 << 20;
/// Before a mail that the server does not hand over is passed over.
const TRIES_FOR_ONE_MAIL: u32 = 8;
const FIRST_SCAN_REACH: i64 = 7 * DAY;
const RESCAN_REACH: i64 = 30 * DAY;
/// The longest that one step may take, on top of any wait that is meant.
const HEARTBEAT: Duration = Duration::from_mins(30);

#[derive(Debug, thiserror::Error)]
enum Interruption {
    #[error(transparent)]
    Server(#[from] Fault),
    /// The server works, but withholds the next mail.
    #[error("{0}")]
    Withheld(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

struct Watcher<'a> {
    daemon: &'a Daemon,
    mailbox: &'a str,
    part: &'static str,
    failures: u32,
    /// How often the next mail has been withheld.
    tries: u32,
    in_trouble: bool,
    /// False once the server has given a date that cannot be parsed.
    asks_for_dates: bool,
}

pub(super) async fn run(daemon: &Daemon, mailbox: &str, part: &'static str) -> anyhow::Result<()> {
    let mut watcher = Watcher {
        daemon,
        mailbox,
        part,
        failures: 0,
        tries: 0,
        in_trouble: false,
        asks_for_dates: true,
    };
    loop {
        let (fault, is_withheld) = match watcher.session().await {
            Ok(()) => return Ok(()),
            Err(Interruption::Store(error)) => return Err(error.into()),
            Err(Interruption::Server(fault)) => (fault, false),
            Err(Interruption::Withheld(what)) => (Fault::new(Cause::Interrupted, what), true),
        };
        watcher.tries += u32::from(is_withheld);
        let dates_failed =
            fault.cause == Cause::Garbled && std::mem::take(&mut watcher.asks_for_dates);
        let may_get_further = dates_failed || (is_withheld && watcher.tries <= TRIES_FOR_ONE_MAIL);
        let problem = fault.explained(&daemon.servers.imap);
        anyhow::ensure!(
            daemon.mode == Mode::Forever || may_get_further,
            "{part}: {problem}"
        );

        if fault.is_past_greeting() {
            daemon.heartbeats.reached(part);
        }
        watcher.set_caught_up(false);
        (watcher.failures, watcher.in_trouble) = (watcher.failures + 1, true);
        daemon.report(part, problem, fault.is_refusal()).await?;
        let pause = Backoff::of(&fault).after(watcher.failures);
        daemon.heartbeats.beat(part, pause + HEARTBEAT);
        tokio::time::sleep(pause).await;
    }
}

impl Watcher<'_> {
    fn set_caught_up(&self, caught_up: bool) {
        if self.part == PART {
            self.daemon.caught_up.store(caught_up, Ordering::Relaxed);
        }
    }

    async fn session(&mut self) -> Result<(), Interruption> {
        let (daemon, watch) = (self.daemon, &self.daemon.servers.watch);
        daemon.heartbeats.beat(self.part, HEARTBEAT);
        let mut imap =
            Imap::connect(&daemon.accounts.imap, backoff::timeout(self.failures)).await?;
        let mut cursor = self.open(&mut imap).await?;
        daemon.heartbeats.reached(self.part);
        loop {
            self.catch_up(&mut imap, &mut cursor).await?;
            self.set_caught_up(true);
            if std::mem::take(&mut self.in_trouble) {
                daemon.report_recovery(self.part).await?;
            }
            if daemon.mode == Mode::Once {
                imap.log_out().await;
                return Ok(());
            }
            daemon.heartbeats.beat(self.part, watch.poll + HEARTBEAT);
            imap.wait(watch.idle, watch.poll).await?;
            self.failures = 0;
        }
    }

    /// Selects the mailbox, and starts a scan if its UIDs are new to us.
    async fn open(&self, imap: &mut Imap) -> Result<Cursor, Interruption> {
        let mailbox =
            format!("{}/{}", self.daemon.servers.imap.username, self.mailbox).to_lowercase();
        let (uid_validity, name) = (imap.select(self.mailbox).await?, mailbox.clone());
        let known = self.daemon.read(move |store| store.cursor(&name)).await?;
        if let Some(cursor) = known
            .clone()
            .filter(|cursor| cursor.uid_validity == uid_validity)
        {
            self.mark_handled(imap, &cursor.unmarked).await?;
            return Ok(cursor);
        }
        if known.is_some() {
            tracing::warn!("the mailbox has been rebuilt; looking through it again");
        }
        let scan_until = imap.last_uid().await?;
        let mut cursor = Cursor {
            mailbox,
            uid_validity,
            last_uid: 0,
            scan_until,
            is_rescan: known.is_some(),
            first_start: known.map_or_else(now, |old| old.first_start),
            unmarked: String::new(),
        };
        // SEARCH knows only days, and the server's time zone.
        let first = imap.first_uid_since(earliest(&cursor) - DAY).await?;
        cursor.last_uid = first.map_or(scan_until, |uid| uid.saturating_sub(1).min(scan_until));
        self.store(&cursor, Vec::new()).await?;
        Ok(cursor)
    }

    async fn catch_up(&mut self, imap: &mut Imap, cursor: &mut Cursor) -> Result<(), Interruption> {
        loop {
            let with_dates = self.asks_for_dates && cursor.last_uid < cursor.scan_until;
            let (mut listed, refusal) = imap.list_after(cursor.last_uid, with_dates).await?;
            match refusal.map(|words| format!("the server does not list every mail: {words}")) {
                Some(problem) if self.tries < TRIES_FOR_ONE_MAIL => {
                    return Err(Interruption::Withheld(problem));
                }
                Some(problem) if !listed.is_empty() => {
                    tracing::error!("{problem}; going on with those that it lists")
                }
                _ => {}
            }
            let newest = listed.last().map_or(cursor.last_uid, |mail| mail.uid);
            listed.retain(|mail| !is_left_alone(mail, cursor));
            let mut rest = listed.as_slice();
            while !rest.is_empty() {
                self.daemon.heartbeats.beat(self.part, HEARTBEAT);
                let passed = match self
                    .take(imap, cursor, batch(rest, imap.message_limit()))
                    .await?
                {
                    0 => self.pass_over(imap, cursor, rest).await?,
                    taken => taken,
                };
                (rest, self.tries, self.failures) = (&rest[passed..], 0, 0);
            }
            if newest > cursor.last_uid {
                cursor.last_uid = newest;
                self.store(cursor, Vec::new()).await?;
            }
            if !imap.has_news() {
                return Ok(());
            }
        }
    }

    /// Stores the mails up to the first that the server does not hand over, and says how many.
    async fn take(
        &self,
        imap: &mut Imap,
        cursor: &mut Cursor,
        batch: &[Listing],
    ) -> Result<usize, Interruption> {
        let limit = self.daemon.config().limits.message_bytes;
        let mut bodies = imap.download(batch, limit).await?;
        // The cursor never passes a mail that we do not hold. One that has been deleted is gone from the next listing.
        let held = |mail: &Listing| {
            Some((
                mail.uid,
                self.fetched(bodies.remove(&mail.uid)?, mail.bytes > limit),
            ))
        };
        let (uids, mails): (Vec<u32>, Vec<Fetched>) = batch.iter().map_while(held).unzip();
        if let Some(&last) = uids.last() {
            (cursor.last_uid, cursor.unmarked) = (last, uid_set(&uids));
            self.store(cursor, mails).await?;
            self.daemon.inbox_filled.notify_one();
            self.mark_handled(imap, &cursor.unmarked).await?;
        }
        Ok(uids.len())
    }

    async fn mark_handled(&self, imap: &mut Imap, uids: &str) -> Result<(), Fault> {
        if uids.is_empty() {
            return Ok(());
        }
        imap.mark_read(uids).await?;
        if let Some(archive) = &self.daemon.servers.watch.archive
            && let Some(refusal) = imap.move_to(uids, archive).await?
        {
            tracing::warn!(?refusal, "handled mail cannot be moved to `imap.archive`");
        }
        Ok(())
    }

    /// Sets aside the mails that `waiting` begins with, which are withheld, and says how many. That is done only
    /// after many tries, and only up to a mail that is handed over.
    async fn pass_over(
        &self,
        imap: &mut Imap,
        cursor: &mut Cursor,
        waiting: &[Listing],
    ) -> Result<usize, Interruption> {
        let problem = |mail: &Listing| {
            format!(
                "the server lists UID {} but does not hand it over",
                mail.uid
            )
        };
        let (limit, mut count) = (self.daemon.config().limits.message_bytes, 1);
        loop {
            match waiting
                .get(count..=count)
                .filter(|_| self.tries >= TRIES_FOR_ONE_MAIL && count <= BATCH_MAILS)
            {
                None => return Err(Interruption::Withheld(problem(&waiting[0]))),
                Some(next) if imap.download(next, limit).await?.is_empty() => count += 1,
                Some(_) => break,
            }
        }
        for mail in &waiting[..count] {
            let problem = problem(mail);
            tracing::error!("{problem}; it stays unread in the mailbox");
            cursor.last_uid = mail.uid;
            let (cursor, stand_in) = (cursor.clone(), [self.fetched(Vec::new(), false)]);
            let set_aside = move |store: &Store| {
                store.receive(&cursor, &stand_in, now())?;
                store.set_mail_aside(store.newest_in_inbox()?, &problem)
            };
            self.daemon.write(set_aside).await?;
        }
        Ok(count)
    }

    fn fetched(&self, raw: Vec<u8>, too_large: bool) -> Fetched {
        // Only the order of answers depends on the sender here, so a mail that defeats the reader can wait its turn.
        let sender = catch_unwind(|| Incoming::sender_of(&raw)).unwrap_or_default();
        Fetched {
            sender,
            too_large,
            from_spam: self.part == SPAM_PART,
            raw,
        }
    }

    async fn store(&self, cursor: &Cursor, mails: Vec<Fetched>) -> Result<(), StoreError> {
        let cursor = cursor.clone();
        self.daemon
            .write(move |store| store.receive(&cursor, &mails, now()))
            .await
    }
}

/// The first of `mails`, and as many more as one download should take.
fn batch(mails: &[Listing], most: usize) -> &[Listing] {
    let mut bytes = 0_u32;
    let fits = |mail: &&Listing| {
        bytes = bytes.saturating_add(mail.bytes);
        bytes <= BATCH_BYTES
    };
    &mails[..mails
        .iter()
        .take(BATCH_MAILS.min(most))
        .take_while(fits)
        .count()
        .max(1)]
}

/// Mail that arrived before this, and was there when the scan began, is not ours to answer.
fn earliest(cursor: &Cursor) -> i64 {
    if cursor.is_rescan {
        cursor.first_start.max(now() - RESCAN_REACH)
    } else {
        cursor.first_start - FIRST_SCAN_REACH
    }
}

fn is_left_alone(mail: &Listing, cursor: &Cursor) -> bool {
    let is_old = mail
        .arrived
        .is_some_and(|arrived| arrived < earliest(cursor));
    mail.uid <= cursor.scan_until && (is_old || (mail.seen && !cursor.is_rescan))
}
