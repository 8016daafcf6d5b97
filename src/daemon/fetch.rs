//! Copies new mail from one mailbox into the inbox table.

use std::panic::catch_unwind;
use std::sync::atomic::Ordering;

use super::clock::{now, patience, server_pause};
use super::context::{Daemon, Mode};
use crate::mail::Incoming;
use crate::store::{Cursor, DAY, Fetched, Store, StoreError};
use crate::transport::{Cause, Fault, Imap, Listing, uid_set};

/// One download and one commit take at most this many mails, and only one mail beyond this many bytes.
const BATCH_MAILS: usize = 128;
const BATCH_BYTES: u32 = 1 << 20;
const TRIES_FOR_ONE_MAIL: u32 = 8;
const FIRST_SCAN_REACH: i64 = 7 * DAY;
const RESCAN_REACH: i64 = 30 * DAY;

#[derive(Debug, thiserror::Error)]
enum Interruption {
    #[error(transparent)]
    Server(#[from] Fault),
    #[error(transparent)]
    Store(#[from] StoreError),
}

struct Watcher<'a> {
    daemon: &'a Daemon,
    mailbox: &'a str,
    is_spam: bool,
    failures: u32,
    in_trouble: bool,
}

pub(super) async fn run(daemon: &Daemon, mailbox: &str, is_spam: bool) -> anyhow::Result<()> {
    let mut watcher = Watcher {
        daemon,
        mailbox,
        is_spam,
        failures: 0,
        in_trouble: false,
    };
    loop {
        let fault = match watcher.session().await {
            Ok(()) => return Ok(()),
            Err(Interruption::Store(error)) => return Err(error.into()),
            Err(Interruption::Server(fault)) => fault,
        };
        let problem = fault.explained(&daemon.config.imap);
        if daemon.mode == Mode::Once {
            anyhow::bail!("{}: {problem}", watcher.part());
        }
        watcher.set_caught_up(false);
        (watcher.failures, watcher.in_trouble) = (watcher.failures + 1, true);
        daemon
            .report(watcher.part(), problem, fault.is_refusal())
            .await?;
        tokio::time::sleep(server_pause(watcher.failures, fault.is_refusal())).await;
    }
}

impl Watcher<'_> {
    fn part(&self) -> &'static str {
        if self.is_spam { "imap (spam)" } else { "imap" }
    }

    fn set_caught_up(&self, caught_up: bool) {
        if !self.is_spam {
            self.daemon.caught_up.store(caught_up, Ordering::Relaxed);
        }
    }

    async fn session(&mut self) -> Result<(), Interruption> {
        let watch = &self.daemon.config.watch;
        let mut imap = Imap::connect(&self.daemon.accounts.imap, patience(self.failures)).await?;
        let mut cursor = self.open(&mut imap).await?;
        loop {
            self.catch_up(&mut imap, &mut cursor).await?;
            self.set_caught_up(true);
            if std::mem::take(&mut self.in_trouble) {
                self.daemon.report_recovery(self.part()).await?;
            }
            if self.daemon.mode == Mode::Once {
                imap.log_out().await;
                return Ok(());
            }
            imap.wait(watch.idle, watch.poll).await?;
            self.failures = 0;
        }
    }

    /// Selects the mailbox, and starts a scan if its UIDs are new to us.
    async fn open(&self, imap: &mut Imap) -> Result<Cursor, Interruption> {
        let mailbox =
            format!("{}/{}", self.daemon.config.imap.username, self.mailbox).to_lowercase();
        let (uid_validity, name) = (imap.select(self.mailbox).await?, mailbox.clone());
        let known = self.daemon.read(move |store| store.cursor(&name)).await?;
        if let Some(cursor) = known
            .clone()
            .filter(|cursor| cursor.uid_validity == uid_validity)
        {
            if !cursor.unmarked.is_empty() {
                imap.mark_read(&cursor.unmarked).await?;
            }
            return Ok(cursor);
        }
        if known.is_some() {
            tracing::warn!("the mailbox has been rebuilt; looking through it again");
        }
        let (first_start, is_rescan) = (
            known.as_ref().map_or_else(now, |old| old.first_start),
            known.is_some(),
        );
        let scan_until = imap.last_uid().await?;
        let mut cursor = Cursor {
            mailbox,
            uid_validity,
            last_uid: 0,
            scan_until,
            is_rescan,
            first_start,
            unmarked: String::new(),
        };
        // SEARCH knows only days, and the server's time zone.
        let first = imap.first_uid_since(earliest(&cursor) - DAY).await?;
        cursor.last_uid = first.map_or(scan_until, |uid| uid.saturating_sub(1).min(scan_until));
        self.store(&cursor, Vec::new()).await?;
        Ok(cursor)
    }

    async fn catch_up(&self, imap: &mut Imap, cursor: &mut Cursor) -> Result<(), Interruption> {
        loop {
            let mut listed = imap.list_after(cursor.last_uid).await?;
            let newest = listed.last().map_or(cursor.last_uid, |mail| mail.uid);
            listed.retain(|mail| !is_left_alone(mail, cursor));
            let mut rest = listed.as_slice();
            while !rest.is_empty() {
                let mut bytes = 0_u32;
                let fits = |mail: &&Listing| {
                    bytes = bytes.saturating_add(mail.bytes);
                    bytes <= BATCH_BYTES
                };
                let (batch, _) = rest.split_at(
                    rest.iter()
                        .take(BATCH_MAILS)
                        .take_while(fits)
                        .count()
                        .max(1),
                );
                let taken = self.take(imap, cursor, batch).await?;
                if taken == 0 {
                    self.pass_over(imap, cursor, rest).await?;
                }
                rest = &rest[taken.max(1)..];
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
        let limit = self.daemon.config.limits.message_bytes;
        let mut bodies = imap.download(batch, limit).await?;
        // The cursor never passes a mail that we do not hold. One that has been deleted is gone from the next listing.
        let held: Vec<(u32, Fetched)> = batch
            .iter()
            .map_while(|mail| {
                Some((
                    mail.uid,
                    self.fetched(bodies.remove(&mail.uid)?, mail.bytes > limit),
                ))
            })
            .collect();
        let (uids, mails): (Vec<u32>, Vec<Fetched>) = held.into_iter().unzip();
        if let Some(&last) = uids.last() {
            (cursor.last_uid, cursor.unmarked) = (last, uid_set(&uids));
            self.store(cursor, mails).await?;
            self.daemon.inbox_filled.notify_one();
            imap.mark_read(&cursor.unmarked).await?;
        }
        Ok(uids.len())
    }

    /// The first of `waiting` was not handed over. It is set aside only after many tries, and only if the next one is.
    async fn pass_over(
        &self,
        imap: &mut Imap,
        cursor: &mut Cursor,
        waiting: &[Listing],
    ) -> Result<(), Interruption> {
        let (uid, next) = (waiting[0].uid, waiting.get(1..2).unwrap_or_default());
        let problem = format!("the server lists UID {uid} but does not hand it over");
        if self.failures < TRIES_FOR_ONE_MAIL
            || imap
                .download(next, self.daemon.config.limits.message_bytes)
                .await?
                .is_empty()
        {
            return Err(Fault::new(Cause::Interrupted, problem).into());
        }
        tracing::error!("{problem}; it stays unread in the mailbox");
        cursor.last_uid = uid;
        let (cursor, stand_in) = (cursor.clone(), [self.fetched(Vec::new(), false)]);
        let set_aside = move |store: &Store| {
            store.receive(&cursor, &stand_in, now())?;
            store.set_mail_aside(store.newest_in_inbox()?, &problem)
        };
        Ok(self.daemon.write(set_aside).await?)
    }

    fn fetched(&self, raw: Vec<u8>, too_large: bool) -> Fetched {
        // Only the order of answers depends on the sender here, so a mail that defeats the reader can wait its turn.
        let sender = catch_unwind(|| Incoming::sender_of(&raw)).unwrap_or_default();
        Fetched {
            sender,
            too_large,
            from_spam: self.is_spam,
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

/// Mail that arrived before this, and was there when the scan began, is not ours to answer.
fn earliest(cursor: &Cursor) -> i64 {
    if cursor.is_rescan {
        cursor.first_start.max(now() - RESCAN_REACH)
    } else {
        cursor.first_start - FIRST_SCAN_REACH
    }
}

fn is_left_alone(mail: &Listing, cursor: &Cursor) -> bool {
    let old = mail
        .arrived
        .is_some_and(|arrived| arrived < earliest(cursor));
    mail.uid <= cursor.scan_until && (old || mail.seen && !cursor.is_rescan)
}
