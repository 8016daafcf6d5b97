//! What the operator's commands and the daemon's upkeep ask of the database.

use std::path::Path;

use rusqlite::params;
use serde::Serialize;

use super::open::{private_file, unusable};
use super::{DAY, HOUR, Hash, Result, Store, StoreError, hash};

/// Twice as long as a rescan looks back, so that no mail is ever handled again.
const MEMORY: i64 = 60 * DAY;

#[derive(Default, Serialize)]
pub(crate) struct Counts {
    pub open_games: i64,
    pub finished_games: i64,
    pub inbox: i64,
    pub outbox: i64,
    /// Of the outbox, the mail that waits for a limit or a retry.
    pub held: i64,
    pub set_aside: i64,
    pub sent_last_day: i64,
}

pub(crate) struct Trouble {
    pub part: String,
    pub since: i64,
    pub refused: bool,
    pub problem: String,
}

/// A mail that is held or set aside.
#[derive(Serialize)]
pub(crate) struct ProblemMail {
    /// `in` or `out`.
    pub direction: String,
    pub address: String,
    pub since: i64,
    pub problem: String,
}

impl Store {
    pub fn counts(&self, now: i64) -> Result<Counts> {
        let count = |rows: &str| self.number(&format!("SELECT count(*) FROM {rows}"), []);
        Ok(Counts {
            open_games: count("games WHERE status = 'open'")?,
            finished_games: count("games WHERE status != 'open'")?,
            inbox: count("inbox WHERE set_aside IS NULL")?,
            outbox: count("outbox WHERE set_aside = 0")?,
            held: count("outbox WHERE set_aside = 0 AND problem IS NOT NULL")?,
            set_aside: count("inbox WHERE set_aside IS NOT NULL")? + count("outbox WHERE set_aside = 1")?,
            sent_last_day: self.sent_since(now - DAY)?,
        })
    }

    /// The newest mails that are set aside, or else those that are only held.
    pub fn problem_mail(&self, set_aside: bool) -> Result<Vec<ProblemMail>> {
        let sql = "SELECT 'in', sender, received_at AS since, set_aside FROM inbox WHERE set_aside IS NOT NULL AND ?1 UNION ALL
            SELECT 'out', recipient, queued_at, problem FROM outbox WHERE set_aside = ?1 AND problem IS NOT NULL
            ORDER BY since DESC LIMIT 20";
        self.all(sql, [set_aside], |row| {
            let (direction, address, since, problem) = row.try_into()?;
            Ok(ProblemMail { direction, address, since, problem })
        })
    }

    /// Whether a mail has failed for an hour, with no other getting through meanwhile.
    pub fn outbox_is_stuck(&self, now: i64) -> Result<bool> {
        let failing = self.number(
            "SELECT count(*) FROM outbox WHERE set_aside = 0 AND attempts > 0 AND queued_at < ?",
            [now - HOUR],
        )?;
        Ok(failing > 0 && self.sent_since(now - HOUR)? == 0)
    }

    pub fn troubles(&self) -> Result<Vec<Trouble>> {
        self.all("SELECT part, since, refused, problem FROM troubles ORDER BY part", [], |row| {
            let (part, since, refused, problem) = row.try_into()?;
            Ok(Trouble { part, since, refused, problem })
        })
    }

    /// A trouble that goes on keeps its first time.
    pub fn note_trouble(&self, Trouble { part, since, refused, problem }: &Trouble) -> Result<()> {
        let sql = "INSERT INTO troubles (part, since, refused, problem) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET refused = ?3, problem = ?4";
        self.run(sql, params![part, since, refused, problem]).map(drop)
    }

    /// Without a `part`, all of them.
    pub fn clear_trouble(&self, part: Option<&str>) -> Result<()> {
        self.run("DELETE FROM troubles WHERE ?1 IS NULL OR part = ?1", [part]).map(drop)
    }

    /// Gives all held and set-aside mail a fresh start, and says how much there was.
    pub fn retry(&self, now: i64) -> Result<usize> {
        let outgoing = "UPDATE outbox SET set_aside = 0, attempts = 0, due_at = 0, problem = NULL, queued_at = ? WHERE problem IS NOT NULL";
        Ok(self.run(outgoing, [now])?
            + self.run("UPDATE inbox SET set_aside = NULL, attempts = 0 WHERE set_aside IS NOT NULL", [])?)
    }

    /// Drops what is kept only for duplicates, limits and echoes, once it is of no more use.
    pub fn prune(&self, now: i64) -> Result<()> {
        self.run("DELETE FROM sent WHERE at <= ?", [now - DAY])?;
        let stale = [
            "DELETE FROM handled WHERE at < ?",
            "DELETE FROM senders WHERE stopped = 0 AND updated_at < ?",
            "DELETE FROM messages WHERE game IS NULL AND at < ?",
            "DELETE FROM inbox WHERE set_aside IS NOT NULL AND received_at < ?",
            "DELETE FROM outbox WHERE set_aside = 1 AND queued_at < ?",
        ];
        stale.iter().try_for_each(|sql| self.run(sql, [now - MEMORY]).map(drop))
    }

    /// Erases a player down to the bytes of the file, all but a `stop`. Returns how many games went.
    pub fn forget(&self, player: &str) -> Result<usize> {
        let games = self.transaction(|store| {
            let by_address = [
                "DELETE FROM messages WHERE player = ?1 OR instr(lower(id), ?1)",
                "UPDATE messages SET subject = '' WHERE instr(lower(subject), ?)",
                "DELETE FROM tallies WHERE player = ?",
                "DELETE FROM inbox WHERE sender = ?",
                "DELETE FROM outbox WHERE recipient = ?",
                "UPDATE troubles SET problem = replace(lower(problem), ?1, 'a player') WHERE instr(lower(problem), ?1)",
            ];
            by_address.iter().try_for_each(|sql| store.run(sql, [player]).map(drop))?;
            let by_hash = [
                "UPDATE sent SET recipient = x'' WHERE recipient = ?",
                "DELETE FROM senders WHERE key = ? AND stopped = 0",
                "UPDATE senders SET trial_game = NULL, idle_answers = 0, quiet_since = NULL, helped_at = NULL, bounced = 0, updated_at = 0 WHERE key = ?",
            ];
            by_hash.iter().try_for_each(|sql| store.run(sql, [hash(player)]).map(drop))?;
            store.run("DELETE FROM games WHERE player = ?", [player])
        })?;
        // An index can keep a deleted key in an inner page, and the log keeps old pages whole.
        self.connection.execute_batch("PRAGMA temp_store = FILE; VACUUM")?;
        match self.number("PRAGMA wal_checkpoint(TRUNCATE)", [])? {
            0 => Ok(games),
            _ => Err(StoreError::Unavailable(
                "another program is reading it, so old pages remain; run `forget` again".into(),
            )),
        }
    }

    /// Writes a consistent copy, which appears under its name only when it is whole.
    pub fn back_up(&self, target: &Path) -> Result<()> {
        let mut draft = target.as_os_str().to_owned();
        draft.push(".partial");
        let file = private_file().create(true).truncate(true).open(&draft).map_err(|error| unusable(target, error))?;
        let written = self.run("VACUUM INTO ?", [draft.to_string_lossy()]);
        let placed = written.and_then(|_| {
            file.sync_all().and_then(|()| std::fs::rename(&draft, target)).map_err(|error| unusable(target, error))
        });
        placed.inspect_err(|_| drop(std::fs::remove_file(&draft)))
    }

    pub fn refresh_token(&self, key: &Hash) -> Result<Option<String>> {
        self.one("SELECT refresh_token FROM tokens WHERE key = ?", [key], |row| row.get(0))
    }

    pub fn save_refresh_token(&self, key: &Hash, token: &str) -> Result<()> {
        self.run("REPLACE INTO tokens (key, refresh_token) VALUES (?, ?)", params![key, token]).map(drop)
    }
}
