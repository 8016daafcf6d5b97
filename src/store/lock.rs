//! One daemon for each database. The system drops the lock however the daemon ends.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Result;
use super::open::{create_if_missing, private_file, unusable};

pub(crate) struct DaemonLock {
    _held: File,
}

/// `database` is the real path, so that every link to the file leads to one lock.
fn lock_path(database: PathBuf) -> PathBuf {
    let mut path = database.into_os_string();
    path.push(".lock");
    path.into()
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
                Ok(()) => return Ok(DaemonLock { _held: file }),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
                Err(TryLockError::Error(error)) => return Err(unusable(&path, error)),
            }
        }
        Err(unusable(database, "another `pbem-bot run` is using it"))
    }

    pub fn is_taken(database: &Path) -> bool {
        database
            .canonicalize()
            .map(lock_path)
            .and_then(File::open)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
