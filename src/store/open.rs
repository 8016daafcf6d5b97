//! Opens a database, refuses one that is not ours or not sound, and migrates it.

use std::fs::OpenOptions;
use std::path::{Path, PathBuf};
use std::time::Duration;

use include_dir::{Dir, include_dir};
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite_migration::Migrations;

use super::{Result, Store, StoreError};

static MIGRATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");
const APPLICATION_ID: i64 = 1_346_520_397;
/// Long enough for another command's transaction, short enough to obey SIGTERM in time.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// Options for a file that only its owner may read. SQLite gives its side files the same mode.
pub(super) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true);
    options
}

pub(super) fn unusable(path: &Path, error: impl std::fmt::Display) -> StoreError {
    StoreError::Unavailable(format!("{}: {error}", path.display()))
}

/// Gives the file's real path, which SQLite cannot take for `:memory:` or a `file:` address.
pub(super) fn create_if_missing(path: &Path) -> Result<PathBuf> {
    // Closing any handle of the file would drop this process's locks on it, so one that exists is left to SQLite.
    if !path.exists() {
        private_file()
            .create(true)
            .open(path)
            .map_err(|error| unusable(path, error))?;
    }
    path.canonicalize().map_err(|error| unusable(path, error))
}

impl Store {
    /// Creates the database if there is none.
    pub fn open(path: &Path) -> Result<Store> {
        Store::connect(path, false)
    }

    /// For commands that must not leave an empty database behind.
    pub fn open_existing(path: &Path) -> Result<Option<Store>> {
        path.exists().then(|| Store::open(path)).transpose()
    }

    /// Like [`Store::open`], but reads every page before anything is written.
    pub fn open_verified(path: &Path) -> Result<Store> {
        Store::connect(path, true)
    }

    fn connect(path: &Path, verify: bool) -> Result<Store> {
        let file = create_if_missing(path)?;
        let named = |error: StoreError| match error {
            StoreError::Damaged(why) => StoreError::Damaged(format!("{}: {why}", path.display())),
            StoreError::Unavailable(why) | StoreError::Record(why) => unusable(path, why),
        };
        let mut store = Store {
            connection: Connection::open(file).map_err(|error| named(error.into()))?,
        };
        store.prepare(verify).map_err(named)?;
        Ok(store)
    }

    fn prepare(&mut self, verify: bool) -> Result<()> {
        self.connection.busy_timeout(LOCK_PATIENCE)?;
        self.connection.set_prepared_statement_cache_capacity(96);
        // Without this, a statement with `LIMIT ?` is planned anew each time it runs.
        self.connection
            .set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        let (version, newest) = (
            self.number("PRAGMA user_version", [])?,
            MIGRATIONS.dirs().count() as i64,
        );
        let is_empty = self.number("SELECT count(*) FROM sqlite_schema", [])? == 0;
        if !is_empty && self.number("PRAGMA application_id", [])? != APPLICATION_ID {
            return Err(StoreError::Unavailable(
                "it belongs to another program; set `database` to another file".into(),
            ));
        }
        if version > newest {
            return Err(StoreError::Unavailable(format!(
                "a newer pbem-bot wrote it (format {version}, not {newest}); upgrade"
            )));
        }
        if verify
            && let Some(fault) = self
                .one("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?
                .filter(|verdict| verdict != "ok")
        {
            return Err(StoreError::Damaged(fault.replace('\n', " ")));
        }
        // secure_delete: the body of a handled mail must not linger in a free page.
        self.connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
             PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608;",
        )?;
        if version < newest {
            let migrated = Migrations::from_directory(&MIGRATIONS)
                .and_then(|steps| steps.to_latest(&mut self.connection));
            // Another command may have migrated it in the same moment.
            if let Err(error) = migrated
                && self.number("PRAGMA user_version", [])? != newest
            {
                return Err(StoreError::Unavailable(format!(
                    "it cannot be migrated: {error}"
                )));
            }
        }
        Ok(())
    }
}
