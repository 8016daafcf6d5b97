//! `groups`: lists the games for groups, with none of their secrets.

use serde_json::{Value, json};

use super::process::readable_store;
use super::terminal::{harmless, say};
use crate::config::Config;
use crate::daemon::date;
use crate::groups::SeatResult;
use crate::referee::{Gathering, GatheringState};
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// List at most this many, newest first
    #[arg(long, default_value_t = 100, value_name = "N")]
    limit: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct Row {
    gathering: Gathering,
    state: &'static str,
    phase: Option<String>,
}

pub(super) fn run(config: &Config, arguments: &Arguments) -> anyhow::Result<()> {
    let store = readable_store(config)?;
    let gatherings = store.latest_gatherings(true, arguments.limit)?;
    let rows: Vec<Row> = gatherings
        .into_iter()
        .map(|it| Row::of(&store, it))
        .collect();
    match rows.as_slice() {
        rows if arguments.json => say(rows.iter().map(Row::as_json).collect::<Value>()),
        [] => say("No games for groups yet."),
        rows => rows
            .iter()
            .try_for_each(|row| say(harmless(&row.as_text()))),
    }
}

impl Row {
    /// A table that cannot be read is still listed.
    fn of(store: &Store, gathering: Gathering) -> Row {
        let rules = store
            .table(&gathering, None)
            .ok()
            .flatten()
            .map(|it| it.rules());
        let is_abandoned = rules
            .as_ref()
            .is_some_and(|it| it.standing(0) == SeatResult::Abandoned);
        Row {
            state: if is_abandoned {
                "abandoned"
            } else {
                gathering.progress.into()
            },
            phase: (rules.filter(|_| gathering.progress == GatheringState::Open))
                .map(|it| it.phase().name),
            gathering,
        }
    }

    fn players(&self) -> Vec<&str> {
        (self.gathering.players().map(|it| it.person.name.as_str())).collect()
    }

    fn as_json(&self) -> Value {
        json!({
            "id": self.gathering.id,
            "game": self.gathering.variant,
            "state": self.state,
            "phase": self.phase,
            "created": date(self.gathering.created_at),
            "players": self.players(),
        })
    }

    fn as_text(&self) -> String {
        let Gathering {
            id,
            variant,
            created_at,
            ..
        } = &self.gathering;
        let phase = self
            .phase
            .as_ref()
            .map_or(String::new(), |it| format!(", {it}"));
        format!(
            "{id}  {}  {:9}  {variant}{phase}: {}",
            date(*created_at),
            self.state,
            self.players().join(", ")
        )
    }
}
