//! Puts a copy in the place of a database, and carries over what must not be forgotten.

use std::path::{Path, PathBuf};

use super::open::{beside, unusable};
use super::{DaemonLock, Result, Store};

pub(crate) struct Restored {
    /// Where the database is kept that was replaced.
    pub replaced: Option<PathBuf>,
    /// Why its stops, blocks, results and erasures could not be read.
    pub unreadable: Option<String>,
}

/// What the replaced database knows better than the copy. Its name is `old`.
const CARRIED_OVER: &str = "
    INSERT INTO senders (key, stopped, is_doubtful, updated_at) SELECT key, 1, is_doubtful, updated_at FROM old.senders WHERE stopped
        ON CONFLICT DO UPDATE SET stopped = 1, is_doubtful = excluded.is_doubtful, requested_game = NULL;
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
        WHERE message_id IN (SELECT message_id FROM letters));

    -- A result stands.
    CREATE TEMP TABLE ended AS SELECT id FROM old.games WHERE state IN ('over', 'abandoned');
    REPLACE INTO games SELECT * FROM old.games WHERE id IN ended;
    DELETE FROM seats WHERE game IN ended;
    REPLACE INTO seats SELECT * FROM old.seats WHERE game IN ended;

    -- So does a tournament that has begun or ended since, with all its games.
    CREATE TEMP TABLE moved_on AS SELECT id FROM old.gatherings
        WHERE state != 'gathering' AND (id, state) NOT IN (SELECT id, state FROM main.gatherings)
        UNION SELECT id FROM old.tables;
    -- A table never goes back, as its players cannot forget the secrets that they have been told since.
    REPLACE INTO tables SELECT * FROM old.tables;
    REPLACE INTO table_seats SELECT * FROM old.table_seats;
    DELETE FROM talk;
    INSERT INTO talk SELECT * FROM old.talk;
    REPLACE INTO gatherings SELECT * FROM old.gatherings WHERE id IN moved_on;
    DELETE FROM members WHERE gathering IN moved_on;
    REPLACE INTO members SELECT * FROM old.members WHERE gathering IN moved_on;
    CREATE TEMP TABLE begun AS SELECT id FROM old.games WHERE tournament IN moved_on AND id NOT IN (SELECT id FROM main.games)
        UNION SELECT id FROM old.games WHERE state = 'open' AND id IN (SELECT id FROM main.games WHERE state = 'invited');
    REPLACE INTO games SELECT * FROM old.games WHERE id IN begun;
    DELETE FROM seats WHERE game IN begun;
    REPLACE INTO seats SELECT * FROM old.seats WHERE game IN begun;
    INSERT OR IGNORE INTO messages (id, player, game, turn, shown, question, subject, echo, is_ours, proves, tried_at, failure, at)
        SELECT id, player, game, turn, shown, question, subject, echo, is_ours, proves, tried_at, failure, at
        FROM old.messages WHERE game IN begun OR game IN moved_on ORDER BY serial;

    -- A date once promised stands.
    UPDATE games SET waiting_since = max(games.waiting_since, later.waiting_since), aided_at = coalesce(later.aided_at, games.aided_at)
        FROM old.games AS later WHERE later.id = games.id;
    UPDATE seats SET away_until = max(seats.away_until, later.away_until), proof = max(seats.proof, later.proof)
        FROM old.seats AS later WHERE (later.game, later.side, later.player) = (seats.game, seats.side, seats.player);

    -- An id that an opponent has seen stays worthless.
    UPDATE seats SET id = renewed.id FROM old.seats AS renewed
        WHERE (renewed.game, renewed.side) = (seats.game, seats.side) AND seats.id != '' AND renewed.id != '';
    UPDATE messages SET proves = 0 WHERE (id, player) IN (SELECT id, player FROM old.messages WHERE NOT proves);";

/// Without it, what was waiting may have been dealt with since. A first start leaves alone all mail that is read.
const FRESH_START: &str = "DELETE FROM mailboxes; DELETE FROM inbox; DELETE FROM outbox;";

/// Nothing is touched until the copy has been checked and prepared beside the database.
/// `resume` gets that draft in its transaction, and the replaced database if it can be read.
pub(crate) fn restore(
    copy: &Path,
    database: &Path,
    now: i64,
    resume: impl FnOnce(&Store, Option<&Store>) -> Result<()>,
) -> Result<Restored> {
    let existed = database.exists();
    let _lock = DaemonLock::take(database)?;
    let database = database
        .canonicalize()
        .map_err(|error| unusable(database, error))?;
    let parent = database.parent().unwrap_or(&database);
    let folder = tempfile::tempdir_in(parent).map_err(|error| unusable(&database, error))?;
    let (draft, old) = (folder.path().join("draft.db"), folder.path().join("old.db"));

    Store::open_verified_copy(copy)?.back_up(&draft)?;
    let store = Store::open_private(&draft)?;
    let replaced = Store::open_verified_copy(&database)
        .and_then(|it| it.back_up(&old))
        .and_then(|()| Store::open_private(&old));
    if replaced.is_ok() {
        store.run("ATTACH ? AS old", [old.to_string_lossy()])?;
    }
    store.transaction(|store| {
        match replaced {
            Ok(_) => store.carry_over()?,
            Err(_) => store.connection.execute_batch(FRESH_START)?,
        }
        store.forget_again(now)?;
        store.drop_mail(|_, key| {
            store
                .profile(key)
                .is_ok_and(|profile| profile.stop.is_some())
        })?;
        store.follow_clock(now)?;
        resume(store, replaced.as_ref().ok())
    })?;
    drop(store);

    give_owner(&draft, if existed { &database } else { parent })?;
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
        unreadable: replaced.err().map(|error| error.to_string()),
    })
}

impl Store {
    /// Takes over what the attached database knows better, with what its results did to ratings.
    fn carry_over(&self) -> Result<()> {
        let sql = "SELECT DISTINCT later.player, variant FROM old.seats AS later JOIN old.games ON games.id = later.game
            WHERE later.player != '' AND later.rated IS NOT (SELECT rated FROM main.seats WHERE (game, side) = (later.game, later.side))";
        let changed: Vec<(String, String)> = self.all(sql, [], |row| row.try_into())?;
        let firsts = changed
            .iter()
            .map(|(key, variant)| self.first_rating(key, variant))
            .collect::<Result<Vec<_>>>()?;
        self.connection.execute_batch(CARRIED_OVER)?;
        changed
            .iter()
            .zip(firsts)
            .try_for_each(|((key, variant), first)| self.rate_again(key, variant, first))
    }
}

/// Root may restore for a daemon that runs as another user, which must still be able to write.
#[cfg(unix)]
fn give_owner(file: &Path, like: &Path) -> Result<()> {
    use std::os::unix::fs::MetadataExt;
    let owner = like.metadata().map_err(|error| unusable(like, error))?;
    match std::os::unix::fs::chown(file, Some(owner.uid()), Some(owner.gid())) {
        // Only root can give a file away, and anyone else has made it for themself.
        Err(error) if error.kind() != std::io::ErrorKind::PermissionDenied => {
            Err(unusable(file, error))
        }
        _ => Ok(()),
    }
}

#[cfg(not(unix))]
fn give_owner(_file: &Path, _like: &Path) -> Result<()> {
    Ok(())
}
