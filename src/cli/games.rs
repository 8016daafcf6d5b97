//! `games`: lists games, or replays one.

use anyhow::Context;
use serde_json::{Value, json};

use super::terminal::{board, date, harmless, say};
use crate::config::Config;
use crate::games::Game;
use crate::store::{Store, StoredGame};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The game to replay
    id: Option<String>,
    /// List at most this many, newest first
    #[arg(long, default_value_t = 1000, value_name = "N")]
    limit: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(config: &Config, arguments: &Arguments) -> anyhow::Result<()> {
    let store = Store::open_existing(&config.database)?;
    if let Some(id) = &arguments.id {
        let found = store
            .map(|store| store.game(&id.to_lowercase()))
            .transpose()?
            .flatten();
        let stored =
            found.with_context(|| format!("there is no game {id}; `pbem-bot games` lists them"))?;
        return if arguments.json {
            say(as_json(&stored))
        } else {
            replay(&stored)
        };
    }
    let games = store
        .map(|store| store.latest_games(arguments.limit))
        .transpose()?
        .unwrap_or_default();
    match games.as_slice() {
        games if arguments.json => say(games.iter().map(as_json).collect::<Value>()),
        [] => say("No games yet."),
        games => games.iter().try_for_each(|stored| say(line(stored))),
    }
}

fn line(
    StoredGame {
        game, updated_at, ..
    }: &StoredGame,
) -> String {
    let (status, moves) = (game.status.name(), game.game.moves().len());
    harmless(&format!(
        "{}  {}  {status:10}  {}  {} ({}, moves: {moves})",
        game.id,
        date(*updated_at),
        game.address,
        game.game.variant(),
        game.level
    ))
}

fn as_json(
    StoredGame {
        game,
        created_at,
        updated_at,
        ..
    }: &StoredGame,
) -> Value {
    json!({
        "id": game.id,
        "player": game.address,
        "game": game.game.variant(),
        "level": game.level.to_string(),
        "bot_side": game.game.side_name(game.bot),
        "result": game.status.name(),
        "moves": game.game.moves(),
        "board": game.game.to_string(),
        "created": date(*created_at),
        "updated": date(*updated_at),
    })
}

fn replay(stored: &StoredGame) -> anyhow::Result<()> {
    let played = &stored.game;
    let mut game = Game::restore(played.game.variant(), played.game.start(), [])
        .map_err(anyhow::Error::msg)?;
    say(format!("{}\n\n{}", line(stored), board(&game.view())))?;
    for (token, number) in played.game.moves().iter().zip(1..) {
        let side = game.side_to_move();
        game.play(token)?;
        let who = if side == played.bot { "bot" } else { "player" };
        say(format!(
            "\n{number}. {} ({who}): {token}\n{}",
            game.side_name(side),
            board(&game.view())
        ))?;
    }
    Ok(())
}
