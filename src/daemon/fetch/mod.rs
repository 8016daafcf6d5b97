//! Watches the main mailbox and the spam folder, each over a connection of its own.

mod copier;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::backoff::{self, Backoff};
use super::context::{Daemon, Mode};
use crate::transport::{Cause, Fault, Imap};
use copier::{Copier, Folder, HEARTBEAT, Interruption};

pub(super) const PART: &str = Folder::Main.part();
/// For so long, a spam folder that cannot be read keeps any game from ending on time.
const SPAM_PATIENCE: Duration = Duration::from_hours(1);
/// The same for a single run, in tries.
const JUNK_TRIES: u32 = 3;

/// Which folders hold no mail that we have yet to copy.
#[derive(Clone, Copy, Default)]
struct CaughtUp {
    main: bool,
    spam: bool,
}

struct Watcher<'a> {
    daemon: &'a Daemon,
    caught_up: &'a watch::Sender<CaughtUp>,
    folder: Folder,
    copier: Copier<'a>,
    failing_since: Option<Instant>,
}

pub(super) async fn run(daemon: &Daemon) -> anyhow::Result<()> {
    let caught_up = watch::Sender::default();
    let watch = |folder| {
        let watcher = Watcher {
            daemon,
            caught_up: &caught_up,
            folder,
            copier: Copier::new(daemon, folder),
            failing_since: None,
        };
        watcher.run()
    };
    let spam = match daemon.servers.watch.spam_mailbox {
        Some(_) => Folder::Spam,
        None => Folder::Junk,
    };
    tokio::try_join!(watch(Folder::Main), watch(spam)).map(drop)
}

impl Watcher<'_> {
    async fn run(mut self) -> anyhow::Result<()> {
        let (daemon, part) = (self.daemon, self.folder.part());
        loop {
            let outcome = match self.folder {
                Folder::Main => self.session().await,
                Folder::Spam | Folder::Junk => self.session_beside_main().await,
            };
            let (fault, is_withheld) = match outcome {
                Ok(()) => return Ok(()),
                Err(Interruption::Store(error)) => return Err(error.into()),
                Err(Interruption::Server(fault)) => (fault, false),
                Err(Interruption::Withheld(what)) => (Fault::new(Cause::Interrupted, what), true),
            };
            let may_get_further = self.copier.note_failure(&fault, is_withheld);
            let is_last_try = daemon.mode == Mode::Once && !may_get_further;
            self.failing_since.get_or_insert_with(Instant::now);
            self.set_caught_up(false);
            if self.folder == Folder::Junk {
                // Nobody asked for this folder, so its trouble is no fault of the bot's.
                tracing::warn!("{part}: {fault}");
                if is_last_try && self.copier.failures >= JUNK_TRIES {
                    return Ok(());
                }
            } else {
                let problem = fault.explained(&daemon.servers.imap);
                anyhow::ensure!(!is_last_try, "{part}: {problem}");
                if fault.is_past_greeting() {
                    daemon.heartbeats.reached(part);
                }
                daemon.report(part, problem, fault.is_refusal()).await?;
            }
            let pause = Backoff::of(&fault).after(self.copier.failures);
            self.copier.beat(pause + HEARTBEAT);
            tokio::time::sleep(pause).await;
        }
    }

    fn set_caught_up(&self, is_caught_up: bool) {
        let keeps_failing = (self.failing_since).is_some_and(|at| at.elapsed() > SPAM_PATIENCE);
        self.caught_up.send_modify(|folders| {
            match self.folder {
                Folder::Main => folders.main = is_caught_up,
                Folder::Spam | Folder::Junk => folders.spam = is_caught_up || keeps_failing,
            }
            (self.daemon.caught_up).store(folders.main && folders.spam, Ordering::Relaxed);
        });
    }

    /// Connects only while the main mailbox is being read. So a wrong password is not tried twice as often, and a
    /// server that allows one connection keeps it for the main mailbox.
    async fn session_beside_main(&mut self) -> Result<(), Interruption> {
        let mut news = self.caught_up.subscribe();
        loop {
            // The sender outlives the watchers, so waiting cannot fail.
            let _ = news.wait_for(|folders| folders.main).await;
            tokio::select! {
                outcome = self.session() => return outcome,
                _ = news.wait_for(|folders| !folders.main) => {}
            }
            self.set_caught_up(false);
        }
    }

    async fn session(&mut self) -> Result<(), Interruption> {
        let (daemon, watch) = (self.daemon, &self.daemon.servers.watch);
        self.copier.beat(HEARTBEAT);
        let timeout = backoff::timeout(self.copier.failures);
        let mut imap = Imap::connect(&daemon.accounts.imap, timeout).await?;
        let mut cursor = None;
        loop {
            // Some servers make the junk folder only with its first mail.
            if cursor.is_none()
                && let Some(name) = self.name(&mut imap).await?
            {
                cursor = Some(self.copier.open(&mut imap, &name).await?);
                daemon.heartbeats.reached(self.folder.part());
            }
            if let Some(cursor) = &mut cursor {
                self.copier.catch_up(&mut imap, cursor).await?;
            }
            if self.failing_since.take().is_some() {
                daemon.report_recovery(self.folder.part()).await?;
            }
            if daemon.mode == Mode::Once {
                imap.log_out().await;
                self.set_caught_up(true);
                return Ok(());
            }
            self.set_caught_up(true);
            self.copier.beat(watch.poll + HEARTBEAT);
            (imap.wait(watch.idle && cursor.is_some(), watch.poll)).await?;
            self.copier.failures = 0;
        }
    }

    async fn name(&self, imap: &mut Imap) -> Result<Option<String>, Fault> {
        let watch = &self.daemon.servers.watch;
        Ok(match self.folder {
            Folder::Main => Some(watch.mailbox.clone()),
            Folder::Spam => watch.spam_mailbox.clone(),
            Folder::Junk => (imap.junk_folder().await?).filter(|name| !watch.uses(name)),
        })
    }
}
