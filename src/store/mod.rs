//! SQLite: every query, and the migrations. Knows nothing of mail formats or the network.

mod backup;
mod clock;
mod column;
mod erase;
mod functions;
mod gatherings;
mod health;
mod inbox;
mod lock;
mod matches;
mod messages;
mod open;
mod outbox;
mod records;
mod restore;
mod results;
mod scrub;
mod senders;
mod sent;
mod shared;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};

pub(crate) use health::{Counts, ProblemMail, Trouble};
pub(crate) use inbox::{Cursor, Fetched, Waiting};
pub(crate) use lock::DaemonLock;
pub(crate) use outbox::{Class, Queued};
pub(crate) use restore::restore;
pub(crate) use scrub::scrub;
pub(crate) use shared::SharedStore;

pub(crate) use crate::referee::{DAY, HOUR};

/// A tap in a mail that the restored database does not know must not fit any turn or phase to come.
pub(crate) const TURNS_SKIPPED_BY_RESTORE: u32 = 1_000;

pub(crate) type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// Locked, full or unreachable. It may pass.
    #[error("the database cannot be used: {0}")]
    Unavailable(String),
    #[error(
        "the database is damaged ({0}); it was left as it is, so restore a backup or move it away"
    )]
    Damaged(String),
    /// One record or request is at fault, and the rest is sound.
    #[error("{0}")]
    Record(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StoreError::Damaged(error.to_string())
            }
            Some(ErrorCode::DatabaseBusy) => {
                StoreError::Unavailable("it is locked by another program".into())
            }
            Some(ErrorCode::SystemIoFailure) => {
                StoreError::Unavailable(format!("{error}; is the disk full?"))
            }
            Some(ErrorCode::ConstraintViolation | ErrorCode::TooBig) | None => {
                StoreError::Record(error.to_string())
            }
            Some(_) => StoreError::Unavailable(error.to_string()),
        }
    }
}

pub(crate) struct Store {
    connection: Connection,
}

impl Store {
    /// Runs `work` as one transaction that survives power loss.
    pub fn transaction<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        self.run("BEGIN IMMEDIATE", [])?;
        let done = work(self).and_then(|value| self.run("COMMIT", []).map(|_| value));
        if !self.connection.is_autocommit() {
            self.run("ROLLBACK", [])?;
        }
        done
    }

    /// For tests that damage a record.
    #[cfg(test)]
    pub fn execute(&self, sql: &str) {
        self.connection.execute_batch(sql).unwrap();
    }

    /// Returns the number of rows changed.
    fn run(&self, sql: &str, parameters: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(parameters)?)
    }

    fn one<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_row(parameters, read)
            .optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_map(parameters, read)?
            .collect::<rusqlite::Result<_>>()?)
    }

    /// The one number that `sql` selects; 0 if there is none.
    fn number(&self, sql: &str, parameters: impl Params) -> Result<i64> {
        Ok(self
            .one(sql, parameters, |row| row.get::<_, Option<i64>>(0))?
            .flatten()
            .unwrap_or(0))
    }
}

pub(crate) type Hash = [u8; 16];

/// Stands for `bytes` where the bytes themselves must not be kept.
pub(crate) fn hash(bytes: impl AsRef<[u8]>) -> Hash {
    let digest = ring::digest::digest(&ring::digest::SHA256, bytes.as_ref());
    std::array::from_fn(|index| digest.as_ref()[index])
}
