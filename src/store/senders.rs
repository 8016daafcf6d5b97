//! What is kept about each sender, under a hash of the address; and whom the operator has blocked.

use rusqlite::params;

use super::{DAY, Result, Store, column, hash};
use crate::config::entries_for;
use crate::conversation::{Consent, LoopCount, Profile};
use crate::mail::untagged;

impl Store {
    pub fn profile(&self, player: &str) -> Result<Profile> {
        let sql = "SELECT stopped, trial_game, language, name, losses, days_away, away_year, bounced FROM senders
            WHERE key = ?";
        let profile = self.one(sql, [hash(player)], |row| {
            let trial_game: Option<String> = row.get("trial_game")?;
            let stop = trial_game.map_or(Consent::Stopped, Consent::UntilAnswerIn);
            Ok(Profile {
                consent: if row.get("stopped")? {
                    stop
                } else {
                    Consent::Given
                },
                // A language may have been taken out since.
                language: column::parsed(row, "language").unwrap_or_default(),
                name: row.get("name")?,
                losses: row.get("losses")?,
                days_away: row.get("days_away")?,
                away_year: row.get("away_year")?,
                has_bounced: row.get("bounced")?,
            })
        })?;
        Ok(profile.unwrap_or_default())
    }

    pub(super) fn loop_counts(&self, player: &str) -> Result<[LoopCount; 2]> {
        let sql = "SELECT loop_counts FROM senders WHERE key = ?";
        let counts = self.one(sql, [hash(untagged(player))], |row| {
            column::json(row, "loop_counts")
        })?;
        Ok(counts.flatten().unwrap_or_default())
    }

    /// The sender has written, so an earlier bounce no longer holds.
    pub fn save_sender(
        &self,
        player: &str,
        profile: &Profile,
        counts: &[LoopCount; 2],
        now: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO senders (key, stopped, trial_game, language, name, losses, days_away, away_year,
                updated_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
            ON CONFLICT DO UPDATE SET stopped = ?2, trial_game = ?3, language = ?4, name = ?5, losses = ?6,
                days_away = ?7, away_year = ?8, updated_at = ?9, bounced = 0";
        let values = params![
            hash(player),
            profile.consent != Consent::Given,
            if let Consent::UntilAnswerIn(id) = &profile.consent {
                Some(id)
            } else {
                None
            },
            profile.language.map(|language| language.code()),
            profile.name,
            profile.losses,
            profile.days_away,
            profile.away_year,
            now,
        ];
        self.run(sql, values)?;
        let sql = "INSERT INTO senders (key, loop_counts, updated_at) VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET loop_counts = ?2, updated_at = ?3";
        self.run(
            sql,
            params![hash(untagged(player)), column::to_json(counts), now],
        )
        .map(drop)
    }

    pub fn note_bounce(&self, player: &str, now: i64) -> Result<()> {
        let sql = "INSERT INTO senders (key, bounced, updated_at) VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET bounced = 1";
        self.run(sql, params![hash(player), now]).map(drop)
    }

    /// Whether a quota's bounce of mail to `player` may pause the outbox. It may once a day, as it could be forged.
    pub fn note_quota(&self, player: &str, now: i64) -> Result<bool> {
        let sql = "INSERT INTO senders (key, quota_at, updated_at) VALUES (?1, ?2, ?2)
            ON CONFLICT DO UPDATE SET quota_at = ?2 WHERE coalesce(quota_at, 0) NOT BETWEEN ?2 - ?3 AND ?2";
        Ok(self.run(sql, params![hash(untagged(player)), now, DAY])? == 1)
    }

    pub fn is_blocked(&self, address: &str) -> Result<bool> {
        Ok(self.number(
            "SELECT 1 FROM blocks WHERE entry IN (?, ?, ?)",
            entries_for(address),
        )? == 1)
    }

    /// Blocks an address or an `@domain`, and says how many waiting mails that drops.
    pub fn block(&self, entry: &str) -> Result<usize> {
        self.run("INSERT OR IGNORE INTO blocks (entry) VALUES (?)", [entry])?;
        self.drop_mail_to(|address| entries_for(address).iter().any(|own| own == entry))
    }

    /// False if it was not blocked.
    pub fn unblock(&self, entry: &str) -> Result<bool> {
        Ok(self.run("DELETE FROM blocks WHERE entry = ?", [entry])? == 1)
    }
}
