//! `explain`: each step of answering one saved mail, with nothing committed.

use std::io::Read;
use std::path::PathBuf;

use anyhow::Context;

use super::terminal::{harmless, say};
use crate::config::Config;
use crate::conversation::{self, Dossier, NewText, Origin};
use crate::daemon::{Reading, fresh_rng, prepare};
use crate::mail::{Author, without_file_wrapping};
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A mail as a client saves it (.eml)
    file: PathBuf,
}

pub(super) fn run(config: Option<Config>, Arguments { file }: &Arguments) -> anyhow::Result<()> {
    let store = config
        .as_ref()
        .map_or(Ok(None), |config| Store::open_existing(&config.database))?;
    let config = config.map_or_else(
        || Config::local("bot@example.org", "unused", [143, 25], PathBuf::new()),
        Ok,
    )?;
    let (limit, mut bytes) = (u64::from(config.limits.message_bytes), Vec::new());
    let read =
        std::fs::File::open(file).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let too_large = read.with_context(|| format!("cannot read {}", file.display()))? as u64 > limit;

    let reading = Reading::of(&without_file_wrapping(&bytes), too_large, &config);
    let mail = &reading.mail;
    anyhow::ensure!(
        mail.from.is_some() || mail.id.is_some() || !mail.subject.is_empty(),
        "{} is not a mail: it has no From, Subject or Message-ID",
        file.display()
    );
    let dossier = store
        .as_ref()
        .map(|store| reading.dossier(store))
        .transpose()?
        .unwrap_or_default();
    let handled = store.is_some_and(|store| store.was_handled(&reading.key).unwrap_or(false));
    let text = NewText::of(mail, &config.name, &config.address, &dossier.sent);
    let prepared = prepare(&reading, &dossier, &config, fresh_rng(), Some(&|| false))?;

    let author = match mail.author {
        Author::Person => "a person",
        Author::Program => "a program (Auto-Submitted)",
        Author::Bounce(_) => "a bounce or report",
        Author::Notice(what) => what,
    };
    let mut lines = vec![
        format!(
            "From:     {}",
            mail.from.as_deref().unwrap_or("(no single address)")
        ),
        format!("Subject:  {}", mail.subject),
        format!("Author:   {author}"),
        "\nText (+ marks what is new):".into(),
    ];
    for line in text
        .lines
        .iter()
        .filter(|line| !line.text.trim().is_empty())
    {
        let label = if line.origin == Origin::New {
            "+".into()
        } else {
            format!("{:?}", line.origin).to_lowercase()
        };
        lines.push(format!("{label:>12} | {}", line.text));
    }
    lines.push(format!("\nGame:     {}", game_found(&dossier)));
    lines.push(format!(
        "Read as:  {}",
        conversation::describe(mail, &text, &dossier)
    ));
    lines.push(format!("Decision: {}", prepared.decision.summary));
    lines.extend(handled.then(|| {
        "Note:     this mail has been handled already, so the game may have moved on since".into()
    }));
    lines.extend(
        prepared
            .letter
            .map(|letter| format!("\nAnswer:\n{}", letter.plain.trim_end())),
    );
    say(harmless(&lines.join("\n")))
}

fn game_found(dossier: &Dossier) -> String {
    match &dossier.thread.game {
        Some(game) => {
            format!(
                "{} ({}, {}), by its thread or Game: line",
                game.id,
                game.game.variant(),
                game.status.name()
            )
        }
        None => format!(
            "none by its thread or Game: line; open games of this sender: {}",
            dossier.open_count
        ),
    }
}
