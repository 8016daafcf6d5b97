//! Erases records: the old ones, and all of one player's.

use rusqlite::params;

use super::{DAY, Result, Store, hash};
use crate::mail::untagged;

/// Twice as long as a rescan looks back, so that no mail is ever handled again.
const MEMORY: i64 = 60 * DAY;
/// A bounce comes within this, if at all.
const LETTERS_KEPT: i64 = 2 * DAY;
/// Rewriting a database of this size holds up a daemon for no more than a moment.
const SMALL_DATABASE: i64 = 16 << 20;

impl Store {
    /// Drops what is kept only for duplicates, limits and echoes, once it is of no more use.
    /// `forget_after` is that setting, in seconds.
    pub fn prune(&self, now: i64, forget_after: Option<i64>) -> Result<()> {
        let senders_kept = forget_after.unwrap_or(0).max(MEMORY);
        let stale = [
            ("DELETE FROM sent WHERE at <= ?", DAY),
            ("DELETE FROM handled WHERE at < ?", MEMORY),
            (
                "DELETE FROM senders WHERE stopped = 0 AND updated_at < ? AND coalesce(name, language) IS NULL AND days_away = 0",
                senders_kept,
            ),
            (
                "DELETE FROM messages WHERE at < ? AND NOT EXISTS (SELECT 1 FROM games WHERE id = game AND state = 'open')",
                MEMORY,
            ),
            (
                "DELETE FROM inbox WHERE set_aside IS NOT NULL AND received_at < ?",
                MEMORY,
            ),
            (
                "DELETE FROM outbox WHERE set_aside = 1 AND queued_at < ?",
                MEMORY,
            ),
            (
                "DELETE FROM letters WHERE written_at < ? AND id NOT IN (SELECT id FROM outbox)",
                LETTERS_KEPT,
            ),
        ];
        stale
            .iter()
            .try_for_each(|(sql, kept)| self.run(sql, [now - kept]).map(drop))
    }

    /// Those who have not written since `before`, and have no game open.
    pub fn idle_players(&self, before: i64) -> Result<Vec<String>> {
        let sql = "SELECT player FROM (SELECT player, updated_at AS at, is_open FROM seats
                UNION ALL SELECT player, at, 0 FROM messages)
            WHERE player != '' GROUP BY player HAVING max(at) < ? AND max(is_open) = 0";
        let mut idle = Vec::new();
        for player in self.all(sql, [before], |row| row.get::<_, String>(0))? {
            if self.number(
                "SELECT updated_at FROM senders WHERE key = ?",
                [hash(&player)],
            )? < before
            {
                idle.push(player);
            }
        }
        Ok(idle)
    }

    /// Erases a player, all but a `stop`, and says how many games they had. An opponent keeps their own record.
    pub fn forget(&self, player: &str, now: i64) -> Result<usize> {
        let games = self.number("SELECT count(*) FROM seats WHERE player = ?", [player])? as usize;
        let own_games = "(SELECT game FROM seats WHERE player = ?1)";
        let shared_games = format!(
            "(SELECT game FROM seats WHERE game IN {own_games} AND player NOT IN (?1, ''))"
        );
        let by_address = [
            // What was sent to an opponent has the player's name and remarks in it.
            format!("DELETE FROM letters WHERE id NOT IN (SELECT id FROM outbox)
                AND message_id IN (SELECT id FROM messages WHERE game IN {shared_games} OR player = ?1)"),
            format!("UPDATE messages SET echo = '' WHERE echo IS NOT NULL AND game IN {shared_games}"),
            format!("DELETE FROM games WHERE id IN {own_games} AND id NOT IN {shared_games}"),
            format!("DELETE FROM seats WHERE game IN {own_games} AND game NOT IN {shared_games}"),
            "UPDATE games SET version = version + 1 WHERE id IN (SELECT game FROM seats WHERE player = ?1)".into(),
            "UPDATE seats SET player = '', address = '', name = '', plans = '[]', is_open = 0 WHERE player = ?1".into(),
            "DELETE FROM messages WHERE player = ?1".into(),
            "UPDATE messages SET subject = '' WHERE instr(lower(subject), ?1)".into(),
            "DELETE FROM tallies WHERE player = ?1".into(),
            "DELETE FROM inbox WHERE sender = ?1".into(),
            "DELETE FROM outbox WHERE lower(address) = ?1".into(),
            "DELETE FROM letters WHERE lower(address) = ?1".into(),
            "UPDATE troubles SET problem = replace(lower(problem), ?1, 'a player') WHERE instr(lower(problem), ?1)".into(),
        ];
        by_address
            .iter()
            .try_for_each(|sql| self.run(sql, [player]).map(drop))?;
        let by_hash = [
            "DELETE FROM ratings WHERE key = ?",
            "DELETE FROM senders WHERE key = ? AND stopped = 0",
            "REPLACE INTO senders (key, stopped, updated_at) SELECT key, 1, 0 FROM senders WHERE key = ?",
        ];
        by_hash
            .iter()
            .try_for_each(|sql| self.run(sql, [hash(player)]).map(drop))?;
        self.run(
            "UPDATE sent SET recipient = x'' WHERE recipient = ?",
            [hash(untagged(player))],
        )?;
        self.run(
            "REPLACE INTO erasures (key, at) VALUES (?, ?)",
            params![hash(player), now],
        )?;
        Ok(games)
    }

    /// Deleted rows are overwritten, but a page can keep a stale copy of one, and the log keeps old pages whole.
    /// This rewrites the file, unless that would hold up a daemon. It says whether nothing stale is left.
    pub fn scrub(&self, has_daemon: bool) -> Result<bool> {
        let size = self.number(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
            [],
        )?;
        let rewrites = !has_daemon || size <= SMALL_DATABASE;
        if rewrites {
            self.connection
                .execute_batch("PRAGMA temp_store = FILE; VACUUM")?;
        }
        Ok(self.number("PRAGMA wal_checkpoint(TRUNCATE)", [])? == 0 && rewrites)
    }
}
