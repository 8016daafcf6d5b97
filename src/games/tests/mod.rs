//! Holds each game to its notation and drawings, and each search to a plain one.

mod chess;
mod gomoku;
mod lexicons;
mod mentions;
mod records;
mod search;

use fastrand::Rng;

use super::{Clues, Content, Game, KINDS, take_over};
use crate::engine::{Budget, Level, Move};
use crate::text::{Language, words};

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play_turn(&[mv]);
    next
}

fn played(name: &str, moves: &str) -> Game {
    let mut game = Game::new(name).unwrap();
    moves
        .split_whitespace()
        .for_each(|mv| game.play(mv).unwrap());
    game
}

/// A `should_stop` that goes by a count and not by a clock.
fn polls(count: u32) -> impl FnMut() -> bool {
    let mut left = 0..count;
    move || left.next().is_none()
}

fn random_game(name: &str, moves: usize, rng: &mut Rng) -> Game {
    let secret = std::array::from_fn(|_| rng.u8(..));
    let mut game = Game::new(name).unwrap().dealt(&secret);
    for _ in 0..moves {
        if let Some(token) = rng.choice(game.legal_moves()) {
            game.play(&token).unwrap();
        }
    }
    game
}

/// What every game on the list must do.
#[test]
fn every_game_replays_and_its_drawings_read_back_and_show_the_turn_that_led_to_them() {
    let mut rng = Rng::with_seed(4);
    let listed = KINDS.iter().flat_map(|kind| kind.facts().variants());
    let extremes = [
        "3x6",
        "19x19",
        "nim 9,50,1,7 normal",
        "dots and boxes 4x6",
        "dots and boxes 7x7",
    ];
    for name in listed.chain(&extremes) {
        for moves in (0..90).step_by(3).chain(1..9) {
            let before = random_game(name, moves, &mut rng);
            let mut game = before.clone();
            game.play_turn(&game.choose_turn(Level::Easy, &mut rng, Budget(&|| 1.0)));
            assert_eq!(
                Game::replay(game.setup()).unwrap().to_string(),
                game.to_string()
            );
            assert_eq!(Game::new(game.variant()).unwrap().variant(), game.variant());
            assert_eq!(game.legal_moves().is_empty(), game.is_over());
            if game.facts().has_secrets {
                continue;
            }

            let text = game.to_string();
            let position = |content| match content {
                Content::Position(drawn) => Some(drawn),
                Content::NoPosition => None,
                _ => panic!("{text}"),
            };
            let drawings = game.kind().drawings(&text.lines().collect::<Vec<_>>());
            let drawings: Vec<_> = drawings
                .into_iter()
                .filter_map(|drawing| position(drawing.content))
                .collect();
            assert!(
                !drawings.is_empty()
                    && drawings
                        .iter()
                        .all(|drawn| drawn.picture() == game.state().picture()),
                "{text}"
            );
            let last = game
                .setup()
                .moves
                .last()
                .map_or("", |token| token.split(['[', '_']).next().unwrap());
            let is_open_to_doubt = last.contains('>') || !before.choices(last).is_empty();
            assert_eq!(
                before.turn_to(&drawings[0].picture()).is_some(),
                game.state().picture() != before.state().picture() && !is_open_to_doubt,
                "{before}\n{text}"
            );
            let variant = words(
                &game.state().variant_line().unwrap_or_default(),
                Language::ENGLISH,
            );
            let taken = take_over(
                &drawings,
                Clues {
                    words: &variant,
                    ..Clues::default()
                },
            );
            // A challenge in ghost is not drawn.
            if !game.is_over() && last != "?" {
                assert_eq!(taken.unwrap().legal_moves(), game.legal_moves(), "{text}");
            }
        }
    }
}

#[test]
fn names_give_the_variant_or_the_reason() {
    let names = [
        ("Noughts and Crosses", "tic-tac-toe"),
        ("7×6", "7x6 connect 5"),
        ("6 by 5, four in a row", "6x5 connect 4"),
        ("15x15", "gomoku"),
        ("NIM", "nim 3,4,5 misère"),
        ("nim 2, 5, 7 and 9 normal", "nim 2,5,7,9 normal"),
        ("nim 7", "nim 7 misère"),
        ("nim normal 7", "nim 7 normal"),
        (
            "nim with piles of 2 and 9, last stone wins",
            "nim 2,9 normal",
        ),
        (
            "nim, normal and not misere. I'm free between 5 and 7",
            "nim 3,4,5 normal",
        ),
        ("I lost five in a row at tic-tac-toe", "tic-tac-toe"),
        ("I lost. Five in a row, on 9x9?", "9x9 connect 5"),
        ("4x4, though you beat me two in a row", "4x4 connect 4"),
        ("Dots & Boxes", "dots and boxes 5x5"),
        ("Connect 4", "connect four"),
        ("four in a row on the usual 7x6 board", "connect four"),
        ("7x6 connect 4", "7x6 connect 4"),
        ("four in a row on 5x5", "5x5 connect 4"),
        ("Super Ghost", "superghost"),
        ("battleships, 5 by 5", "battleship 5x5"),
        ("sprouts with 4 dots", "sprouts 4"),
        ("sprouts 3", "sprouts"),
    ];
    names
        .iter()
        .for_each(|(name, variant)| assert_eq!(Game::new(name).unwrap().variant(), *variant));
    for name in [
        "2x2",
        "20x3",
        "ttt 1000x1000",
        "4x4 connect 5",
        "nim 0,3",
        "nim 51",
        "dots and boxes 8x8",
        "chess960",
        "battleship 8x8",
        "sprouts 12",
        "sprouts 0",
        "Brussels sprouts",
        "checkers",
        "",
    ] {
        assert!(Game::new(name).is_err(), "{name}");
    }
}
