//! Holds the review of chess games against the scores of a UCI program.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use fastrand::Rng;

use super::contest::{opening, play};
use super::contestant::{Contestant, Effort};
use crate::daemon::ChessEngine;
use crate::engine::{Budget, Level, Side, WIN};
use crate::games::{Game, Grade, chance, review};

/// By the judge, a move that loses so many points of chance must be found, and one that loses fewer is sound.
const GRAVE_LOSS: i32 = 20;
const SOUND_LOSS: i32 = 5;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    judge: PathBuf,
    #[arg(long, default_value_t = 30)]
    games: usize,
    /// For the judge, in each position
    #[arg(long, default_value_t = 40_000)]
    nodes: u64,
    /// For the review of one game
    #[arg(long, default_value_t = 3_000)]
    think_ms: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (mut judge, mut rng) = (
        ChessEngine::start(&arguments.judge)?,
        Rng::with_seed(arguments.seed),
    );
    // For each kind of move, what the review calls each.
    let (mut grave, mut sound, mut contested) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..arguments.games {
        let game = amateur_game(&mut rng)?;
        let (start, time) = (Instant::now(), Duration::from_millis(arguments.think_ms));
        let review = review(
            &game,
            &mut rng,
            Budget(&|| start.elapsed().div_duration_f64(time)),
        );
        let mut before = chance_by(&mut judge, &game.after(0), arguments.nodes)?;
        for index in 0..game.played().len() {
            let after = chance_by(&mut judge, &game.after(index + 1), arguments.nodes)?;
            let grade = review
                .points
                .iter()
                .find(|it| it.index == index)
                .map(|it| it.grade);
            match before - (100 - after) {
                GRAVE_LOSS.. => grave.push(grade),
                ..SOUND_LOSS => {
                    sound.push(grade);
                    contested.extend((10..=90).contains(&before).then_some(grade));
                }
                _ => {}
            }
            before = after;
        }
    }
    for (name, grades) in [
        ("moves that lose 20 points or more", grave),
        ("sound moves", sound),
        ("sound moves in undecided positions", contested),
    ] {
        let [marked, blamed] = [Grade::Inaccuracy, Grade::Mistake]
            .map(|least| grades.iter().filter(|&&it| it >= Some(least)).count());
        println!(
            "{} {name}: {marked} marked, {blamed} of them as a mistake or a blunder",
            grades.len()
        );
    }
    Ok(())
}

/// Between two levels from 1000 to 1700.
fn amateur_game(rng: &mut Rng) -> anyhow::Result<Game> {
    let (start, rating) = (opening(Game::new("chess")?, rng), rng.u16(1000..=1600));
    let mut pair =
        [rating, rating + 100].map(|it| Contestant::BuiltIn(start.dial().skill(Level::Rated(it))));
    let effort = Effort {
        time: Duration::ZERO,
        polls: Some(50),
    };
    play(&start, &mut pair, Side::BOTH[rng.usize(..2)], effort, rng)
}

/// For the side to move.
fn chance_by(judge: &mut ChessEngine, game: &Game, nodes: u64) -> anyhow::Result<i32> {
    if let Some(outcome) = game.outcome() {
        return Ok(50 + 50 * outcome.margin(game.side_to_move()));
    }
    let mut position = "position startpos moves".to_owned();
    game.walk(|state, mv| position += &format!(" {}", state.coordinates(mv)));
    judge.send(&format!("{position}\ngo nodes {nodes}"))?;
    let score = |line: &String| {
        let mut words = line.split(' ').skip_while(|&word| word != "score").skip(1);
        let (unit, number) = (words.next()?, words.next()?.parse::<i32>().ok()?);
        Some(if unit == "mate" {
            WIN * number.signum()
        } else {
            number
        })
    };
    let last = judge.findings()?.iter().rev().find_map(score);
    Ok(chance(last.context("the judge gave no score")?))
}
