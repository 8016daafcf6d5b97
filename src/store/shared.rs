//! The store on a thread of its own. Writes that arrive together share one commit, and so one wait for the disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::{Result, Store, StoreError};

/// Bounds how long one commit keeps the others waiting.
const LARGEST_GROUP: usize = 128;
/// After a commit of this many writes there is a backlog, and the next one waits a moment for company.
/// A lone turn never waits.
const CROWD: usize = 3;
const LINGER: Duration = Duration::from_millis(2);

/// Tells a writer whether the commit held.
type Confirm = Box<dyn FnOnce(Result<()>) + Send>;
/// Is given the store, or the reason why no transaction could begin.
type Write = Box<dyn FnOnce(Result<&Store>) -> Confirm + Send>;

enum Job {
    Read(Box<dyn FnOnce(&Store) + Send>),
    Write(Write),
}

#[derive(Clone)]
pub(crate) struct SharedStore {
    jobs: mpsc::Sender<Job>,
}

impl SharedStore {
    /// The thread closes the database and ends when the last handle is dropped.
    pub fn start(store: Store) -> std::io::Result<(SharedStore, std::thread::JoinHandle<()>)> {
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::Builder::new()
            .name("store".into())
            .spawn(move || {
                serve(&store, &queue);
                // SQLite would not fold the log into a file that has been moved.
                let _ = store.number("PRAGMA wal_checkpoint(PASSIVE)", []);
            })?;
        Ok((SharedStore { jobs }, thread))
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (tell, told) = oneshot::channel();
        self.ask(
            Job::Read(Box::new(move |store| {
                drop(tell.send(contained(store, work)))
            })),
            told,
        )
        .await
    }

    /// Returns once all of `work` is on the disk, or none of it.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (tell, told) = oneshot::channel();
        let write: Write = Box::new(move |store| {
            let done = store.and_then(|store| store.savepoint(work));
            Box::new(move |committed| {
                drop(tell.send(done.and_then(|value| committed.map(|()| value))))
            })
        });
        self.ask(Job::Write(write), told).await
    }

    async fn ask<T>(&self, job: Job, told: oneshot::Receiver<Result<T>>) -> Result<T> {
        let closed = || StoreError::Unavailable("it has been closed".into());
        self.jobs.send(job).map_err(|_| closed())?;
        told.await.map_err(|_| closed())?
    }
}

fn contained<T>(store: &Store, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(|| work(store)))
        .unwrap_or_else(|_| Err(StoreError::Record("a stored record cannot be read".into())))
}

impl Store {
    /// The queries of `read` see one state, and share the cost of its lock.
    fn snapshot(&self, read: impl FnOnce(&Store)) {
        let begun = self.run("BEGIN", []).is_ok();
        read(self);
        if begun {
            // This fails only if SQLite has ended the snapshot itself.
            let _ = self.run("ROLLBACK", []);
        }
    }

    fn savepoint<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        // A full disk rolls the whole transaction back, and what follows must not run outside one.
        if self.connection.is_autocommit() {
            return Err(StoreError::Unavailable(
                "the transaction was rolled back".into(),
            ));
        }
        self.run("SAVEPOINT job", [])?;
        let done = contained(self, work);
        if !self.connection.is_autocommit() {
            if done.is_err() {
                self.run("ROLLBACK TO job", [])?;
            }
            self.run("RELEASE job", [])?;
        }
        done
    }
}

fn serve(store: &Store, queue: &mpsc::Receiver<Job>) {
    let (mut writes, mut linger) = (Vec::new(), Duration::ZERO);
    let mut commit_at = Instant::now();
    loop {
        let job = match writes.is_empty() {
            true => queue.recv().map_err(RecvTimeoutError::from),
            false => queue.recv_timeout(commit_at.saturating_duration_since(Instant::now())),
        };
        match job {
            Ok(Job::Read(read)) => store.snapshot(read),
            Ok(Job::Write(write)) => {
                if writes.is_empty() {
                    commit_at = Instant::now() + linger;
                }
                writes.push(write);
            }
            Err(_) if writes.is_empty() => return,
            Err(_) => {
                linger = if writes.len() >= CROWD {
                    LINGER
                } else {
                    Duration::ZERO
                };
                commit(store, std::mem::take(&mut writes));
            }
        }
        if writes.len() >= LARGEST_GROUP {
            commit(store, std::mem::take(&mut writes));
        }
    }
}

fn commit(store: &Store, mut writes: Vec<Write>) {
    let mut confirms = Vec::new();
    let committed = store.transaction(|store| {
        confirms.extend(writes.drain(..).map(|write| write(Ok(store))));
        Ok(())
    });
    confirms.extend(
        writes
            .into_iter()
            .map(|write| write(committed.clone().map(|()| store))),
    );
    confirms
        .into_iter()
        .for_each(|confirm| confirm(committed.clone()));
}
