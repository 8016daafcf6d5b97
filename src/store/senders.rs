//! Each sender's standing, under a hash of the address.

use rusqlite::params;

use super::{Result, Store, hash};
use crate::conversation::{Consent, Standing};

impl Store {
    pub fn standing(&self, sender: &str) -> Result<Standing> {
        let sql = "SELECT stopped, trial_game, idle_answers, quiet_since, helped_at FROM senders WHERE key = ?";
        let standing = self.one(sql, [hash(sender)], |row| {
            let (stopped, trial_game, idle_answers, quiet_since, helped_at): (
                bool,
                Option<String>,
                _,
                _,
                _,
            ) = row.try_into()?;
            let consent = if stopped {
                trial_game.map_or(Consent::Stopped, Consent::OnTrial)
            } else {
                Consent::Given
            };
            Ok(Standing {
                consent,
                idle_answers,
                quiet_since,
                helped_at,
            })
        })?;
        Ok(standing.unwrap_or_default())
    }

    /// The sender has written, so an earlier bounce no longer holds.
    pub fn save_standing(&self, sender: &str, standing: &Standing, now: i64) -> Result<()> {
        let Standing {
            consent,
            idle_answers,
            quiet_since,
            helped_at,
        } = standing;
        let trial_game = if let Consent::OnTrial(id) = consent {
            Some(id)
        } else {
            None
        };
        let sql =
            "REPLACE INTO senders (key, stopped, trial_game, idle_answers, quiet_since, helped_at,
            updated_at) VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![
                hash(sender),
                *consent != Consent::Given,
                trial_game,
                idle_answers,
                quiet_since,
                helped_at,
                now
            ],
        )?;
        if *consent == Consent::Stopped {
            // Answers on their way still go. Mail that a limit holds back would trickle on for days,
            // and `retry` would send what is set aside.
            let sql = "DELETE FROM outbox WHERE recipient = ?1 AND (set_aside = 1 OR class = 'unprompted'
                OR (SELECT max(problem NOTNULL AND attempts = 0) FROM outbox WHERE recipient = ?1 AND set_aside = 0))";
            self.run(sql, [sender])?;
        }
        Ok(())
    }

    pub fn note_bounce(&self, recipient: &str, now: i64) -> Result<()> {
        let sql = "INSERT INTO senders (key, bounced, updated_at) VALUES (?1, 1, ?2)
            ON CONFLICT DO UPDATE SET bounced = 1, updated_at = ?2";
        self.run(sql, params![hash(recipient), now]).map(drop)
    }

    /// Whether mail that nobody asked for may go to `player`.
    pub fn may_remind(&self, player: &str) -> Result<bool> {
        Ok(self.number(
            "SELECT stopped OR bounced FROM senders WHERE key = ?",
            [hash(player)],
        )? == 0)
    }
}
