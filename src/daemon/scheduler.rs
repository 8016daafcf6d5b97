//! Shares the cores out. A long search has one to itself for its whole time, and quick work never waits for it.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use fastrand::Rng;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::chess_engine::ChessEngine;
use super::context::Daemon;
use crate::config::Play;
use crate::conversation::{Found, Search};
use crate::engine::{Budget, Level};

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

    /// Waits for a core. The search's time begins only then.
    pub async fn search(
        &self,
        daemon: &Arc<Daemon>,
        search: Search,
        mut rng: Rng,
    ) -> anyhow::Result<Found> {
        let _permit = self.long.acquire().await?;
        let daemon = daemon.clone();
        let work = move || {
            let start = Instant::now();
            let (play, is_cancelled) = (&daemon.config().play, &|| daemon.is_stopping());
            let found = by_master(&search, play, is_cancelled)
                .unwrap_or_else(|| with_time(&search, &mut rng, play.think, is_cancelled));
            daemon.metrics.count_search(start.elapsed());
            found
        };
        spawn_blocking(work).await.ok().context("the search failed")
    }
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
pub(super) fn at_once(search: &Search, rng: &mut Rng) -> Option<Found> {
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
