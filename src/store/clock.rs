//! Keeps stored times sensible when the daemon has been down, or the clock has jumped.

use super::{DAY, HOUR, Result, Store};

impl Store {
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
                "UPDATE games SET waiting_since = waiting_since + ?1, reminded_at = reminded_at + ?1
                    WHERE state IN ('open', 'invited')",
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
