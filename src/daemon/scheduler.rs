//! Shares the cores out. A long search has one to itself for its whole time, and quick work never waits for it.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use fastrand::Rng;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::chance::fresh_rng;
use super::chess_engine::ChessEngine;
use super::context::Daemon;
use crate::config::Play;
use crate::conversation::{Findings, Need};
use crate::engine::{Budget, Level};
use crate::referee::{Found, Search};

/// A quick search ends within this many looks at its budget: a few milliseconds, and plenty for 3x3.
const QUICK_POLLS: u32 = 64;
/// Each long search has a table of several megabytes.
const MOST_LONG_SEARCHES: usize = 8;
const MOST_QUICK_JOBS: usize = 4;

pub(super) struct Scheduler {
    /// Only its pool of threads is used, whose queue lets each thread go from job to job without a pause.
    quick: Option<Runtime>,
    long: Semaphore,
}

/// What has been found for one step so far.
#[derive(Clone)]
pub(super) struct Progress {
    findings: Findings,
    rng: Rng,
}

impl Progress {
    pub fn new() -> Progress {
        Progress {
            findings: Findings::default(),
            rng: fresh_rng(),
        }
    }
}

impl Scheduler {
    pub fn new() -> std::io::Result<Scheduler> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let quick = Builder::new_current_thread()
            .max_blocking_threads(cores.clamp(2, MOST_QUICK_JOBS))
            .build()?;
        Ok(Scheduler {
            quick: Some(quick),
            long: Semaphore::new(cores.min(MOST_LONG_SEARCHES)),
        })
    }

    pub async fn quickly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let pool = self.quick.as_ref().context("the pool is closed")?;
        pool.spawn_blocking(work)
            .await
            .ok()
            .context("the mail cannot be answered")
    }

    /// Runs `step`, and makes the searches that take no time, until it is done or needs more than that.
    pub async fn advance<T: Send + 'static>(
        &self,
        daemon: &Arc<Daemon>,
        step: Arc<impl Fn(&Findings) -> Result<T, Need> + Send + Sync + 'static>,
        progress: &mut Progress,
    ) -> anyhow::Result<Result<T, Need>> {
        let (daemon, mut own) = (
            daemon.clone(),
            Progress {
                findings: std::mem::take(&mut progress.findings),
                rng: progress.rng.clone(),
            },
        );
        let work = move || loop {
            let search = match step(&own.findings) {
                Err(Need::Search(search)) => search,
                other => return (other, own),
            };
            let start = Instant::now();
            let Some(found) = at_once(&search, &mut own.rng) else {
                return (Err(Need::Search(search)), own);
            };
            daemon.metrics.count_search(start.elapsed());
            own.findings.searches.add(*search, found);
        };
        let result;
        (result, *progress) = self.quickly(work).await?;
        Ok(result)
    }

    /// Meets a need. A search waits for a core, and its time begins only then.
    pub async fn supply(
        &self,
        daemon: &Arc<Daemon>,
        need: Need,
        progress: &mut Progress,
    ) -> anyhow::Result<()> {
        let search = match need {
            Need::Search(search) => *search,
            Need::Query(query) => {
                let findings = std::mem::take(&mut progress.findings);
                progress.findings = daemon
                    .read(move |store| store.find(&query, findings.clone()))
                    .await?;
                return Ok(());
            }
        };
        let _permit = self.long.acquire().await?;
        let (shared, mut rng) = (
            daemon.clone(),
            std::mem::replace(&mut progress.rng, fresh_rng()),
        );
        let work = move || {
            let start = Instant::now();
            let found = think(&search, &mut rng, &shared.config().play, &|| {
                shared.is_stopping()
            });
            shared.metrics.count_search(start.elapsed());
            (search, found)
        };
        let (search, found) = spawn_blocking(work)
            .await
            .ok()
            .context("the search failed")?;
        // A search that SIGTERM has cut short must not be played.
        if daemon.is_stopping() {
            return std::future::pending().await;
        }
        progress.findings.searches.add(search, found);
        Ok(())
    }
}

/// A search with the time and the chess program of these settings.
pub(crate) fn think(
    search: &Search,
    rng: &mut Rng,
    play: &Play,
    is_cancelled: &dyn Fn() -> bool,
) -> Found {
    by_master(search, play, is_cancelled)
        .unwrap_or_else(|| with_time(search, rng, play.think, is_cancelled))
}

impl Drop for Scheduler {
    /// A plain drop would wait for the threads, which a task may not do.
    fn drop(&mut self) {
        if let Some(pool) = self.quick.take() {
            pool.shutdown_background();
        }
    }
}

/// The move of the operator's program, where one is wanted and it makes one. It runs only for that move.
fn by_master(search: &Search, play: &Play, is_cancelled: &dyn Fn() -> bool) -> Option<Found> {
    let (Search::Turn(game, Level::Master), Some(program)) = (search, &play.chess_engine) else {
        return None;
    };
    let turn =
        ChessEngine::start(program).and_then(|mut it| it.turn(game, play.think, is_cancelled));
    let warn = |error: &anyhow::Error| {
        tracing::warn!("`play.chess_engine` failed, so the built-in engine moves: {error:#}")
    };
    turn.inspect_err(warn).ok().map(Found::Turn)
}

/// The result of a search that needs next to no time. `rng` is left as it is otherwise, so that a level which
/// decides by chance how hard to think decides the same again.
fn at_once(search: &Search, rng: &mut Rng) -> Option<Found> {
    if matches!(search, Search::Turn(_, Level::Master)) {
        return None;
    }
    let (polls, mut copy) = (Cell::new(0), rng.clone());
    let used = || f64::from(u8::from(polls.replace(polls.get() + 1) >= QUICK_POLLS));
    let found = search.run(&mut copy, Budget(&used));
    (polls.get() <= QUICK_POLLS).then(|| {
        *rng = copy;
        found
    })
}

/// `think` is the time for one move.
pub(crate) fn with_time(
    search: &Search,
    rng: &mut Rng,
    think: Duration,
    is_cancelled: &dyn Fn() -> bool,
) -> Found {
    let (start, time) = (Instant::now(), think * search.length());
    let used = || {
        if is_cancelled() {
            1.0
        } else {
            start.elapsed().div_duration_f64(time).min(1.0)
        }
    };
    search.run(rng, Budget(&used))
}
