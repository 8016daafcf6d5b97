//! A match between two contestants. Each opening is played from both sides.

use std::time::Duration;

use fastrand::Rng;

use super::contestant::{Contestant, Effort};
use super::score::Score;
use crate::engine::{Budget, Move, Side, Skill, Style};
use crate::games::Game;

/// A game of more moves is a draw.
const LONGEST_GAME: usize = 400;
const BALANCE_POLLS: u32 = 20;
const BALANCED: i32 = 40;
const CHESS_OPENING_PLIES: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    game: String,
    /// easy, medium, hard, a rating, beginner, build:PATH for another pbem-bot, or uci:PATH with @ELO to limit it
    #[arg(num_args = 2, required = true)]
    contestants: Vec<String>,
    #[arg(long, default_value_t = 100)]
    games: u64,
    #[arg(long, default_value_t = 50)]
    think_ms: u64,
    /// Bound a built-in search by this count in place of the time, so that a seed repeats the match
    #[arg(long)]
    polls: Option<u32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop as soon as it is clear whether the first is 20 Elo stronger, or no stronger
    #[arg(long)]
    sprt: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let empty = Game::new(&arguments.game)?;
    let contestants = (arguments.contestants.iter()).map(|name| Contestant::new(name, &empty));
    let mut contestants = contestants.collect::<anyhow::Result<Vec<Contestant>>>()?;
    let (mut score, mut rng) = (Score::default(), Rng::with_seed(arguments.seed));
    let mut moving_first = Score::default();
    let effort = Effort {
        time: Duration::from_millis(arguments.think_ms),
        polls: arguments.polls,
    };
    let mut start = empty.clone();
    for (_, side) in (0..arguments.games).zip(Side::BOTH.into_iter().cycle()) {
        if side == Side::First {
            start = opening(empty.clone(), &mut rng);
        }
        let result = result(
            &play(&start, &mut contestants, side, effort, &mut rng)?,
            side,
        );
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

/// The game from `start` on, in which the first of the `contestants` has `side`.
pub(super) fn play(
    start: &Game,
    contestants: &mut [Contestant],
    side: Side,
    effort: Effort,
    rng: &mut Rng,
) -> anyhow::Result<Game> {
    let mut game = start.clone();
    while !game.is_over() && game.played().len() < LONGEST_GAME {
        let mover = &mut contestants[usize::from(game.side_to_move() != side)];
        game.play_turn(&mover.turn(&game, effort, rng)?);
    }
    Ok(game)
}

/// The place in a [`Score`] of what `side` has got.
pub(super) fn result(game: &Game, side: Side) -> usize {
    (game.outcome().map_or(0, |it| it.margin(side)) + 1) as usize
}

pub(super) fn opening(game: Game, rng: &mut Rng) -> Game {
    let mut game = game.dealt(&std::array::from_fn(|_| rng.u8(..)));
    match game.variant() {
        "chess" => (0..CHESS_OPENING_PLIES).for_each(|_| {
            game.play_turn(&game.choose_turn_with(Skill::of(Style::Look), rng, Budget(&|| 0.0)));
        }),
        // From the empty rack, whoever begins and knows the book wins.
        "connect four" => (0..4).for_each(|_| game.play_turn(&[Move::at(rng.usize(..7))])),
        "gomoku" => game = balanced(&game, rng),
        _ => {}
    }
    game
}

/// Four stones near the centre, after which a short search favours neither side. From the empty board, and from most
/// random openings, the first player just wins.
fn balanced(empty: &Game, rng: &mut Rng) -> Game {
    let mut cells: Vec<Move> = (0..49)
        .map(|it| Move::at(15 * (4 + it / 7) + 4 + it % 7))
        .collect();
    loop {
        let (mut game, mut polls) = (empty.clone(), 0..BALANCE_POLLS);
        rng.shuffle(&mut cells);
        game.play_turn(&cells[..4]);
        let finding = game
            .state()
            .player()
            .analyze(rng, &mut || polls.next().is_none());
        if finding.score.abs() <= BALANCED {
            return game;
        }
    }
}
