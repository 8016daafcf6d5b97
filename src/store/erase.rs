//! Erases records: the old ones, and all of one player's.

use super::{DAY, Result, Store, StoreError, hash};

/// Twice as long as a rescan looks back, so that no mail is ever handled again.
const MEMORY: i64 = 60 * DAY;

impl Store {
    /// Drops what is kept only for duplicates, limits and echoes, once it is of no more use.
    pub fn prune(&self, now: i64) -> Result<()> {
        self.run("DELETE FROM sent WHERE at <= ?", [now - DAY])?;
        let stale = [
            "DELETE FROM handled WHERE at < ?",
            "DELETE FROM senders WHERE stopped = 0 AND updated_at < ?",
            "DELETE FROM messages WHERE at < ? AND NOT EXISTS (SELECT 1 FROM games WHERE id = game
                AND status = 'open')",
            "DELETE FROM inbox WHERE set_aside IS NOT NULL AND received_at < ?",
            "DELETE FROM outbox WHERE set_aside = 1 AND queued_at < ?",
        ];
        stale
            .iter()
            .try_for_each(|sql| self.run(sql, [now - MEMORY]).map(drop))
    }

    /// Erases a player down to the bytes of the file, all but a `stop`. Returns how many games went.
    pub fn forget(&self, player: &str) -> Result<usize> {
        let games = self.transaction(|store| {
            let by_address = [
                "DELETE FROM messages WHERE player = ?1",
                "UPDATE messages SET subject = '' WHERE instr(lower(subject), ?)",
                "DELETE FROM tallies WHERE player = ?",
                "DELETE FROM inbox WHERE sender = ?",
                "DELETE FROM outbox WHERE recipient = ?",
                "UPDATE troubles SET problem = replace(lower(problem), ?1, 'a player') WHERE instr(lower(problem), ?1)",
            ];
            by_address.iter().try_for_each(|sql| store.run(sql, [player]).map(drop))?;
            let by_hash = [
                "UPDATE sent SET recipient = x'' WHERE recipient = ?",
                "DELETE FROM senders WHERE key = ? AND stopped = 0",
                "UPDATE senders SET trial_game = NULL, idle_answers = 0, quiet_since = NULL, helped_at = NULL,
                    bounced = 0, updated_at = 0 WHERE key = ?",
            ];
            by_hash.iter().try_for_each(|sql| store.run(sql, [hash(player)]).map(drop))?;
            store.run("DELETE FROM games WHERE player = ?", [player])
        })?;
        // An index can keep a deleted key in an inner page, and the log keeps old pages whole.
        self.connection
            .execute_batch("PRAGMA temp_store = FILE; VACUUM")?;
        match self.number("PRAGMA wal_checkpoint(TRUNCATE)", [])? {
            0 => Ok(games),
            _ => Err(StoreError::Unavailable(
                "another program is reading it, so old pages remain; run `forget` again".into(),
            )),
        }
    }
}
