//! The weights of an evaluation, and what the tuner needs to fit them.

#[cfg(feature = "tools")]
use super::position::{Outcome, Side};

/// The numbers of a weights file, in their order. Each line that has any begins with a label and a colon.
pub(crate) fn weights(file: &str) -> Vec<i32> {
    let lines = file.lines().filter_map(|line| line.split_once(':'));
    let numbers = lines.flat_map(|(_, numbers)| numbers.split_whitespace());
    numbers.filter_map(|number| number.parse().ok()).collect()
}

/// An engine whose evaluation is a weighted sum.
#[cfg(feature = "tools")]
pub(crate) struct Training {
    /// The built-in weights file.
    pub weights: &'static str,
    /// The score at which the odds of winning are e to 1.
    pub scale: f32,
    /// How firmly a weight is held near its present value, so that rare terms do not follow noise.
    pub restraint: f32,
    /// Plays one game against itself.
    pub play: fn(&mut fastrand::Rng) -> (Vec<Sample>, Outcome),
}

/// A quiet position.
#[cfg(feature = "tools")]
pub(crate) struct Sample {
    /// By what each weight is multiplied.
    pub features: Vec<(u16, f32)>,
    /// What a search made of it.
    pub score: i32,
    /// For whom both count.
    pub side: Side,
}
