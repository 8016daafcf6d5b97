//! The player of five in a row.

use fastrand::Rng;

use super::{after, played, polls};
use crate::engine::{Budget, Level, Move, Outcome, Value};
use crate::games::Game;

fn at_level(game: &Game, level: Level, rng: &mut Rng) -> Move {
    game.choose_turn(level, rng, Budget(&|| 0.0))[0]
}

#[test]
fn a_proven_win_is_carried_out_against_any_defence() {
    let (mut rng, mut proofs) = (Rng::with_seed(7), 0);
    for name in ["gomoku", "9x9", "19x19", "17x5 connect 5"].repeat(4) {
        let mut game = played(name, "");
        while !game.is_over() && game.analyze(polls(8)).value != Value::Win {
            game = after(&game, at_level(&game, Level::Easy, &mut rng));
        }
        let winner = game.side_to_move();
        for defence in [Some(Level::Medium), None]
            .into_iter()
            .filter(|_| !game.is_over())
        {
            let mut game = game.clone();
            while let Some(best) = game.analyze(polls(100)).best_move {
                match defence.filter(|_| game.side_to_move() != winner) {
                    Some(level) => game = after(&game, at_level(&game, level, &mut rng)),
                    None => game.play(&best).unwrap(),
                }
            }
            assert_eq!(game.outcome(), Some(Outcome::Won(winner)), "{game:?}");
            proofs += 1;
        }
    }
    assert!(proofs >= 20);
}

#[test]
fn a_win_by_two_open_threes_is_proven() {
    let open = played("gomoku", "f8 a1 g8 o1 h6 a15 h7 o15");
    assert_eq!(open.analyze(polls(100)).value, Value::Win);
}

#[test]
fn every_level_answers_beside_the_stones_and_blocks_a_four() {
    let mut rng = Rng::with_seed(8);
    let (opened, four) = (
        played("gomoku", "h8"),
        played("gomoku", "h8 g8 i8 a1 j8 a3 k8"),
    );
    for level in [Level::Easy, Level::Medium].repeat(20) {
        let cell = at_level(&opened, level, &mut rng).index();
        assert!(
            [cell % 15, cell / 15].iter().all(|at| at.abs_diff(7) <= 2),
            "{level} {cell}"
        );
        assert_eq!(four.notation(&[at_level(&four, level, &mut rng)]), "l8");
    }
}
