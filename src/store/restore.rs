//! Puts a copy in the place of a database, and carries over what must not be forgotten.

use std::path::{Path, PathBuf};

use super::open::{beside, unusable};
use super::{DaemonLock, Result, Store, hash};

pub(crate) struct Restored {
    /// Where the database is kept that was replaced.
    pub replaced: Option<PathBuf>,
    /// Why its stops, blocks and erasures could not be read.
    pub unreadable: Option<String>,
}

/// What the replaced database knows better than the copy. Its name is `old`.
const CARRIED_OVER: &str = "
    INSERT INTO senders (key, stopped, updated_at) SELECT key, 1, updated_at FROM old.senders WHERE stopped
        ON CONFLICT DO UPDATE SET stopped = 1, trial_game = NULL;
    DELETE FROM blocks;
    INSERT INTO blocks SELECT * FROM old.blocks;
    REPLACE INTO erasures SELECT * FROM old.erasures;
    INSERT OR IGNORE INTO handled SELECT * FROM old.handled;
    REPLACE INTO mailboxes SELECT * FROM old.mailboxes;
    REPLACE INTO tokens SELECT * FROM old.tokens;
    DELETE FROM sent;
    INSERT INTO sent SELECT * FROM old.sent;
    DELETE FROM inbox;
    INSERT INTO inbox SELECT * FROM old.inbox;
    DELETE FROM outbox WHERE id NOT IN (SELECT id FROM old.outbox JOIN old.letters USING (id)
        WHERE message_id IN (SELECT message_id FROM letters));";

/// Without it, what was waiting may have been dealt with since. A first start leaves alone all mail that is read.
const FRESH_START: &str = "DELETE FROM mailboxes; DELETE FROM inbox; DELETE FROM outbox;";

/// Nothing is touched until the copy has been checked and prepared beside the database.
pub(crate) fn restore(copy: &Path, database: &Path, now: i64) -> Result<Restored> {
    let existed = database.exists();
    let _lock = DaemonLock::take(database)?;
    let database = database
        .canonicalize()
        .map_err(|error| unusable(database, error))?;
    let folder = tempfile::tempdir_in(database.parent().unwrap_or(&database))
        .map_err(|error| unusable(&database, error))?;
    let (draft, old) = (folder.path().join("draft.db"), folder.path().join("old.db"));

    Store::open_verified_copy(copy)?.back_up(&draft)?;
    let store = Store::open_private(&draft)?;
    let readable = || {
        Store::open_verified_copy(&database)?
            .back_up(&old)
            .and_then(|()| Store::open_private(&old).map(drop))
    };
    let unreadable = readable().err().map(|error| error.to_string());
    if unreadable.is_none() {
        store.run("ATTACH ? AS old", [old.to_string_lossy()])?;
    }
    store.transaction(|store| {
        store.connection.execute_batch(if unreadable.is_none() {
            CARRIED_OVER
        } else {
            FRESH_START
        })?;
        store.forget_again(now)
    })?;
    drop(store);

    let kept = beside(&database, &format!(".replaced-{now}"));
    let rename =
        |from: &Path, to: &Path| std::fs::rename(from, to).map_err(|error| unusable(from, error));
    for suffix in ["-wal", "-shm", ""]
        .into_iter()
        .filter(|suffix| existed && beside(&database, suffix).exists())
    {
        rename(&beside(&database, suffix), &beside(&kept, suffix))?;
    }
    rename(&draft, &database)?;
    Ok(Restored {
        replaced: existed.then_some(kept),
        unreadable,
    })
}

impl Store {
    /// Erases those who were forgotten after the copy was made, and drops mail to those who have said stop since.
    fn forget_again(&self, now: i64) -> Result<()> {
        let sql = "SELECT player, max(at) FROM (SELECT player, updated_at AS at FROM seats
            UNION ALL SELECT player, at FROM messages UNION ALL SELECT player, 0 FROM tallies) GROUP BY player";
        for (player, last_seen) in self.all(sql, [], |row| <(String, i64)>::try_from(row))? {
            let erased = self.one(
                "SELECT at FROM erasures WHERE key = ?",
                [hash(&player)],
                |row| row.get::<_, i64>(0),
            )?;
            if erased.is_some_and(|erased| erased >= last_seen) {
                self.forget(&player, now)?;
            }
        }
        let has_stopped = |address: &str| {
            self.number("SELECT stopped FROM senders WHERE key = ?", [hash(address)])
                .is_ok_and(|it| it == 1)
        };
        self.drop_mail_to(has_stopped).map(drop)
    }
}
