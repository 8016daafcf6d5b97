//! What is kept about each person, under a hash of their key; and whom the operator has blocked.

use rusqlite::params;

use super::{Result, Store, column, hash};
use crate::config::covers;
use crate::conversation::LoopCount;
use crate::mail::mailbox;
use crate::referee::{DAY, Player, Profile, Stop, Trust};

impl Store {
    /// The key of the person who has this address.
    pub fn key_of(&self, address: &str) -> Result<String> {
        let mailbox = mailbox(address);
        let linked = self.one(
            "SELECT player FROM links WHERE key = ?",
            [hash(&mailbox)],
            |row| row.get(0),
        )?;
        Ok(linked.unwrap_or(mailbox))
    }

    pub fn player(&self, address: &str) -> Result<Player> {
        let mut player = self.player_by_key(&self.key_of(address)?)?;
        // A stop from before format 3 may be known only by a hash of its own spelling.
        let spelling = address.to_lowercase();
        if spelling != player.key
            && player.profile.stop.is_none()
            && player
                .profile
                .address
                .as_deref()
                .is_none_or(|it| !it.eq_ignore_ascii_case(address))
        {
            player.profile.stop = self.profile(&spelling)?.stop;
        }
        Ok(player)
    }

    pub(super) fn player_by_key(&self, key: &str) -> Result<Player> {
        Ok(Player {
            key: key.to_owned(),
            profile: self.profile(key)?,
            ratings: self.ratings(key)?,
        })
    }

    pub fn profile(&self, key: &str) -> Result<Profile> {
        let profile = self.one("SELECT * FROM senders WHERE key = ?", [hash(key)], |row| {
            let stop = Stop {
                is_doubtful: row.get("is_doubtful")?,
                requested_game: row.get("requested_game")?,
            };
            Ok(Profile {
                stop: row.get::<_, bool>("stopped")?.then_some(stop),
                trust: Trust::from_repr(row.get("trust")?).unwrap_or_default(),
                address: row.get("address")?,
                // A language may have been taken out since.
                language: column::parsed(row, "language").unwrap_or_default(),
                name: row.get("name")?,
                losses: row.get("losses")?,
                days_away: row.get("days_away")?,
                away_year: row.get("away_year")?,
            })
        })?;
        Ok(profile.unwrap_or_default())
    }

    /// Where the person with this key gets mail, unless they have said stop or have never played.
    pub(super) fn address(&self, key: &str) -> Result<Option<String>> {
        let sql =
            "SELECT address FROM seats WHERE player = ? AND id != '' ORDER BY updated_at DESC";
        let (profile, seated) = (self.profile(key)?, self.one(sql, [key], |row| row.get(0))?);
        Ok(profile
            .address
            .or(seated)
            .filter(|_| profile.stop.is_none()))
    }

    pub(super) fn loop_counts(&self, key: &str) -> Result<[LoopCount; 2]> {
        let sql = "SELECT loop_counts FROM senders WHERE key = ?";
        let counts = self.one(sql, [hash(key)], |row| column::json(row, "loop_counts"))?;
        Ok(counts.flatten().unwrap_or_default())
    }

    pub fn save_sender(
        &self,
        key: &str,
        profile: &Profile,
        counts: &[LoopCount; 2],
        now: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO senders (key, stopped, is_doubtful, requested_game, trust, address, language, name, losses,
                days_away, away_year, loop_counts, updated_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
            ON CONFLICT DO UPDATE SET stopped = ?2, is_doubtful = ?3, requested_game = ?4, trust = ?5, address = ?6,
                language = ?7, name = ?8, losses = ?9, days_away = ?10, away_year = ?11, loop_counts = ?12, updated_at = ?13";
        let stop = profile.stop.as_ref();
        let values = params![
            hash(key),
            stop.is_some(),
            stop.is_some_and(|stop| stop.is_doubtful),
            stop.and_then(|stop| stop.requested_game.as_ref()),
            profile.trust as u8,
            profile.address,
            profile.language.map(|language| language.code()),
            profile.name,
            profile.losses,
            profile.days_away,
            profile.away_year,
            column::to_json(counts),
            now,
        ];
        self.run(sql, values).map(drop)
    }

    /// Makes whoever has `address` one person with `key`. Where both have a rating in a game, that of `key` stands.
    pub fn link(&self, address: &str, key: &str) -> Result<()> {
        let other = self.key_of(address)?;
        let moved = [
            "UPDATE games SET version = version + 1 WHERE id IN (SELECT game FROM seats WHERE player IN (?1, ?2))",
            "UPDATE seats SET player = ?2 WHERE player = ?1",
            "UPDATE members SET player = ?2 WHERE player = ?1",
            "UPDATE OR REPLACE messages SET player = ?2 WHERE player = ?1",
            "UPDATE outbox SET recipient = ?2 WHERE recipient = ?1",
            "UPDATE OR IGNORE ratings SET key = hash(?2) WHERE key = hash(?1)",
            "DELETE FROM ratings WHERE key = hash(?1) AND ?1 != ?2",
            "DELETE FROM senders WHERE key = hash(?1) AND ?1 != ?2",
            "UPDATE links SET player = ?2 WHERE player = ?1",
            "REPLACE INTO links (key, player) VALUES (hash(?1), ?2)",
        ];
        moved
            .iter()
            .filter(|_| other != key)
            .try_for_each(|sql| self.run(sql, [&other, key]).map(drop))
    }

    /// Whether a quota's bounce of mail to this person may pause the outbox. It may once a day, as it could be forged.
    pub fn note_quota(&self, address: &str, now: i64) -> Result<bool> {
        let sql = "INSERT INTO senders (key, quota_at, updated_at) VALUES (?1, ?2, ?2)
            ON CONFLICT DO UPDATE SET quota_at = ?2 WHERE coalesce(quota_at, 0) NOT BETWEEN ?2 - ?3 AND ?2";
        Ok(self.run(sql, params![hash(self.key_of(address)?), now, DAY])? == 1)
    }

    pub fn is_blocked(&self, address: &str) -> Result<bool> {
        let entries: Vec<String> = self.all("SELECT entry FROM blocks", [], |row| row.get(0))?;
        Ok(entries.iter().any(|entry| covers(entry, address)))
    }

    /// Blocks an address or an `@domain`, and says how many waiting mails that drops.
    pub fn block(&self, entry: &str) -> Result<usize> {
        self.run("INSERT OR IGNORE INTO blocks (entry) VALUES (?)", [entry])?;
        self.leave_gatherings(|address, _| covers(entry, address))?;
        self.drop_mail(|address, _| covers(entry, address))
    }

    /// Lifts the block under any spelling of the entry. False if there was none.
    pub fn unblock(&self, entry: &str) -> Result<bool> {
        let sql = "DELETE FROM blocks WHERE entry = ?1 OR (mailbox(entry) = mailbox(?1) AND NOT instr(entry || ?1, '+'))";
        Ok(self.run(sql, [entry])? > 0)
    }

    pub fn notice(&self) -> Result<Option<String>> {
        self.one("SELECT text FROM notice", [], |row| row.get(0))
    }

    pub fn set_notice(&self, text: Option<&str>) -> Result<()> {
        self.run("DELETE FROM notice", [])?;
        self.run("INSERT INTO notice SELECT ?1 WHERE ?1 IS NOT NULL", [text])
            .map(drop)
    }
}
