use std::collections::HashMap;

use fastrand::Rng;

use super::book;
use super::discs::{Discs, column, fours};
use super::solver::{Solver, USUAL_TABLE, cells_to_try};
use crate::{Game, Value};

/// By trying everything, with none of the solver's shortcuts.
fn plain_value(discs: Discs, known: &mut HashMap<u64, i32>) -> i32 {
    if fours(discs.other) != 0 {
        return -1;
    }
    if let Some(&value) = known.get(&discs.exact_key()) {
        return value;
    }
    let mut value = if discs.free() == 0 { 0 } else { -1 };
    for cell in (0..7).map(|index| discs.playable() & column(index)) {
        if cell != 0 && value < 1 {
            value = value.max(-plain_value(discs.after(cell), known));
        }
    }
    known.insert(discs.exact_key(), value);
    value
}

#[test]
fn the_solver_agrees_with_trying_everything() {
    let (mut rng, mut values) = (Rng::with_seed(1), [0; 3]);
    while values.iter().any(|&count| count < 30) {
        let mut discs = Discs::default();
        for _ in 0..rng.u32(24..30) {
            let safe: Vec<u64> = (0..7)
                .map(|index| discs.safe() & column(index))
                .filter(|&cell| cell != 0)
                .collect();
            discs = rng.choice(safe).map_or(discs, |cell| discs.after(cell));
        }
        if discs.count() < 24 {
            continue;
        }
        let (mut never, known) = (|| false, &mut HashMap::new());
        let (value, cell) = Solver::new(12, &mut never)
            .solve(discs, &cells_to_try(discs))
            .unwrap();
        assert_eq!(value, plain_value(discs, known));
        assert_eq!(value, -plain_value(discs.after(cell), known));
        values[(value + 1) as usize] += 1;
    }
}

#[test]
fn the_book_has_the_known_first_moves_on_both_wings() {
    let analysis = |moves: &str| {
        let mut game = Game::new("connect four").unwrap();
        moves
            .split_whitespace()
            .for_each(|mv| game.play(mv).unwrap());
        let analysis = game.analyze(|| true);
        (analysis.best_move.unwrap(), analysis.value)
    };
    assert_eq!(analysis(""), ("4".into(), Value::Win));
    let values = ["1", "2", "3", "4", "5", "6", "7"].map(|first| analysis(first).1);
    use Value::{Draw, Loss, Win};
    assert_eq!(values, [Win, Win, Draw, Loss, Draw, Win, Win]);
    assert_eq!([analysis("2").0, analysis("6").0], ["3", "5"]);
}

#[test]
fn the_deepest_lines_of_the_book_hold() {
    for line in include_str!("book.txt").lines().rev().take(3) {
        let columns = line.split(' ').next().unwrap().as_bytes();
        let drop = |discs: Discs, digit: &u8| {
            discs.after(discs.playable() & column(usize::from(digit - b'1')))
        };
        let discs = columns[..columns.len() - 1]
            .iter()
            .fold(Discs::default(), drop);
        let (value, cell) = book::look_up(discs).unwrap();
        let solved = Solver::new(USUAL_TABLE, &mut || false).solve(discs, &[cell]);
        assert_eq!(solved.unwrap().0, value, "{line}");
    }
}
