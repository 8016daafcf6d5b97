//! One daemon for each database. The system drops the lock however the daemon ends.

use std::fs::{File, TryLockError};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Result;
use super::open::{beside, create_if_missing, private_file, unusable};

/// The note in the file always has this length, so that it can be rewritten on a full disk.
const NOTE_LENGTH: usize = 2_048;

pub(crate) struct DaemonLock {
    file: File,
    /// Tells the database from another file of its name.
    identity: Option<(u64, u64)>,
}

/// `database` is the real path, so that every link to the file leads to one lock.
fn lock_path(database: PathBuf) -> PathBuf {
    beside(&database, ".lock")
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Elsewhere a file that is open cannot be moved.
#[cfg(not(unix))]
fn identity(_path: &Path) -> Option<(u64, u64)> {
    None
}

impl DaemonLock {
    pub fn take(database: &Path) -> Result<DaemonLock> {
        let path = lock_path(create_if_missing(database)?);
        let file = private_file()
            .create(true)
            .open(&path)
            .map_err(|error| unusable(&path, error))?;
        // `status` holds the lock for an instant when it looks.
        for _ in 0..10 {
            match file.try_lock() {
                Ok(()) => {
                    return Ok(DaemonLock {
                        file,
                        identity: identity(database),
                    });
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
                Err(TryLockError::Error(error)) => return Err(unusable(&path, error)),
            }
        }
        Err(unusable(database, "another `pbem-bot run` is using it"))
    }

    /// Whether the file at this path is still the one that was locked.
    pub fn is_in_place(&self, database: &Path) -> bool {
        identity(database) == self.identity
    }

    /// Leaves a note for `status`.
    pub fn write_note(&self, note: &str) -> std::io::Result<()> {
        (&self.file).rewind()?;
        (&self.file).write_all(format!("{note:NOTE_LENGTH$}").as_bytes())
    }

    pub fn read_note(database: &Path) -> String {
        let path = database.canonicalize().map(lock_path);
        path.and_then(std::fs::read_to_string).unwrap_or_default()
    }

    /// Whether a daemon could open the lock.
    pub fn check(database: &Path) -> Result<()> {
        let path = lock_path(create_if_missing(database)?);
        private_file()
            .create(true)
            .open(&path)
            .map(drop)
            .map_err(|error| unusable(&path, error))
    }

    pub fn is_taken(database: &Path) -> bool {
        database
            .canonicalize()
            .map(lock_path)
            .and_then(File::open)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
