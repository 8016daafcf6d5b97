//! Holds the fast search to a plain minimax, and each game to its notation and drawings.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::{Clues, Content, Game, KINDS, Setup, take_over};
use crate::engine::{Budget, Level, Move, Outcome, Side, Value};
use crate::text::{Language, words};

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

fn chess_from(fen: &str, moves: &str) -> Result<Game, String> {
    let moves = moves.split_whitespace().map(str::to_owned).collect();
    Game::replay(&Setup {
        moves,
        ..Setup::new("chess", Some(fen.into()))
    })
    .map_err(|why| why.english())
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
        for extra in 0..24 {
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

/// What every game on the list must do.
#[test]
fn every_game_replays_and_its_drawings_read_back_and_show_the_turn_that_led_to_them() {
    let mut rng = Rng::with_seed(4);
    let listed = KINDS
        .iter()
        .flat_map(|kind| kind.facts().names.iter().chain(kind.facts().examples));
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
            let position = |content| {
                if let Content::Position(drawn) = content {
                    drawn
                } else {
                    panic!("{text}")
                }
            };
            let drawings = game.kind().drawings(&text.lines().collect::<Vec<_>>());
            let drawings: Vec<_> = drawings
                .into_iter()
                .map(|drawing| position(drawing.content))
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

#[test]
fn chess_moves_are_read_as_people_type_them() {
    let game = played("chess", "e4 e5 Nf3 Nc6 Bb5 d5 d4 Bb4+ Nc3 Bxc3+ bxc3 Nf6");
    let read = |text: &str| {
        game.read_turn(text)
            .map(|turn| game.notation(&turn))
            .map_err(|why| why.english())
    };
    let spellings = [
        ("0-0", "O-O"),
        ("e1g1", "O-O"),
        ("nxe5", "Nxe5"),
        ("Ng5!?", "Ng5"),
        ("c3-c4", "c4"),
        ("bxc6", "Bxc6+"),
    ];
    spellings
        .iter()
        .for_each(|(text, san)| assert_eq!(read(text).unwrap(), *san));
    assert_eq!(read("d5").unwrap_err(), "No pawn of yours can reach d5.");
    assert_eq!(read("3. Ng5").unwrap_err(), "This is move 7, not move 3.");
    assert_eq!(
        played("chess", "d4 d5 Nf3 Nf6")
            .read_turn("Nd2")
            .unwrap_err()
            .english(),
        "Nd2 could be any of these: Nbd2, Nfd2."
    );
}

#[test]
fn a_small_b_is_a_file_or_a_bishop_and_never_a_guess() {
    let read = |moves: &str, text: &str| {
        let game = played("chess", moves);
        game.read_turn(text)
            .map(|turn| game.notation(&turn))
            .map_err(|why| why.english())
    };
    assert_eq!(read("e4 e5 Bc4 Nf6", "bb3").unwrap(), "Bb3");
    assert_eq!(read("", "B1c3").unwrap(), "Nc3");
    let both = "e4 d5 b3 d4 a3 c5 a4 c4";
    assert_eq!(
        read(both, "bc4").unwrap_err(),
        "bc4 could be any of these: bxc4, Bxc4."
    );
    assert_eq!(
        [read(both, "bxc4").unwrap(), read(both, "Bc4").unwrap()],
        ["bxc4", "Bxc4"]
    );
}

#[test]
fn kings_side_by_side_are_refused() {
    let fault = chess_from("8/8/8/8/8/8/4k3/4K2R w - - 0 1", "").unwrap_err();
    assert!(fault.contains("side by side"), "{fault}");
}

#[test]
fn chess_has_every_ending() {
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let endings = [
        (START, "f3 e5 g4 Qh4", "heckmate"),
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "three"),
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "talemate"),
        ("7k/8/8/8/8/8/1r6/K5N1 w - - 0 1", "Kxb2", "mate"),
        ("7k/8/8/8/8/8/8/K5R1 w - - 99 80", "Rg2", "ifty"),
    ];
    for (fen, moves, word) in endings {
        let game = chess_from(fen, moves).unwrap();
        let ending = game.state().ending().english();
        assert!(game.is_over() && ending.contains(word), "{ending}");
        assert!(!game.after(game.played().len() - 1).is_over());
    }
}
