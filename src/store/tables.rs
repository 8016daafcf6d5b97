//! The tables at which groups play: their records, seats and talk.

use rusqlite::{Row, params};

use super::{Result, Store, StoreError, column};
use crate::groups::{self, Record};
use crate::referee::{Clock, Gathering, Table, TableChange, TableSeat, Talk};

/// One hearer keeps this many pieces of one speaker's talk, so that nobody can crowd the others out.
const MOST_UNHEARD: u32 = 40;
fn table_seat(row: &Row) -> rusqlite::Result<TableSeat> {
    Ok(TableSeat {
        order: column::json(row, "own_order")?,
        is_out: row.get("is_out")?,
        misses: row.get("misses")?,
        heard_at: row.get("heard_at")?,
        ..TableSeat::default()
    })
}

fn talk(row: &Row) -> rusqlite::Result<Talk> {
    Ok(Talk {
        serial: row.get("serial")?,
        speaker: row.get::<_, u32>("speaker")? as usize,
        hearer: row.get::<_, u32>("hearer")? as usize,
        is_private: row.get("is_private")?,
        words: row.get("words")?,
    })
}

impl Store {
    /// The table that a gathering has become. It has the talk that waits for `reader`, and for nobody else.
    pub fn table(&self, gathering: &Gathering, reader: Option<&str>) -> Result<Option<Table>> {
        let (id, Some(game)) = (&gathering.id, groups::game(&gathering.variant)) else {
            return Ok(None);
        };
        let sql = "SELECT * FROM table_seats WHERE gathering = ? ORDER BY seat";
        let seats = self.all(sql, [id], table_seat)?;
        let read = |row: &Row| {
            Ok(Table {
                gathering: gathering.clone(),
                game,
                record: column::json(row, "record")?.unwrap_or_default(),
                seats,
                turn: row.get("turn")?,
                clock: Clock {
                    since: row.get("since")?,
                    allowed: row.get("allowed")?,
                    is_reminded: row.get("is_reminded")?,
                    ..Clock::default()
                },
                has_ended: row.get("has_ended")?,
                is_restored: row.get("is_restored")?,
                version: row.get("version")?,
                writes: row.get("writes")?,
            })
        };
        let Some(mut table) = self.one("SELECT * FROM tables WHERE id = ?", [id], read)? else {
            return Ok(None);
        };
        let sizes = [table.record.setup.names.len(), gathering.players().count()];
        if sizes != [table.seats.len(); 2] {
            return Err(StoreError::Record(
                "its seats and its players differ".into(),
            ));
        }
        if let Some(seat) = reader.and_then(|key| table.seat_of(key)) {
            table.seats[seat].unheard = self.unheard(id, seat)?;
        }
        Ok(Some(table))
    }

    fn unheard(&self, id: &str, seat: usize) -> Result<Vec<Talk>> {
        let sql = "SELECT * FROM talk WHERE gathering = ? AND hearer = ? ORDER BY serial";
        self.all(sql, params![id, seat as u32], talk)
    }

    /// The table with this id, with all its talk and what has become of its mails.
    pub fn whole_table(&self, id: &str) -> Result<Option<Table>> {
        let found = self.gathering(id)?.map(|it| self.table(&it, None));
        let Some(mut table) = found.transpose()?.flatten() else {
            return Ok(None);
        };
        let sql = "SELECT min(tried_at) FROM messages WHERE game = ? AND player = ? AND turn = ? AND echo IS NOT NULL";
        let first = "SELECT id FROM messages WHERE game = ? AND player = ? AND echo IS NOT NULL ORDER BY turn, serial LIMIT 1";
        for seat in table.present().collect::<Vec<_>>() {
            let Some(person) = table.person(seat) else {
                continue;
            };
            let key = &person.player.key;
            table.seats[seat] = TableSeat {
                unheard: self.unheard(id, seat)?,
                first_try: self
                    .one(sql, params![id, key, table.turn], |row| row.get(0))?
                    .flatten(),
                first_mail: self.one(first, [id, key], |row| row.get(0))?,
                has_mail_waiting: self.has_mail_waiting(key, id, true)?,
                is_blocked: self.is_blocked(&person.address)? || self.is_blocked(key)?,
                ..table.seats[seat].clone()
            };
        }
        Ok(Some(table))
    }

    pub fn due_tables(&self, now: i64) -> Result<Vec<String>> {
        let sql = "SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT 100";
        self.all(sql, [now], |row| row.get(0))
    }

    pub(super) fn sits_at_a_table(&self, key: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM members JOIN tables ON tables.id = gathering WHERE player = ? AND plays AND NOT has_ended";
        Ok(self.number(sql, [key])? == 1)
    }

    /// A mail needs only the phase to be as it was read. A step needs every seat to be so too.
    pub fn is_table_current(&self, change: &TableChange) -> Result<bool> {
        let (table, writes, new_id) = match change {
            TableChange::Whole { table, .. } => (table, Some(table.writes), None),
            TableChange::Seat { table, new_id, .. } => (table, None, new_id.as_ref()),
        };
        let sql = "SELECT version FROM tables WHERE id = ?1 AND writes = coalesce(?2, writes)";
        let id = &table.gathering.id;
        Ok(
            self.number(sql, params![id, writes])? == i64::from(table.version)
                && new_id.map_or(Ok(true), |new_id| self.is_id_free(new_id, ""))?,
        )
    }

    pub fn save_table(&self, change: &TableChange) -> Result<()> {
        match change {
            TableChange::Whole { table, due_at } => self.save_whole_table(table, *due_at),
            TableChange::Seat {
                table,
                seat,
                said,
                new_id,
            } => {
                let id = &table.gathering.id;
                self.save_table_seat(table, *seat)?;
                said.iter().try_for_each(|talk| self.add_talk(id, talk))?;
                if let Some((new_id, person)) = new_id.as_ref().zip(table.person(*seat)) {
                    self.run(
                        "UPDATE members SET id = ? WHERE id = ?",
                        [new_id, &person.id],
                    )?;
                    self.void_mails(&person.player.key, &[], Some(id))?;
                }
                let sql = "UPDATE tables SET writes = writes + 1, due_at = iif(has_ended, NULL, 0) WHERE id = ?";
                self.run(sql, [id]).map(drop)
            }
        }
    }

    fn save_whole_table(&self, table: &Table, due_at: Option<i64>) -> Result<()> {
        let sql = "REPLACE INTO tables (id, record, turn, since, allowed, is_reminded, has_ended, is_restored, version, writes, due_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let (id, clock) = (&table.gathering.id, table.clock);
        let values = params![
            id,
            column::to_json(&table.record),
            table.turn,
            clock.since,
            clock.allowed,
            clock.is_reminded,
            table.has_ended,
            table.is_restored,
            table.version + 1,
            table.writes,
            due_at,
        ];
        self.run(sql, values)?;
        (0..table.seats.len()).try_for_each(|seat| self.save_table_seat(table, seat))?;
        if table.has_ended {
            self.end_table(id, "finished")?;
        }
        Ok(())
    }

    /// `state` is for its gathering.
    pub(super) fn end_table(&self, id: &str, state: &str) -> Result<()> {
        self.run(
            "UPDATE tables SET has_ended = 1, due_at = NULL WHERE id = ?",
            [id],
        )?;
        self.run("DELETE FROM talk WHERE gathering = ?", [id])?;
        let sql = "UPDATE gatherings SET state = ?, version = version + 1 WHERE id = ?";
        self.run(sql, [state, id]).map(drop)
    }

    fn save_table_seat(&self, table: &Table, seat: usize) -> Result<()> {
        let (id, own, seat) = (&table.gathering.id, &table.seats[seat], seat as u32);
        let sql = "REPLACE INTO table_seats (gathering, seat, own_order, is_out, misses, heard_at) VALUES (?, ?, ?, ?, ?, ?)";
        let order = own.order.as_ref().and_then(column::to_json);
        self.run(
            sql,
            params![id, seat, order, own.is_out, own.misses, own.heard_at],
        )?;
        let sql = "DELETE FROM talk WHERE gathering = ? AND hearer = ? AND serial <= ?";
        self.run(sql, params![id, seat, own.heard_up_to]).map(drop)
    }

    fn add_talk(&self, id: &str, talk: &Talk) -> Result<()> {
        let (speaker, hearer) = (talk.speaker as u32, talk.hearer as u32);
        let sql = "INSERT INTO talk (gathering, hearer, speaker, is_private, words) VALUES (?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![id, hearer, speaker, talk.is_private, talk.words],
        )?;
        let sql = "DELETE FROM talk WHERE serial IN (SELECT serial FROM talk WHERE gathering = ? AND hearer = ? AND speaker = ?
            ORDER BY serial DESC LIMIT -1 OFFSET ?)";
        self.run(sql, params![id, hearer, speaker, MOST_UNHEARD])
            .map(drop)
    }

    /// For a table at which nothing was due after all, unless it has changed since it was read.
    pub fn look_at_table_again(&self, table: &Table, at: Option<i64>) -> Result<()> {
        let sql = "UPDATE tables SET due_at = ? WHERE id = ? AND version = ? AND writes = ?";
        self.run(
            sql,
            params![at, table.gathering.id, table.version, table.writes],
        )
        .map(drop)
    }

    /// Has the daemon look at the tables of the person with this key, or at all, as somebody may have left.
    pub fn look_at_tables(&self, key: Option<&str>) -> Result<()> {
        let touch = "UPDATE tables SET due_at = 0, writes = writes + 1 WHERE due_at IS NOT NULL";
        match key {
            Some(key) => self.run(
                &format!("{touch} AND id IN (SELECT gathering FROM members WHERE player = ?)"),
                [key],
            ),
            None => self.run(touch, []),
        }
        .map(drop)
    }

    /// Puts off the deadline of one table, or of all, and says of how many.
    pub fn extend_tables(&self, seconds: i64, id: Option<&str>) -> Result<usize> {
        let sql = "UPDATE tables SET since = since + ?1, is_reminded = 0, due_at = 0, version = version + 1
            WHERE due_at IS NOT NULL AND id = coalesce(?2, id)";
        self.run(sql, params![seconds, id])
    }

    /// After `restore`, all are told where their table stands. If `went_back`, their links and replies count no longer.
    pub fn resume_tables(&self, went_back: bool) -> Result<()> {
        let sql = "UPDATE tables SET is_restored = 1, is_reminded = 0, due_at = 0, turn = turn + ? WHERE due_at IS NOT NULL";
        self.run(
            sql,
            [super::TURNS_SKIPPED_BY_RESTORE * u32::from(went_back)],
        )
        .map(drop)
    }

    /// Takes the name and the words of the person with this key out of all their tables.
    pub(super) fn erase_at_tables(&self, key: &str) -> Result<()> {
        let sql = "SELECT tables.id, record, place, plays,
                (SELECT count(*) FROM members AS earlier WHERE earlier.gathering = tables.id AND earlier.place < members.place AND earlier.plays)
            FROM members JOIN tables ON tables.id = gathering WHERE player = ?";
        let theirs: Vec<(String, String, u32, bool, u32)> =
            self.all(sql, [key], |row| row.try_into())?;
        for (id, record, place, plays, seat) in theirs {
            // A record that cannot be read cannot be cleaned either, and goes whole.
            let mut record: Record = serde_json::from_str(&record).unwrap_or_default();
            let seat = plays.then_some(seat);
            record.erase(seat.map(|seat| seat as usize), place == 0);
            let sql = "UPDATE tables SET record = ?, version = version + 1, due_at = min(due_at, 0) WHERE id = ?";
            self.run(sql, params![column::to_json(&record), id])?;
            self.run(
                "UPDATE table_seats SET own_order = NULL WHERE gathering = ? AND seat = ?",
                params![id, seat],
            )?;
            self.run(
                "DELETE FROM talk WHERE gathering = ?1 AND ?2 IN (speaker, hearer)",
                params![id, seat],
            )?;
        }
        let sql = "UPDATE gatherings SET options = NULL WHERE id IN (SELECT gathering FROM members WHERE player = ? AND place = 0)";
        self.run(sql, [key]).map(drop)
    }
}
