//! Matches against fixed opponents: `cargo bench --bench strength -- gomoku|dots|chess [ELO]`. Chess needs Stockfish.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use cozy_chess::util::{display_uci_move, parse_san_move};
use fastrand::Rng;
use pbem_bot::{Game, Outcome, Side};

const GAMES: u64 = 40;
const LONGEST_GAME: usize = 300;

/// Is given the game and its moves so far.
type Opponent = Box<dyn FnMut(&Game, &[String]) -> String>;

/// Scores each cell by the rows of five that it extends or spoils, so it wins, blocks and forks when it can.
fn threat_scorer(mut rng: Rng) -> Opponent {
    let place = |token: &str| {
        (
            i32::from(token.as_bytes()[0] - b'a'),
            token[1..].parse::<i32>().unwrap() - 1,
        )
    };
    Box::new(move |game, moves| {
        let stones = |parity: usize| {
            moves
                .iter()
                .skip(parity)
                .step_by(2)
                .map(|token| place(token))
                .collect::<HashSet<_>>()
        };
        let (own, other) = (stones(moves.len() % 2), stones(1 - moves.len() % 2));
        let score = |token: &String| {
            let (x, y) = place(token);
            let rows = [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .flat_map(|(dx, dy)| {
                    (-4..=0).map(move |first| {
                        (first..first + 5)
                            .map(|step| (x + step * dx, y + step * dy))
                            .collect::<Vec<_>>()
                    })
                });
            let worth = |row: Vec<(i32, i32)>| match [&own, &other]
                .map(|side| row.iter().filter(|cell| side.contains(cell)).count())
            {
                [count, 0] => [1, 10, 70, 600, 1_000_000][count],
                [0, count] => [1, 8, 55, 450, 50_000][count],
                _ => 0,
            };
            rows.filter(|row| {
                row.iter()
                    .all(|(x, y)| (0..15).contains(x) && (0..15).contains(y))
            })
            .map(worth)
            .sum::<i32>()
                + rng.i32(0..5)
        };
        game.legal_moves()
            .into_iter()
            .rev()
            .max_by_key(score)
            .unwrap()
    })
}

/// Takes every box, and otherwise gives away as few as it can.
fn greedy(mut rng: Rng) -> Opponent {
    fn after(game: &Game, line: &str) -> Game {
        let mut next = game.clone();
        next.play(line).unwrap();
        next
    }
    fn capture(game: &Game) -> Option<String> {
        game.legal_moves()
            .into_iter()
            .find(|line| after(game, line).side_to_move() == game.side_to_move())
    }
    Box::new(move |game, _| {
        let gift = |line: &String| {
            std::iter::successors(Some(after(game, line)), |game| {
                Some(after(game, &capture(game)?))
            })
            .count()
        };
        let mut lines = game.legal_moves();
        rng.shuffle(&mut lines);
        capture(game)
            .or_else(|| lines.into_iter().min_by_key(gift))
            .unwrap()
    })
}

fn stockfish(elo: &str, ms: u64) -> Opponent {
    let start = |program: &str| {
        Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
    };
    let mut engine = start("stockfish")
        .or_else(|_| start("/usr/games/stockfish"))
        .expect("Stockfish is not installed");
    let (mut input, mut output) = (
        engine.stdin.take().unwrap(),
        BufReader::new(engine.stdout.take().unwrap()).lines(),
    );
    // It ends when its input is dropped.
    std::thread::spawn(move || engine.wait());
    writeln!(
        input,
        "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {elo}"
    )
    .unwrap();
    Box::new(move |_, moves| {
        let mut board = cozy_chess::Board::default();
        let as_uci = |san: &String| {
            let mv = parse_san_move(&board, san).unwrap();
            let text = display_uci_move(&board, mv).to_string();
            board.play(mv);
            text
        };
        writeln!(
            input,
            "position startpos moves {}\ngo movetime {ms}",
            moves.iter().map(as_uci).collect::<Vec<_>>().join(" ")
        )
        .unwrap();
        output
            .find_map(|line| {
                Some(
                    line.unwrap()
                        .strip_prefix("bestmove ")?
                        .split(' ')
                        .next()?
                        .to_owned(),
                )
            })
            .unwrap()
    })
}

/// Each random opening of two moves is played from both sides.
fn play(name: &str, ms: u64, mut opponent: Opponent) {
    let mut tally = [0; 3];
    for number in 0..GAMES {
        let (ours, mut rng) = (
            [Side::First, Side::Second][number as usize % 2],
            Rng::with_seed(number / 2),
        );
        let (mut game, mut moves) = (Game::new(name).unwrap(), Vec::new());
        while game.outcome().is_none() && moves.len() < LONGEST_GAME {
            let deadline = Instant::now() + Duration::from_millis(ms);
            let mv = match game.side_to_move() {
                _ if moves.len() < 2 => rng.choice(game.legal_moves()).unwrap(),
                side if side == ours => game
                    .analyze(|| Instant::now() >= deadline)
                    .best_move
                    .unwrap(),
                _ => opponent(&game, &moves),
            };
            let before = game.clone();
            game.play(&mv).unwrap();
            let spells_it = |token: &String| {
                let mut trial = before.clone();
                trial.play(token).is_ok() && trial.to_string() == game.to_string()
            };
            let legal = before.legal_moves();
            moves.push(if legal.contains(&mv) {
                mv
            } else {
                legal.into_iter().find(spells_it).unwrap()
            });
        }
        tally[match game.outcome() {
            Some(Outcome::Won(side)) if side == ours => 0,
            Some(Outcome::Won(_)) => 2,
            _ => 1,
        }] += 1;
    }
    let [won, drawn, lost] = tally;
    println!(
        "{name} at {ms} ms a move: {:.0}% (+{won} ={drawn} -{lost})",
        f64::from(2 * won + drawn) * 50.0 / GAMES as f64
    );
}

fn main() {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    match arguments.first().map(String::as_str) {
        Some("gomoku") => play("gomoku", 50, threat_scorer(Rng::with_seed(1))),
        Some("dots") => play("dots and boxes", 50, greedy(Rng::with_seed(1))),
        Some("chess") => play(
            "chess",
            40,
            stockfish(arguments.get(1).map_or("1750", String::as_str), 40),
        ),
        _ => eprintln!("name gomoku, dots or chess"),
    }
}
