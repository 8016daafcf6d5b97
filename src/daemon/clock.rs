//! Time: what it is, and how long to wait after failures.

use std::time::Duration;

pub(crate) fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// The pause after so many failures in a row: 0.2 s at first, and then about half as long as the trouble has lasted.
pub(super) fn pause(failures: u32, longest: Duration) -> Duration {
    Duration::from_millis(200)
        .mul_f64(1.5_f64.powi(failures.saturating_sub(1).min(40) as i32))
        .min(longest)
}

/// The pause before a server is tried again. Logins are tried more slowly, lest the account be locked.
pub(super) fn server_pause(failures: u32, refused: bool) -> Duration {
    if refused {
        pause(failures + 5, Duration::from_mins(15))
    } else {
        pause(failures, Duration::from_mins(5))
    }
}

/// How long a server may stay silent. A dead connection is noticed soon, and a slow server
/// gets the five minutes of RFC 5321 on a later try.
pub(super) fn patience(failures: u32) -> Duration {
    Duration::from_secs(12 << failures.min(5)).min(Duration::from_mins(5))
}
