//! Holds the fast search to a plain minimax, and each game to its notation and drawings.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::{Clues, Game, take_over};
use crate::engine::{Level, Move, Outcome, Position, Side, Value};

/// A score of 100 less the plies to a win, by trying everything. It knows only the rules.
struct PlainMinimax(HashMap<(String, i32, usize), i32>);

impl PlainMinimax {
    fn score(&mut self, game: &Game) -> i32 {
        if let Some(outcome) = game.outcome() {
            return 100 * outcome.margin(game.side_to_move());
        }
        let key = (
            game.rules().picture(),
            game.rules().lead(),
            game.side_to_move().index(),
        );
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let score = game
            .rules()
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
        let (finding, truth) = (game.search(rng, &mut || false), self.score(game).signum());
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
    Game::restore(name, None, moves.split_whitespace()).unwrap()
}

fn random_game(name: &str, moves: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(name).unwrap();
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
        if !seen.insert(game.rules().picture()) {
            continue;
        }
        let Some(chosen) = oracle.check(&game, &mut rng) else {
            continue;
        };
        let (moves, truth) = (game.rules().legal_moves(), oracle.score(&game));
        let mut traps = |mv: Move| {
            let next = after(&game, mv);
            let answers = if next.is_over() {
                Vec::new()
            } else {
                next.rules().legal_moves()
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
    ];
    for (name, moves) in games {
        let mut oracle = PlainMinimax(HashMap::new());
        for extra in 0..24 {
            oracle.check(&random_game(name, moves + extra % 4, &mut rng), &mut rng);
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
                game.play_turn(&game.choose_turn(level, &mut rng, || || false));
            }
            game
        });
        let games: Vec<Game> = games.collect();
        assert!(
            games
                .iter()
                .map(|game| game.moves())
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
            winning.written(&winning.choose_turn(Level::Easy, &mut rng, || || false)),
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
fn every_drawing_reads_back_and_shows_the_turn_that_led_to_it() {
    let mut rng = Rng::with_seed(4);
    let names = [
        "tic-tac-toe",
        "4x4",
        "3x6",
        "7x6 connect 4",
        "gomoku",
        "19x19",
        "nim",
        "nim 9,50,1,7 normal",
        "chess",
    ];
    for name in names.into_iter().chain([
        "dots and boxes 3x3",
        "dots and boxes 4x6",
        "dots and boxes 7x7",
    ]) {
        for moves in (0..90).step_by(3).chain(1..9) {
            let before = random_game(name, moves, &mut rng);
            let mut game = before.clone();
            game.play_turn(&game.choose_turn(Level::Easy, &mut rng, || || true));
            let text = format!("{}\n\n{game}", game.rules().heading().unwrap_or_default());
            let sketches = game.kind().sketches(&text.lines().collect::<Vec<_>>());
            let drawings: Vec<_> = sketches
                .into_iter()
                .map(|sketch| sketch.drawn.unwrap().unwrap())
                .collect();
            assert!(
                !drawings.is_empty()
                    && drawings
                        .iter()
                        .all(|drawn| drawn.picture == game.rules().picture()),
                "{text}"
            );
            assert_eq!(
                before.turn_to(&drawings[0].picture).is_some(),
                !before.is_over(),
                "{before}\n{text}"
            );
            let taken = take_over(
                game.kind(),
                &drawings,
                Clues {
                    text: &text,
                    ..Clues::default()
                },
            );
            if !game.is_over() {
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
        "ghost",
        "",
    ] {
        assert!(Game::new(name).is_err(), "{name}");
    }
}

#[test]
fn chess_moves_are_read_as_people_type_them() {
    let game = played("chess", "e4 e5 Nf3 Nc6 Bb5 d5 d4 Bb4+ Nc3 Bxc3+ bxc3 Nf6");
    let read = |text: &str| game.read_turn(text).map(|turn| game.rules().token(turn[0]));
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
    assert_eq!(read("d5").unwrap_err(), "d5 is not a legal move here.");
    assert_eq!(read("3. Ng5").unwrap_err(), "This is move 7, not move 3.");
    assert_eq!(
        played("chess", "d4 d5 Nf3 Nf6")
            .read_turn("Nd2")
            .unwrap_err(),
        "Nd2 could be Nbd2 or Nfd2."
    );
}

#[test]
fn a_small_b_is_a_file_or_a_bishop_and_never_a_guess() {
    let read = |moves: &str, text: &str| {
        let game = played("chess", moves);
        game.read_turn(text).map(|turn| game.rules().token(turn[0]))
    };
    assert_eq!(read("e4 e5 Bc4 Nf6", "bb3").unwrap(), "Bb3");
    assert_eq!(read("", "B1c3").unwrap(), "Nc3");
    let both = "e4 d5 b3 d4 a3 c5 a4 c4";
    assert_eq!(read(both, "bc4").unwrap_err(), "bc4 could be bxc4 or Bxc4.");
    assert_eq!(
        [read(both, "bxc4").unwrap(), read(both, "Bc4").unwrap()],
        ["bxc4", "Bxc4"]
    );
}

#[test]
fn kings_side_by_side_are_refused() {
    let fault = Game::restore("chess", Some("8/8/8/8/8/8/4k3/4K2R w - - 0 1"), []).unwrap_err();
    assert!(fault.contains("side by side"), "{fault}");
}

#[test]
fn chess_has_every_ending() {
    let ending = |start: Option<&str>, moves: &str| {
        Game::restore("chess", start, moves.split(' '))
            .unwrap()
            .rules()
            .ending()
    };
    assert_eq!(ending(None, "f3 e5 g4 Qh4"), "by checkmate");
    assert_eq!(ending(None, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), "");
    assert_eq!(
        ending(None, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
        "by threefold repetition"
    );
    assert_eq!(
        ending(Some("7k/8/8/6Q1/8/8/8/K7 w - - 0 1"), "Qg6"),
        "by stalemate"
    );
    assert_eq!(
        ending(Some("7k/8/8/8/8/8/1r6/K5N1 w - - 0 1"), "Kxb2"),
        "by insufficient material"
    );
    assert_eq!(
        ending(Some("7k/8/8/8/8/8/8/K5R1 w - - 99 80"), "Rg2"),
        "by the fifty-move rule"
    );
}

fn perft(position: &mut dyn Position, depth: u32) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len();
    }
    let below = |mv: Move| {
        position.play(mv);
        let leaves = perft(position, depth - 1);
        position.undo(mv);
        leaves
    };
    moves.into_iter().map(below).sum()
}

/// The figures are those of the Chess Programming Wiki.
#[test]
fn chess_move_generation_matches_the_perft_figures() {
    let figures = [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
            5,
            4_865_609,
        ),
        (
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
            5,
            193_690_690,
        ),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11_030_083),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
            5,
            15_833_292,
        ),
        (
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -",
            5,
            89_941_194,
        ),
    ];
    for (fen, depth, leaves) in figures {
        let game = Game::restore("chess", Some(&format!("{fen} 0 1")), []).unwrap();
        assert_eq!(perft(game.rules().boxed().as_mut(), depth), leaves, "{fen}");
    }
}
