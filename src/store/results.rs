//! What finished games add up to: tallies, ratings and rankings.

use rusqlite::params;
use skillratings::glicko2::Glicko2Rating;

use super::{Result, Store, column, hash};
use crate::conversation::{Match, Person, Ranking, Rating, RatingChange, Stats, Tally};
use crate::engine::Side;

const RANKED: u32 = 20;
const MOST_LINES: u32 = 100;

impl Store {
    pub(super) fn tally(&self, record: &Match, side: Side, person: &Person) -> Result<()> {
        let Some(outcome) = record.outcome().filter(|_| !person.address.is_empty()) else {
            return Ok(());
        };
        let sql = "INSERT INTO tallies (player, variant, level, won, drawn, lost) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            ON CONFLICT DO UPDATE SET won = won + ?4, drawn = drawn + ?5, lost = lost + ?6";
        let [won, drawn, lost] = [1, 0, -1].map(|margin| margin == outcome.margin(side));
        let level = record.bot().map_or("", |(_, level)| level.into());
        self.run(
            sql,
            params![
                person.player(),
                record.game.variant(),
                level,
                won,
                drawn,
                lost
            ],
        )
        .map(drop)
    }

    pub(super) fn rating(&self, player: &str, variant: &str) -> Result<Rating> {
        let sql =
            "SELECT rating, deviation, volatility, at FROM ratings WHERE key = ? AND variant = ?";
        let rating = self.one(sql, params![hash(player), variant], |row| {
            let (rating, deviation, volatility, at) = row.try_into()?;
            Ok(Rating {
                glicko: Glicko2Rating {
                    rating,
                    deviation,
                    volatility,
                },
                at,
            })
        })?;
        Ok(rating.unwrap_or_default())
    }

    /// Whether the ratings are still those from which `changes` were worked out.
    pub fn are_current(&self, changes: &[RatingChange]) -> Result<bool> {
        for (index, change) in changes.iter().enumerate() {
            let is_same = |other: &RatingChange| {
                other.player == change.player && other.variant == change.variant
            };
            if !changes[..index].iter().any(is_same)
                && self.rating(&change.player, &change.variant)? != change.before
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn save_rating(
        &self,
        RatingChange {
            player,
            variant,
            after,
            ..
        }: &RatingChange,
    ) -> Result<()> {
        let Glicko2Rating {
            rating,
            deviation,
            volatility,
        } = after.glicko;
        let sql = "REPLACE INTO ratings (key, variant, rating, deviation, volatility, at) VALUES (?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![
                hash(player),
                variant,
                rating,
                deviation,
                volatility,
                after.at
            ],
        )
        .map(drop)
    }

    pub fn stats(&self, player: &str) -> Result<Stats> {
        let sql = "SELECT variant, level, won, drawn, lost FROM tallies WHERE player = ? LIMIT ?";
        let tallies = self.all(sql, params![player, MOST_LINES], |row| {
            let count = |column: &str| row.get::<_, u32>(column).map(|count| count as usize);
            Ok(Tally {
                variant: row.get("variant")?,
                level: column::parsed(row, "level")?,
                won: count("won")?,
                drawn: count("drawn")?,
                lost: count("lost")?,
            })
        })?;
        let sql = "SELECT variant, CAST(round(rating) AS INTEGER) FROM ratings WHERE key = ?";
        Ok(Stats {
            tallies,
            ratings: self.all(sql, [hash(player)], |row| row.try_into())?,
        })
    }

    pub fn ranking(&self, player: &str, variant: &str) -> Result<Ranking> {
        let named = "FROM ratings JOIN senders USING (key) WHERE variant = ?1 AND name IS NOT NULL";
        let best = format!(
            "SELECT name, CAST(round(rating) AS INTEGER) {named} ORDER BY rating DESC LIMIT ?2"
        );
        let own = self.rating(player, variant)?;
        let better = self.number(
            &format!("SELECT count(*) {named} AND rating > ?2"),
            params![variant, own.glicko.rating],
        )?;
        Ok(Ranking {
            best: self.all(&best, params![variant, RANKED], |row| row.try_into())?,
            own: own.at.map(|_| (better as usize + 1, own.rounded())),
        })
    }
}
