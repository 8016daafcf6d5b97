//! How things stand: counts, troubles, and mail that is held or set aside.

use rusqlite::params;
use serde::Serialize;

use super::{DAY, HOUR, Result, Store};

#[derive(Default, Serialize)]
pub(crate) struct Counts {
    pub open_games: i64,
    pub finished_games: i64,
    pub invitations: i64,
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

impl Trouble {
    /// The part under which a quota is noted that came as a bounce.
    pub const QUOTA: &str = "quota";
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
            open_games: count("games WHERE state NOT IN ('over', 'abandoned') AND state = 'open'")?,
            finished_games: count("games")?
                - count("games WHERE state NOT IN ('over', 'abandoned')")?,
            invitations: count(
                "games WHERE state NOT IN ('over', 'abandoned') AND state != 'open'",
            )?,
            inbox: count("inbox WHERE set_aside IS NULL")?,
            outbox: count("outbox WHERE set_aside = 0")?,
            held: count("outbox WHERE set_aside = 0 AND problem IS NOT NULL")?,
            set_aside: count("inbox WHERE set_aside IS NOT NULL")?
                + count("outbox WHERE set_aside = 1")?,
            sent_last_day: self.sent_since(now - DAY)?,
        })
    }

    /// The newest mails that are set aside, or else those that are only held.
    pub fn problem_mail(&self, set_aside: bool) -> Result<Vec<ProblemMail>> {
        let sql = "SELECT 'in', sender, received_at AS since, set_aside FROM inbox WHERE set_aside IS NOT NULL
            AND ?1 UNION ALL
            SELECT 'out', address, queued_at, problem FROM outbox WHERE set_aside = ?1 AND problem IS NOT NULL
            ORDER BY since DESC LIMIT 20";
        self.all(sql, [set_aside], |row| {
            let (direction, address, since, problem) = row.try_into()?;
            Ok(ProblemMail {
                direction,
                address,
                since,
                problem,
            })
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

    /// When the oldest turn was written that has yet to be sent to a proven player.
    pub fn oldest_turn_in_outbox(&self) -> Result<Option<i64>> {
        self.one("SELECT queued_at FROM outbox WHERE set_aside = 0 AND class = 'turn' AND has_proof ORDER BY id", [], |row| row.get(0))
    }

    /// When the mail arrived that has waited longest to be answered.
    pub fn oldest_in_inbox(&self) -> Result<Option<i64>> {
        self.one(
            "SELECT received_at FROM inbox WHERE set_aside IS NULL ORDER BY id LIMIT 1",
            [],
            |row| row.get(0),
        )
    }

    /// Writes a page as it is, to learn whether the disk, the file's mode and other programs allow writing.
    pub fn try_writing(&self) -> Result<()> {
        self.transaction(|store| {
            let version = store.number("PRAGMA user_version", [])?;
            store
                .run(&format!("PRAGMA user_version = {version}"), [])
                .map(drop)
        })
    }

    pub fn troubles(&self) -> Result<Vec<Trouble>> {
        self.all(
            "SELECT part, since, refused, problem FROM troubles ORDER BY part",
            [],
            |row| {
                let (part, since, refused, problem) = row.try_into()?;
                Ok(Trouble {
                    part,
                    since,
                    refused,
                    problem,
                })
            },
        )
    }

    /// A trouble that goes on keeps its first time.
    pub fn note_trouble(
        &self,
        Trouble {
            part,
            since,
            refused,
            problem,
        }: &Trouble,
    ) -> Result<()> {
        let sql = "INSERT INTO troubles (part, since, refused, problem) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET refused = ?3, problem = ?4";
        self.run(sql, params![part, since, refused, problem])
            .map(drop)
    }

    /// Without a `part`, all of them.
    pub fn clear_trouble(&self, part: Option<&str>) -> Result<()> {
        self.run("DELETE FROM troubles WHERE ?1 IS NULL OR part = ?1", [part])
            .map(drop)
    }

    /// Gives all held and set-aside mail a fresh start, and says how much there was.
    pub fn retry(&self, now: i64) -> Result<usize> {
        let outgoing = "UPDATE outbox SET set_aside = 0, attempts = 0, due_at = 0, problem = NULL, queued_at = ?
            WHERE problem IS NOT NULL";
        // A mail that the server never handed over has no bytes to try, and stays on the list.
        let incoming = "UPDATE inbox SET set_aside = NULL, attempts = 0 WHERE set_aside IS NOT NULL AND length(raw) > 0";
        self.clear_trouble(Some(Trouble::QUOTA))?;
        Ok(self.run(outgoing, [now])? + self.run(incoming, [])?)
    }
}
