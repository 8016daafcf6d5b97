//! One trained network, as `training/train_reader.py` defines it: summed embeddings, a two-way LSTM, and small heads.
//!
//! The weights are bytes with a scale for each row, and are read where they lie.

use anyhow::{Context, Result};
use multiversion::multiversion;
use safetensors::SafeTensors;
use wide::f32x8;

use super::features::{Feature, Input, Span};

/// Inputs are scaled to this, at which a sum of 1,000 products still fits 32 bits.
const INPUT_RANGE: f32 = 16_000.0;

/// Unnormalised logarithms of probabilities.
#[derive(Debug, serde::Deserialize)]
pub(super) struct Scores {
    pub classes: Vec<f32>,
    pub moves: Vec<f32>,
    pub games: Vec<f32>,
}

pub(super) struct Network<'a> {
    /// The features that have a row of `embedding`, in order.
    vocabulary: &'a [[u8; 4]],
    embedding: Matrix<'a>,
    /// Forwards and backwards.
    layers: [[Matrix<'a>; 2]; 2],
    summary: Matrix<'a>,
    classes: Matrix<'a>,
    span: Matrix<'a>,
    span_score: Matrix<'a>,
}

impl<'a> Network<'a> {
    pub fn load(file: &SafeTensors<'a>, number: usize) -> Result<Network<'a>> {
        let matrix = |name: &str| Matrix::load(file, &format!("{number}.{name}"));
        Ok(Network {
            vocabulary: file.tensor("vocabulary")?.data().as_chunks().0,
            embedding: matrix("embedding")?,
            layers: [
                [matrix("l0")?, matrix("l0_reverse")?],
                [matrix("l1")?, matrix("l1_reverse")?],
            ],
            summary: matrix("summary")?,
            classes: matrix("classes")?,
            span: matrix("span")?,
            span_score: matrix("span_score")?,
        })
    }

    pub fn run(&self, input: &Input) -> Scores {
        let mut states: Vec<Vec<f32>> = input.words.iter().map(|it| self.embed(it)).collect();
        for [forwards, backwards] in &self.layers {
            let ahead = lstm(forwards, states.iter());
            let back = lstm(backwards, states.iter().rev());
            let both = ahead.into_iter().zip(back.into_iter().rev());
            states = both.map(|(ahead, back)| [ahead, back].concat()).collect();
        }
        let most =
            |all: Vec<f32>, one: Vec<f32>| all.iter().zip(one).map(|(a, b)| a.max(b)).collect();
        let pooled = states.iter().cloned().reduce(most).unwrap_or_default();
        let summary = rectified(self.summary.apply(&pooled));
        let state = |at: usize| states.get(at).map_or(&[][..], Vec::as_slice);
        let score = |span: &Span| {
            let features = self.embed(&span.features);
            let seen = [state(span.first), state(span.last), &features, &summary].concat();
            self.span_score.apply(&rectified(self.span.apply(&seen)))
        };
        Scores {
            classes: self.classes.apply(&summary),
            moves: input.moves.iter().flat_map(score).collect(),
            games: input.games.iter().flat_map(score).collect(),
        }
    }

    fn embed(&self, features: &[Feature]) -> Vec<f32> {
        let mut sum = vec![0.0; self.embedding.width];
        let place =
            |feature| (self.vocabulary).binary_search_by_key(feature, |it| u32::from_le_bytes(*it));
        let rows = features
            .iter()
            .filter_map(|it| self.embedding.row(place(it).ok()?));
        for (weights, scale) in rows {
            for (sum, &weight) in sum.iter_mut().zip(weights) {
                *sum += f32::from(weight.cast_signed()) * scale;
            }
        }
        sum
    }
}

struct Matrix<'a> {
    weights: &'a [u8],
    width: usize,
    scales: &'a [[u8; 4]],
    /// The embedding has none.
    biases: &'a [[u8; 4]],
}

impl<'a> Matrix<'a> {
    fn load(file: &SafeTensors<'a>, name: &str) -> Result<Matrix<'a>> {
        let part = |part: &str| file.tensor(&format!("{name}.{part}"));
        let weights = part("weights")?;
        let width = weights.shape().last().copied();
        Ok(Matrix {
            weights: weights.data(),
            width: width.filter(|&it| it > 0).context("a matrix is empty")?,
            scales: part("scales")?.data().as_chunks().0,
            biases: part("biases").map_or(&[], |it| it.data().as_chunks().0),
        })
    }

    fn row(&self, at: usize) -> Option<(&[u8], f32)> {
        let weights = self.weights.chunks_exact(self.width).nth(at)?;
        Some((weights, f32::from_le_bytes(*self.scales.get(at)?)))
    }

    /// The products are whole numbers, which are quick and the same on every machine.
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let unit = input
            .iter()
            .fold(f32::EPSILON, |most, it| most.max(it.abs()))
            / INPUT_RANGE;
        let input: Vec<i16> = input.iter().map(|it| (it / unit) as i16).collect();
        let scaled = |(product, (scale, bias)): (i32, (&[u8; 4], &[u8; 4]))| {
            product as f32 * unit * f32::from_le_bytes(*scale) + f32::from_le_bytes(*bias)
        };
        let products = products(self.weights, &input).into_iter();
        (products
            .zip(self.scales.iter().zip(self.biases))
            .map(scaled))
        .collect()
    }
}

/// Each row times `input`. Four rows at a time share the loads of the input.
#[multiversion(targets("x86_64+avx2"))]
fn products(weights: &[u8], input: &[i16]) -> Vec<i32> {
    let times = |weight: &u8, value: &i16| i32::from(weight.cast_signed()) * i32::from(*value);
    let width = input.len().max(1);
    let fours = weights.chunks_exact(4 * width);
    let rest = fours.remainder().chunks_exact(width);
    let mut products = Vec::with_capacity(weights.len() / width);
    for rows in fours {
        let (first, second) = rows.split_at(2 * width);
        let ((a, b), (c, d)) = (first.split_at(width), second.split_at(width));
        let (mut w, mut x, mut y, mut z) = (0, 0, 0, 0);
        for ((((value, a), b), c), d) in input.iter().zip(a).zip(b).zip(c).zip(d) {
            (w, x) = (w + times(a, value), x + times(b, value));
            (y, z) = (y + times(c, value), z + times(d, value));
        }
        products.extend([w, x, y, z]);
    }
    products.extend(rest.map(|row| row.iter().zip(input).map(|(a, b)| times(a, b)).sum::<i32>()));
    products
}

/// The state after each input. `gates` has PyTorch's four gates as rows, and the input and the state as columns.
fn lstm<'a>(gates: &Matrix, inputs: impl Iterator<Item = &'a Vec<f32>>) -> Vec<Vec<f32>> {
    let size = gates.biases.len() / 4;
    let sigmoid = |x: f32x8| f32x8::ONE / ((-x.min(30.0.into()).max((-30.0).into())).exp() + 1.0);
    let tanh = |x: f32x8| sigmoid(x * 2.0) * 2.0 - 1.0;
    let (mut state, mut cells) = (vec![0.0; size], vec![f32x8::ZERO; size / 8]);
    let step = |input: &Vec<f32>| {
        let sums = gates.apply(&[input.as_slice(), &state].concat());
        state.clear();
        for (at, cell) in cells.iter_mut().enumerate() {
            let gate = |number: usize| {
                let sums = sums.as_chunks().0.get(number * size / 8 + at);
                f32x8::from_array(sums.copied().unwrap_or_default())
            };
            *cell = sigmoid(gate(1)) * *cell + sigmoid(gate(0)) * tanh(gate(2));
            state.extend((sigmoid(gate(3)) * tanh(*cell)).to_array());
        }
        state.clone()
    };
    inputs.map(step).collect()
}

fn rectified(values: Vec<f32>) -> Vec<f32> {
    values.into_iter().map(|it| it.max(0.0)).collect()
}
