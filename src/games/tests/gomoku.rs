//! The player of five in a row.

use fastrand::Rng;

use super::{after, played, polls};
use crate::engine::{Budget, Level, Move, Outcome, Value, WIN};
use crate::games::Game;
use crate::games::state::Motive;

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
fn a_win_by_fours_that_owe_nothing_to_each_other_is_proven_at_once() {
    let moves = "k10 k7 k6 g8 h7 g6 g7 f7 h9 h5 i4 e8 d9 i8 h8 h10 i9 j10 g9 f9 f10 e11 j6 i7 k9 j9 j5 l7 j7 j4 \
                 l6 m6 k8 e10 e9 f8 f6 e5 d8 g11 d7 d5 d11 d10 g5 c9";
    assert_eq!(played("gomoku", moves).analyze(|| true).value, Value::Win);
}

#[test]
fn in_a_lost_game_a_win_by_fours_is_still_stopped() {
    for moves in [
        "e11 j7 j10 e10 f11 d11 c12 f10 d10 c9 e12 d13 d12 f12 g11 i11 g10 i8 g9 g8 i10 h7 f9 k10 g6 h9 h8 j9 \
         l11 i9",
        "e7 j8 j6 f9 k7 l8 k8 k9 i7 j10 j7 h7 i6 l9 m7 l7 l10 l6 l5 i9 h8 g9 j9 i11 h12",
        "h11 f11 j5 k7 k6 l7 j7 j6 i5 l5 h5 g5 i6 k8 i4 i7 j3 g6 g4 f3 f4 h4 l8 i3 f6 h8 k5 h3 k4 l3 l4 g8 g9 \
         i8 j8 j4 f8 f5 h7 k2 n5 i11 i10 e3 g3 e5 c5 e4 e6 d6 g12 g10 d3 f13 d5 e12 h9 f9 c4 e2 e1 d11 c10 b3",
    ] {
        let mut game = played("gomoku", moves);
        game.play(&game.analyze(polls(400)).best_move.unwrap())
            .unwrap();
        let answer = game
            .state()
            .player()
            .analyze(&mut Rng::with_seed(0), &mut || true);
        // Only a win by fours is followed to its end before the search begins.
        assert_ne!(answer.depth as i32, WIN - answer.score, "{game:?}");
        // A four of the defender would only put it off.
        assert_ne!(
            game.state().motive(answer.best.unwrap()),
            Some(Motive::Blocks)
        );
    }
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
