//! Trains the chess network on positions from the engine's own games, as a stronger program scores them.

use cozy_chess::Board;
use cozy_chess::util::parse_uci_move;
use fastrand::Rng;

use super::score::logistic;
use crate::daemon::ChessEngine;
use crate::games::chess_training::{
    BIASES, HIDDEN, SCALE, UNITS, inputs, material, outputs, positions,
};

const ROWS: usize = BIASES + 1 + 8;
const STEPS: usize = 15_000;
const BATCH: usize = 2_048;
const FIRST_STEP: f32 = 0.003;
const DECAY: f32 = 0.1;
/// So that a weight times a level fits 16 bits.
const LARGEST_WEIGHT: f32 = 1.98;
/// Every so many games are left out of the training, to judge it.
const HELD_OUT: u64 = 25;
/// So many of the best moves of each position yield a case.
const LINES: usize = 6;
/// So many positions and their answers fit the pipes.
const ASKED_AT_ONCE: usize = 50;

type Row = [f32; HIDDEN];

pub(super) struct Case {
    /// For the side to move, and for the other.
    inputs: [Box<[u16]>; 2],
    outputs: usize,
    material: f32,
    /// The chance of winning.
    target: f32,
}

impl Case {
    pub fn new(board: &Board, score: i32) -> Case {
        let [material, score] = [material(board), score].map(|it| it as f32 / SCALE as f32);
        Case {
            inputs: inputs(board),
            outputs: outputs(board),
            material,
            target: logistic(score),
        }
    }

    /// The clipped sums, and the chance that they give.
    fn forward(&self, weights: &[Row]) -> ([Row; 2], f32) {
        let (mut levels, mut odds) = ([weights[BIASES]; 2], [0.0_f32; 16]);
        for (side, levels) in levels.iter_mut().enumerate() {
            for &row in &self.inputs[side] {
                add(levels, &weights[usize::from(row)]);
            }
            // Several running sums, since one could not be vectorised.
            for (at, level) in levels.iter_mut().enumerate() {
                *level = level.clamp(0.0, 1.0);
                odds[at % 16] += *level * *level * weights[self.outputs + side][at];
            }
        }
        (levels, logistic(self.material + odds.iter().sum::<f32>()))
    }

    fn add_slopes(&self, weights: &[Row], slopes: &mut [Row]) {
        let (levels, chance) = self.forward(weights);
        let miss = (chance - self.target) * chance * (1.0 - chance);
        for (side, levels) in levels.iter().enumerate() {
            let (output, mut back) = (self.outputs + side, [0.0; HIDDEN]);
            for (at, &level) in levels.iter().enumerate() {
                slopes[output][at] += miss * level * level;
                back[at] = 2.0 * miss * level * weights[output][at] * f32::from(level < 1.0);
            }
            add(&mut slopes[BIASES], &back);
            for &row in &self.inputs[side] {
                add(&mut slopes[usize::from(row)], &back);
            }
        }
    }
}

fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, it)| *sum += it);
}

/// The contents of `network.bin`.
pub(super) fn run(judge: &mut ChessEngine, games: u64, rng: &mut Rng) -> anyhow::Result<Vec<u8>> {
    let (mut cases, mut held_out) = (Vec::new(), Vec::new());
    judge.send(&format!("setoption name MultiPV value {LINES}"))?;
    for game in 0..games {
        let set = if game % HELD_OUT == 0 {
            &mut held_out
        } else {
            &mut cases
        };
        for boards in positions(rng).chunks(ASKED_AT_ONCE) {
            for board in boards {
                judge.send(&format!("position fen {board}\ngo depth 1"))?;
            }
            for board in boards {
                let lines = judge.findings()?;
                let ends = lines.iter().filter_map(|line| end_of_line(board, line));
                set.extend(ends.map(|(end, score)| Case::new(&end, score)));
            }
        }
    }
    Ok(train(cases, &held_out, rng))
}

/// The position that an `info` line leads to, and its score. It is quiet, since the judge has played out the captures.
pub(super) fn end_of_line(start: &Board, line: &str) -> Option<(Board, i32)> {
    let after = |word: &'static str| {
        line.split_whitespace()
            .skip_while(move |&it| it != word)
            .skip(1)
    };
    let (mut board, mut score) = (start.clone(), after("cp").next()?.parse::<i32>().ok()?);
    for mv in after("pv") {
        board.try_play(parse_uci_move(&board, mv).ok()?).ok()?;
        score = -score;
    }
    board.checkers().is_empty().then_some((board, score))
}

/// By AdamW, with a step that falls to nothing.
pub(super) fn train(mut cases: Vec<Case>, held_out: &[Case], rng: &mut Rng) -> Vec<u8> {
    rng.shuffle(&mut cases);
    let mut weights: Vec<Row> = (0..ROWS)
        .map(|_| std::array::from_fn(|_| (rng.f32() - 0.5) / 10.0))
        .collect();
    weights[BIASES] = [0.3; HIDDEN];
    let mut moments = vec![(0.0, 0.0); ROWS * HIDDEN];
    for (done, batch) in (0..STEPS).zip(cases.chunks(BATCH).cycle()) {
        let step = FIRST_STEP * (1.0 - done as f32 / STEPS as f32) * (done as f32 / 200.0).min(1.0);
        let mut slopes = vec![[0.0; HIDDEN]; ROWS];
        batch
            .iter()
            .for_each(|case| case.add_slopes(&weights, &mut slopes));
        let each = weights
            .as_flattened_mut()
            .iter_mut()
            .zip(slopes.as_flattened());
        for ((weight, slope), (mean, square)) in each.zip(&mut moments) {
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.995 * *square + 0.005 * slope * slope;
            *weight -= step * (*mean / (square.sqrt() + 1e-5) + DECAY * *weight);
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
    let squares = held_out
        .iter()
        .map(|case| (case.forward(&weights).1 - case.target).powi(2));
    let error = squares.sum::<f32>() / held_out.len() as f32;
    eprintln!(
        "{} positions; mean square error on {} others: {error:.5}",
        cases.len(),
        held_out.len()
    );

    let whole = |(index, row): (usize, Row)| {
        let unit = f32::from(UNITS[usize::from(index > BIASES)]);
        row.map(|weight| ((weight * unit).round() as i16).to_le_bytes())
    };
    weights
        .into_iter()
        .enumerate()
        .flat_map(whole)
        .flatten()
        .collect()
}
