//! Fits the weights of the gomoku evaluation to the engine's own games, by logistic regression.

use fastrand::Rng;

use super::score::logistic;
use crate::games::gomoku_training::{FILE, Sample, numbers, play};

/// How much the result of the game counts in a position's target, beside the score of the search.
const RESULT_SHARE: f32 = 0.25;
/// The score at which the odds of winning are e to 1.
const SCALE: f32 = 200.0;
/// How firmly a weight is held near its present value, so that rare terms do not follow noise.
const RESTRAINT: f32 = 0.05;
const STEPS: usize = 2_000;
const BATCH: usize = 2_048;
const FIRST_STEP: f32 = 0.5;
/// Every so many games are left out of the fit, to judge it.
const HELD_OUT: u64 = 10;

/// A position, and the chance of winning that its evaluation should give.
type Case = (Sample, f32);

/// The weights file after one round of `games`.
pub(super) fn run(games: u64, seed: u64) -> String {
    let chance = |score: i32| logistic(score as f32 / SCALE);
    let (mut rng, mut fitted, mut held_out) = (Rng::with_seed(seed), Vec::new(), Vec::new());
    for game in 0..games {
        let (samples, outcome) = play(&mut rng);
        let set = if game % HELD_OUT == 0 {
            &mut held_out
        } else {
            &mut fitted
        };
        for sample in samples {
            let result = (outcome.margin(sample.side) + 1) as f32 / 2.0;
            let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * chance(sample.score);
            set.push((sample, target));
        }
    }
    rewritten(&fit(&fitted, &held_out, &mut rng))
}

fn fit(fitted: &[Case], held_out: &[Case], rng: &mut Rng) -> Vec<f32> {
    let miss = |weights: &[f32], (sample, target): &Case| {
        let terms = sample
            .features
            .iter()
            .map(|&(at, size)| weights[usize::from(at)] * size);
        logistic(terms.sum::<f32>() / SCALE) - target
    };
    let error = |weights: &[f32]| {
        let squares = held_out.iter().map(|it| miss(weights, it).powi(2));
        squares.sum::<f32>() / held_out.len() as f32
    };

    let before: Vec<f32> = numbers().into_iter().map(|it| it as f32).collect();
    let (mut weights, mut usual_slopes) = (before.clone(), vec![1.0; before.len()]);
    let restraint = RESTRAINT * BATCH as f32 / fitted.len() as f32;
    for done in 0..STEPS {
        let step = FIRST_STEP * (1.0 - done as f32 / STEPS as f32);
        let pulls = weights.iter().zip(&before);
        let mut slopes: Vec<f32> = pulls.map(|(now, was)| restraint * (now - was)).collect();
        for case in (0..BATCH).filter_map(|_| rng.choice(fitted)) {
            let miss = miss(&weights, case);
            (case.0.features.iter()).for_each(|&(at, size)| slopes[usize::from(at)] += miss * size);
        }
        // RMSProp: each weight moves by about `step`, however often its term occurs.
        for ((weight, usual), slope) in weights.iter_mut().zip(&mut usual_slopes).zip(slopes) {
            *usual = 0.95 * *usual + 0.05 * slope * slope;
            *weight -= step * slope / (usual.sqrt() + 1e-3);
        }
    }
    eprintln!(
        "{} positions; mean square error on {} others: {:.5} before, {:.5} after",
        fitted.len(),
        held_out.len(),
        error(&before),
        error(&weights)
    );
    weights
}

/// The weights file with `weights` in the place of its numbers.
fn rewritten(weights: &[f32]) -> String {
    let mut weights = weights.iter().map(|weight| weight.round() as i32);
    let line = |line: &str| {
        let Some((label, numbers)) = line.split_once(':') else {
            return format!("{line}\n");
        };
        let numbers = weights.by_ref().take(numbers.split_whitespace().count());
        let numbers: String = numbers.map(|number| format!(" {number:4}")).collect();
        format!("{:22}{numbers}\n", format!("{label}:"))
    };
    FILE.lines().map(line).collect()
}
