//! What only the running daemon knows of its health: whether each loop goes round, and what it waits for.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

#[derive(Default)]
pub(super) struct Heartbeats {
    state: Mutex<State>,
    /// Told when a problem begins or ends, other than by a missed beat.
    pub changed: Notify,
}

#[derive(Default)]
struct State {
    /// For each loop, when its next beat is due.
    due: BTreeMap<&'static str, Instant>,
    /// The servers that have never answered.
    unreached: BTreeSet<&'static str>,
    /// How many tasks wait for the database, and why.
    blocked: (usize, String),
}

/// A task waits for the database as long as this lives.
pub(super) struct Blocked<'a>(&'a Heartbeats);

impl Heartbeats {
    pub fn new(servers: [&'static str; 2]) -> Heartbeats {
        let state = State {
            unreached: servers.into(),
            ..State::default()
        };
        Heartbeats {
            state: Mutex::new(state),
            changed: Notify::new(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The loop `name` is alive, and will say so again `within` this time.
    pub fn beat(&self, name: &'static str, within: Duration) {
        self.state().due.insert(name, Instant::now() + within);
    }

    pub fn reached(&self, server: &str) {
        if self.state().unreached.remove(server) {
            self.changed.notify_one();
        }
    }

    pub fn blocked(&self, why: String) -> Blocked<'_> {
        let mut state = self.state();
        state.blocked = (state.blocked.0 + 1, why);
        self.changed.notify_one();
        Blocked(self)
    }

    pub fn problems(&self, now: Instant) -> Vec<String> {
        let state = self.state();
        let unreached = state
            .unreached
            .iter()
            .map(|server| format!("{server}: the server has not been reached yet"));
        let late = state.due.iter().filter(|(_, due)| now > **due);
        let hung = late.map(|(name, _)| format!("the {name} loop has stopped making progress"));
        let blocked = (state.blocked.0 > 0).then(|| state.blocked.1.clone());
        blocked.into_iter().chain(unreached).chain(hung).collect()
    }
}

impl Drop for Blocked<'_> {
    fn drop(&mut self) {
        self.0.state().blocked.0 -= 1;
        self.0.changed.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_that_misses_its_beat_is_a_problem() {
        let heartbeats = Heartbeats::default();
        heartbeats.beat("send", Duration::from_mins(1));
        heartbeats.beat("answer", Duration::from_mins(10));
        assert!(heartbeats.problems(Instant::now()).is_empty());
        let later = Instant::now() + Duration::from_mins(2);
        assert_eq!(
            heartbeats.problems(later),
            ["the send loop has stopped making progress"]
        );
    }

    #[test]
    fn the_database_is_a_problem_until_the_last_waiter_gets_through() {
        let heartbeats = Heartbeats::default();
        let (first, second) = (
            heartbeats.blocked("full".into()),
            heartbeats.blocked("full".into()),
        );
        drop(first);
        assert_eq!(heartbeats.problems(Instant::now()), ["full"]);
        drop(second);
        assert!(heartbeats.problems(Instant::now()).is_empty());
    }
}
