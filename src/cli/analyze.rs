//! `analyze`: the engine's view of a position.

use std::time::{Duration, Instant};

use anyhow::Context;
use serde_json::json;

use super::terminal::say;
use crate::engine::Value;
use crate::games::Game;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = super::game_help())]
    game: String,
    /// The whole game so far, with spaces between the moves
    #[arg(long, default_value = "")]
    moves: String,
    /// The most time to take, in milliseconds
    #[arg(long, default_value_t = 1000, value_name = "N")]
    think_ms: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut game = Game::new(&arguments.game)?;
    let start = Instant::now();
    // As the mails write them: with commas, or with move numbers.
    let is_listed = |word: &str| word.contains(['[', '_']);
    let words = arguments
        .moves
        .split_whitespace()
        .map(|word| word.trim_matches(','));
    let tokens = words
        .flat_map(|word| word.split(move |c| c == ',' && !is_listed(word)))
        .filter(|token| !token.is_empty() && !token.ends_with('.'));
    for (token, number) in tokens.zip(1..) {
        game.play(token)
            .with_context(|| format!("move {number} ({token})"))?;
    }
    let deadline = start + Duration::from_millis(arguments.think_ms.into());
    let analysis = game.analyze(|| Instant::now() >= deadline);
    let (depth, nodes, ms) = (
        analysis.depth,
        analysis.nodes,
        start.elapsed().as_millis() as u64,
    );
    let value = match analysis.value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
        Value::Unknown => "unknown",
    };
    let text = if arguments.json {
        json!({ "move": analysis.best_move, "value": value, "depth": depth, "nodes": nodes, "ms": ms }).to_string()
    } else {
        let best = analysis
            .best_move
            .as_deref()
            .unwrap_or("none, the game is over");
        let side = game.facts().side(game.side_to_move()).english();
        format!(
            "{game}\n\nBest move: {best}\nValue for {side}: {value}\nDepth {depth}, {nodes} nodes, {ms} ms"
        )
    };
    say(text)
}
