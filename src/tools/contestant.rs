//! Who can play in a match.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Context;
use fastrand::Rng;

use crate::daemon::ChessEngine;
use crate::engine::{Budget, Level, Move, Outcome, Skill};
use crate::games::Game;

/// What one move may cost.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub time: Duration,
    /// For a built-in search, in place of the time: how often it may ask whether to stop.
    pub polls: Option<u32>,
}

pub(super) enum Contestant {
    BuiltIn(Skill),
    /// Wins at once if it can, avoids a move that loses at once, and otherwise plays by lot.
    Beginner,
    /// Another build, asked through `analyze`.
    Build(PathBuf),
    Uci(ChessEngine),
}

impl Contestant {
    pub fn new(name: &str, game: &Game) -> anyhow::Result<Contestant> {
        Ok(match name.split_once(':') {
            None if name == "beginner" => Contestant::Beginner,
            Some(("build", path)) => Contestant::Build(path.into()),
            Some(("uci", rest)) => {
                let (program, elo) = rest.split_once('@').unwrap_or((rest, ""));
                let mut engine = ChessEngine::start(Path::new(program))?;
                if !elo.is_empty() {
                    engine.send("setoption name UCI_LimitStrength value true")?;
                    engine.send(&format!("setoption name UCI_Elo value {elo}"))?;
                }
                Contestant::Uci(engine)
            }
            _ => Contestant::BuiltIn(
                game.dial()
                    .skill(Level::built_in(name).map_err(anyhow::Error::msg)?),
            ),
        })
    }

    pub fn turn(
        &mut self,
        game: &Game,
        Effort { time, polls }: Effort,
        rng: &mut Rng,
    ) -> anyhow::Result<Vec<Move>> {
        match self {
            Contestant::BuiltIn(skill) => {
                let (start, asked) = (Instant::now(), Cell::new(0));
                let used = || match polls {
                    Some(most) => f64::from(asked.replace(asked.get() + 1)) / f64::from(most),
                    None => start.elapsed().div_duration_f64(time),
                };
                Ok(game.choose_turn_with(*skill, rng, Budget(&used)))
            }
            Contestant::Beginner => Ok(beginners_move(game, rng).into_iter().collect()),
            Contestant::Build(program) => {
                let output = Command::new(program)
                    .args([
                        "analyze",
                        game.variant(),
                        "--json",
                        "--moves",
                        &game.setup().moves.join(" "),
                    ])
                    .args(["--think-ms", &time.as_millis().to_string()])
                    .output()?;
                let answer: serde_json::Value = serde_json::from_slice(&output.stdout)?;
                let token = answer["move"]
                    .as_str()
                    .context("the other build gave no move")?;
                game.read_turn(token)
                    .map_err(|why| anyhow::anyhow!(why.english()))
            }
            Contestant::Uci(engine) => engine.turn(game, time, &|| false),
        }
    }
}

fn beginners_move(game: &Game, rng: &mut Rng) -> Option<Move> {
    let us = game.side_to_move();
    let mut moves = game.state().legal_moves();
    rng.shuffle(&mut moves);
    moves.into_iter().max_by_key(|&mv| {
        let mut next = game.state().boxed();
        next.play(mv);
        let loses_to = |answer: Move| {
            let mut last = next.boxed();
            last.play(answer);
            last.outcome() == Some(Outcome::Won(us.other()))
        };
        match next.outcome() {
            Some(outcome) => 2 * outcome.margin(us),
            None => -i32::from(
                next.side_to_move() != us && next.legal_moves().into_iter().any(loses_to),
            ),
        }
    })
}
