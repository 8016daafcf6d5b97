//! Gatherings and their members; the games of a tournament; and open challenges.

use rusqlite::{Params, Row, params};

use super::{Result, Store, column};
use crate::games::Setup;
use crate::referee::{GATHERING_TIME, Gathering, GatheringState, Match, Member, Person, Player};

/// The lobby shows no more.
const MOST_SEEKS: u32 = 50;
const CONFIRMED_SEEKS: &str = "games JOIN seats ON game = games.id AND side = host
    WHERE state NOT IN ('over', 'abandoned') AND state = 'invited' AND is_seek AND has_answered";

fn gathering(row: &Row) -> rusqlite::Result<Gathering> {
    Ok(Gathering {
        id: row.get("id")?,
        variant: row.get("variant")?,
        progress: column::parsed(row, "state")?.unwrap_or(GatheringState::Cancelled),
        version: row.get("version")?,
        join_code: row.get("join_code")?,
        invited: column::json(row, "invited")?.unwrap_or_default(),
        pace: column::json(row, "pace")?,
        rounds: row.get("rounds")?,
        options: column::json(row, "options")?.unwrap_or_default(),
        members: Vec::new(),
        created_at: row.get("created_at")?,
    })
}

fn member(row: &Row) -> rusqlite::Result<Member> {
    let person = Person {
        player: Player {
            key: row.get("player")?,
            ..Player::default()
        },
        address: row.get("address")?,
        name: row.get("name")?,
        id: row.get("id")?,
        last_mail: column::json(row, "last_mail")?,
        ..Person::default()
    };
    Ok(Member {
        person,
        bot: column::parsed(row, "level")?,
        plays: row.get("plays")?,
        wishes: column::json(row, "wishes")?.unwrap_or_default(),
    })
}

impl Store {
    fn gatherings_where(&self, clause: &str, parameters: impl Params) -> Result<Vec<Gathering>> {
        let mut gatherings = self.all(
            &format!("SELECT * FROM gatherings {clause}"),
            parameters,
            gathering,
        )?;
        let sql = "SELECT *, (SELECT json_array(id, subject) FROM messages WHERE game = ?1 AND player = members.player AND echo IS NOT NULL
                ORDER BY turn DESC, serial DESC LIMIT 1) AS last_mail
            FROM members WHERE gathering = ?1 ORDER BY place";
        for gathering in &mut gatherings {
            gathering.members = self.all(sql, [&gathering.id], member)?;
            for Member { person, .. } in &mut gathering.members {
                person.player = self.player_by_key(&person.player.key)?;
            }
        }
        Ok(gatherings)
    }

    /// By its public id, a member's private one, or its code.
    pub fn gathering(&self, id: &str) -> Result<Option<Gathering>> {
        let clause =
            "WHERE id = coalesce((SELECT gathering FROM members WHERE id = ?1 AND id != ''),
            (SELECT id FROM gatherings WHERE join_code = ?1), ?1)";
        Ok(self.gatherings_where(clause, [id])?.pop())
    }

    /// Those for tables, or those for tournaments.
    pub fn latest_gatherings(&self, for_tables: bool, most: u32) -> Result<Vec<Gathering>> {
        self.gatherings_where(
            "WHERE is_for_table = ? ORDER BY created_at DESC, rowid DESC LIMIT ?",
            params![for_tables, most],
        )
    }

    /// The tournaments whose last game has ended, and the gatherings that have lapsed.
    pub fn due_gatherings(&self, now: i64) -> Result<Vec<String>> {
        let sql = "SELECT id FROM gatherings WHERE state IN ('gathering', 'open') AND iif(state = 'gathering', created_at <= ?,
            NOT is_for_table AND NOT EXISTS (SELECT 1 FROM games WHERE tournament = gatherings.id AND state = 'open'))";
        self.all(sql, [now - GATHERING_TIME], |row| row.get(0))
    }

    pub fn games_of_tournament(&self, id: &str) -> Result<Vec<Match<Setup>>> {
        self.matches_where("WHERE tournament = ? ORDER BY rowid", [id])
    }

    /// Whether it is as it was read, and any new ids in it are free.
    pub fn is_gathering_current(&self, gathering: &Gathering) -> Result<bool> {
        let is_same = self.number(
            "SELECT version FROM gatherings WHERE id = ?",
            [&gathering.id],
        )? == i64::from(gathering.version);
        gathering.members.iter().try_fold(is_same, |holds, member| {
            Ok(holds && self.is_id_free(&member.person.id, &gathering.id)?)
        })
    }

    pub fn save_gathering(&self, gathering: &Gathering) -> Result<()> {
        let sql = "INSERT INTO gatherings (id, variant, state, version, join_code, invited, pace, rounds, created_at, is_for_table, options)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT (id) DO UPDATE SET state = ?3, version = ?4, invited = ?6";
        let values = params![
            gathering.id,
            gathering.variant,
            <&str>::from(gathering.progress),
            gathering.version + 1,
            gathering.join_code,
            column::to_json(&gathering.invited)
                .filter(|_| gathering.progress == GatheringState::Gathering),
            gathering.pace.as_ref().and_then(column::to_json),
            gathering.rounds,
            gathering.created_at,
            gathering.group_game().is_some(),
            column::to_json(&gathering.options),
        ];
        self.run(sql, values)?;
        self.run("DELETE FROM members WHERE gathering = ?", [&gathering.id])?;
        let sql = "INSERT INTO members (gathering, place, id, player, address, name, level, plays, wishes) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        for (
            Member {
                person,
                bot,
                plays,
                wishes,
            },
            place,
        ) in gathering.members.iter().zip(0..)
        {
            let level = bot.map(|level| level.to_string());
            self.run(
                sql,
                params![
                    gathering.id,
                    place,
                    person.id,
                    person.player.key,
                    person.address,
                    person.name,
                    level,
                    plays,
                    column::to_json(wishes)
                ],
            )?;
        }
        Ok(())
    }

    /// Takes those whose address `is_meant` out of every gathering that has not begun. One that they organise is off.
    pub(super) fn leave_gatherings(&self, is_meant: impl Fn(&str, &str) -> bool) -> Result<()> {
        let sql = "SELECT gathering, place, address, player FROM members JOIN gatherings ON gatherings.id = gathering WHERE state = 'gathering'";
        let members: Vec<(String, u32, String, String)> =
            self.all(sql, [], |row| row.try_into())?;
        for (id, place, ..) in members
            .iter()
            .filter(|(_, _, address, key)| is_meant(address, key))
        {
            self.run("UPDATE gatherings SET version = version + 1, state = iif(?, state, 'cancelled') WHERE id = ?", params![place, id])?;
            self.run(
                "DELETE FROM members WHERE gathering = ? AND place = ? AND place > 0",
                params![id, place],
            )?;
        }
        Ok(())
    }

    /// The open challenges that count, oldest first.
    pub(super) fn seeks(&self) -> Result<Vec<Match<Setup>>> {
        let clause = format!(
            "WHERE id IN (SELECT games.id FROM {CONFIRMED_SEEKS}) ORDER BY created_at, rowid LIMIT ?"
        );
        self.matches_where(&clause, [MOST_SEEKS])
    }

    /// The ids of the oldest two that ask for the same game and pace, and are not one person's.
    pub fn matching_seeks(&self) -> Result<Option<(String, String)>> {
        let sql = format!("WITH seeks AS MATERIALIZED (SELECT games.id, variant, coalesce(pace, '') AS pace, player, created_at, games.rowid AS serial FROM {CONFIRMED_SEEKS})
            SELECT older.id, newer.id FROM seeks AS older JOIN seeks AS newer USING (variant, pace)
            WHERE older.player != newer.player AND (older.created_at, older.serial) < (newer.created_at, newer.serial)
            ORDER BY older.created_at, older.serial, newer.created_at, newer.serial LIMIT 1");
        self.one(&sql, [], |row| row.try_into())
    }
}
