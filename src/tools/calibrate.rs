//! Measures the dial of one game: each skill plays the next, and the scores add up to ratings.

use std::time::Duration;

use fastrand::Rng;

use super::contest::{opening, play, result};
use super::contestant::{Contestant, Effort};
use super::score::Score;
use crate::engine::{Side, Skill, Style};
use crate::games::Game;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    game: String,
    /// For each step
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// From one style to the next
    #[arg(long, default_value_t = 2)]
    steps: usize,
    /// How often a full search may ask whether to stop
    #[arg(long, default_value_t = 100)]
    polls: u32,
    /// The rating of the level easy
    #[arg(long, default_value_t = 1000.0)]
    easy: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (empty, mut rng) = (Game::new(&arguments.game)?, Rng::with_seed(arguments.seed));
    let effort = Effort {
        time: Duration::ZERO,
        polls: Some(arguments.polls),
    };
    let (mut ratings, mut rating) = (vec![0.0], 0.0);
    for step in 0..arguments.steps * (Style::ALL.len() - 1) {
        let skills = [step + 1, step].map(|step| Skill(step as f64 / arguments.steps as f64));
        let (mut pair, mut score) = (skills.map(Contestant::BuiltIn), Score::default());
        for _ in 0..arguments.games / 2 {
            let start = opening(empty.clone(), &mut rng);
            for side in Side::BOTH {
                score.0[result(&play(&start, &mut pair, side, effort, &mut rng)?, side)] += 1;
            }
        }
        eprintln!("{:.2} against {:.2}: {score}", skills[0].0, skills[1].0);
        // A step down is noise, which the next steps make up for.
        rating += score.rating_difference();
        ratings.push(rating.max(ratings[step]));
    }
    let shift = arguments.easy - ratings[Style::Glance as usize * arguments.steps];
    let ratings = ratings
        .iter()
        .map(|it| format!(" {}", ((it + shift) / 10.0).round() * 10.0));
    println!("{}:{}", empty.variant(), ratings.collect::<String>());
    Ok(())
}
