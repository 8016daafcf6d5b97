//! Removes what lingers of erased people: in the database's free space and log, and in the copies that the bot made.

use std::path::{Path, PathBuf};

use super::open::unusable;
use super::{Hash, Result, Store, StoreError, column};

/// How the names of our own copies go on from the database's.
const COPY_SUFFIXES: [&str; 2] = [".format-", ".replaced-"];

/// A copy must keep its format, so these name the tables of every format. One that fits no table is passed over.
/// `erased(address)` says whether an address is one of those to go.
const IN_A_COPY: [&str; 21] = [
    "CREATE TEMP TABLE gone (game TEXT)",
    "INSERT INTO gone SELECT game FROM seats WHERE erased(player) OR erased(address)",
    "INSERT INTO gone SELECT gathering FROM members WHERE erased(player) OR erased(address)",
    "UPDATE members SET id = '', player = '', address = '', name = '' WHERE erased(player) OR erased(address)",
    "UPDATE gatherings SET options = NULL, state = iif(is_for_table, 'cancelled', state) WHERE id IN gone",
    "DELETE FROM tables WHERE id IN gone",
    "DELETE FROM table_seats WHERE gathering IN gone",
    "DELETE FROM talk WHERE gathering IN gone",
    "DELETE FROM games WHERE erased(player)",
    "DELETE FROM games WHERE id IN gone",
    "DELETE FROM seats WHERE game IN gone",
    "DELETE FROM letters WHERE erased(address) OR message_id IN (SELECT id FROM messages WHERE game IN gone OR erased(echo))",
    "DELETE FROM outbox WHERE erased(address)",
    "DELETE FROM outbox WHERE id NOT IN (SELECT id FROM letters)",
    "DELETE FROM messages WHERE erased(player) OR erased(subject) OR erased(echo) OR game IN gone",
    "DELETE FROM messages WHERE erased(question)",
    "DELETE FROM tallies WHERE erased(player)",
    "DELETE FROM inbox WHERE erased(sender)",
    "UPDATE senders SET address = NULL, name = NULL WHERE erased(address)",
    "DELETE FROM links WHERE erased(player)",
    "DELETE FROM troubles",
];

/// For the database at `path`, in which nothing else may be in progress on this connection.
/// It says whether all is done; another program that is reading can keep the log from being emptied.
pub(crate) fn scrub(path: &Path) -> Result<bool> {
    let store = Store::open(path)?;
    let keys = store.unscrubbed()?;
    for copy in own_copies(path)? {
        match scrub_copy(&copy, &keys) {
            Err(StoreError::Damaged(why)) => {
                tracing::warn!(
                    "a damaged copy cannot be cleared of an erased player, so it is deleted: {why}"
                );
                for suffix in ["", "-wal", "-shm"] {
                    let _ = std::fs::remove_file(super::open::beside(&copy, suffix));
                }
            }
            other => other?,
        }
    }
    // Deleted rows are overwritten, but a page can keep a stale copy of one, and the log keeps old pages whole.
    store
        .connection
        .execute_batch("PRAGMA temp_store = FILE; VACUUM")?;
    let is_done = store.number("PRAGMA wal_checkpoint(TRUNCATE)", [])? == 0;
    let sql =
        "UPDATE erasures SET is_scrubbed = 1 WHERE hex(key) IN (SELECT value FROM json_each(?))";
    let hex = |key: &Hash| {
        key.iter()
            .map(|byte| format!("{byte:02X}"))
            .collect::<String>()
    };
    store.run(
        sql,
        [column::to_json(
            &keys.iter().filter(|_| is_done).map(hex).collect::<Vec<_>>(),
        )],
    )?;
    Ok(is_done)
}

fn own_copies(path: &Path) -> Result<Vec<PathBuf>> {
    let path = path.canonicalize().map_err(|error| unusable(path, error))?;
    let (folder, name) = (
        path.parent().unwrap_or(&path),
        path.file_name().unwrap_or_default().to_string_lossy(),
    );
    let is_copy = |file: &PathBuf| {
        let file = file.file_name().unwrap_or_default().to_string_lossy();
        let rest = file.strip_prefix(name.as_ref()).unwrap_or_default();
        let number = COPY_SUFFIXES
            .iter()
            .find_map(|suffix| rest.strip_prefix(suffix));
        number.is_some_and(|number| number.trim_end_matches(".newer").parse::<u64>().is_ok())
    };
    let files = folder.read_dir().map_err(|error| unusable(folder, error))?;
    Ok(files
        .flatten()
        .map(|entry| entry.path())
        .filter(is_copy)
        .collect())
}

fn scrub_copy(path: &Path, keys: &[Hash]) -> Result<()> {
    let copy = Store::open_verified(path)?;
    super::functions::add_erased(&copy.connection, keys.to_vec())?;
    for key in keys {
        // The formats differ in what they keep of a sender.
        for sql in [
            "UPDATE senders SET name = NULL WHERE key = ?",
            "UPDATE senders SET address = NULL WHERE key = ?",
        ] {
            if let Ok(mut statement) = copy.connection.prepare(sql) {
                statement.execute([key])?;
            }
        }
    }
    for sql in IN_A_COPY {
        if let Ok(mut statement) = copy.connection.prepare(sql) {
            statement.execute([])?;
        }
    }
    Ok(copy
        .connection
        .execute_batch("PRAGMA journal_mode = DELETE; VACUUM")?)
}
