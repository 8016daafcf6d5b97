//! `status`: health and counts. Its exit status is the container's health check.

use serde::Serialize;

use super::terminal::{date, harmless, say};
use crate::config::Config;
use crate::daemon::now;
use crate::store::{Counts, DaemonLock, ProblemMail, Store};

/// A server may be out of reach for this many seconds before anyone need look.
const LONG: i64 = 10 * 60;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    healthy: bool,
    running: bool,
    /// What needs the operator.
    problems: Vec<String>,
    /// What should pass by itself.
    warnings: Vec<String>,
    counts: Counts,
    held: Vec<ProblemMail>,
    set_aside: Vec<ProblemMail>,
}

pub(super) fn run(config: &Config, arguments: &Arguments) -> anyhow::Result<()> {
    let mut report = Report {
        running: DaemonLock::is_taken(&config.database),
        ..Report::default()
    };
    report
        .problems
        .extend((!report.running).then(|| "no daemon is running on this database".into()));
    if let Err(error) = look(config, &mut report) {
        report.problems.push(error.to_string());
    }
    report.healthy = report.problems.is_empty();
    let said = say(if arguments.json {
        serde_json::to_string(&report)?
    } else {
        harmless(&text(&report, config))
    });
    // The verdict counts even when nobody reads the output.
    anyhow::ensure!(report.healthy, "not healthy");
    said
}

fn look(config: &Config, report: &mut Report) -> anyhow::Result<()> {
    let (Some(store), now) = (Store::open_existing(&config.database)?, now()) else {
        return Ok(());
    };
    (report.counts, report.held, report.set_aside) = (
        store.counts(now)?,
        store.problem_mail(false)?,
        store.problem_mail(true)?,
    );
    for trouble in store.troubles()? {
        let list = if trouble.refused || now - trouble.since >= LONG {
            &mut report.problems
        } else {
            &mut report.warnings
        };
        list.push(format!(
            "{}, since {}: {}",
            trouble.part,
            date(trouble.since),
            trouble.problem
        ));
    }
    report.problems.extend(
        store
            .outbox_is_stuck(now)?
            .then(|| "the outbox is stuck: nothing has been accepted for an hour".into()),
    );
    if report.counts.outbox > 0
        && report.counts.sent_last_day >= config.limits.replies_per_day.into()
    {
        report.counts.held = report.counts.outbox;
        report
            .warnings
            .push("mail is waiting, because `limits.replies_per_day` is reached".into());
    }
    // A daemon that cannot write cannot record that trouble either.
    if report.running {
        store.try_writing()?;
    }
    Ok(())
}

fn text(report: &Report, config: &Config) -> String {
    let Counts {
        open_games,
        finished_games,
        inbox,
        outbox,
        held,
        set_aside,
        sent_last_day,
    } = report.counts;
    let mut lines = vec![if report.healthy {
        "Healthy".to_owned()
    } else {
        "NOT HEALTHY".to_owned()
    }];
    lines.extend(
        report
            .problems
            .iter()
            .map(|problem| format!("  problem: {problem}")),
    );
    lines.extend(
        report
            .warnings
            .iter()
            .map(|warning| format!("  warning: {warning}")),
    );
    lines.push(format!(
        "Games: {open_games} open, {finished_games} finished"
    ));
    lines.push(format!(
        "Mail:  {inbox} to answer, {outbox} to send ({held} held), {set_aside} set aside"
    ));
    lines.push(format!(
        "Limit: {sent_last_day} of {} mails used in the last 24 hours",
        config.limits.replies_per_day
    ));
    for (title, mails) in [
        ("Held:", &report.held),
        (
            "Set aside (`pbem-bot retry` tries them again):",
            &report.set_aside,
        ),
    ] {
        lines.extend((!mails.is_empty()).then(|| title.to_owned()));
        lines.extend(mails.iter().map(|mail| {
            format!(
                "  {} {:3} {}: {}",
                date(mail.since),
                mail.direction,
                mail.address,
                mail.problem
            )
        }));
    }
    lines.join("\n")
}
