//! How long to wait after failures.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};

use crate::transport::{Cause, Fault};

#[derive(Clone, Copy)]
pub(super) struct Backoff(ExponentialBuilder);

impl Backoff {
    /// For a locked database or a full disk.
    pub const DATABASE: Backoff = Backoff::new(200, 1.5, 10);
    /// For a server that is out of reach.
    pub const CONNECTION: Backoff = Backoff::new(200, 1.5, 5 * 60);
    /// For a refused login or a quota, where quick tries could lock the account.
    pub const ACCOUNT: Backoff = Backoff::new(1_500, 1.5, 15 * 60);
    /// For one mail that the server puts off.
    pub const MAIL: Backoff = Backoff::new(2_000, 1.5, 30 * 60);
    /// For when each try does harm, such as delivering another copy.
    pub const HARMFUL: Backoff = Backoff::new(1_500, 4.0, 30 * 60);
    /// While it is unproven that the account is at fault, good mail must not wait long.
    pub const SUSPICION: Backoff = Backoff::new(1_500, 1.5, 60);
    /// Before a mail is read that may have killed the daemon.
    pub const CRASH: Backoff = Backoff::new(200, 1.5, 3);

    const fn new(first_millis: u64, factor: f32, longest_seconds: u64) -> Backoff {
        let delays = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(first_millis))
            .with_factor(factor)
            .with_max_delay(Duration::from_secs(longest_seconds));
        Backoff(delays.without_max_times())
    }

    pub fn of(fault: &Fault) -> Backoff {
        if fault.is_refusal() || fault.cause == Cause::Throttled {
            Backoff::ACCOUNT
        } else {
            Backoff::CONNECTION
        }
    }

    /// The pause after so many failures in a row.
    pub fn after(self, failures: u32) -> Duration {
        self.0
            .build()
            .nth(failures.clamp(1, 64) as usize - 1)
            .unwrap_or_default()
    }
}

/// How long a server may stay silent. A dead connection is noticed soon, and a slow server
/// gets the five minutes of RFC 5321 on a later try.
pub(super) fn timeout(failures: u32) -> Duration {
    Backoff::new(12_000, 2.0, 5 * 60).after(failures + 1)
}
