//! Finished mail, until the server takes it.

use std::collections::HashSet;

use rusqlite::params;

use super::{Result, Store, column};
use crate::mail::untagged;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Class {
    /// A move in an open game. These go first.
    Turn,
    Answer,
    /// To a sender with no game. Dropped rather than held.
    Notice,
    /// Such as an invitation or a reminder.
    Unprompted,
}

#[derive(Clone)]
pub(crate) struct Queued {
    /// 0 until it is stored.
    pub id: i64,
    pub address: String,
    pub message_id: String,
    pub class: Class,
    pub attempts: u32,
    /// How many of the attempts may have delivered it.
    pub copies: u32,
    pub raw: Vec<u8>,
}

impl Queued {
    /// Whom it counts against in the limits.
    pub fn recipient(&self) -> String {
        untagged(&self.address)
    }
}

impl Store {
    pub fn queue(&self, mail: &Queued, now: i64) -> Result<()> {
        let (recipient, class) = (mail.recipient(), <&str>::from(mail.class));
        let is_turn = mail.class == Class::Turn;
        if is_turn {
            // A turn cannot overtake earlier mail to its recipient, so that mail goes first with it.
            self.run(
                "UPDATE outbox SET rank = 0 WHERE recipient = ? AND set_aside = 0 AND rank > 0",
                [&recipient],
            )?;
        }
        let sql = "INSERT INTO letters (address, message_id, class, written_at, raw) VALUES (?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![mail.address, mail.message_id, class, now, mail.raw],
        )?;
        let sql = "INSERT INTO outbox (id, recipient, address, class, rank, queued_at)
            VALUES (last_insert_rowid(), ?, ?, ?, ?, ?)";
        self.run(sql, params![recipient, mail.address, class, !is_turn, now])
            .map(drop)
    }

    /// The id and the address of the last mail that we wrote among those with these message ids.
    pub fn latest_letter(&self, message_ids: &[String]) -> Result<Option<(i64, String)>> {
        let sql = "SELECT id, address FROM letters WHERE message_id IN (SELECT value FROM json_each(?)) ORDER BY id DESC";
        self.one(sql, [column::to_json(&message_ids)], |row| row.try_into())
    }

    /// Queues a mail again that the server took and then sent back. It goes behind the others.
    pub fn queue_again(&self, id: i64, address: &str, due_at: i64, problem: &str) -> Result<()> {
        let sql = "REPLACE INTO outbox (id, recipient, address, class, rank, queued_at, due_at, attempts, problem)
            SELECT id, ?2, address, class, 2, written_at, ?3, 1, ?4 FROM letters WHERE id = ?1";
        self.run(sql, params![id, untagged(address), due_at, problem])
            .map(drop)
    }

    /// The mails that are due and first in line for their recipients, but for those of the recipients in `busy`.
    pub fn due(&self, now: i64, most: usize, busy: &HashSet<String>) -> Result<Vec<Queued>> {
        let sql = "SELECT id, address, class, attempts, copies FROM outbox AS mail WHERE set_aside = 0 AND due_at <= ?
            AND NOT EXISTS (SELECT 1 FROM outbox WHERE recipient = mail.recipient AND set_aside = 0 AND id < mail.id)
            ORDER BY rank, id LIMIT ?";
        let mut mails = self.all(sql, [now, (most + busy.len()) as i64], |row| {
            Ok(Queued {
                id: row.get("id")?,
                address: row.get("address")?,
                class: column::parsed(row, "class")?.unwrap_or(Class::Answer),
                attempts: row.get("attempts")?,
                copies: row.get("copies")?,
                message_id: String::new(),
                raw: Vec::new(),
            })
        })?;
        mails.retain(|mail| !busy.contains(&mail.recipient()));
        mails.truncate(most);
        for mail in &mut mails {
            let letter = self.one(
                "SELECT message_id, raw FROM letters WHERE id = ?",
                [mail.id],
                |row| row.try_into(),
            )?;
            (mail.message_id, mail.raw) = letter.unwrap_or_default();
        }
        Ok(mails)
    }

    pub fn queued_for(&self, recipient: &str) -> Result<i64> {
        self.number(
            "SELECT count(*) FROM outbox WHERE recipient = ? AND set_aside = 0",
            [recipient],
        )
    }

    pub fn queued_notices(&self) -> Result<i64> {
        self.number(
            "SELECT count(*) FROM outbox WHERE class = 'notice' AND set_aside = 0",
            [],
        )
    }

    pub fn drop_notices(&self) -> Result<usize> {
        self.run(
            "DELETE FROM outbox WHERE class = 'notice' AND set_aside = 0",
            [],
        )
    }

    /// Drops all that waits or is set aside for the addresses that `is_meant`, which gets them in lower case.
    pub fn drop_mail_to(&self, is_meant: impl Fn(&str) -> bool) -> Result<usize> {
        let mut mails: Vec<(i64, String)> =
            self.all("SELECT id, address FROM outbox", [], |row| row.try_into())?;
        mails.retain(|(_, address)| is_meant(&address.to_lowercase()));
        mails.iter().try_for_each(|(id, _)| self.unqueue(*id))?;
        Ok(mails.len())
    }

    /// A mail that a quota has sent back in the meantime stays.
    pub fn note_sent(&self, mail: &Queued) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE id = ? AND NOT (attempts > ? AND rank = 2)";
        self.run(sql, params![mail.id, mail.attempts])?;
        // The last mail to somebody who has been forgotten is not kept.
        let sql = "DELETE FROM letters WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM messages WHERE id = ?2)
            AND NOT EXISTS (SELECT 1 FROM outbox WHERE id = ?1)";
        self.run(sql, params![mail.id, mail.message_id]).map(drop)
    }

    pub fn unqueue(&self, id: i64) -> Result<()> {
        self.run("DELETE FROM outbox WHERE id = ?", [id]).map(drop)
    }

    /// Saves the attempts and copies of `mail`. One that keeps failing sinks below the others, so that it cannot
    /// starve them.
    pub fn postpone(&self, mail: &Queued, until: i64, problem: &str) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = ?1, attempts = ?2, rank = max(rank, ?2), copies = ?3, problem = ?4
            WHERE id = ?5";
        self.run(
            sql,
            params![until, mail.attempts, mail.copies, problem, mail.id],
        )
        .map(drop)
    }

    pub fn give_up(&self, id: i64, problem: &str) -> Result<()> {
        self.run(
            "UPDATE outbox SET set_aside = 1, problem = ? WHERE id = ?",
            params![problem, id],
        )
        .map(drop)
    }

    /// For mail that was given up before it showed that the account was at fault.
    pub fn take_up_again(&self, id: i64) -> Result<()> {
        self.run(
            "UPDATE outbox SET set_aside = 0, rank = max(rank, 1) + 1 WHERE id = ?",
            [id],
        )
        .map(drop)
    }

    /// Sets aside the mail that has waited since `before`.
    pub fn give_up_older(&self, before: i64) -> Result<usize> {
        let sql = "UPDATE outbox SET set_aside = 1,
                problem = 'not sent within five days: ' || coalesce(problem, 'the outbox was held')
            WHERE set_aside = 0 AND queued_at < ?";
        self.run(sql, [before])
    }

    /// Whatever held a mail back may have been mended.
    pub fn make_all_due(&self) -> Result<usize> {
        self.run(
            "UPDATE outbox SET due_at = 0 WHERE set_aside = 0 AND due_at > 0",
            [],
        )
    }
}
