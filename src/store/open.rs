//! Opens a database, refuses one that is not ours or not sound, and migrates it.

use std::fs::OpenOptions;
use std::path::{Path, PathBuf};
use std::time::Duration;

use include_dir::{Dir, include_dir};
use rusqlite::Connection;
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite_migration::Migrations;

use super::{DaemonLock, Result, Store, StoreError, functions};

static MIGRATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");
const APPLICATION_ID: i64 = 1_346_520_397;
/// Long enough for another command's transaction, short enough to obey SIGTERM in time.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const LOCK_RETRY: Duration = Duration::from_micros(500);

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
    if !exists(path)? {
        private_file()
            .create(true)
            .open(path)
            .map_err(|error| unusable(path, error))?;
    }
    path.canonicalize().map_err(|error| unusable(path, error))
}

/// `path` with `suffix` added to its name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

/// Unlike [`Path::exists`], it does not take a folder that cannot be read for an empty one.
fn exists(path: &Path) -> Result<bool> {
    path.try_exists().map_err(|error| unusable(path, error))
}

fn named(path: &Path, error: StoreError) -> StoreError {
    match error {
        StoreError::Damaged(why) => StoreError::Damaged(format!("{}: {why}", path.display())),
        StoreError::Unavailable(why) | StoreError::Record(why) => unusable(path, why),
    }
}

fn newest_format() -> i64 {
    MIGRATIONS.dirs().count() as i64
}

impl Store {
    /// For the daemon. It reads every page before anything is written.
    pub fn open_locked(path: &Path, _lock: &DaemonLock) -> Result<Store> {
        let mut store = Store::open_verified(path)?;
        store
            .keep_copy_and_migrate(path)
            .map_err(|error| named(path, error))?;
        Ok(store)
    }

    /// For commands that write. It creates the database if there is none, and migrates it if no daemon is using it.
    pub fn open(path: &Path) -> Result<Store> {
        let store = Store::connect(&create_if_missing(path)?, false)?;
        if store.format()? == newest_format() {
            return store
                .start_writing()
                .map(|()| store)
                .map_err(|error| named(path, error));
        }
        match DaemonLock::take(path) {
            Ok(lock) => Store::open_locked(path, &lock),
            // A daemon that has just started may be migrating it.
            Err(_) if store.becomes_newest()? => Store::open(path),
            Err(_) if DaemonLock::is_taken(path) => Err(unusable(
                path,
                "an older pbem-bot is running on it; stop that first, so that it can be migrated",
            )),
            Err(error) => Err(error),
        }
    }

    /// For commands that only look. An older format is read from a migrated copy, and stays as it is.
    /// Where there is no database yet, an empty one stands in.
    pub fn open_to_read(path: &Path) -> Result<Store> {
        let old = match Store::open_as_it_is(path)? {
            Some(store) if store.format()? == newest_format() => return Ok(store),
            other => other,
        };
        Store::temporary(old.as_ref()).map_err(|error| named(path, error))
    }

    /// A database of the newest format that is gone when it is dropped: empty, or a copy.
    pub fn temporary(original: Option<&Store>) -> Result<Store> {
        // Without a name, SQLite keeps it in a temporary file of its own.
        let mut copy = Store {
            connection: Connection::open("")?,
        };
        functions::add(&copy.connection)?;
        if let Some(original) = original {
            Backup::new(&original.connection, &mut copy.connection)?.step(-1)?;
        }
        copy.migrate().map(|()| copy)
    }

    /// For commands that have nothing to do without a database.
    pub fn must_exist(path: &Path) -> Result<()> {
        exists(path)?.then_some(()).ok_or_else(|| {
            StoreError::Record(format!(
                "there is no database at {} yet; `pbem-bot run` makes it",
                path.display()
            ))
        })
    }

    /// In whatever format it has. `None` if there is no database yet.
    pub fn open_as_it_is(path: &Path) -> Result<Option<Store>> {
        exists(path)?
            .then(|| Store::connect(&create_if_missing(path)?, false))
            .transpose()
    }

    /// In whatever format it has, after reading every page.
    pub fn open_verified(path: &Path) -> Result<Store> {
        Store::connect(&create_if_missing(path)?, true)
    }

    /// A database that must be there, and be sound in every page.
    pub fn open_verified_copy(path: &Path) -> Result<Store> {
        if !exists(path)? {
            return Err(unusable(path, "there is no such file"));
        }
        let store = Store::open_verified(path)?;
        if store.format()? == 0 {
            return Err(unusable(path, "it is empty"));
        }
        Ok(store)
    }

    /// A file that nobody else knows of, which needs neither the lock nor a copy.
    pub(super) fn open_private(path: &Path) -> Result<Store> {
        let mut store = Store::connect(path, false)?;
        store.start_writing()?;
        store.migrate().map(|()| store)
    }

    fn format(&self) -> Result<i64> {
        self.number("PRAGMA user_version", [])
    }

    fn becomes_newest(&self) -> Result<bool> {
        let mut tries = 0;
        while self.format()? != newest_format() && wait_for_lock(tries) {
            tries += 1;
        }
        Ok(self.format()? == newest_format())
    }

    /// Writes nothing.
    fn connect(path: &Path, verify: bool) -> Result<Store> {
        let checked = || {
            let mut store = Store {
                connection: Connection::open(path)?,
            };
            functions::add(&store.connection)?;
            store.connection.busy_handler(Some(wait_for_lock))?;
            store.connection.set_prepared_statement_cache_capacity(128);
            // Without this, a statement with `LIMIT ?` is planned anew each time it runs.
            store
                .connection
                .set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
            store.check(verify).map(|()| store)
        };
        checked().map_err(|error| named(path, error))
    }

    fn check(&self, verify: bool) -> Result<()> {
        let (format, newest) = (self.format()?, newest_format());
        let is_empty = self.number("SELECT count(*) FROM sqlite_schema", [])? == 0;
        if !is_empty && self.number("PRAGMA application_id", [])? != APPLICATION_ID {
            return Err(StoreError::Unavailable(
                "it belongs to another program; set `database` to another file".into(),
            ));
        }
        if format > newest {
            return Err(StoreError::Unavailable(format!(
                "a newer pbem-bot wrote it (format {format}, not {newest}); upgrade"
            )));
        }
        let verdict = || self.one("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
        match verify.then(verdict).transpose()?.flatten() {
            Some(fault) if fault != "ok" => Err(StoreError::Damaged(fault.replace('\n', " "))),
            _ => Ok(()),
        }
    }

    fn start_writing(&self) -> Result<()> {
        // secure_delete: the body of a handled mail must not linger in a free page.
        Ok(self.connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
             PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608;",
        )?)
    }

    fn keep_copy_and_migrate(&mut self, path: &Path) -> Result<()> {
        let format = self.format()?;
        if (1..newest_format()).contains(&format) {
            let mut copies = (1..).map(|count| {
                beside(
                    path,
                    &format!(".format-{format}{}", ".newer".repeat(count - 1)),
                )
            });
            let copy = copies.find(|copy| !copy.exists()).unwrap_or_default();
            self.back_up(&copy)?;
            tracing::info!(
                "migrating the database; the old one is kept as {}",
                copy.display()
            );
        }
        self.start_writing()?;
        self.migrate()
    }

    fn migrate(&mut self) -> Result<()> {
        if self.format()? == newest_format() {
            return Ok(());
        }
        let migrated = Migrations::from_directory(&MIGRATIONS)
            .and_then(|steps| steps.to_latest(&mut self.connection));
        migrated.map_err(|error| StoreError::Unavailable(format!("it cannot be migrated: {error}")))
    }
}

/// SQLite's own waiting soon looks only ten times a second, and so misses the gaps between a busy daemon's commits.
fn wait_for_lock(tries: i32) -> bool {
    std::thread::sleep(LOCK_RETRY);
    LOCK_RETRY * tries.unsigned_abs() < LOCK_TIMEOUT
}
