//! The general search and its levels, against a plain minimax.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::{after, played, polls, random_game};
use crate::engine::{Budget, Level, Move, Outcome, Side, Value};
use crate::games::Game;

/// A score of 100 less the plies to a win, by trying everything. It knows only the rules.
struct PlainMinimax(HashMap<(String, usize), i32>);

impl PlainMinimax {
    fn score(&mut self, game: &Game) -> i32 {
        if let Some(outcome) = game.outcome() {
            return 100 * outcome.margin(game.side_to_move());
        }
        let key = (
            game.to_string()
                .lines()
                .filter(|line| !line.starts_with("Game record"))
                .collect(),
            game.side_to_move().index(),
        );
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let score = game
            .state()
            .legal_moves()
            .into_iter()
            .map(|mv| self.score_of(game, mv))
            .max()
            .unwrap();
        self.0.insert(key, score);
        score
    }

    fn score_of(&mut self, game: &Game, mv: Move) -> i32 {
        let next = after(game, mv);
        let score = self.score(&next)
            * if next.side_to_move() == game.side_to_move() {
                1
            } else {
                -1
            };
        score - score.signum()
    }

    /// The search's move, once its value and its move have been checked.
    fn check(&mut self, game: &Game, rng: &mut Rng) -> Option<Move> {
        let (finding, truth) = (
            game.state().player().analyze(rng, &mut || false),
            self.score(game).signum(),
        );
        assert_eq!(
            finding.value,
            [Value::Loss, Value::Draw, Value::Win][(truth + 1) as usize],
            "{game:?}"
        );
        assert_eq!(finding.best.is_none(), game.is_over());
        finding
            .best
            .inspect(|&mv| assert_eq!(self.score_of(game, mv).signum(), truth, "{game:?} {mv:?}"))
    }
}

#[test]
fn the_search_agrees_with_plain_minimax_on_all_5478_positions() {
    let (mut oracle, mut rng) = (PlainMinimax(HashMap::new()), Rng::with_seed(1));
    let (mut seen, mut waiting) = (HashSet::new(), vec![played("tic-tac-toe", "")]);
    while let Some(game) = waiting.pop() {
        if !seen.insert(game.state().picture()) {
            continue;
        }
        let Some(chosen) = oracle.check(&game, &mut rng) else {
            continue;
        };
        let (moves, truth) = (game.state().legal_moves(), oracle.score(&game));
        let mut traps = |mv: Move| {
            let next = after(&game, mv);
            let answers = if next.is_over() {
                Vec::new()
            } else {
                next.state().legal_moves()
            };
            (oracle.score_of(&game, mv) == 0).then(|| {
                answers
                    .iter()
                    .filter(|&&mv| oracle.score_of(&next, mv) < 0)
                    .count()
            })
        };
        if truth == 0 {
            assert_eq!(
                traps(chosen),
                moves.iter().filter_map(|&mv| traps(mv)).max(),
                "fewer traps: {game:?}"
            );
        } else if truth > 0 {
            assert_eq!(
                oracle.score_of(&game, chosen),
                truth,
                "a slower win: {game:?}"
            );
        }
        waiting.extend(moves.into_iter().map(|mv| after(&game, mv)));
    }
    assert_eq!(seen.len(), 5478);
}

#[test]
fn the_search_agrees_with_plain_minimax_on_random_positions() {
    let mut rng = Rng::with_seed(2);
    let games = [
        ("4x3", 4),
        ("4x4 connect 3", 7),
        ("4x4", 7),
        ("5x4", 11),
        ("5x5", 16),
        ("nim 2,3,4,5", 0),
        ("nim 1,3,5 normal", 0),
        ("dots and boxes 3x3", 0),
        ("dots and boxes 4x3", 6),
        ("dots and boxes 4x4", 13),
        ("dots and boxes 5x4", 20),
        ("connect four", 30),
        ("sprouts 2", 0),
        ("sprouts", 2),
        ("sprouts 4", 6),
    ];
    for (name, moves) in games {
        let mut oracle = PlainMinimax(HashMap::new());
        for extra in 0..12 {
            let mut games =
                std::iter::repeat_with(|| random_game(name, moves + extra % 4, &mut rng));
            let game = games.find(|game| !game.is_over() || extra == 0).unwrap();
            oracle.check(&game, &mut rng);
        }
    }
}

#[test]
fn known_values_are_proven() {
    let known = [
        ("4x4", Value::Draw),
        ("5x5", Value::Draw),
        ("6x5 connect 4", Value::Win),
        ("dots and boxes 4x3", Value::Loss),
        ("nim 1,1,1", Value::Loss),
    ];
    for (name, value) in known {
        assert_eq!(played(name, "").analyze(|| false).value, value, "{name}");
    }
    assert_eq!(played("nim", "").analyze(|| false).best_move.unwrap(), "A2");
}

#[test]
fn hard_varies_and_never_loses_while_the_other_levels_can_be_beaten() {
    let mut rng = Rng::with_seed(3);
    let mut losses = |level: Level| {
        let games = (0..60).map(|_| {
            let mut game = played("tic-tac-toe", "");
            while !game.is_over() {
                let level = if game.side_to_move() == Side::First {
                    Level::Hard
                } else {
                    level
                };
                game.play_turn(&game.choose_turn(level, &mut rng, Budget(&|| 0.0)));
            }
            game
        });
        let games: Vec<Game> = games.collect();
        assert!(
            games
                .iter()
                .map(|game| game.setup().moves.clone())
                .collect::<HashSet<_>>()
                .len()
                > 3
        );
        games
            .iter()
            .filter(|game| game.outcome() == Some(Outcome::Won(Side::First)))
            .count()
    };
    let (hard, medium, easy) = (
        losses(Level::Hard),
        losses(Level::Medium),
        losses(Level::Easy),
    );
    assert!(
        hard == 0 && 0 < medium && medium < easy,
        "{hard} {medium} {easy}"
    );
    let winning = played("tic-tac-toe", "1 4 2 5");
    (0..20).for_each(|_| {
        assert_eq!(
            winning.notation(&winning.choose_turn(Level::Easy, &mut rng, Budget(&|| 0.0))),
            "3"
        )
    });
}

#[test]
fn a_search_that_is_stopped_proves_nothing_and_still_moves() {
    for name in ["gomoku", "chess", "dots and boxes 7x7"] {
        let mut game = played(name, "");
        let analysis = game.analyze(|| true);
        assert_eq!(analysis.value, Value::Unknown);
        game.play(&analysis.best_move.unwrap()).unwrap();
    }
}

#[test]
fn two_boxes_are_given_up_to_keep_control() {
    // Three chains of four boxes; the opponent has opened the first, and two of its boxes are taken.
    let rows = (0..4)
        .flat_map(|row| (1..5).map(move |dot| format!("{}-{}", row * 5 + dot, row * 5 + dot + 1)));
    let game = played(
        "dots and boxes 5x4",
        &format!("{} 1-6 2-7 3-8", rows.collect::<Vec<_>>().join(" ")),
    );
    assert_eq!(game.analyze(|| false).best_move.unwrap(), "5-10");
}

#[test]
fn dots_and_boxes_5x5_is_proven_at_the_14th_line() {
    let lines = "1-2 3-8 5-10 6-11 7-8 9-14 12-13 12-17 15-20 16-21 18-19 18-23 24-25";
    let game = played("dots and boxes 5x5", lines);
    // A million nodes, which is a fraction of a second.
    assert_ne!(game.analyze(polls(4_000)).value, Value::Unknown);
}
