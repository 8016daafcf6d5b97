//! `explain`: each step of answering one saved mail, with nothing committed.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;

use super::terminal::{harmless, say};
use crate::config::{Config, Loaded};
use crate::conversation::{Intent, Topic};
use crate::daemon::{Draft, Received, fresh_random, fresh_rng, meet, now, think};
use crate::mail::without_file_wrapping;
use crate::reading::{NewText, Origin, Situation};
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

    let received = Arc::new(Received::parse(
        &without_file_wrapping(&bytes),
        too_large,
        &config,
    ));
    let mail = &received.mail;
    let has_headers = mail.from.is_some() || mail.id.is_some() || !mail.subject.is_empty();
    anyhow::ensure!(
        has_headers,
        "{} is not a mail: it has no From, Subject or Message-ID",
        file.display()
    );
    let draft = Draft::look_up(
        received.clone(),
        &store,
        config.into(),
        fresh_random()?,
        now(),
    )?;
    let search = |search: &_| {
        think(
            search,
            &mut fresh_rng(),
            &draft.composer.config.play,
            &|| false,
        )
    };
    let verdict = meet(&store, search, |findings| draft.answer(findings))??;
    let ((text, reading), intent) = (
        draft.read(),
        draft.intent().context("the mail was not read")?,
    );
    let shown = verdict.as_ref().ok().and_then(|it| {
        Some(
            &it.decision
                .ruling
                .ledger
                .record(it.decision.answer.seat?)
                .game,
        )
    });
    // A challenge is read once more for its move.
    let meaning = match (&intent.topic, shown) {
        (Topic::Match(..), _) | (_, None) => intent.meaning.clone(),
        (_, Some(new)) => reading.meaning(&Situation {
            game: Some(&new.after(0)),
            ..Situation::default()
        }),
    };

    let mut lines = vec![
        format!(
            "From:     {}",
            mail.from.as_deref().unwrap_or("(no single address)")
        ),
        format!("Subject:  {}", mail.subject),
        format!("Author:   {}", mail.author),
        format!(
            "Proof:    {}",
            format!("{:?}", intent.identity.proof).to_lowercase()
        ),
        format!("\nText (+ marks what is new):\n{}", marked(text)),
        format!("Game:     {}", game_found(intent, draft.records.open_count)),
        format!("Read as:\n{}", reading.explain(&meaning)),
        match &verdict {
            Ok(answered) => format!("Decision: {}", answered.decision.outcome),
            Err(silence) => format!("Decision: silence: {silence}"),
        },
    ];
    if received.was_handled(&store)? {
        lines.push(
            "Note:     this mail has been handled already, so the game may have moved on since"
                .into(),
        );
    }
    lines.extend(verdict.iter().map(|answered| {
        match matches!(&intent.topic, Topic::Match(record, _) if record.game.facts().has_secrets)
            || shown.is_some_and(|it| it.facts().has_secrets)
        {
            true => "\nAnswer: not shown, as it would give away what the game hides".into(),
            false => format!("\nAnswer:\n{}", answered.answer.plain.trim_end()),
        }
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

fn game_found(intent: &Intent, open_count: usize) -> String {
    match &intent.topic {
        Topic::Match(record, _) => format!(
            "{} ({}, {})",
            record.id,
            record.game.variant(),
            record.result(None)
        ),
        _ => format!("none; open games of this sender: {open_count}"),
    }
}
