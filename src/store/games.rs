//! Games, and each player's tally of finished ones.

use rusqlite::types::Type;
use rusqlite::{Params, Row, params};

use super::{Result, Store};
use crate::conversation::{Match, Status, Tally};
use crate::engine::{Level, Side};
use crate::games::Game;

const SELECT: &str = "SELECT id, address, variant, start, moves, bot_is_first, level, status, turn, answered, \
    created_at, updated_at, reminded_at FROM games";
/// More than anyone plays at once. It bounds the work of one mail, whatever the limit is set to.
const MOST_OPEN_LOADED: u32 = 50;

pub(crate) struct StoredGame {
    pub game: Match,
    pub created_at: i64,
    pub updated_at: i64,
    pub reminded_at: Option<i64>,
}

fn unreadable(what: String) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, what.into())
}

fn level(name: &str) -> rusqlite::Result<Level> {
    name.parse()
        .map_err(|_| unreadable(format!("unknown level {name:?}")))
}

fn stored_game(row: &Row) -> rusqlite::Result<StoredGame> {
    let text = |column: &str| row.get::<_, String>(column);
    let (id, start, status) = (
        text("id")?,
        row.get::<_, Option<String>>("start")?,
        text("status")?,
    );
    let game = Game::restore(
        &text("variant")?,
        start.as_deref(),
        text("moves")?.split_whitespace(),
    );
    let game = Match {
        address: text("address")?,
        game: game.map_err(|why| unreadable(format!("game {id} cannot be replayed: {why}")))?,
        bot: if row.get("bot_is_first")? {
            Side::First
        } else {
            Side::Second
        },
        level: level(&text("level")?)?,
        status: Status::ALL
            .into_iter()
            .find(|known| known.name() == status)
            .ok_or_else(|| unreadable(status))?,
        turn: row.get("turn")?,
        answered: row.get("answered")?,
        id,
    };
    Ok(StoredGame {
        game,
        created_at: row.get("created_at")?,
        updated_at: row.get("updated_at")?,
        reminded_at: row.get("reminded_at")?,
    })
}

impl Store {
    fn games_where(&self, clause: &str, parameters: impl Params) -> Result<Vec<StoredGame>> {
        self.all(&format!("{SELECT} {clause}"), parameters, stored_game)
    }

    pub fn game(&self, id: &str) -> Result<Option<StoredGame>> {
        Ok(self.games_where("WHERE id = ?", [id])?.pop())
    }

    pub fn latest_games(&self, most: u32) -> Result<Vec<StoredGame>> {
        self.games_where("ORDER BY updated_at DESC, rowid DESC LIMIT ?", [most])
    }

    /// The player's open games, or their latest finished one; newest first.
    pub(super) fn games_of(&self, player: &str, open: bool) -> Result<Vec<Match>> {
        let clause = "WHERE player = ? AND (status = 'open') = ? ORDER BY updated_at DESC, rowid DESC LIMIT ?";
        let games = self.games_where(
            clause,
            params![player, open, if open { MOST_OPEN_LOADED } else { 1 }],
        )?;
        Ok(games.into_iter().map(|stored| stored.game).collect())
    }

    pub(super) fn open_count(&self, player: &str) -> Result<usize> {
        Ok(self.number(
            "SELECT count(*) FROM games WHERE player = ? AND (status = 'open') = 1",
            [player],
        )? as usize)
    }

    /// Open games untouched since `remind_before` whose reminder is owed, or since `abandon_before` whose time is up.
    /// A reminder made late still gets its `grace`.
    pub fn silent_games(
        &self,
        remind_before: i64,
        abandon_before: i64,
        grace_before: i64,
    ) -> Result<Vec<StoredGame>> {
        let clause = "WHERE status = 'open' AND updated_at <= max(?1, ?2)
            AND (answered AND reminded_at IS NULL AND updated_at <= ?1
                OR updated_at <= ?2 AND coalesce(reminded_at, 0) <= ?3) LIMIT 100";
        // One game that cannot be replayed must not keep the others from their reminders.
        let games = self.all(
            &format!("{SELECT} {clause}"),
            [remind_before, abandon_before, grace_before],
            |row| Ok(stored_game(row).ok()),
        )?;
        Ok(games.into_iter().flatten().collect())
    }

    pub fn note_reminder(&self, id: &str, now: i64) -> Result<()> {
        self.run(
            "UPDATE games SET reminded_at = ? WHERE id = ?",
            params![now, id],
        )
        .map(drop)
    }

    /// Whether the game still stands at `turn`; or, without one, whether its id is free.
    pub fn stands_at(&self, id: &str, turn: Option<u32>) -> Result<bool> {
        Ok(
            self.one("SELECT turn FROM games WHERE id = ?", [id], |row| {
                row.get(0)
            })? == turn,
        )
    }

    /// Saves a new game or an open one. One that ends here goes into the player's tally.
    pub fn save_game(&self, game: &Match, now: i64) -> Result<()> {
        let Match {
            id,
            address,
            game: board,
            bot,
            level,
            status,
            turn,
            answered,
        } = game;
        let (player, level) = (address.to_lowercase(), level.to_string());
        let sql = "INSERT INTO games (id, player, address, variant, start, moves, bot_is_first, level, status,
            turn, answered, created_at, updated_at)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?12)
            ON CONFLICT (id) DO UPDATE SET moves = ?6, status = ?9, turn = ?10, answered = ?11, updated_at = ?12,
            reminded_at = NULL";
        let moves = board.moves().join(" ");
        self.run(
            sql,
            params![
                id,
                player,
                address,
                board.variant(),
                board.start(),
                moves,
                *bot == Side::First,
                level,
                status.name(),
                turn,
                answered,
                now
            ],
        )?;
        if game.outcome().is_some() {
            let sql = "INSERT INTO tallies (player, variant, level, won, drawn, lost) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                ON CONFLICT DO UPDATE SET won = won + ?4, drawn = drawn + ?5, lost = lost + ?6";
            let [won, drawn, lost] =
                [Status::PlayerWon, Status::Draw, Status::BotWon].map(|result| result == *status);
            self.run(
                sql,
                params![player, board.variant(), level, won, drawn, lost],
            )?;
        }
        Ok(())
    }

    pub(super) fn record_of(&self, player: &str) -> Result<Vec<Tally>> {
        self.all(
            "SELECT variant, level, won, drawn, lost FROM tallies WHERE player = ? LIMIT 100",
            [player],
            |row| {
                let (variant, name, won, drawn, lost): (_, String, _, _, _) = row.try_into()?;
                Ok(Tally {
                    variant,
                    level: level(&name)?,
                    won,
                    drawn,
                    lost,
                })
            },
        )
    }
}
