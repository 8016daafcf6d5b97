//! What time alone brings about: reminders, abandoned games, and pruning.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::commit::save;
use super::context::{Daemon, Mode, now};
use super::operator::forget;
use super::received::settings;
use crate::config::Config;
use crate::conversation::{Decision, Match, after_silence};
use crate::games::Setup;
use crate::store::{self, DAY, Store, StoreError};

/// RFC 5321 section 4.5.4.1.
const GIVE_UP_AFTER: i64 = 5 * DAY;
const SHORTEST_ROUND: Duration = Duration::from_millis(500);
const LONGEST_ROUND: Duration = Duration::from_secs(10);
const PRUNE_INTERVAL: Duration = Duration::from_hours(1);
const HEARTBEAT: Duration = Duration::from_mins(10);

pub(super) async fn run(daemon: &Arc<Daemon>) -> anyhow::Result<()> {
    let (mut settings, mut pruned) = (daemon.settings.clone(), None::<Instant>);
    loop {
        daemon.heartbeats.beat("upkeep", HEARTBEAT);
        let config = daemon.config();
        if daemon.mode == Mode::Forever {
            let shortest = config.play.remind_after.min(config.play.abandon_after);
            tokio::select! {
                () = tokio::time::sleep((shortest / 8).clamp(SHORTEST_ROUND, LONGEST_ROUND)) => {}
                // New limits may let held mail go.
                Ok(()) = settings.changed() => drop(daemon.write(Store::make_all_due).await?),
            }
        }
        if daemon.read(|store| store.has_clock_moved(now())).await? {
            daemon.write(follow_clock).await?;
        }
        match attend_to_silent_games(daemon).await {
            Err(StoreError::Record(why)) => {
                tracing::error!("a silent game was left as it is: {why}")
            }
            other => other?,
        }
        if pruned.is_none_or(|at| at.elapsed() >= PRUNE_INTERVAL) {
            pruned = Some(Instant::now());
            prune(daemon, &config).await?;
        }
        if daemon.mode == Mode::Once {
            return Ok(());
        }
    }
}

pub(super) fn follow_clock(store: &Store) -> store::Result<()> {
    if let Some(gap) = store.follow_clock(now())? {
        tracing::warn!(
            "the time has moved by {} hours unseen; that counts against no player",
            gap / 3_600
        );
    }
    Ok(())
}

async fn prune(daemon: &Daemon, config: &Arc<Config>) -> store::Result<()> {
    let forget_after = config.forget_after.map(|span| span.as_secs() as i64);
    let prune = move |store: &Store| {
        store.prune(now(), forget_after)?;
        store.give_up_older(now() - GIVE_UP_AFTER)
    };
    let given_up = daemon.write(prune).await?;
    if given_up > 0 {
        tracing::error!("{given_up} mails could not be sent within five days, and are set aside");
    }
    let Some(span) = forget_after.filter(|_| daemon.caught_up.load(Ordering::Relaxed)) else {
        return Ok(());
    };
    for player in daemon
        .read(move |store| store.idle_players(now() - span))
        .await?
    {
        daemon.heartbeats.beat("upkeep", HEARTBEAT);
        let config = config.clone();
        daemon
            .write(move |store| forget(store, &player, &config))
            .await?;
        tracing::info!("forgot a player who has not written for `forget_after_days`");
    }
    Ok(())
}

async fn attend_to_silent_games(daemon: &Daemon) -> store::Result<()> {
    while daemon.caught_up.load(Ordering::Relaxed) {
        let (config, shared) = (daemon.config(), daemon.config());
        if daemon
            .read(move |store| silent_games(store, &shared))
            .await?
            .is_empty()
        {
            break;
        }
        for decision in daemon.write(move |store| attend(store, &config)).await? {
            daemon.metrics.count_endings(&decision);
            for entry in &decision.matches {
                let what = if entry.has_ended {
                    "ended by silence"
                } else {
                    "reminder due"
                };
                tracing::info!(game = entry.record.id, "{what}");
            }
        }
        daemon.outbox_filled.notify_one();
    }
    Ok(())
}

fn silent_games(store: &Store, config: &Config) -> store::Result<Vec<Match<Setup>>> {
    // The move that we are waiting for may be among the unanswered mail.
    if store.oldest_in_inbox()?.is_some() {
        return Ok(Vec::new());
    }
    store.silent_games(&settings(config), now())
}

fn attend(store: &Store, config: &Config) -> store::Result<Vec<Decision>> {
    follow_clock(store)?;
    let mut decisions = Vec::new();
    for id in silent_games(store, config)?
        .into_iter()
        .map(|saved| saved.id)
    {
        // It is read again, as the game before may have changed a rating.
        let Some(Ok(record)) = store.game(&id)?.map(|saved| saved.replay()) else {
            store.abandon(&id)?;
            continue;
        };
        let decision = after_silence(record, &settings(config), now());
        save(store, &decision, config, now())?;
        decisions.push(decision);
    }
    Ok(decisions)
}
