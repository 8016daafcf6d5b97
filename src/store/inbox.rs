//! Mailbox cursors, fetched mail, and the record of what has been handled.

use rusqlite::params;

use super::{Hash, Result, Store};

/// How far a mailbox has been fetched. The columns of `mailboxes` are explained in the migration.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    pub mailbox: String,
    pub uid_validity: u32,
    pub last_uid: u32,
    pub scan_until: u32,
    pub is_rescan: bool,
    pub first_start: i64,
    pub unmarked: String,
}

#[derive(Clone)]
pub(crate) struct Fetched {
    pub sender: String,
    pub too_large: bool,
    pub from_spam: bool,
    pub raw: Vec<u8>,
}

/// A mail in the inbox, without its bytes.
#[derive(Clone)]
pub(crate) struct Waiting {
    pub id: i64,
    pub sender: String,
    pub bytes: u32,
    pub attempts: u32,
}

impl Store {
    pub fn cursor(&self, mailbox: &str) -> Result<Option<Cursor>> {
        let sql = "SELECT uid_validity, last_uid, scan_until, is_rescan, first_start, unmarked FROM mailboxes WHERE name = ?";
        self.one(sql, [mailbox], |row| {
            let (uid_validity, last_uid, scan_until, is_rescan, first_start, unmarked) =
                row.try_into()?;
            Ok(Cursor {
                mailbox: mailbox.into(),
                uid_validity,
                last_uid,
                scan_until,
                is_rescan,
                first_start,
                unmarked,
            })
        })
    }

    /// Stores mail and the cursor that has passed it, which must never be apart.
    pub fn receive(&self, cursor: &Cursor, mails: &[Fetched], now: i64) -> Result<()> {
        for Fetched {
            sender,
            too_large,
            from_spam,
            raw,
        } in mails
        {
            let sql = "INSERT INTO inbox (sender, too_large, from_spam, received_at, raw) VALUES (?, ?, ?, ?, ?)";
            self.run(sql, params![sender, too_large, from_spam, now, raw])?;
        }
        let Cursor {
            mailbox,
            uid_validity,
            last_uid,
            scan_until,
            is_rescan,
            first_start,
            unmarked,
        } = cursor;
        let sql = "REPLACE INTO mailboxes (name, uid_validity, last_uid, scan_until, is_rescan, first_start, unmarked)
                   VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![
                mailbox,
                uid_validity,
                last_uid,
                scan_until,
                is_rescan,
                first_start,
                unmarked
            ],
        )
        .map(drop)
    }

    pub fn waiting_after(&self, id: i64, most: u32) -> Result<Vec<Waiting>> {
        let sql =
            "SELECT id, sender, length(raw), attempts FROM inbox WHERE id > ? AND set_aside IS NULL
            ORDER BY id LIMIT ?";
        self.all(sql, params![id, most], |row| {
            let (id, sender, bytes, attempts) = row.try_into()?;
            Ok(Waiting {
                id,
                sender,
                bytes,
                attempts,
            })
        })
    }

    pub fn newest_in_inbox(&self) -> Result<i64> {
        self.number("SELECT max(id) FROM inbox", [])
    }

    pub fn fetched(&self, id: i64) -> Result<Option<Fetched>> {
        self.one(
            "SELECT sender, too_large, from_spam, raw FROM inbox WHERE id = ?",
            [id],
            |row| {
                let (sender, too_large, from_spam, raw) = row.try_into()?;
                Ok(Fetched {
                    sender,
                    too_large,
                    from_spam,
                    raw,
                })
            },
        )
    }

    pub fn set_attempts(&self, id: i64, attempts: u32) -> Result<()> {
        self.run(
            "UPDATE inbox SET attempts = ? WHERE id = ?",
            params![attempts, id],
        )
        .map(drop)
    }

    pub fn set_mail_aside(&self, id: i64, why: &str) -> Result<()> {
        self.run(
            "UPDATE inbox SET set_aside = ? WHERE id = ?",
            params![why, id],
        )
        .map(drop)
    }

    pub fn was_handled(&self, key: &Hash) -> Result<bool> {
        Ok(self.number("SELECT 1 FROM handled WHERE key = ?", [key])? == 1)
    }

    /// Drops a mail and remembers its key, and what became of it under its sender's. False if the mail was already gone.
    pub fn finish(
        &self,
        id: i64,
        key: &Hash,
        decision: Option<(&str, &str)>,
        now: i64,
    ) -> Result<bool> {
        let (sender, outcome) = decision
            .map(|(sender, outcome)| (super::hash(sender), outcome))
            .unzip();
        let sql = "INSERT INTO handled (key, at, sender, outcome) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET at = ?2";
        self.run(sql, params![key, now, sender, outcome])?;
        self.discard(id)
    }

    /// Drops a mail without a trace. False if it was already gone.
    pub fn discard(&self, id: i64) -> Result<bool> {
        Ok(self.run("DELETE FROM inbox WHERE id = ?", [id])? == 1)
    }

    /// When the latest mails of this person were handled and what became of them, newest first.
    pub fn decisions(&self, key: &str) -> Result<Vec<(i64, String)>> {
        self.all(
            "SELECT at, outcome FROM handled WHERE sender = hash(?) ORDER BY at DESC LIMIT 10",
            [key],
            |row| row.try_into(),
        )
    }
}
