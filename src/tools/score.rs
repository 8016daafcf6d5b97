//! The score of a match, its margin of error, and the sequential probability ratio test.

use std::fmt;

/// The test tells a change that gains so many Elo from one that gains none, and errs 1 time in 20 either way.
const GAIN: f64 = 20.0;
const ERROR: f64 = 0.05;

/// The expected score, given the logarithm of its odds.
pub(super) fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// Losses, draws and wins.
#[derive(Clone, Copy, Default)]
pub(super) struct Score(pub [u32; 3]);

impl Score {
    fn games(self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    /// Of the points of one game. Half a game of each result is added, so that a clean sweep has a variance.
    fn mean_and_variance(self) -> (f64, f64) {
        let [lost, drawn, won] = self
            .0
            .map(|count| (f64::from(count) + 0.5) / (self.games() + 1.5));
        let mean = won + drawn / 2.0;
        (
            mean,
            won * (1.0 - mean).powi(2) + drawn * (0.5 - mean).powi(2) + lost * mean.powi(2),
        )
    }

    /// By how many Elo the first contestant seems to be stronger.
    pub fn rating_difference(self) -> f64 {
        let mean = self.mean_and_variance().0;
        400.0 * (mean / (1.0 - mean)).log10()
    }

    /// Whether the first contestant is stronger, once the games so far tell.
    pub fn verdict(self) -> Option<bool> {
        let (mean, variance) = self.mean_and_variance();
        let better = 1.0 / (1.0 + 10_f64.powf(-GAIN / 400.0));
        let log_ratio =
            self.games() * (better - 0.5) * (2.0 * mean - 0.5 - better) / (2.0 * variance);
        (log_ratio.abs() >= ((1.0 - ERROR) / ERROR).ln()).then_some(log_ratio > 0.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lost, drawn, won] = self.0;
        let percent = f64::from(2 * won + drawn) * 50.0 / self.games();
        let margin = 196.0 * (self.mean_and_variance().1 / self.games()).sqrt();
        write!(out, "{percent:.0}% ± {margin:.0} (+{won} ={drawn} -{lost})")
    }
}

#[test]
fn the_test_waits_until_the_games_tell() {
    let verdicts =
        [[2, 0, 4], [100, 100, 100], [60, 100, 140], [140, 100, 60]].map(|it| Score(it).verdict());
    assert_eq!(verdicts, [None, None, Some(true), Some(false)]);
    assert_eq!(Score([25, 0, 75]).to_string(), "75% ± 9 (+75 =0 -25)");
}
