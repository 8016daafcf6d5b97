//! A match between two contestants. Each opening is played from both sides.

use std::time::Duration;

use fastrand::Rng;

use super::contestant::Contestant;
use super::score::Score;
use crate::engine::{Budget, Level, Side};
use crate::games::Game;

/// A game of more moves is a draw.
const LONGEST_GAME: usize = 400;
const CHESS_OPENING_PLIES: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    game: String,
    /// easy, medium, hard, beginner, build:PATH for another pbem-bot, or uci:PATH with @ELO to limit it
    #[arg(num_args = 2, required = true)]
    contestants: Vec<String>,
    #[arg(long, default_value_t = 100)]
    games: u64,
    #[arg(long, default_value_t = 50)]
    think_ms: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop as soon as it is clear whether the first is 20 Elo stronger, or no stronger
    #[arg(long)]
    sprt: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let contestants = arguments
        .contestants
        .iter()
        .map(|name| Contestant::new(name));
    let mut contestants = contestants.collect::<anyhow::Result<Vec<Contestant>>>()?;
    let (mut score, mut rng) = (Score::default(), Rng::with_seed(arguments.seed));
    let mut moving_first = Score::default();
    let (time, mut start) = (
        Duration::from_millis(arguments.think_ms),
        Game::new(&arguments.game)?,
    );
    for (_, side) in (0..arguments.games).zip(Side::BOTH.into_iter().cycle()) {
        if side == Side::First {
            start = opening(Game::new(&arguments.game)?, &mut rng);
        }
        let mut game = start.clone();
        while !game.is_over() && game.played().len() < LONGEST_GAME {
            let mover = &mut contestants[usize::from(game.side_to_move() != side)];
            game.play_turn(&mover.turn(&game, time, &mut rng)?);
        }
        let result = (game.outcome().map_or(0, |it| it.margin(side)) + 1) as usize;
        score.0[result] += 1;
        moving_first.0[result] += u32::from(side == Side::First);
        if let Some(is_stronger) = score.verdict().filter(|_| arguments.sprt) {
            println!(
                "{}",
                if is_stronger {
                    "stronger"
                } else {
                    "no stronger"
                }
            );
            break;
        }
    }
    println!(
        "{}, {}: {score}; as the first player {moving_first}",
        start.variant(),
        arguments.contestants.join(" against ")
    );
    Ok(())
}

fn opening(game: Game, rng: &mut Rng) -> Game {
    let mut game = game.dealt(&std::array::from_fn(|_| rng.u8(..)));
    match game.variant() {
        "chess" => (0..CHESS_OPENING_PLIES).for_each(|_| {
            game.play_turn(&game.choose_turn(Level::Medium, rng, Budget(&|| 0.0)));
        }),
        // From the empty board the first player just wins, so each side gets two stones that are far apart.
        "gomoku" => {
            let mut spots: Vec<[u8; 2]> = (0..49).map(|it| [4 + it % 7, 4 + it / 7]).collect();
            let are_apart =
                |one: [u8; 2], other: [u8; 2]| (0..2).any(|it| one[it].abs_diff(other[it]) >= 4);
            rng.shuffle(&mut spots);
            while !(are_apart(spots[0], spots[2]) && are_apart(spots[1], spots[3])) {
                rng.shuffle(&mut spots);
            }
            for [x, y] in spots.into_iter().take(4) {
                game.play_turn(&[crate::engine::Move::at(usize::from(15 * y + x))]);
            }
        }
        _ => {}
    }
    game
}
