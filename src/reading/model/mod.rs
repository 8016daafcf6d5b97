//! The trained model: for a text in its situation, how likely each move, act, game, side and level is.

mod features;
mod network;

use std::sync::OnceLock;

use anyhow::{Context, Result};
use safetensors::SafeTensors;

#[cfg(feature = "tools")]
pub(crate) use features::Input;
pub(crate) use features::Text;

use super::act::Act;
use super::situation::Situation;
use crate::engine::{Level, Side};
use network::Network;

static WEIGHTS: &[u8] = include_bytes!("weights.safetensors");
static MODEL: OnceLock<Model> = OnceLock::new();

/// The first classes of a network, in order. One for each act follows.
pub(crate) const SIDES: [Option<Side>; 3] = [None, Some(Side::First), Some(Side::Second)];
pub(crate) const LEVELS: [Option<Level>; 4] = [
    None,
    Some(Level::Easy),
    Some(Level::Medium),
    Some(Level::Hard),
];
/// Beside the mentions: no move, and a move that is none of them.
pub(crate) const OTHER_MOVES: usize = 2;
/// Beside the names of games: none.
pub(crate) const OTHER_GAMES: usize = 1;

/// Choices with their probabilities, the likeliest first.
pub(crate) type Odds<T> = Vec<(T, f32)>;

#[derive(Clone, Debug)]
pub(crate) struct Guess {
    pub acts: Odds<Act>,
    /// By notation. What is left over is the chance of no move, or of one that was not found.
    pub moves: Odds<String>,
    /// The place of the word that names the game to be played.
    pub name: Option<usize>,
    pub side: Option<Side>,
    pub level: Option<Level>,
}

impl Guess {
    pub fn chance(&self, act: Act) -> f32 {
        self.acts
            .iter()
            .find(|it| it.0 == act)
            .map_or(0.0, |it| it.1)
    }
}

/// Several networks that were trained alike. Where they disagree, their average is unsure.
pub(crate) struct Model {
    networks: Vec<Network<'static>>,
    /// `None` for one that the program no longer has.
    acts: Vec<Option<Act>>,
}

impl Model {
    #[expect(
        clippy::expect_used,
        reason = "the weights are built in, and tests read them"
    )]
    pub fn get() -> &'static Model {
        MODEL.get_or_init(|| Model::load(WEIGHTS).expect("the reader's weights"))
    }

    /// Has this process read by other weights than those built in.
    #[cfg(feature = "tools")]
    pub fn replace(weights: Vec<u8>) -> Result<()> {
        let model = Model::load(weights.leak())?;
        MODEL.set(model).ok().context("the model is in use")
    }

    fn load(weights: &'static [u8]) -> Result<Model> {
        let file = SafeTensors::deserialize(weights)?;
        let count = note(weights, "networks")?.parse()?;
        let networks = (0..count).map(|number| Network::load(&file, number));
        let acts = note(weights, "acts")?;
        Ok(Model {
            networks: networks.collect::<Result<_>>()?,
            acts: acts.split(' ').map(|name| name.parse().ok()).collect(),
        })
    }

    pub(super) fn guess(&self, text: &Text, situation: &Situation) -> Guess {
        let input = text.input(situation);
        let mut averages: [Vec<f32>; 5] = Default::default();
        for network in &self.networks {
            let scores = network.run(&input);
            let mut classes = scores.classes.into_iter();
            let mut next = |count| classes.by_ref().take(count).collect::<Vec<f32>>();
            let heads = [
                next(SIDES.len()),
                next(LEVELS.len()),
                [next(OTHER_MOVES), scores.moves].concat(),
                [next(OTHER_GAMES), scores.games].concat(),
                next(self.acts.len()),
            ];
            for (average, scores) in averages.iter_mut().zip(heads) {
                average.resize(scores.len(), 0.0);
                for (average, chance) in average.iter_mut().zip(softmax(&scores)) {
                    *average += chance / self.networks.len() as f32;
                }
            }
        }
        let [sides, levels, moves, games, acts] = averages;
        let notations = text.moves().map(|it| it.notation.clone());
        let names = [None]
            .into_iter()
            .chain(text.names.iter().copied().map(Some));
        let acts = self.acts.iter().zip(acts);
        Guess {
            acts: odds(acts.filter_map(|(act, chance)| Some(((*act)?, chance)))),
            moves: odds(notations.zip(moves.into_iter().skip(OTHER_MOVES))),
            name: likeliest(names, games),
            side: likeliest(SIDES, sides),
            level: likeliest(LEVELS, levels),
        }
    }
}

/// What the trainer has written into the file's header under `key`.
fn note(weights: &[u8], key: &str) -> Result<String> {
    let (_, header) = SafeTensors::read_metadata(weights)?;
    let value = header.metadata().as_ref().and_then(|notes| notes.get(key));
    value
        .cloned()
        .with_context(|| format!("the weights lack `{key}`"))
}

fn softmax(scores: &[f32]) -> impl Iterator<Item = f32> {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights = scores.iter().map(move |score| (score - most).exp());
    let sum: f32 = weights.clone().sum();
    weights.map(move |weight| weight / sum)
}

/// Equal choices count as one.
fn odds<T: PartialEq>(chances: impl Iterator<Item = (T, f32)>) -> Odds<T> {
    let mut odds: Odds<T> = Vec::new();
    for (choice, chance) in chances {
        match odds.iter_mut().find(|(known, _)| *known == choice) {
            Some((_, sum)) => *sum += chance,
            None => odds.push((choice, chance)),
        }
    }
    odds.sort_by(|one, other| other.1.total_cmp(&one.1));
    odds
}

fn likeliest<T: PartialEq>(
    choices: impl IntoIterator<Item = Option<T>>,
    chances: Vec<f32>,
) -> Option<T> {
    odds(choices.into_iter().zip(chances)).into_iter().next()?.0
}

#[cfg(test)]
mod tests {
    use super::features::Input;
    use super::network::Scores;
    use super::*;

    #[test]
    fn the_first_network_scores_as_it_did_in_training() {
        let probes: Vec<(Input, Scores)> =
            serde_json::from_str(&note(WEIGHTS, "probes").unwrap()).unwrap();
        assert!(probes.iter().any(|(input, _)| !input.moves.is_empty()));
        let flat = |it: Scores| [it.classes, it.moves, it.games].concat();
        for (input, expected) in probes {
            let (own, expected) = (
                flat(Model::get().networks.first().unwrap().run(&input)),
                flat(expected),
            );
            assert_eq!(own.len(), expected.len());
            for (own, expected) in own.into_iter().zip(expected) {
                assert!((own - expected).abs() < 0.2, "{own} for {expected}");
            }
        }
    }

    #[test]
    fn the_weights_know_every_act_and_stay_under_4_mb() {
        let known: Vec<Act> = Model::get().acts.iter().flatten().copied().collect();
        let untrained: Vec<Act> = Act::all().filter(|act| !known.contains(act)).collect();
        assert_eq!(untrained, [], "add texts for these, and train again");
        assert!(WEIGHTS.len() <= 4_000_000);
    }
}
