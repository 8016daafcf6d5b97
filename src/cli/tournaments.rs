//! `tournaments`: lists them, with their standings.

use serde_json::{Value, json};

use super::process::readable_store;
use super::terminal::{harmless, say};
use crate::config::Config;
use crate::daemon::date;
use crate::referee::{Gathering, Match, Score, Standing, standings};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// List at most this many, newest first
    #[arg(long, default_value_t = 100, value_name = "N")]
    limit: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(config: &Config, arguments: &Arguments) -> anyhow::Result<()> {
    let (store, mut tables) = (readable_store(config)?, Vec::new());
    for gathering in store.latest_gatherings(false, arguments.limit)? {
        let scores: Vec<Score> = store
            .games_of_tournament(&gathering.id)?
            .iter()
            .filter_map(Match::score)
            .collect();
        tables.push((standings(gathering.players().count(), &scores), gathering));
    }
    match tables.as_slice() {
        tables if arguments.json => say(tables
            .iter()
            .map(|(table, gathering)| as_json(gathering, table))
            .collect::<Value>()),
        [] => say("No tournaments yet."),
        tables => tables
            .iter()
            .try_for_each(|(table, gathering)| say(harmless(&as_text(gathering, table)))),
    }
}

fn name<'a>(gathering: &'a Gathering, row: &Standing) -> &'a str {
    gathering
        .players()
        .nth(row.number)
        .map_or("", |member| &member.person.name)
}

fn as_json(gathering: &Gathering, table: &[Standing]) -> Value {
    let row = |row: &Standing| json!({"place": row.place, "name": name(gathering, row), "points": row.points, "wins": row.wins, "sb": row.sb});
    json!({
        "id": gathering.id,
        "game": gathering.variant,
        "state": <&str>::from(gathering.progress),
        "created": date(gathering.created_at),
        "standings": table.iter().map(row).collect::<Value>(),
    })
}

fn as_text(gathering: &Gathering, table: &[Standing]) -> String {
    let head = format!(
        "{}  {}  {:9}  {}",
        gathering.id,
        date(gathering.created_at),
        <&str>::from(gathering.progress),
        gathering.variant
    );
    let row = |row: &Standing| {
        format!(
            "\n  {:2}. {} (points: {}, wins: {}, SB: {})",
            row.place,
            name(gathering, row),
            row.points,
            row.wins,
            row.sb
        )
    };
    table.iter().map(row).fold(head, |text, row| text + &row)
}
