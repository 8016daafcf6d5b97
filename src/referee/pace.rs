//! Spans of time, and how much of it a game gives.

use serde::{Deserialize, Serialize};

pub(crate) const HOUR: i64 = 60 * 60;
pub(crate) const DAY: i64 = 24 * HOUR;

/// The least and the most time that a pace may give, in seconds.
const TIMES: std::ops::RangeInclusive<i64> = 10..=365 * DAY;

/// The time that a challenge or a tournament has named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pace {
    /// For each move; or, with a gain, in a bank that never holds more.
    pub seconds: i64,
    /// What each move adds to the bank.
    pub gain: Option<i64>,
}

impl Pace {
    /// `None` if it is out of bounds.
    pub fn of_days((days, gain): (f64, Option<f64>)) -> Option<Pace> {
        let seconds = |days: f64| (days * DAY as f64).round() as i64;
        let pace = Pace {
            seconds: seconds(days),
            gain: gain.map(seconds),
        };
        (TIMES.contains(&pace.seconds) && pace.gain <= Some(pace.seconds)).then_some(pace)
    }
}

/// How soon a game is looked at again whose mail has yet to be sent, if its turns may take `allowed` seconds.
pub(crate) fn recheck_after(allowed: i64) -> i64 {
    (allowed / 8).clamp(1, 600)
}
