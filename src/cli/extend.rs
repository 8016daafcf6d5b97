//! `extend`: puts deadlines off.

use super::process::{operate, writable_store};
use super::terminal::say;
use crate::config::Config;
use crate::referee::DAY;

const MOST_DAYS: f64 = 3_650.0;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// By how many days; it may be a fraction
    #[arg(value_parser = days)]
    days: f64,
    /// The game; without it, all open games
    id: Option<String>,
}

fn days(text: &str) -> Result<f64, String> {
    let days = text
        .parse()
        .ok()
        .filter(|&days: &f64| days > 0.0 && days <= MOST_DAYS);
    days.ok_or_else(|| format!("write a number above 0 and up to {MOST_DAYS}, such as 7 or 0.5"))
}

pub(super) fn run(config: Config, Arguments { days, id }: &Arguments) -> anyhow::Result<()> {
    let seconds = (days * DAY as f64).ceil() as i64;
    let count = operate(&writable_store(&config)?, config, |operator| {
        operator.extend(seconds, id.as_deref())
    })?;
    say(format!("Deadlines put off by {days} days: {count}"))
}
