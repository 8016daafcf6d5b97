//! `games`: lists games, or replays one.

use anyhow::Context;
use serde_json::{Value, json};

use super::board::board;
use super::process::readable_store;
use super::terminal::{harmless, say};
use crate::config::Config;
use crate::daemon::date;
use crate::games::{Game, GameError, Setup};
use crate::mail::checked_address;
use crate::referee::Match;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The game to replay
    id: Option<String>,
    /// List only this person's games
    #[arg(long, value_name = "ADDRESS", value_parser = checked_address, conflicts_with = "id")]
    player: Option<String>,
    /// List at most this many, newest first
    #[arg(long, default_value_t = 1000, value_name = "N")]
    limit: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(config: &Config, arguments: &Arguments) -> anyhow::Result<()> {
    let store = readable_store(config)?;
    if let Some(id) = &arguments.id {
        let saved = store.game(&id.to_lowercase())?;
        let saved =
            saved.with_context(|| format!("there is no game {id}; `pbem-bot games` lists them"))?;
        return if arguments.json {
            say(as_json(&saved))
        } else {
            replay(&saved)
        };
    }
    let player = arguments
        .player
        .as_deref()
        .map(|address| store.key_of(address))
        .transpose()?;
    match store
        .latest_games(player.as_deref(), arguments.limit)?
        .as_slice()
    {
        games if arguments.json => say(games.iter().map(as_json).collect::<Value>()),
        [] => say(player.map_or("No games yet.".into(), |player| {
            format!("{player} has no games.")
        })),
        games => games.iter().try_for_each(|saved| say(line(saved))),
    }
}

fn addresses(saved: &Match<Setup>) -> Vec<&str> {
    saved
        .people()
        .map(|(_, person)| person.address.as_str())
        .collect()
}

/// The id of the person who began it.
fn shown_id(saved: &Match<Setup>) -> &str {
    saved
        .person(saved.host)
        .map_or(&saved.id, |person| &person.id)
}

pub(super) fn line(saved: &Match<Setup>) -> String {
    let people: Vec<&str> = addresses(saved)
        .into_iter()
        .map(|it| if it.is_empty() { "?" } else { it })
        .collect();
    harmless(&format!(
        "{}  {}  {:10}  {}  {} ({}, moves: {})",
        shown_id(saved),
        date(saved.updated_at),
        saved.result(None),
        people.join(" and "),
        saved.game.variant,
        saved
            .bot()
            .map_or("between people".into(), |(_, level)| level.to_string()),
        saved.game.moves.len()
    ))
}

pub(super) fn as_json(saved: &Match<Setup>) -> Value {
    let game = Game::replay(&saved.game).ok();
    let bot_side = saved
        .bot()
        .zip(game.as_ref())
        .map(|((side, _), game)| game.facts().side(side).english());
    let mut value = json!({
        "id": shown_id(saved),
        "public_id": saved.id,
        "player": saved.person(saved.host).map(|person| &person.address),
        "game": saved.game.variant,
        "level": saved.bot().map_or("none".into(), |(_, level)| level.to_string()),
        "bot_side": bot_side.unwrap_or("none".into()),
        "result": saved.result(None),
        "moves": saved.game.moves,
        "board": game.map(|game| game.to_string()).unwrap_or_default(),
        "created": date(saved.created_at),
        "updated": date(saved.updated_at),
    });
    if let Some(pairing) = &saved.pairing {
        value["tournament"] = pairing.tournament.as_str().into();
    }
    if saved.is_between_people() {
        value["players"] = addresses(saved).into();
    }
    value
}

fn replay(saved: &Match<Setup>) -> anyhow::Result<()> {
    let whole = Game::replay(&saved.game)
        .map_err(|why| anyhow::anyhow!("the game cannot be replayed: {}", GameError(why)))?;
    let mut game = whole.after(0);
    say(format!("{}\n\n{}", line(saved), board(&game.view(None))))?;
    for (index, (&(side, mv), token)) in whole.played().iter().zip(&saved.game.moves).enumerate() {
        game.play_turn(&[mv]);
        let who = match saved.person(side) {
            None => "bot",
            Some(_) if saved.bot().is_some() => "player",
            Some(person) => &person.address,
        };
        let (name, board) = (game.facts().side(side).english(), board(&game.view(None)));
        say(format!(
            "\n{}. {name} ({}): {token}\n{board}",
            index + 1,
            harmless(who)
        ))?;
    }
    Ok(())
}
