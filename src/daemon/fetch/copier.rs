//! Copies new mail from one mailbox into the inbox table.

use std::collections::BTreeMap;
use std::panic::catch_unwind;
use std::time::Duration;

use crate::daemon::context::{Daemon, now};
use crate::mail::Incoming;
use crate::reading::ids_named;
use crate::store::{Cursor, DAY, Fetched, Store, StoreError};
use crate::transport::{Cause, Fault, Imap, Listing, uid_set};

/// One download and one commit take at most this many mails, and only one mail beyond this many bytes.
const BATCH_MAILS: usize = 128;
const BATCH_BYTES: u32 = 1 << 20;
/// So much of a mail in the junk folder is read. Its text comes before its attachments.
const JUNK_BYTES: u32 = 512 << 10;
/// Before a mail that the server does not hand over is passed over.
const TRIES_FOR_ONE_MAIL: u32 = 8;
const FIRST_SCAN_REACH: i64 = 7 * DAY;
const RESCAN_REACH: i64 = 30 * DAY;
/// The longest that one step may take, on top of any wait that is meant.
pub(super) const HEARTBEAT: Duration = Duration::from_mins(30);

#[derive(Debug, thiserror::Error)]
pub(super) enum Interruption {
    #[error(transparent)]
    Server(#[from] Fault),
    /// The server works, but withholds the next mail.
    #[error("{0}")]
    Withheld(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Folder {
    Main,
    /// The one that `imap.spam_mailbox` names.
    Spam,
    /// The one with the server's `\Junk` mark. Most of its mail is none of ours, so nothing in it is changed.
    Junk,
}

impl Folder {
    /// Its name in the log and in `status`.
    pub const fn part(self) -> &'static str {
        match self {
            Folder::Main => "imap",
            Folder::Spam | Folder::Junk => "imap (spam)",
        }
    }
}

pub(super) struct Copier<'a> {
    daemon: &'a Daemon,
    folder: Folder,
    /// Since the last progress.
    pub failures: u32,
    /// How often the next mail has been withheld.
    tries: u32,
    /// False once the server has given a date that cannot be parsed.
    asks_for_dates: bool,
}

impl Copier<'_> {
    pub fn new(daemon: &Daemon, folder: Folder) -> Copier<'_> {
        Copier {
            daemon,
            folder,
            failures: 0,
            tries: 0,
            asks_for_dates: true,
        }
    }

    /// Returns whether the next try may get further, even if the server does the same again.
    pub fn note_failure(&mut self, fault: &Fault, is_withheld: bool) -> bool {
        self.failures += 1;
        self.tries += u32::from(is_withheld);
        let dates_failed =
            fault.cause == Cause::Garbled && std::mem::take(&mut self.asks_for_dates);
        dates_failed || (is_withheld && self.tries <= TRIES_FOR_ONE_MAIL)
    }

    /// The spam folder has no heartbeat, as it rests for as long as the main mailbox is out of reach.
    pub fn beat(&self, within: Duration) {
        if self.folder == Folder::Main {
            self.daemon.heartbeats.beat(self.folder.part(), within);
        }
    }

    /// Selects the mailbox, and starts a scan if its UIDs are new to us.
    pub async fn open(&self, imap: &mut Imap, name: &str) -> Result<Cursor, Interruption> {
        // The junk folder's cursor is its own, so that what it passed over is read if the folder is named later.
        let (uid_validity, mark) = match self.folder {
            Folder::Junk => (imap.examine(name).await?, " \\Junk"),
            Folder::Main | Folder::Spam => (imap.select(name).await?, ""),
        };
        let mailbox = format!("{}/{name}{mark}", self.daemon.servers.imap.username).to_lowercase();
        let name = mailbox.clone();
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

    pub async fn catch_up(
        &mut self,
        imap: &mut Imap,
        cursor: &mut Cursor,
    ) -> Result<(), Interruption> {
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
                self.beat(HEARTBEAT);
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
        let mut bodies = self.download(imap, batch).await?;
        // The cursor never passes a mail that we do not hold. One that has been deleted is gone from the next listing.
        let held = |mail: &Listing| {
            Some((
                mail.uid,
                self.fetched(bodies.remove(&mail.uid)?, mail.bytes > limit),
            ))
        };
        let (uids, mut mails): (Vec<u32>, Vec<Fetched>) = batch.iter().map_while(held).unzip();
        if let Some(&last) = uids.last() {
            (cursor.last_uid, cursor.unmarked) = (last, uid_set(&uids));
            if self.folder == Folder::Junk {
                cursor.unmarked.clear();
                mails.retain(|mail| may_have_proof(&mail.raw));
            }
            self.store(cursor, mails).await?;
            self.daemon.inbox_filled.notify_one();
            self.mark_handled(imap, &cursor.unmarked).await?;
        }
        Ok(uids.len())
    }

    async fn download(
        &self,
        imap: &mut Imap,
        mails: &[Listing],
    ) -> Result<BTreeMap<u32, Vec<u8>>, Fault> {
        let limit = self.daemon.config().limits.message_bytes;
        let most = if self.folder == Folder::Junk {
            JUNK_BYTES
        } else {
            limit
        };
        imap.download(mails, limit, most).await
    }

    async fn mark_handled(&self, imap: &mut Imap, uids: &str) -> Result<(), Fault> {
        if uids.is_empty() || self.folder == Folder::Junk {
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
        let mut count = 1;
        loop {
            match waiting
                .get(count..=count)
                .filter(|_| self.tries >= TRIES_FOR_ONE_MAIL && count <= BATCH_MAILS)
            {
                None => return Err(Interruption::Withheld(problem(&waiting[0]))),
                Some(next) if self.download(imap, next).await?.is_empty() => count += 1,
                Some(_) => break,
            }
        }
        for mail in &waiting[..count] {
            let problem = problem(mail);
            tracing::error!("{problem}; it stays unread in the mailbox");
            cursor.last_uid = mail.uid;
            if self.folder == Folder::Junk {
                self.store(cursor, Vec::new()).await?;
                continue;
            }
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
            from_spam: self.folder != Folder::Main,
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

/// Whether a mail cites an id of any kind. That keeps nearly all junk out of the database.
fn may_have_proof(raw: &[u8]) -> bool {
    let cites = |mail: Incoming| !mail.thread.is_empty() || !ids_named(&mail).is_empty();
    catch_unwind(|| cites(Incoming::read(raw, None))).unwrap_or(false)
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
