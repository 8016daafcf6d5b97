//! Message ids, by which a reply finds its game.

use rusqlite::{Row, params};

use super::{Result, Store};
use crate::conversation::Sent;

/// The columns of `messages` are explained in the migration.
#[derive(Clone, Debug, Default)]
pub(crate) struct Message {
    pub id: String,
    pub player: String,
    pub game: Option<String>,
    pub shown: Option<String>,
    pub invited: Option<String>,
    pub subject: String,
    pub echo: Option<String>,
}

fn message(row: &Row) -> rusqlite::Result<Message> {
    let (id, player, game, shown, invited, subject, echo) = row.try_into()?;
    Ok(Message {
        id,
        player,
        game,
        shown,
        invited,
        subject,
        echo,
    })
}

impl Message {
    pub(super) fn into_sent(self) -> Option<Sent> {
        Some(Sent {
            subject: self.subject,
            text: self.echo?,
        })
    }
}

impl Store {
    pub fn note_message(
        &self,
        Message {
            id,
            player,
            game,
            shown,
            invited,
            subject,
            echo,
        }: &Message,
        now: i64,
    ) -> Result<()> {
        let sql =
            "INSERT OR IGNORE INTO messages (id, player, game, shown, invited, subject, echo, at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![id, player, game, shown, invited, subject, echo, now],
        )
        .map(drop)
    }

    /// Anyone can reuse an id, so the player's own record of it comes first.
    pub fn message(&self, id: &str, player: &str) -> Result<Option<Message>> {
        let sql =
            "SELECT id, player, game, shown, invited, subject, echo FROM messages WHERE id = ?
            ORDER BY player = ? DESC, serial LIMIT 1";
        self.one(sql, [id, player], message)
    }

    /// Our latest mails to `player`, newest first; only those of `game` if one is given.
    pub fn latest_messages(
        &self,
        player: &str,
        game: Option<&str>,
        most: u32,
    ) -> Result<Vec<Message>> {
        let sql = "SELECT id, player, game, shown, invited, subject, echo FROM messages
            WHERE player = ?1 AND echo IS NOT NULL AND (?2 IS NULL OR game = ?2) ORDER BY serial DESC LIMIT ?3";
        self.all(sql, params![player, game, most], message)
    }
}
