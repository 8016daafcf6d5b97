//! Matches and their seats.

use rusqlite::{Params, Row, named_params, params};

use super::{Result, Store, column};
use crate::engine::{Level, Outcome, Side};
use crate::games::Setup;
use crate::referee::{
    Cause, Clock, Match, Offer, Offers, Pairing, Person, Player, Proof, Seat, Status, Telling,
};

/// More than anyone plays at once. It bounds the work of one mail, whatever the limit is set to.
const MOST_OPEN_LOADED: u32 = 200;
/// Each seat, with what has become of our mails to it about the present turn, and the last of all.
const SEATS: &str = "SELECT seats.*, min(told.tried_at) AS first_try,
        coalesce(max(told.tried_at IS NOT NULL AND told.failure IS NULL), 0) AS got_through,
        (SELECT json_array(id, subject) FROM messages WHERE game = ?1 AND player = seats.player AND echo IS NOT NULL
            ORDER BY turn DESC, serial DESC LIMIT 1) AS last_mail
    FROM seats LEFT JOIN messages AS told INDEXED BY messages_by_game
        ON told.game = ?1 AND told.player = seats.player AND told.turn = ?2 AND told.echo IS NOT NULL
    WHERE seats.game = ?1 GROUP BY side";

fn side(second: bool) -> Side {
    Side::BOTH[usize::from(second)]
}

/// The columns `state`, `ending` and `winner`. In an abandoned game the last names the side that is not to blame.
fn status_columns(status: Status) -> (&'static str, Option<&'static str>, Option<Side>) {
    match status {
        Status::Invited => ("invited", None, None),
        Status::Open => ("open", None, None),
        Status::Over(Outcome::Won(winner), ending) => ("over", Some(ending.into()), Some(winner)),
        Status::Over(Outcome::Draw, ending) => ("over", Some(ending.into()), None),
        Status::Abandoned(Cause::Unfinished) => ("abandoned", None, None),
        Status::Abandoned(Cause::Annulled) => ("abandoned", Some("annulled"), None),
        Status::Abandoned(Cause::Left(side)) => ("abandoned", Some("left"), Some(side.other())),
        Status::Abandoned(Cause::Unreached(side)) => {
            ("abandoned", Some("unreached"), Some(side.other()))
        }
        Status::Abandoned(Cause::Blocked(side)) => {
            ("abandoned", Some("blocked"), Some(side.other()))
        }
    }
}

fn status(row: &Row) -> rusqlite::Result<Status> {
    let winner = row.get::<_, Option<bool>>("winner")?.map(side);
    let (state, ending) = (
        row.get_ref("state")?.as_str()?,
        row.get_ref("ending")?.as_str_or_null()?,
    );
    Ok(match (state, ending, winner.map(Side::other)) {
        ("invited", ..) => Status::Invited,
        ("open", ..) => Status::Open,
        ("over", ..) if let Some(ending) = column::parsed(row, "ending")? => {
            Status::Over(winner.map_or(Outcome::Draw, Outcome::Won), ending)
        }
        (_, Some("annulled"), _) => Status::Abandoned(Cause::Annulled),
        (_, Some("left"), Some(side)) => Status::Abandoned(Cause::Left(side)),
        (_, Some("unreached"), Some(side)) => Status::Abandoned(Cause::Unreached(side)),
        (_, Some("blocked"), Some(side)) => Status::Abandoned(Cause::Blocked(side)),
        _ => Status::Abandoned(Cause::Unfinished),
    })
}

/// With the bot in both seats, until the people are read.
fn saved(row: &Row) -> rusqlite::Result<Match<Setup>> {
    let level = column::parsed(row, "level")?.unwrap_or(Level::Hard);
    let pairing: Option<Pairing> = column::json(row, "pairing")?;
    let entered_at = |index: usize| pairing.as_ref()?.bots[index].as_ref()?.1.parse().ok();
    let offers: Vec<(bool, Offer)> = column::json(row, "offers")?.unwrap_or_default();
    Ok(Match {
        id: row.get("id")?,
        game: Setup {
            variant: row.get("variant")?,
            start: row.get("start")?,
            deal: row.get("deal")?,
            moves: row
                .get_ref("moves")?
                .as_str()?
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
        },
        seats: [0, 1].map(|index| Seat::Bot(entered_at(index).unwrap_or(level))),
        host: side(row.get("host")?),
        status: status(row)?,
        turn: row.get("turn")?,
        version: row.get("version")?,
        is_rated: row.get("is_rated")?,
        aided_at: column::parsed(row, "aided_at")?,
        join_code: row.get("join_code")?,
        is_seek: row.get("is_seek")?,
        pace: column::json(row, "pace")?,
        pairing,
        offers: Offers {
            made: offers
                .into_iter()
                .map(|(by, offer)| (side(by), offer))
                .collect(),
            is_open: row.get("has_open_offer")?,
        },
        retractable: column::json(row, "retractable")?,
        turning_point: row
            .get::<_, Option<u32>>("turning_point")?
            .map(|index| index as usize),
        clock: Clock {
            since: row.get("waiting_since")?,
            allowed: row.get("allowed")?,
            is_retold: row.get("is_retold")?,
            is_reminded: row.get("is_reminded")?,
        },
        created_at: row.get("created_at")?,
        updated_at: row.get("updated_at")?,
    })
}

/// Of its player, only the key is read.
fn seated(row: &Row) -> rusqlite::Result<(Side, Person)> {
    let got_through = row.get("got_through")?;
    let person = Person {
        player: Player {
            key: row.get("player")?,
            ..Player::default()
        },
        address: row.get("address")?,
        name: row.get("name")?,
        id: row.get("id")?,
        proof: Proof::from_repr(row.get("proof")?).unwrap_or_default(),
        has_answered: row.get("has_answered")?,
        plans: column::json(row, "plans")?.unwrap_or_default(),
        has_muted: row.get("has_muted")?,
        unheard: column::json(row, "unheard")?.unwrap_or_default(),
        heard_at: row.get("heard_at")?,
        corrected_at: row.get("corrected_at")?,
        away_until: row.get("away_until")?,
        bank: row.get("bank")?,
        rated: column::json(row, "rated")?,
        telling: row
            .get::<_, Option<i64>>("first_try")?
            .map(|first_try| Telling {
                first_try,
                got_through,
            }),
        last_mail: column::json(row, "last_mail")?,
    };
    Ok((side(row.get("side")?), person))
}

impl Store {
    pub(super) fn matches_where(
        &self,
        clause: &str,
        parameters: impl Params,
    ) -> Result<Vec<Match<Setup>>> {
        let mut matches = self.all(
            &format!("SELECT games.* FROM games {clause}"),
            parameters,
            saved,
        )?;
        for record in &mut matches {
            for (side, mut person) in self.all(SEATS, params![record.id, record.turn], seated)? {
                person.player = self.player_by_key(&person.player.key)?;
                record.seats[side.index()] = person.into();
            }
        }
        Ok(matches)
    }

    /// By its public id, a private one, or its code to join by.
    pub fn game(&self, id: &str) -> Result<Option<Match<Setup>>> {
        let clause = "WHERE id = coalesce((SELECT game FROM seats WHERE id = ?1 AND id != ''),
            (SELECT id FROM games WHERE join_code = ?1), ?1)";
        Ok(self.matches_where(clause, [id])?.pop())
    }

    /// Of everybody, or of one player.
    pub fn latest_games(&self, player: Option<&str>, most: u32) -> Result<Vec<Match<Setup>>> {
        let clause = "WHERE ?1 IS NULL OR id IN (SELECT game FROM seats WHERE player = ?1)
            ORDER BY updated_at DESC, rowid DESC LIMIT ?2";
        self.matches_where(clause, params![player, most])
    }

    /// The player's open games and invitations, newest first.
    pub fn open_games(&self, player: &str) -> Result<Vec<Match<Setup>>> {
        let clause = "WHERE id IN (SELECT game FROM seats WHERE player = ? AND is_open = 1) ORDER BY updated_at DESC, rowid DESC LIMIT ?";
        self.matches_where(clause, params![player, MOST_OPEN_LOADED])
    }

    pub(super) fn last_finished(&self, player: &str) -> Result<Option<Match<Setup>>> {
        let clause = "JOIN seats ON game = games.id WHERE player = ? AND is_open = 0 AND seats.id != '' ORDER BY seats.updated_at DESC LIMIT 1";
        Ok(self.matches_where(clause, [player])?.pop())
    }

    pub(super) fn open_count(&self, player: &str) -> Result<usize> {
        Ok(self.number(
            "SELECT count(*) FROM seats WHERE player = ? AND is_open = 1",
            [player],
        )? as usize)
    }

    /// The ids of all games that have not ended, each with an address of one of its people.
    pub fn open_seats(&self) -> Result<Vec<(String, String)>> {
        self.all("SELECT game, address FROM seats WHERE is_open", [], |row| {
            row.try_into()
        })
    }

    /// For a game that cannot be read or replayed.
    pub fn abandon(&self, id: &str) -> Result<()> {
        let sql = "UPDATE games SET state = iif(state = 'over', state, 'abandoned'), due_at = NULL, join_code = NULL,
            version = version + 1 WHERE id = ?";
        self.run(sql, [id])?;
        self.end_table(id, "cancelled")?;
        self.run("UPDATE seats SET is_open = 0 WHERE game = ?", [id])
            .map(drop)
    }

    /// Whether a match is as it was read, and any new ids in it are free.
    pub fn is_current(&self, record: &Match) -> Result<bool> {
        let is_same = self.number("SELECT version FROM games WHERE id = ?", [&record.id])?
            == i64::from(record.version);
        record.people().try_fold(is_same, |holds, (_, person)| {
            Ok(holds && self.is_id_free(&person.id, &record.id)?)
        })
    }

    /// Whether no game or gathering but `owner` has this private id.
    pub(super) fn is_id_free(&self, id: &str, owner: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM seats WHERE id = ?1 AND id != '' AND game != ?2
            UNION ALL SELECT 1 FROM members WHERE id = ?1 AND id != '' AND gathering != ?2";
        Ok(self.number(sql, [id, owner])? == 0)
    }

    /// `due_at` is when time alone will next change something in it.
    pub fn save_match(&self, record: &Match, due_at: Option<i64>, now: i64) -> Result<()> {
        let sql = "INSERT INTO games (id, variant, start, deal, moves, level, host, state, ending, winner, turn, version, is_rated,
                aided_at, join_code, offers, has_open_offer, retractable, turning_point, waiting_since, allowed, is_retold,
                is_reminded, due_at, is_seek, pace, tournament, pairing, created_at, updated_at)
            VALUES (:id, :variant, :start, :deal, :moves, :level, :host, :state, :ending, :winner, :turn, :version, :is_rated,
                :aided_at, :join_code, :offers, :has_open_offer, :retractable, :turning_point, :since, :allowed, :is_retold,
                :is_reminded, :due_at, :is_seek, :pace, :tournament, :pairing, :created_at, :now)
            ON CONFLICT (id) DO UPDATE SET deal = :deal, moves = :moves, level = :level, state = :state, ending = :ending,
                winner = :winner, turn = :turn, version = :version, is_rated = :is_rated, aided_at = :aided_at,
                join_code = :join_code, offers = :offers, has_open_offer = :has_open_offer, retractable = :retractable,
                turning_point = :turning_point, waiting_since = :since, allowed = :allowed, is_retold = :is_retold,
                is_reminded = :is_reminded, due_at = :due_at, updated_at = :now";
        let (setup, (state, ending, winner)) = (record.game.setup(), status_columns(record.status));
        let offers: Vec<(bool, Offer)> = record
            .offers
            .made
            .iter()
            .map(|&(by, offer)| (by == Side::Second, offer))
            .collect();
        let values = named_params! {
            ":id": record.id,
            ":variant": setup.variant,
            ":start": setup.start,
            ":deal": setup.deal,
            ":moves": setup.moves.join(" "),
            ":level": record.bot().map(|(_, level)| level.to_string()),
            ":host": record.host == Side::Second,
            ":state": state,
            ":ending": ending,
            ":winner": winner.map(|side| side == Side::Second),
            ":turn": record.turn,
            ":version": record.version + 1,
            ":is_rated": record.is_rated,
            ":aided_at": record.aided_at.map(|level| level.to_string()),
            ":join_code": record.join_code,
            ":offers": column::to_json(&offers),
            ":has_open_offer": record.offers.is_open,
            ":retractable": record.retractable.as_ref().and_then(column::to_json),
            ":turning_point": record.turning_point.map(|index| index as u32),
            ":since": record.clock.since,
            ":allowed": record.clock.allowed,
            ":is_retold": record.clock.is_retold,
            ":is_reminded": record.clock.is_reminded,
            ":due_at": due_at,
            ":is_seek": record.is_seek,
            ":pace": record.pace.as_ref().and_then(column::to_json),
            ":tournament": record.pairing.as_ref().map(|it| &it.tournament),
            ":pairing": record.pairing.as_ref().and_then(column::to_json),
            ":created_at": record.created_at,
            ":now": now,
        };
        self.run(sql, values)?;
        record
            .people()
            .try_for_each(|(side, person)| self.save_seat(record, side, person, now))
    }

    fn save_seat(&self, record: &Match, side: Side, person: &Person, now: i64) -> Result<()> {
        let sql = "REPLACE INTO seats (game, side, id, player, address, name, proof, has_answered, plans, has_muted, unheard,
            heard_at, corrected_at, away_until, bank, rated, is_open, updated_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let values = params![
            record.id,
            side == Side::Second,
            person.id,
            person.player.key,
            person.address,
            person.name,
            person.proof as u8,
            person.has_answered,
            column::to_json(&person.plans),
            person.has_muted,
            column::to_json(&person.unheard),
            person.heard_at,
            person.corrected_at,
            person.away_until,
            person.bank,
            person.rated.as_ref().and_then(column::to_json),
            !record.has_ended() && !person.id.is_empty(),
            now,
        ];
        self.run(sql, values).map(drop)
    }
}
