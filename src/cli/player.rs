//! `player`: all that is on record about one person.

use serde_json::json;

use super::games;
use super::process::{readable_store, writable_store};
use super::terminal::{harmless, say};
use crate::config::Config;
use crate::daemon::date;
use crate::mail::checked_address;

const MOST_GAMES: u32 = 100;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = checked_address)]
    address: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Take their name out of the rankings and their games
    #[arg(long)]
    drop_name: bool,
}

pub(super) fn run(config: &Config, arguments: &Arguments) -> anyhow::Result<()> {
    let address = &arguments.address;
    if arguments.drop_name {
        writable_store(config)?.transaction(|store| store.drop_name(&store.key_of(address)?))?;
    }
    let store = readable_store(config)?;
    let player = store.player(address)?;
    let (key, profile) = (&player.key, &player.profile);
    let is_blocked = store.is_blocked(address)? || !config.senders.admits(address);
    let (own_games, failures, decisions) = (
        store.latest_games(Some(key), MOST_GAMES)?,
        store.failures(key)?,
        store.decisions(key)?,
    );
    if arguments.json {
        let ratings = player.ratings.iter().map(|(game, it)| json!({"game": game, "rating": it.rounded(), "games": it.games, "provisional": it.is_provisional()}));
        return say(json!({
            "player": key,
            "name": profile.name,
            "stopped": profile.stop.is_some(),
            "blocked": is_blocked,
            "ratings": ratings.collect::<Vec<_>>(),
            "games": own_games.iter().map(games::as_json).collect::<Vec<_>>(),
            "bounces": failures.iter().map(|(at, reason)| json!({"at": date(*at), "reason": reason})).collect::<Vec<_>>(),
            "decisions": decisions.iter().map(|(at, decision)| json!({"at": date(*at), "decision": decision})).collect::<Vec<_>>(),
        }));
    }
    let yes_or_no = |is_so: bool| if is_so { "yes" } else { "no" };
    let mut lines = vec![
        format!("Player:  {key}"),
        format!(
            "Name:    {}",
            profile.name.as_deref().unwrap_or("none chosen")
        ),
        format!("Stopped: {}", yes_or_no(profile.stop.is_some())),
        format!("Blocked: {}", yes_or_no(is_blocked)),
    ];
    let dated = |rows: &[(i64, String)]| {
        rows.iter()
            .map(|(at, text)| format!("{}  {text}", date(*at)))
            .collect()
    };
    let ratings = player.ratings.iter().map(|(game, it)| {
        format!(
            "{game}: {}{}",
            it.rounded(),
            if it.is_provisional() {
                " (provisional)"
            } else {
                ""
            }
        )
    });
    let lists: [(&str, Vec<String>); 4] = [
        ("Ratings", ratings.collect()),
        ("Games", own_games.iter().map(games::line).collect()),
        ("Bounces", dated(&failures)),
        ("Last decisions", dated(&decisions)),
    ];
    for (title, rows) in lists {
        lines.push(format!(
            "{title}:{}",
            if rows.is_empty() { " none" } else { "" }
        ));
        lines.extend(rows.iter().map(|row| format!("  {row}")));
    }
    say(harmless(&lines.join("\n")))
}
