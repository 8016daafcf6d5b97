//! Which games time has caught up with; and sensible times when the daemon has been down, or the clock has jumped.

use rusqlite::params;

use super::{Result, Store};
use crate::referee::{DAY, HOUR};

impl Store {
    /// The ids of games in which something may be due.
    pub fn due_games(&self, now: i64) -> Result<Vec<String>> {
        self.all(
            "SELECT id FROM games WHERE due_at <= ? ORDER BY due_at LIMIT 100",
            [now],
            |row| row.get(0),
        )
    }

    /// For a game in which nothing was due after all, unless it has changed since `version`.
    pub fn look_again(&self, id: &str, version: u32, at: Option<i64>) -> Result<()> {
        self.run(
            "UPDATE games SET due_at = ? WHERE id = ? AND version = ?",
            params![at, id, version],
        )
        .map(drop)
    }

    /// For a person who can be written to again: they may have a turn to be told of.
    pub fn look_at_games_of(&self, key: &str) -> Result<()> {
        let sql = "UPDATE games SET due_at = 0 WHERE id IN (SELECT game FROM seats WHERE player = ? AND is_open = 1)";
        self.run(sql, [key]).map(drop)
    }

    /// A longer time for each move applies to the turns in hand. A shorter one does not, as their dates are promised.
    pub fn allow_at_least(&self, seconds: i64) -> Result<()> {
        let sql = "UPDATE games SET allowed = ?1, version = version + 1
            WHERE state NOT IN ('over', 'abandoned') AND state = 'open' AND pace IS NULL AND allowed < ?1";
        self.run(sql, [seconds]).map(drop)
    }

    /// A shorter time until the reminder applies to the turns in hand.
    pub fn remind_within(&self, seconds: i64) -> Result<()> {
        let sql = "UPDATE games SET due_at = waiting_since + ?1 WHERE due_at > waiting_since + ?1 AND state = 'open' AND NOT is_reminded";
        self.run(sql, [seconds]).map(drop)
    }

    /// Whether [`Store::follow_clock`] has anything to do or to note.
    pub fn has_clock_moved(&self, now: i64) -> Result<bool> {
        Ok(!(now - HOUR..=now).contains(&self.number("SELECT at FROM clock", [])?))
    }

    /// Returns the gap since the last call, if that was long or went backwards.
    ///
    /// Days on which no daemon ran count against nobody, and a jump ahead looks just like those.
    pub fn follow_clock(&self, now: i64) -> Result<Option<i64>> {
        let last = self.one("SELECT at FROM clock", [], |row| row.get::<_, i64>(0))?;
        let gap = last
            .map(|last| now - last)
            .filter(|gap| !(-HOUR..DAY).contains(gap));
        if let Some(gap) = gap {
            let shifted = [
                "UPDATE games SET waiting_since = waiting_since + ?1, due_at = due_at + min(?1, 0), version = version + 1
                    WHERE state NOT IN ('over', 'abandoned')",
                "UPDATE messages SET tried_at = tried_at + ?1
                    WHERE (game, turn) IN (SELECT id, turn FROM games WHERE state NOT IN ('over', 'abandoned'))",
                "UPDATE tables SET since = since + ?1, due_at = 0, version = version + 1 WHERE due_at IS NOT NULL",
                "UPDATE messages SET tried_at = tried_at + ?1 WHERE (game, turn) IN (SELECT id, turn FROM tables WHERE due_at IS NOT NULL)",
                "UPDATE gatherings SET created_at = created_at + ?1 WHERE state = 'gathering'",
                "UPDATE seats SET away_until = away_until + ?1 WHERE is_open AND away_until > 0",
                "UPDATE outbox SET queued_at = queued_at + ?1, due_at = 0 WHERE set_aside = 0",
            ];
            shifted
                .iter()
                .try_for_each(|sql| self.run(sql, [gap]).map(drop))?;
        }
        // What seems to have been sent in the future would hold the limits until then.
        self.run("UPDATE sent SET at = ?1 WHERE at > ?1", [now])?;
        self.run("UPDATE troubles SET since = ?1 WHERE since > ?1", [now])?;
        self.run("DELETE FROM clock", [])?;
        self.run("INSERT INTO clock (at) VALUES (?)", [now])?;
        Ok(gap)
    }
}
