//! Servers, the bot as a process, and players.

mod bot;
mod client;
mod player;
mod servers;
pub mod token_server;

use std::time::{Duration, Instant};

pub use bot::{Bot, Ran, command};
pub use player::{Player, Reply};
pub use servers::Servers;

/// Waits for something that must happen. The deadline only keeps a broken test from hanging.
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}
