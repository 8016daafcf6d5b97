//! Answers each line of JSON with the position that it leads to, and with a power's orders.

use std::io::{BufRead, Read};
use std::time::{Duration, Instant};

use crate::cli::terminal::say;
use crate::daemon::fresh_rng;
use crate::engine::{Budget, Level};
use crate::groups::diplomacy::protocol::{LONGEST_LINE, answer};

pub(super) fn run(level: Level, time: Duration) -> anyhow::Result<()> {
    let (mut input, mut rng) = (std::io::stdin().lock(), fresh_rng());
    loop {
        let mut line = Vec::new();
        let mut bounded = input.by_ref().take(LONGEST_LINE as u64 + 1);
        if bounded.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let start = Instant::now();
        let used = || start.elapsed().div_duration_f64(time);
        say(answer(&line, level, Budget(&used), &mut rng))?;
    }
}
