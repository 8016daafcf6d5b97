//! `status`: health and counts. Its exit status is the container's health check.

use super::terminal::{harmless, say};
use crate::config::Config;
use crate::daemon::{Health, date};
use crate::store::Counts;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(config: &Config, arguments: &Arguments) -> anyhow::Result<()> {
    let health = Health::from_outside(config);
    let said = say(if arguments.json {
        serde_json::to_string(&health)?
    } else {
        harmless(&text(&health, config))
    });
    // The verdict counts even when nobody reads the output.
    anyhow::ensure!(health.healthy, "not healthy");
    said
}

fn text(health: &Health, config: &Config) -> String {
    let Counts {
        open_games,
        finished_games,
        invitations,
        inbox,
        outbox,
        held,
        set_aside,
        sent_last_day,
    } = health.counts;
    let mut lines = vec![
        if health.healthy {
            "Healthy"
        } else {
            "NOT HEALTHY"
        }
        .to_owned(),
    ];
    lines.extend(
        health
            .problems
            .iter()
            .map(|problem| format!("  problem: {problem}")),
    );
    lines.extend(
        health
            .warnings
            .iter()
            .map(|warning| format!("  warning: {warning}")),
    );
    lines.extend([
        format!("Games: {open_games} open, {finished_games} finished, {invitations} waiting for a second person"),
        format!("Mail:  {inbox} to answer, {outbox} to send ({held} held), {set_aside} set aside"),
        format!("Limit: {sent_last_day} of {} mails used in the last 24 hours", config.limits.replies_per_day),
    ]);
    let lists = [
        ("Held:", &health.held),
        (
            "Set aside (`pbem-bot retry` tries them again):",
            &health.set_aside,
        ),
    ];
    for (title, mails) in lists.into_iter().filter(|(_, mails)| !mails.is_empty()) {
        lines.push(title.to_owned());
        for mail in mails {
            lines.push(format!(
                "  {} {:3} {}: {}",
                date(mail.since),
                mail.direction,
                mail.address,
                mail.problem
            ));
        }
    }
    lines.join("\n")
}
