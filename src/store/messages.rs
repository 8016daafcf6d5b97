//! Message ids, by which a reply finds its game, and what became of each mail of ours.

use rusqlite::{Row, params};

use super::{Result, Store, column};
use crate::conversation::{Invitation, MailRecord, Proves};
use crate::referee::HOUR;

fn mail_record(row: &Row) -> rusqlite::Result<MailRecord> {
    let level = column::parsed(row, "level")?;
    Ok(MailRecord {
        id: row.get("id")?,
        player: row.get("player")?,
        game: row.get("game")?,
        turn: row.get("turn")?,
        shown: row.get("shown")?,
        invitation: row
            .get::<_, Option<String>>("invited")?
            .map(|variant| Invitation { variant, level }),
        question: column::json(row, "question")?,
        subject: row.get("subject")?,
        echo: row.get("echo")?,
        is_ours: row.get("is_ours")?,
        proves: Proves::from_repr(row.get("proves")?).unwrap_or_default(),
    })
}

impl Store {
    pub fn note_mail(&self, mail: &MailRecord, now: i64) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO messages (id, player, game, turn, shown, invited, level, question, subject, echo,
            is_ours, proves, at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let invitation = mail.invitation.as_ref();
        let values = params![
            mail.id,
            mail.player,
            mail.game,
            mail.turn,
            mail.shown,
            invitation.map(|it| &it.variant),
            invitation
                .and_then(|it| it.level)
                .map(|level| level.to_string()),
            mail.question.as_ref().and_then(column::to_json),
            mail.subject,
            mail.echo,
            mail.is_ours,
            mail.proves as u8,
            now,
        ];
        self.run(sql, values).map(drop)
    }

    /// Anyone can reuse an id, so our own record of it comes first, and then the player's.
    pub fn mail_record(&self, id: &str, player: &str) -> Result<Option<MailRecord>> {
        let sql = "SELECT * FROM messages WHERE id = ? ORDER BY is_ours DESC, player = ? DESC, serial LIMIT 1";
        self.one(sql, [id, player], mail_record)
    }

    /// Our latest mails to `player`, newest first.
    pub(super) fn latest_mails(&self, player: &str, most: u32) -> Result<Vec<MailRecord>> {
        let sql = "SELECT * FROM messages WHERE player = ? AND echo IS NOT NULL ORDER BY serial DESC LIMIT ?";
        self.all(sql, params![player, most], mail_record)
    }

    /// These mails to the player, and all about `game`, are no proof any more.
    pub fn void_mails(&self, player: &str, ids: &[String], game: Option<&str>) -> Result<()> {
        let sql = "UPDATE messages SET proves = 0 WHERE proves AND player = ? AND (game = ? OR id IN (SELECT value FROM json_each(?)))";
        self.run(sql, params![player, game, column::to_json(&ids)])
            .map(drop)
    }

    /// The server has accepted this mail. If it announces a turn, that turn's time runs from now.
    pub fn note_accepted(&self, id: &str, now: i64) -> Result<()> {
        let sql = "UPDATE messages SET tried_at = coalesce(tried_at, ?), failure = NULL WHERE id = ? AND is_ours";
        self.run(sql, params![now, id]).map(drop)
    }

    /// Its reader has replied to this mail.
    pub fn note_answered(&self, id: &str) -> Result<()> {
        self.run(
            "UPDATE messages SET is_answered = 1, failure = NULL WHERE id = ? AND is_ours",
            [id],
        )
        .map(drop)
    }

    /// This mail was refused or has bounced, so its game must be looked at again. Gives its reader's key.
    pub fn note_failure(
        &self,
        id: &str,
        reason: &str,
        is_unknown_address: bool,
        now: i64,
    ) -> Result<Option<String>> {
        let sql = "UPDATE messages SET tried_at = coalesce(tried_at, ?1), failure = ?2,
                is_excused = ?3 AND NOT EXISTS (SELECT 1 FROM senders WHERE key = hash(player) AND trust = 2)
            WHERE id = ?4 AND echo IS NOT NULL AND NOT is_answered RETURNING player, game";
        let noted = self.one(sql, params![now, reason, is_unknown_address, id], |row| {
            <(String, Option<String>)>::try_from(row)
        })?;
        let Some((player, game)) = noted else {
            return Ok(None);
        };
        let sql = "UPDATE games SET due_at = min(due_at, ? + min(?, allowed / 8)) WHERE id = ? AND state = 'open'";
        self.run(sql, params![now, HOUR, game])?;
        Ok(Some(player))
    }

    /// The latest mail of ours among those with these ids.
    pub fn latest_of(&self, ids: &[String]) -> Result<Option<String>> {
        let sql = "SELECT id FROM messages WHERE id IN (SELECT value FROM json_each(?)) AND echo IS NOT NULL ORDER BY serial DESC";
        self.one(sql, [column::to_json(&ids)], |row| row.get(0))
    }

    /// When and why our latest mails to the player were refused or bounced, newest first.
    pub fn failures(&self, player: &str) -> Result<Vec<(i64, String)>> {
        let sql = "SELECT tried_at, failure FROM messages WHERE player = ? AND echo IS NOT NULL AND failure IS NOT NULL
            ORDER BY serial DESC LIMIT 10";
        self.all(sql, [player], |row| row.try_into())
    }

    /// The reason of the latest failure, if the last five mails, to at least three people, have all failed.
    pub fn run_of_failures(&self) -> Result<Option<String>> {
        let sql = "SELECT failure, max(serial) FROM (SELECT serial, player, failure FROM messages
                WHERE tried_at IS NOT NULL AND NOT is_excused ORDER BY serial DESC LIMIT 5)
            HAVING count(failure) = 5 AND count(DISTINCT player) >= 3";
        self.one(sql, [], |row| row.get(0))
    }
}
