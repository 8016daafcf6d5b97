//! Finished mail, until the server takes it.

use rusqlite::params;

use super::{Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    /// The answer to a move in an open game. These go first.
    Turn,
    Answer,
    /// To a sender with no game. Dropped rather than held.
    Notice,
    /// An invitation or a reminder.
    Unprompted,
}

impl Class {
    const ALL: [Class; 4] = [Class::Turn, Class::Answer, Class::Notice, Class::Unprompted];

    fn name(self) -> &'static str {
        ["turn", "answer", "notice", "unprompted"][self as usize]
    }
}

#[derive(Clone)]
pub(crate) struct Queued {
    /// 0 until it is stored.
    pub id: i64,
    pub address: String,
    pub message_id: String,
    pub class: Class,
    pub attempts: u32,
    pub raw: Vec<u8>,
}

impl Queued {
    pub fn recipient(&self) -> String {
        self.address.to_lowercase()
    }
}

impl Store {
    pub fn queue(&self, mail: &Queued, now: i64) -> Result<()> {
        let (recipient, is_turn) = (mail.recipient(), mail.class == Class::Turn);
        if is_turn {
            // A turn cannot overtake earlier mail to its recipient, so that mail goes first with it.
            self.run(
                "UPDATE outbox SET rank = 0 WHERE recipient = ? AND set_aside = 0 AND rank > 0",
                [&recipient],
            )?;
        }
        let sql = "INSERT INTO outbox (recipient, address, message_id, class, rank, queued_at, raw)
            VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![
                recipient,
                mail.address,
                mail.message_id,
                mail.class.name(),
                !is_turn,
                now,
                mail.raw
            ],
        )
        .map(drop)
    }

    /// The mails that are due and first in line for their recipients.
    pub fn due(&self, now: i64, most: usize) -> Result<Vec<Queued>> {
        let sql = "SELECT id, address, message_id, class, attempts, raw FROM outbox AS mail WHERE set_aside = 0
            AND due_at <= ?
            AND NOT EXISTS (SELECT 1 FROM outbox WHERE recipient = mail.recipient AND set_aside = 0 AND id < mail.id)
            ORDER BY rank, id LIMIT ?";
        self.all(sql, [now, most as i64], |row| {
            let (id, address, message_id, class, attempts, raw): (_, _, _, String, _, _) =
                row.try_into()?;
            let class = Class::ALL
                .into_iter()
                .find(|known| known.name() == class)
                .unwrap_or(Class::Answer);
            Ok(Queued {
                id,
                address,
                message_id,
                class,
                attempts,
                raw,
            })
        })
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

    pub fn unqueue(&self, id: i64) -> Result<()> {
        self.run("DELETE FROM outbox WHERE id = ?", [id]).map(drop)
    }

    /// A mail that keeps failing sinks below the others, so that it cannot starve them.
    pub fn postpone(&self, id: i64, until: i64, attempts: u32, problem: &str) -> Result<()> {
        self.run(
            "UPDATE outbox SET due_at = ?1, attempts = ?2, rank = max(rank, ?2), problem = ?3 WHERE id = ?4",
            params![until, attempts, problem, id],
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

    /// Sets aside the mail that has waited since `before`.
    pub fn give_up_older(&self, before: i64) -> Result<usize> {
        let sql = "UPDATE outbox SET set_aside = 1, problem = 'not sent within five days: ' || coalesce(problem,
            'the outbox was held')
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
