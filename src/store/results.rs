//! What finished games add up to: tallies, ratings and rankings.

use std::collections::BTreeMap;

use rusqlite::params;

use super::{Result, Store, column, hash};
use crate::conversation::{Ranking, Tally};
use crate::referee::{RatedGame, Rating};

const RANKED: u32 = 20;
const MOST_LINES: u32 = 100;

impl Store {
    pub(super) fn ratings(&self, key: &str) -> Result<BTreeMap<String, Rating>> {
        let read = |row: &rusqlite::Row| {
            Ok((
                row.get("variant")?,
                column::json(row, "rating")?.unwrap_or_default(),
            ))
        };
        Ok(self
            .all(
                "SELECT variant, rating FROM ratings WHERE key = ?",
                [hash(key)],
                read,
            )?
            .into_iter()
            .collect())
    }

    pub fn rating(&self, key: &str, variant: &str) -> Result<Rating> {
        Ok(self.ratings(key)?.remove(variant).unwrap_or_default())
    }

    pub fn save_rating(&self, key: &str, variant: &str, rating: &Rating) -> Result<()> {
        if rating.at.is_none() {
            return self
                .run(
                    "DELETE FROM ratings WHERE key = ? AND variant = ?",
                    params![hash(key), variant],
                )
                .map(drop);
        }
        let sql = "REPLACE INTO ratings (key, variant, rating, value, is_provisional) VALUES (?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![
                hash(key),
                variant,
                column::to_json(rating),
                rating.value,
                rating.is_provisional()
            ],
        )
        .map(drop)
    }

    /// The id of each game that has changed this rating, and how, in their order.
    pub fn rated_games(&self, key: &str, variant: &str) -> Result<Vec<(String, RatedGame)>> {
        let sql = "SELECT game, rated FROM seats JOIN games ON games.id = game WHERE player = ? AND variant = ? AND rated IS NOT NULL
            ORDER BY rated ->> 'at', rated -> 'before' ->> 'games'";
        let rows = self.all(sql, [key, variant], |row| {
            Ok((row.get("game")?, column::json(row, "rated")?))
        })?;
        Ok(rows
            .into_iter()
            .filter_map(|(game, rated)| Some((game, rated?)))
            .collect())
    }

    /// The player's rating before the first of those games.
    pub(super) fn first_rating(&self, key: &str, variant: &str) -> Result<Rating> {
        match self.rated_games(key, variant)?.into_iter().next() {
            Some((_, first)) => Ok(first.before),
            None => self.rating(key, variant),
        }
    }

    /// Works the player's rating out again from those games. Opponents count as they stood at the time.
    pub(super) fn rate_again(&self, key: &str, variant: &str, mut rating: Rating) -> Result<()> {
        for (id, rated) in self.rated_games(key, variant)? {
            let rated = RatedGame {
                before: rating,
                ..rated
            };
            self.run(
                "UPDATE seats SET rated = ? WHERE game = ? AND player = ?",
                params![column::to_json(&rated), id, key],
            )?;
            rating = rated.after();
        }
        self.save_rating(key, variant, &rating)
    }

    /// Makes the player's rating what it would be if this game had not been played.
    pub fn take_back_rating(&self, key: &str, variant: &str, game: &str) -> Result<()> {
        let first = self.first_rating(key, variant)?;
        self.run(
            "UPDATE seats SET rated = NULL WHERE game = ? AND player = ?",
            [game, key],
        )?;
        self.rate_again(key, variant, first)
    }

    pub(super) fn tallies(&self, key: &str) -> Result<Vec<Tally>> {
        let sql = "SELECT variant, level, sum(winner IS side) AS won, sum(winner IS NULL) AS drawn, sum(winner IS 1 - side) AS lost
            FROM seats JOIN games ON games.id = game WHERE player = ? AND is_open = 0 AND state = 'over' GROUP BY variant, level LIMIT ?";
        self.all(sql, params![key, MOST_LINES], |row| {
            let count = |column: &str| row.get::<_, u32>(column).map(|count| count as usize);
            Ok(Tally {
                variant: row.get("variant")?,
                level: column::parsed(row, "level")?,
                won: count("won")?,
                drawn: count("drawn")?,
                lost: count("lost")?,
            })
        })
    }

    pub(super) fn ranking(&self, key: &str, variant: &str) -> Result<Ranking> {
        let listed = "FROM ratings JOIN senders USING (key) WHERE variant = ?1 AND name IS NOT NULL AND NOT is_provisional";
        let best = format!(
            "SELECT name, CAST(round(value) AS INTEGER) {listed} ORDER BY value DESC LIMIT ?2"
        );
        let better = format!("SELECT count(*) {listed} AND value > ?2");
        Ok(Ranking {
            best: self.all(&best, params![variant, RANKED], |row| row.try_into())?,
            own_place: self.number(&better, params![variant, self.rating(key, variant)?.value])?
                as usize
                + 1,
        })
    }

    /// Takes a person's name out of the rankings and their games.
    pub fn drop_name(&self, key: &str) -> Result<()> {
        let dropped = [
            "UPDATE senders SET name = NULL WHERE key = hash(?)",
            "UPDATE games SET version = version + 1 WHERE id IN (SELECT game FROM seats WHERE player = ?)",
            "UPDATE seats SET name = '' WHERE player = ?",
        ];
        dropped
            .iter()
            .try_for_each(|sql| self.run(sql, [key]).map(drop))
    }
}
