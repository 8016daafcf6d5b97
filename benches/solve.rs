//! The time to prove start positions, beside the `minimax` crate. Run it with `cargo bench --bench solve`.

use std::time::{Duration, Instant};

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use pbem_bot::{Game, Value};

const PEER_LIMIT: Duration = Duration::from_secs(10);

/// Four in a row for the peer: the marks of the side to move and of the other, as bits.
#[derive(Clone)]
struct Board {
    marks: [u64; 2],
    cells: u8,
    lines: &'static [u64],
}

struct FourInARow;

impl minimax::Game for FourInARow {
    type S = Board;
    type M = u8;

    fn generate_moves(board: &Board, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        moves.extend(
            (0..board.cells).filter(|cell| {
                winner.is_none() && (board.marks[0] | board.marks[1]) >> cell & 1 == 0
            }),
        );
        winner
    }

    fn apply(board: &mut Board, cell: u8) -> Option<Board> {
        Some(Board {
            marks: [board.marks[1], board.marks[0] | 1 << cell],
            ..*board
        })
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        let full = (board.marks[0] | board.marks[1]).count_ones() == u32::from(board.cells);
        let won = board.lines.iter().any(|line| line & !board.marks[1] == 0);
        if won {
            Some(Winner::PlayerJustMoved)
        } else {
            full.then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(board: &Board) -> u64 {
        let mixed = (board.marks[0]
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            .rotate_left(29)
            ^ board.marks[1])
            .wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed ^ mixed >> 32
    }
}

impl Evaluator for FourInARow {
    type G = FourInARow;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}

fn peer(width: i32, height: i32) -> String {
    let line = |cell: i32, (dx, dy): (i32, i32)| {
        let places = (0..4).map(|step| (cell % width + step * dx, cell / width + step * dy));
        places
            .map(|(x, y)| ((0..width).contains(&x) && y < height).then(|| 1_u64 << (y * width + x)))
            .sum::<Option<u64>>()
    };
    let lines = (0..width * height)
        .flat_map(|cell| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| line(cell, way)))
        .flatten();
    let board = Board {
        marks: [0; 2],
        cells: (width * height) as u8,
        lines: lines.collect::<Vec<_>>().leak(),
    };
    let mut search = IterativeSearch::new(
        FourInARow,
        IterativeOptions::new().with_table_byte_size(8 << 20),
    );
    search.set_depth_or_timeout(board.cells, PEER_LIMIT);
    let start = Instant::now();
    search.choose_move(&board);
    match start.elapsed() {
        took if took < PEER_LIMIT => format!("{:.1} ms", took.as_secs_f64() * 1e3),
        _ => format!("over {} s", PEER_LIMIT.as_secs()),
    }
}

fn main() {
    println!(
        "{:20} {:6} {:>10} {:>10} {:>12}",
        "game", "value", "nodes", "median", "minimax"
    );
    let games = [
        ("4x4", Some((4, 4))),
        ("5x5", Some((5, 5))),
        ("6x5 connect 4", Some((6, 5))),
        ("6x6 connect 4", Some((6, 6))),
        ("6x6", None),
        ("dots and boxes 4x4", None),
        ("nim 17,23,29,31,37", None),
    ];
    for (name, size) in games {
        let solve = |_| {
            let start = Instant::now();
            let analysis = Game::new(name).unwrap().analyze(|| false);
            assert_ne!(analysis.value, Value::Unknown);
            (start.elapsed(), analysis)
        };
        let mut runs: Vec<_> = (0..9).map(solve).collect();
        runs.sort_by_key(|(took, _)| *took);
        let (took, analysis) = &runs[4];
        let peer = size.map_or(String::new(), |(width, height)| peer(width, height));
        println!(
            "{name:20} {:6} {:>10} {:>7.1} ms {peer:>12}",
            format!("{:?}", analysis.value),
            analysis.nodes,
            took.as_secs_f64() * 1e3
        );
    }
}
