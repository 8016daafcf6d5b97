//! The rules of health, for `status` and `/healthz` alike.

use std::path::Path;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::context::{Daemon, now};
use crate::config::Config;
use crate::store::{self, Counts, DAY, DaemonLock, ProblemMail, Store};

/// A server may be out of reach, and a mail unanswered, for this many seconds before anyone need look.
const LONG: i64 = 10 * 60;
const NOTE_INTERVAL: Duration = Duration::from_secs(5);
/// A note older than this many seconds shows that the whole daemon hangs.
const STALE_NOTE: u64 = 20;

#[derive(Default, Serialize)]
pub(crate) struct Health {
    pub healthy: bool,
    pub running: bool,
    /// What needs the operator.
    pub problems: Vec<String>,
    /// What should pass by itself.
    pub warnings: Vec<String>,
    pub counts: Counts,
    pub held: Vec<ProblemMail>,
    pub set_aside: Vec<ProblemMail>,
}

/// What the daemon tells `status`. It goes through the lock file, since the database may be what is wrong.
#[derive(Serialize, Deserialize)]
struct Note {
    at: i64,
    problems: Vec<String>,
}

pub(crate) fn date(seconds: i64) -> String {
    jiff::Timestamp::from_second(seconds)
        .unwrap_or_default()
        .to_string()
}

impl Health {
    /// As another process sees it.
    pub fn from_outside(config: &Config) -> Health {
        let running = DaemonLock::is_taken(&config.database);
        let problems = if running {
            noted_problems(&config.database)
        } else {
            vec!["no daemon is running on this database".into()]
        };
        let in_store = || {
            Store::must_exist(&config.database)?;
            let health = Health::in_store(&Store::open_to_read(&config.database)?, config, now())?;
            if let Some(store) = Store::open_as_it_is(&config.database)?.filter(|_| running) {
                store.try_writing()?;
            }
            Ok(health)
        };
        Health {
            running,
            ..Health::joined(problems, in_store())
        }
    }

    pub(super) async fn from_inside(daemon: &Daemon) -> Health {
        let config = daemon.config();
        let in_store = daemon
            .store
            .read(move |store| Health::in_store(store, &config, now()))
            .await;
        Health {
            running: true,
            ..Health::joined(daemon.heartbeats.problems(Instant::now()), in_store)
        }
    }

    fn joined(mut problems: Vec<String>, in_store: store::Result<Health>) -> Health {
        let mut health = in_store.unwrap_or_else(|error| Health {
            problems: vec![error.to_string()],
            ..Health::default()
        });
        problems.append(&mut health.problems);
        problems.dedup();
        Health {
            healthy: problems.is_empty(),
            problems,
            ..health
        }
    }

    fn in_store(store: &Store, config: &Config, now: i64) -> store::Result<Health> {
        let mut health = Health {
            counts: store.counts(now)?,
            held: store.problem_mail(false)?,
            set_aside: store.problem_mail(true)?,
            ..Health::default()
        };
        for trouble in store.troubles()? {
            let is_grave = trouble.refused || now - trouble.since >= LONG;
            let list = if is_grave {
                &mut health.problems
            } else {
                &mut health.warnings
            };
            list.push(format!(
                "{}, since {}: {}",
                trouble.part,
                date(trouble.since),
                trouble.problem
            ));
        }
        if store.outbox_is_stuck(now)? {
            health
                .problems
                .push("the outbox is stuck: nothing has been accepted for an hour".into());
        }
        if let Some(reason) = store.run_of_failures()? {
            health.problems.push(format!(
                "the last five mails all bounced or were refused; the latest: {reason}"
            ));
        }
        if let Some(since) = store
            .oldest_turn_in_outbox()?
            .filter(|since| now - since >= DAY)
        {
            health.problems.push(format!(
                "a turn has waited to be sent since {}",
                date(since)
            ));
        }
        let longest_wait = LONG + 10 * config.play.think.as_secs() as i64;
        if let Some(since) = store
            .oldest_in_inbox()?
            .filter(|since| now - since > longest_wait)
        {
            health.problems.push(format!(
                "a mail has waited for its answer since {}",
                date(since)
            ));
        }
        let counts = &mut health.counts;
        if counts.outbox > 0 && counts.sent_last_day >= config.limits.replies_per_day.into() {
            counts.held = counts.outbox;
            health
                .warnings
                .push("mail is waiting, because `limits.replies_per_day` is reached".into());
        }
        Ok(health)
    }
}

fn noted_problems(database: &Path) -> Vec<String> {
    match serde_json::from_str::<Note>(&DaemonLock::read_note(database)) {
        Ok(note) if note.at.abs_diff(now()) <= STALE_NOTE => note.problems,
        Ok(note) => vec![format!(
            "the daemon has given no sign of life since {}",
            date(note.at)
        )],
        Err(_) => vec!["the daemon is starting".into()],
    }
}

pub(super) fn write_note(lock: &DaemonLock, problems: Vec<String>) {
    let note = serde_json::to_string(&Note {
        at: now(),
        problems,
    })
    .unwrap_or_default();
    // `status` reports a note that is missing or old.
    let _ = lock.write_note(&note);
}

pub(super) async fn keep_note(daemon: &Daemon, lock: &DaemonLock) -> anyhow::Result<()> {
    loop {
        // Others would find no database at its path, or another one that shares our log.
        let path = &daemon.config().database;
        anyhow::ensure!(
            lock.is_in_place(path),
            "{} has been moved, replaced or deleted; put it back, and start again",
            path.display()
        );
        write_note(lock, daemon.heartbeats.problems(Instant::now()));
        let _ = tokio::time::timeout(NOTE_INTERVAL, daemon.heartbeats.changed.notified()).await;
    }
}
