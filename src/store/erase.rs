//! Erases records: the old ones, and all of one person's.

use rusqlite::params;

use super::{Result, Store};
use crate::referee::DAY;

/// Twice as long as a rescan looks back, so that no mail is ever handled again.
const MEMORY: i64 = 60 * DAY;
/// A bounce comes within this, if at all.
const LETTERS_KEPT: i64 = 2 * DAY;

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
                "UPDATE senders SET address = NULL WHERE address IS NOT NULL AND updated_at < ?",
                MEMORY,
            ),
            (
                "DELETE FROM messages WHERE at < ? AND NOT EXISTS (SELECT 1 FROM games WHERE id = game AND state = 'open')
                    AND NOT EXISTS (SELECT 1 FROM gatherings WHERE id = game AND state = 'open')",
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

    /// The keys of those who have not written since `before`, and have no game open.
    pub fn idle_players(&self, before: i64) -> Result<Vec<String>> {
        let sql = "SELECT player FROM (SELECT player, updated_at AS at, is_open FROM seats UNION ALL SELECT player, at, 0 FROM messages
                UNION ALL SELECT player, created_at, state IN ('gathering', 'open') FROM members JOIN gatherings ON gatherings.id = gathering)
            WHERE player != '' GROUP BY player HAVING max(at) < ?1 AND max(is_open) = 0
                AND NOT EXISTS (SELECT 1 FROM senders WHERE key = hash(player) AND updated_at >= ?1)";
        self.all(sql, [before], |row| row.get(0))
    }

    /// Erases the person with this key, all but a `stop`, and says how many games they had. An opponent keeps their own
    /// record. What lingers outside the tables is left for [`super::scrub`].
    pub fn forget(&self, key: &str, now: i64) -> Result<usize> {
        let games = self.number("SELECT count(*) FROM seats WHERE player = ?", [key])? as usize;
        let sql = "REPLACE INTO erasures (key, at) SELECT hash(?1), ?2 UNION SELECT key, ?2 FROM links WHERE player = ?1";
        self.run(sql, params![key, now])?;
        let theirs = "(SELECT hash(?1) UNION SELECT key FROM links WHERE player = ?1)";
        let own_games = "(SELECT game FROM seats WHERE player = ?1)";
        let shared_games = format!(
            "(SELECT game FROM seats WHERE game IN {own_games} AND player NOT IN (?1, '') AND id != ''
                UNION SELECT id FROM games WHERE id IN {own_games} AND tournament IS NOT NULL
                UNION SELECT gathering FROM members WHERE player = ?1
                UNION SELECT id FROM games WHERE tournament IN (SELECT gathering FROM members WHERE player = ?1))"
        );
        let names_them = format!(
            "message_id IN (SELECT id FROM messages WHERE game IN {shared_games} OR names(question, ?1) OR names(echo, ?1))"
        );
        let erased = [
            // What was sent to an opponent has the player's name and words in it.
            format!("DELETE FROM outbox WHERE set_aside AND id IN (SELECT id FROM letters WHERE {names_them})"),
            format!("DELETE FROM letters WHERE id NOT IN (SELECT id FROM outbox) AND {names_them}"),
            format!("UPDATE letters SET holds_erased = 1 WHERE {names_them}"),
            format!("UPDATE messages SET echo = '' WHERE echo IS NOT NULL AND game IN {shared_games}"),
            format!("UPDATE seats SET unheard = '[]' WHERE game IN {own_games}"),
            format!("UPDATE messages SET subject = '' WHERE game IN (SELECT id FROM games WHERE id IN {own_games} AND tournament IS NOT NULL)"),
            // With the guest's address gone, the code would serve anyone.
            format!("UPDATE games SET state = 'abandoned', join_code = NULL, due_at = NULL WHERE id IN {own_games} AND state = 'invited'"),
            format!("UPDATE seats SET is_open = 0 WHERE game IN (SELECT id FROM games WHERE id IN {own_games} AND state = 'abandoned')"),
            format!("DELETE FROM games WHERE id IN {own_games} AND id NOT IN {shared_games}"),
            format!("DELETE FROM seats WHERE game IN {own_games} AND game NOT IN {shared_games}"),
            format!("UPDATE games SET version = version + 1 WHERE id IN {own_games}"),
            "UPDATE seats SET player = '', address = '', name = '', plans = '[]', rated = NULL, is_open = 0 WHERE player = ?1".into(),
            "DELETE FROM messages WHERE player = ?1".into(),
            "UPDATE messages SET subject = '' WHERE names(subject, ?1)".into(),
            "UPDATE messages SET echo = '', question = NULL WHERE names(question, ?1) OR names(echo, ?1)".into(),
            format!("DELETE FROM inbox WHERE hash(mailbox(sender)) IN {theirs}"),
            "DELETE FROM outbox WHERE recipient = ?1".into(),
            format!("DELETE FROM letters WHERE hash(mailbox(address)) IN {theirs}"),
            "UPDATE troubles SET problem = 'a mail to a player was refused' WHERE names(problem, ?1)".into(),
            "DELETE FROM ratings WHERE key = hash(?1)".into(),
            "DELETE FROM senders WHERE key = hash(?1) AND stopped = 0".into(),
            format!("REPLACE INTO senders (key, stopped, updated_at) SELECT *, 1, 0 FROM {theirs} WHERE EXISTS (SELECT 1 FROM senders WHERE key = hash(?1))"),
            "UPDATE sent SET recipient = x'' WHERE recipient = hash(?1)".into(),
            "UPDATE handled SET sender = NULL, outcome = NULL WHERE sender = hash(?1)".into(),
            "DELETE FROM links WHERE player = ?1".into(),
        ];
        erased
            .iter()
            .try_for_each(|sql| self.run(sql, [key]).map(drop))?;
        self.erase_at_tables(key)?;
        self.leave_gatherings(|_, own| own == key)?;
        self.run("UPDATE gatherings SET version = version + 1 WHERE id IN (SELECT gathering FROM members WHERE player = ?)", [key])?;
        self.run(
            "UPDATE members SET id = '', player = '', address = '', name = '', wishes = NULL WHERE player = ?",
            [key],
        )?;
        Ok(games)
    }

    /// Erases again whoever this database still holds, though `erasures` has them as forgotten since.
    pub(super) fn forget_again(&self, now: i64) -> Result<()> {
        let sql = "SELECT player FROM (SELECT player, updated_at AS at FROM seats UNION ALL SELECT player, at FROM messages
                UNION ALL SELECT player, created_at FROM members JOIN gatherings ON gatherings.id = gathering)
            GROUP BY player HAVING max(at) <= (SELECT at FROM erasures WHERE key IN (hash(player), hash(mailbox(player))))";
        let keys: Vec<String> = self.all(sql, [], |row| row.get(0))?;
        keys.iter()
            .try_for_each(|key| self.forget(key, now).map(drop))
    }

    /// The erasures that have yet to be scrubbed.
    pub fn unscrubbed(&self) -> Result<Vec<super::Hash>> {
        let sql = "SELECT key FROM erasures WHERE NOT is_scrubbed";
        self.all(sql, [], |row| row.get(0))
    }
}
