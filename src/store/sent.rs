//! The count of mail sent, for the limits.

use rusqlite::params;

use super::{Class, Queued, Result, Store, hash};

impl Store {
    pub fn count_sent(&self, mail: &Queued, now: i64) -> Result<()> {
        // Times must rise with the ids even if the clock is set back.
        let sql = "INSERT INTO sent (recipient, is_notice, has_proof, is_to_stranger, at)
            VALUES (?, ?, ?, ?, max(?, coalesce((SELECT max(at) FROM sent), 0)))";
        self.run(
            sql,
            params![
                hash(&mail.recipient),
                mail.class == Class::Notice,
                mail.has_proof,
                self.is_to_stranger(mail)?,
                now
            ],
        )
        .map(drop)
    }

    /// By subtracting ids, so that a busy day costs no more than a quiet one.
    pub fn sent_since(&self, since: i64) -> Result<i64> {
        self.number("SELECT (SELECT max(id) FROM sent) - id + 1 FROM sent WHERE at > ? ORDER BY at, id LIMIT 1", [since])
    }

    pub fn notices_since(&self, since: i64) -> Result<i64> {
        self.number(
            "SELECT count(*) FROM sent WHERE is_notice = 1 AND at > ?",
            [since],
        )
    }

    /// How many mails strangers were sent, and when the first of them was.
    pub fn sent_to_strangers_since(&self, since: i64) -> Result<(i64, i64)> {
        let sql = "SELECT count(*), coalesce(min(at), 0) FROM sent WHERE is_to_stranger AND at > ?";
        Ok(self
            .one(sql, [since], |row| row.try_into())?
            .unwrap_or_default())
    }

    /// The same for the recipient of `mail`. What a mail without proof has caused does not count against one with it.
    pub fn sent_to_since(&self, mail: &Queued, since: i64) -> Result<(i64, i64)> {
        let sql = "SELECT count(*), coalesce(min(at), 0) FROM sent WHERE recipient = ? AND at > ? AND has_proof >= ?";
        Ok(self
            .one(
                sql,
                params![hash(&mail.recipient), since, mail.has_proof],
                |row| row.try_into(),
            )?
            .unwrap_or_default())
    }
}
