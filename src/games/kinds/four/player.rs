//! Full strength is the book, then the solver, and the estimating search where neither has an answer in time.

use fastrand::Rng;

use super::book;
use super::discs::{Discs, column_of};
use super::rack::Rack;
use super::solver::{Solver, USUAL_TABLE, cells_to_try, win_now};
use crate::engine::{Finding, Minimax, Move, Player, ShouldStop, Style, Value};

/// How often the estimating search may ask for the time before the solver has its turn: a few milliseconds.
const ESTIMATING_POLLS: u32 = 100;
/// Nodes spent on the quickest win or the slowest loss.
const POLISH_NODES: u64 = 200_000;

impl Player for Rack {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        let discs = self.discs;
        let as_move = |cell: u64| Some(Move::at(column_of(cell)));
        if let Some((sign, cell)) = book::look_up(discs) {
            return Finding::of(as_move(cell), Value::of(sign), 0);
        }
        let mut polls = 0..ESTIMATING_POLLS;
        let estimate =
            Minimax(self.clone()).analyze(rng, &mut || polls.next().is_none() || should_stop());
        let Some(likeliest) = estimate.best.filter(|_| estimate.value == Value::Unknown) else {
            return estimate;
        };

        let mut cells = cells_to_try(discs);
        cells.sort_by_key(|&cell| cell != self.cell(likeliest));
        let mut solver = Solver::new(USUAL_TABLE, should_stop);
        let solved = solver.solve(discs, &cells);
        let (value, cell) = solved.map_or((Value::Unknown, cells[0]), |(sign, cell)| {
            (
                Value::of(sign),
                polished(&mut solver, discs, &cells, sign).unwrap_or(cell),
            )
        });
        Finding {
            best: as_move(cell),
            value,
            nodes: estimate.nodes + solver.nodes,
            ..estimate
        }
    }

    fn choose(&mut self, style: Style, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        match style {
            Style::Search | Style::Full => self.analyze(rng, should_stop).best,
            _ => Minimax(self.clone()).choose(style, rng, should_stop),
        }
    }
}

/// Scores far from a draw are the cheapest to test, so both searches begin there.
fn polished(solver: &mut Solver, discs: Discs, cells: &[u64], sign: i32) -> Option<u64> {
    solver.node_limit = solver.nodes + POLISH_NODES;
    let mut keeper = |goal: i32| solver.first_keeper(discs, cells, goal);
    match sign {
        1 => (2..=win_now(discs))
            .rev()
            .map_while(&mut keeper)
            .flatten()
            .next(),
        -1 => (-win_now(discs)..0)
            .map_while(|goal| keeper(goal).flatten())
            .last(),
        _ => None,
    }
}
