//! Message ids, by which a reply finds its game.

use rusqlite::{Row, params};

use super::{Result, Store, column};
use crate::conversation::{Invitation, Question};

const SELECT: &str = "SELECT id, player, game, shown, invited, level, subject, echo, is_ours, question FROM messages";

/// The columns of `messages` are explained in the migrations.
#[derive(Clone, Debug, Default)]
pub(crate) struct Message {
    pub id: String,
    pub player: String,
    pub game: Option<String>,
    pub shown: Option<String>,
    pub invitation: Option<Invitation>,
    pub subject: String,
    pub echo: Option<String>,
    pub is_ours: bool,
    pub question: Option<Question>,
}

fn message(row: &Row) -> rusqlite::Result<Message> {
    let level = column::parsed(row, "level")?;
    Ok(Message {
        id: row.get("id")?,
        player: row.get("player")?,
        game: row.get("game")?,
        shown: row.get("shown")?,
        invitation: row
            .get::<_, Option<String>>("invited")?
            .map(|variant| Invitation { variant, level }),
        subject: row.get("subject")?,
        echo: row.get("echo")?,
        is_ours: row.get("is_ours")?,
        question: column::json(row, "question")?,
    })
}

impl Store {
    pub fn note_message(&self, message: &Message, now: i64) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO messages (id, player, game, shown, invited, level, subject, echo, is_ours,
            question, at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let invitation = message.invitation.as_ref();
        let values = params![
            message.id,
            message.player,
            message.game,
            message.shown,
            invitation.map(|it| &it.variant),
            invitation.and_then(|it| it.level).map(<&str>::from),
            message.subject,
            message.echo,
            message.is_ours,
            message.question.as_ref().and_then(column::to_json),
            now,
        ];
        self.run(sql, values).map(drop)
    }

    /// Anyone can reuse an id, so the player's own record of it comes first.
    pub fn message(&self, id: &str, player: &str) -> Result<Option<Message>> {
        self.one(
            &format!("{SELECT} WHERE id = ? ORDER BY player = ? DESC, serial LIMIT 1"),
            [id, player],
            message,
        )
    }

    /// Our latest mails to `player`, newest first; only those of `game` if one is given.
    pub fn latest_messages(
        &self,
        player: &str,
        game: Option<&str>,
        most: u32,
    ) -> Result<Vec<Message>> {
        let clause = "WHERE player = ?1 AND echo IS NOT NULL AND (?2 IS NULL OR game = ?2) ORDER BY serial DESC LIMIT ?3";
        self.all(
            &format!("{SELECT} {clause}"),
            params![player, game, most],
            message,
        )
    }
}
