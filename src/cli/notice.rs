//! `notice`: a line of the operator's in every mail.

use super::process::writable_store;
use super::terminal::say;
use crate::config::Config;

const LONGEST: usize = 300;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Such as a date of downtime; without it, the notice is removed
    #[arg(value_parser = one_line)]
    text: Option<String>,
}

fn one_line(text: &str) -> Result<String, String> {
    let words = text
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty());
    let line = words.collect::<Vec<_>>().join(" ");
    (line.chars().count() <= LONGEST)
        .then_some(line)
        .ok_or_else(|| format!("a notice has at most {LONGEST} characters"))
}

pub(super) fn run(config: &Config, Arguments { text }: &Arguments) -> anyhow::Result<()> {
    let text = text.as_deref().filter(|text| !text.is_empty());
    writable_store(config)?.transaction(|store| store.set_notice(text))?;
    say(if text.is_some() {
        "Every mail from now on has that line."
    } else {
        "Mails have no notice from now on."
    })
}
