//! `explain`: each step of answering one saved mail, with nothing committed.

use std::io::Read;
use std::path::PathBuf;

use anyhow::Context;

use super::terminal::{harmless, say};
use crate::config::{Config, Loaded};
use crate::conversation::{Decision, Records};
use crate::daemon::{Received, dry_run, fresh_rng};
use crate::games::{DEFAULT, Game};
use crate::mail::without_file_wrapping;
use crate::reading::{NewText, Origin};
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A mail as a client saves it (.eml)
    file: PathBuf,
}

pub(super) fn run(config: Option<Config>, Arguments { file }: &Arguments) -> anyhow::Result<()> {
    let (store, config) = match config {
        Some(config) => (Store::open_to_read(&config.database)?, config),
        None => (
            Store::temporary(None)?,
            Loaded::local("bot@example.org", "unused", [143, 25])?.config()?,
        ),
    };
    let (limit, mut bytes) = (u64::from(config.limits.message_bytes), Vec::new());
    let read =
        std::fs::File::open(file).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let too_large = read.with_context(|| format!("cannot read {}", file.display()))? as u64 > limit;

    let received = Received::parse(&without_file_wrapping(&bytes), too_large, &config);
    let mail = &received.mail;
    let has_headers = mail.from.is_some() || mail.id.is_some() || !mail.subject.is_empty();
    anyhow::ensure!(
        has_headers,
        "{} is not a mail: it has no From, Subject or Message-ID",
        file.display()
    );
    let records = received.records(&store, &config)?;
    let (text, reading) = received.read(&records, &config);
    let (decision, answer) = dry_run(&received, &records, &store, &config, &mut fresh_rng())?;

    let mut lines = vec![
        format!(
            "From:     {}",
            mail.from.as_deref().unwrap_or("(no single address)")
        ),
        format!("Subject:  {}", mail.subject),
        format!("Author:   {}", mail.author),
        format!("\nText (+ marks what is new):\n{}", marked(&text)),
        format!("Game:     {}", game_found(&records)),
        format!(
            "Read as:\n{}",
            reading.explain(&game_before(&records, &decision, &store)?)
        ),
        format!(
            "Decision: {}{}",
            if answer.is_none() { "silence: " } else { "" },
            decision.outcome
        ),
    ];
    if store.was_handled(&received.key)? {
        lines.push(
            "Note:     this mail has been handled already, so the game may have moved on since"
                .into(),
        );
    }
    let has_secrets = (decision.matches.iter()).any(|entry| entry.record.game.facts().has_secrets);
    lines.extend(answer.map(|answer| match has_secrets {
        true => "\nAnswer: not shown, as it would give away what the game hides".into(),
        false => format!("\nAnswer:\n{}", answer.plain.trim_end()),
    }));
    say(harmless(&lines.join("\n")))
}

fn marked(text: &NewText) -> String {
    let mut shown = String::new();
    for line in text
        .lines
        .iter()
        .filter(|line| !line.text.trim().is_empty())
    {
        let label = if line.origin == Origin::New {
            "+".into()
        } else {
            line.origin.to_string()
        };
        shown += &format!("{label:>12} | {}\n", line.text);
    }
    shown
}

fn game_found(records: &Records) -> String {
    match &records.thread.game {
        Some(saved) => format!(
            "{} ({}, {}), by its thread or Game: line",
            saved.id,
            saved.game.variant,
            saved.result(None)
        ),
        None => format!(
            "none by its thread or Game: line; open games of this sender: {}",
            records.open_count
        ),
    }
}

/// The position against which the mail was read.
fn game_before(records: &Records, decision: &Decision, store: &Store) -> anyhow::Result<Game> {
    let shown = decision
        .letters
        .first()
        .and_then(|letter| letter.game)
        .map(|(index, _)| decision.record(index));
    let saved = shown.map_or(Ok(records.thread.game.clone()), |record| {
        store.game(&record.id)
    })?;
    match (saved.and_then(|saved| saved.replay().ok()), shown) {
        (Some(record), _) => Ok(record.game),
        (None, Some(new)) => Ok(new.game.after(0)),
        (None, None) => Ok(Game::new(DEFAULT.facts().name())?),
    }
}
