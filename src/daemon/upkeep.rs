//! What time alone brings about: reminders, time-outs, waiting words, erasure and pruning.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::task::spawn_blocking;

use super::chance::fresh_random;
use super::context::{Daemon, Mode, now};
use super::due::Due;
use super::scheduler::{Progress, Scheduler};
use super::{club, operator};
use crate::config::Config;
use crate::referee::DAY;
use crate::store::{self, Store, StoreError};

/// RFC 5321 section 4.5.4.1.
const GIVE_UP_AFTER: i64 = 5 * DAY;
const ROUND: Duration = Duration::from_secs(1);
const PRUNE_INTERVAL: Duration = Duration::from_hours(1);
const HEARTBEAT: Duration = Duration::from_mins(10);
/// Scrubbing holds up all mail, so the time between two is this many times what the last one took.
const REST_AFTER_SCRUB: u32 = 20;
const REST_AFTER_FAILED_SCRUB: Duration = Duration::from_mins(5);

pub(super) async fn run(daemon: &Arc<Daemon>, scheduler: &Scheduler) -> anyhow::Result<()> {
    let (mut settings, mut pruned, mut next_scrub) =
        (daemon.settings.clone(), None::<Instant>, Instant::now());
    follow_settings(daemon).await?;
    loop {
        daemon.heartbeats.beat("upkeep", HEARTBEAT);
        if daemon.mode == Mode::Forever {
            tokio::select! {
                () = tokio::time::sleep(ROUND) => {}
                Ok(()) = settings.changed() => follow_settings(daemon).await?,
            }
        }
        if daemon.read(|store| store.has_clock_moved(now())).await? {
            daemon.write(follow_clock).await?;
        }
        attend_to_games(daemon, scheduler).await?;
        attend_to_club(daemon).await?;
        if pruned.is_none_or(|at| at.elapsed() >= PRUNE_INTERVAL) {
            pruned = Some(Instant::now());
            prune(daemon, &daemon.config()).await?;
        }
        if daemon.mode == Mode::Once {
            return Ok(());
        }
        if Instant::now() >= next_scrub {
            next_scrub = Instant::now() + scrub(daemon).await?;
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

/// New settings may let held mail go, give more time, or block somebody.
async fn follow_settings(daemon: &Daemon) -> anyhow::Result<()> {
    let (config, random) = (daemon.config(), fresh_random()?);
    let follow = move |store: &Store| {
        store.make_all_due()?;
        store.remind_within(config.play.remind_after.as_secs() as i64)?;
        store.allow_at_least(config.play.abandon_after.as_secs() as i64)?;
        let operator = operator::Operator {
            store,
            config: config.clone(),
            random: random.clone().into(),
            now: now(),
        };
        operator.abandon_games_of(|address| !address.is_empty() && !config.senders.admits(address))
    };
    daemon.write(follow).await?;
    daemon.outbox_filled.notify_one();
    Ok(())
}

/// Wipes what lingers of erased people, and says how long to leave it at that.
pub(super) async fn scrub(daemon: &Daemon) -> anyhow::Result<Duration> {
    if daemon.read(Store::unscrubbed).await?.is_empty() {
        return Ok(Duration::ZERO);
    }
    let (start, path) = (Instant::now(), daemon.config().database.clone());
    if let Err(error) = spawn_blocking(move || store::scrub(&path)).await? {
        tracing::error!("traces of an erased player could not be wiped yet: {error}");
        return Ok(REST_AFTER_FAILED_SCRUB);
    }
    Ok(start.elapsed() * REST_AFTER_SCRUB)
}

async fn prune(daemon: &Daemon, config: &Arc<Config>) -> anyhow::Result<()> {
    let forget_after = config.forget_after.map(|span| span.as_secs() as i64);
    let prune = move |store: &Store| {
        store.prune(now(), forget_after)?;
        store.give_up_older(now() - GIVE_UP_AFTER, now())
    };
    let given_up = daemon.write(prune).await?;
    if given_up > 0 {
        tracing::error!("{given_up} mails could not be sent within five days, and are set aside");
    }
    let Some(span) = forget_after.filter(|_| daemon.caught_up.load(Ordering::Relaxed)) else {
        return Ok(());
    };
    for key in daemon
        .read(move |store| store.idle_players(now() - span))
        .await?
    {
        daemon.heartbeats.beat("upkeep", HEARTBEAT);
        daemon.write(move |store| store.forget(&key, now())).await?;
        tracing::info!("forgot a player who has not written for `forget_after_days`");
    }
    Ok(())
}

async fn attend_to_games(daemon: &Arc<Daemon>, scheduler: &Scheduler) -> anyhow::Result<()> {
    while daemon.caught_up.load(Ordering::Relaxed) {
        daemon.heartbeats.beat("upkeep", HEARTBEAT);
        let ids = daemon.read(|store| Due::games(store, now())).await?;
        if ids.is_empty() {
            break;
        }
        let results = join_all(ids.iter().map(|id| attend(daemon, scheduler, id.clone()))).await;
        for (id, result) in ids.into_iter().zip(results) {
            let Err(error) = result else { continue };
            if matches!(
                error.downcast_ref(),
                Some(StoreError::Unavailable(_) | StoreError::Damaged(_))
            ) {
                return Err(error);
            }
            // It must not keep the other games from their reminders and time-outs.
            tracing::error!(
                game = id,
                "abandoned, as its record cannot be used: {error:#}"
            );
            daemon.write(move |store| store.abandon(&id)).await?;
        }
        daemon.outbox_filled.notify_one();
    }
    Ok(())
}

async fn attend_to_club(daemon: &Daemon) -> anyhow::Result<()> {
    let is_caught_up = daemon.caught_up.load(Ordering::Relaxed);
    if !is_caught_up || !daemon.read(|store| club::is_due(store, now())).await? {
        return Ok(());
    }
    let (config, random) = (daemon.config(), fresh_random()?);
    let attend = move |store: &Store| {
        operator::Operator {
            store,
            config: config.clone(),
            random: random.clone().into(),
            now: now(),
        }
        .attend_to_club()
    };
    daemon.write(attend).await?;
    daemon.outbox_filled.notify_one();
    Ok(())
}

async fn attend(daemon: &Arc<Daemon>, scheduler: &Scheduler, id: String) -> anyhow::Result<()> {
    let (config, random) = (daemon.config(), fresh_random()?);
    let due = Arc::new(
        daemon
            .read(move |store| Due::look_up(store, &id, config.clone(), random.clone(), now()))
            .await?,
    );
    let (step, mut progress) = (due.clone(), Progress::new());
    let step = Arc::new(move |findings: &_| step.attend(findings));
    let attended = loop {
        match scheduler
            .advance(daemon, step.clone(), &mut progress)
            .await?
        {
            Ok(attended) => break Arc::new(attended?),
            Err(need) => scheduler.supply(daemon, need, &mut progress).await?,
        }
    };
    let shared = attended.clone();
    if daemon
        .write(move |store| due.commit(store, &shared))
        .await?
    {
        daemon.metrics.count_endings(&attended.ruling.ledger);
        for entry in attended
            .ruling
            .ledger
            .entries
            .iter()
            .filter(|entry| entry.is_changed)
        {
            tracing::info!(
                game = entry.record.id,
                result = entry.record.result(None),
                "its clock has called for a step"
            );
        }
    }
    Ok(())
}
