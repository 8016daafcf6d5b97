//! Finished mail, until the server takes it.

use std::collections::HashSet;

use rusqlite::params;

use super::{Result, Store, column};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Class {
    /// A move in an open game, or its end. These go first.
    Turn,
    #[default]
    Answer,
    /// An answer that changed nothing, on a day whose mail is nearly spent. Turns overtake it.
    Aside,
    /// To a sender with no game. Dropped rather than held.
    Notice,
    /// Such as an invitation.
    Unprompted,
}

#[derive(Clone, Default)]
pub(crate) struct Queued {
    /// 0 until it is stored.
    pub id: i64,
    pub address: String,
    /// The key of the person whose limits it counts against.
    pub recipient: String,
    pub game: Option<String>,
    pub message_id: String,
    pub class: Class,
    /// Whether no mail without proof can have caused it. Such mail has limits and an order of its own.
    pub has_proof: bool,
    pub attempts: u32,
    /// How many of the attempts may have delivered it.
    pub copies: u32,
    pub raw: Vec<u8>,
}

impl Store {
    pub fn queue(&self, mail: &Queued, now: i64) -> Result<()> {
        let rank = match mail.class {
            _ if self.is_to_stranger(mail)? => 2,
            Class::Turn => 0,
            _ => 1,
        };
        if rank == 0 {
            // A turn cannot overtake earlier mail to its recipient, so that mail goes first with it.
            let sql = "UPDATE outbox SET rank = 0 WHERE recipient = ? AND has_proof = ? AND set_aside = 0 AND rank > 0 AND class != 'aside'";
            self.run(sql, params![mail.recipient, mail.has_proof])?;
        }
        let class = <&str>::from(mail.class);
        let sql = "INSERT INTO letters (address, message_id, class, has_proof, written_at, raw) VALUES (?, ?, ?, ?, ?, deflate(?))";
        self.run(
            sql,
            params![
                mail.address,
                mail.message_id,
                class,
                mail.has_proof,
                now,
                mail.raw
            ],
        )?;
        let sql =
            "INSERT INTO outbox (id, recipient, address, game, class, has_proof, rank, queued_at)
            VALUES (last_insert_rowid(), ?, ?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![
                mail.recipient,
                mail.address,
                mail.game,
                class,
                mail.has_proof,
                rank,
                now
            ],
        )
        .map(drop)
    }

    /// Whether nothing shows yet that its recipient wants our mail.
    pub fn is_to_stranger(&self, mail: &Queued) -> Result<bool> {
        Ok(!mail.has_proof
            && self.number(
                "SELECT trust FROM senders WHERE key = hash(?)",
                [&mail.recipient],
            )? == 0)
    }

    /// The id and the address of the last mail that we wrote among those with these message ids.
    pub fn latest_letter(&self, message_ids: &[String]) -> Result<Option<(i64, String)>> {
        let sql = "SELECT id, address FROM letters WHERE message_id IN (SELECT value FROM json_each(?)) ORDER BY id DESC";
        self.one(sql, [column::to_json(&message_ids)], |row| row.try_into())
    }

    /// Queues a mail again that the server took and then sent back. It goes behind the others.
    pub fn queue_again(&self, id: i64, address: &str, due_at: i64, problem: &str) -> Result<()> {
        let sql = "REPLACE INTO outbox (id, recipient, address, game, class, has_proof, rank, queued_at, due_at, attempts, problem)
            SELECT id, ?2, address, (SELECT game FROM messages WHERE messages.id = message_id), class, has_proof, 2, written_at, ?3, 1, ?4
            FROM letters WHERE id = ?1";
        self.run(sql, params![id, self.key_of(address)?, due_at, problem])?;
        // Nobody has been told anything by it.
        self.run("UPDATE messages SET tried_at = NULL WHERE id = (SELECT message_id FROM letters WHERE id = ?)", [id]).map(drop)
    }

    /// The mails that are due and first in line for their recipients, but for those of the recipients in `busy`.
    pub fn due(&self, now: i64, most: usize, busy: &HashSet<String>) -> Result<Vec<Queued>> {
        let sql = "SELECT * FROM outbox AS mail WHERE set_aside = 0 AND due_at <= ?
            AND NOT EXISTS (SELECT 1 FROM outbox WHERE recipient = mail.recipient AND set_aside = 0 AND id < mail.id AND has_proof = mail.has_proof
                AND (class != 'aside' OR mail.class != 'turn'))
            ORDER BY rank, id LIMIT ?";
        let mut mails = self.all(sql, [now, (most + 2 * busy.len()) as i64], |row| {
            Ok(Queued {
                id: row.get("id")?,
                address: row.get("address")?,
                recipient: row.get("recipient")?,
                game: row.get("game")?,
                class: column::parsed(row, "class")?.unwrap_or_default(),
                has_proof: row.get("has_proof")?,
                attempts: row.get("attempts")?,
                copies: row.get("copies")?,
                ..Queued::default()
            })
        })?;
        let mut taken = HashSet::new();
        mails
            .retain(|mail| !busy.contains(&mail.recipient) && taken.insert(mail.recipient.clone()));
        mails.truncate(most);
        for mail in &mut mails {
            let letter = self.one(
                "SELECT message_id, inflate(raw) FROM letters WHERE id = ?",
                [mail.id],
                |row| row.try_into(),
            )?;
            (mail.message_id, mail.raw) = letter.unwrap_or_default();
        }
        Ok(mails)
    }

    /// How much mail without proof waits for this person.
    pub fn queued_for(&self, recipient: &str) -> Result<i64> {
        self.number(
            "SELECT count(*) FROM outbox WHERE recipient = ? AND set_aside = 0 AND NOT has_proof",
            [recipient],
        )
    }

    pub fn has_mail_waiting(&self, recipient: &str, game: &str, needs_proof: bool) -> Result<bool> {
        Ok(self.number(
            "SELECT 1 FROM outbox WHERE recipient = ? AND set_aside = 0 AND game = ? AND has_proof >= ?",
            params![recipient, game, needs_proof],
        )? == 1)
    }

    /// Those that no limit or failure holds back.
    pub fn queued_turns(&self) -> Result<i64> {
        self.number(
            "SELECT count(*) FROM outbox WHERE class = 'turn' AND set_aside = 0 AND due_at = 0",
            [],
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

    /// Drops all that waits or is set aside for those whose address and key `is_meant`.
    pub fn drop_mail(&self, is_meant: impl Fn(&str, &str) -> bool) -> Result<usize> {
        let mut mails: Vec<(i64, String, String)> =
            self.all("SELECT id, address, recipient FROM outbox", [], |row| {
                row.try_into()
            })?;
        mails.retain(|(_, address, key)| is_meant(address, key));
        mails.iter().try_for_each(|(id, ..)| self.unqueue(*id))?;
        Ok(mails.len())
    }

    /// The last mail to somebody who has been forgotten is kept only until it has been tried.
    pub fn mark_erased_mail(&self, key: &str) -> Result<()> {
        self.run("UPDATE letters SET holds_erased = 1 WHERE id IN (SELECT id FROM outbox WHERE recipient = ?)", [key]).map(drop)
    }

    /// A mail that a quota has sent back in the meantime stays.
    pub fn note_sent(&self, mail: &Queued, now: i64) -> Result<()> {
        let sql = "SELECT 1 FROM outbox WHERE id = ? AND attempts > ? AND rank = 2";
        if self.number(sql, params![mail.id, mail.attempts])? == 1 {
            return Ok(());
        }
        self.note_accepted(&mail.message_id, now)?;
        self.unqueue(mail.id)
    }

    pub fn unqueue(&self, id: i64) -> Result<()> {
        self.run("DELETE FROM outbox WHERE id = ?", [id])?;
        self.drop_if_erased(id)
    }

    fn drop_if_erased(&self, id: i64) -> Result<()> {
        let sql = "DELETE FROM letters WHERE id = ? AND holds_erased RETURNING written_at";
        if let Some(written_at) = self.one(sql, [id], |row| row.get::<_, i64>(0))? {
            self.run("DELETE FROM outbox WHERE id = ?", [id])?;
            self.run(
                "UPDATE erasures SET is_scrubbed = 0 WHERE at >= ?",
                [written_at],
            )?;
        }
        Ok(())
    }

    /// Saves the attempts and copies of `mail`. One that keeps failing sinks below the others, so that it cannot
    /// starve them. `is_put_off` says that the server has put off this mail alone.
    pub fn postpone(
        &self,
        mail: &Queued,
        until: i64,
        problem: &str,
        is_put_off: bool,
    ) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = ?1, attempts = ?2, rank = max(rank, ?2), copies = ?3, problem = ?4, is_put_off = ?5
            WHERE id = ?6";
        self.run(
            sql,
            params![
                until,
                mail.attempts,
                mail.copies,
                problem,
                is_put_off,
                mail.id
            ],
        )
        .map(drop)
    }

    pub fn give_up(&self, id: i64, problem: &str) -> Result<()> {
        self.run(
            "UPDATE outbox SET set_aside = 1, problem = ? WHERE id = ?",
            params![problem, id],
        )?;
        self.drop_if_erased(id)
    }

    /// For mail that was given up before it showed that the account was at fault.
    pub fn take_up_again(&self, id: i64) -> Result<()> {
        self.run(
            "UPDATE outbox SET set_aside = 0, rank = max(rank, 1) + 1 WHERE id = ?",
            [id],
        )?;
        let sql = "UPDATE messages SET tried_at = NULL, failure = NULL WHERE id = (SELECT message_id FROM letters WHERE id = ?)";
        self.run(sql, [id]).map(drop)
    }

    /// Sets aside the mail that has waited since `before`. A game's mail outwaits our own limits and outages.
    pub fn give_up_older(&self, before: i64, now: i64) -> Result<usize> {
        let sql = "SELECT id, message_id, is_put_off, 'not sent within five days: ' || coalesce(problem, 'the outbox was held')
            FROM outbox JOIN letters USING (id) WHERE set_aside = 0 AND queued_at < ?
                AND (is_put_off OR (outbox.class != 'turn' AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game AND state = 'open')))";
        let mails: Vec<(i64, String, bool, String)> =
            self.all(sql, [before], |row| row.try_into())?;
        for (id, message_id, is_put_off, problem) in &mails {
            self.give_up(*id, problem)?;
            is_put_off
                .then(|| self.note_failure(message_id, problem, false, now))
                .transpose()?;
        }
        Ok(mails.len())
    }

    /// Whatever held a mail back may have been mended.
    pub fn make_all_due(&self) -> Result<usize> {
        self.run(
            "UPDATE outbox SET due_at = 0 WHERE set_aside = 0 AND due_at > 0",
            [],
        )
    }

    /// For a person whose limit has risen.
    pub fn make_due_for(&self, key: &str) -> Result<()> {
        self.run(
            "UPDATE outbox SET due_at = 0 WHERE recipient = ? AND set_aside = 0 AND attempts = 0",
            [key],
        )
        .map(drop)
    }
}
