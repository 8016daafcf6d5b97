//! The count of mail sent, for the limits.

use rusqlite::params;

use super::{Result, Store, hash};

impl Store {
    pub fn count_sent(&self, recipient: &str, is_notice: bool, now: i64) -> Result<()> {
        // Times must rise with the ids even if the clock is set back.
        let sql = "INSERT INTO sent (recipient, is_notice, at) VALUES (?, ?, max(?, coalesce((SELECT max(at)
            FROM sent), 0)))";
        self.run(sql, params![hash(recipient), is_notice, now])
            .map(drop)
    }

    /// By subtracting ids, so that a busy day costs no more than a quiet one.
    pub fn sent_since(&self, since: i64) -> Result<i64> {
        self.number(
            "SELECT (SELECT max(id) FROM sent) - id + 1 FROM sent WHERE at > ? ORDER BY at, id LIMIT 1",
            [since],
        )
    }

    pub fn notices_since(&self, since: i64) -> Result<i64> {
        self.number(
            "SELECT count(*) FROM sent WHERE is_notice = 1 AND at > ?",
            [since],
        )
    }

    /// How many mails `recipient` was sent, and when the first of them was.
    pub fn sent_to_since(&self, recipient: &str, since: i64) -> Result<(i64, i64)> {
        let sql = "SELECT count(*), coalesce(min(at), 0) FROM sent WHERE recipient = ? AND at > ?";
        Ok(self
            .one(sql, params![hash(recipient), since], |row| row.try_into())?
            .unwrap_or_default())
    }
}
