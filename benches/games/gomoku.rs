//! How often the gomoku player stops a threatened win by fours, as a plain search judges it.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use pbem_bot::Game;

use crate::timed;

const SIDE: usize = 15;
const POSITIONS: usize = 200;
const TIME_A_MOVE: Duration = Duration::from_millis(100);

/// The side of the stone on each cell.
type Stones = [Option<usize>; SIDE * SIDE];

struct Board {
    stones: Stones,
    /// Every five cells in a row.
    rows: Vec<[usize; 5]>,
}

impl Board {
    fn new() -> Board {
        let rows_from = |cell: usize| {
            let (right, left, down) = (
                cell % SIDE + 4 < SIDE,
                cell % SIDE >= 4,
                cell / SIDE + 4 < SIDE,
            );
            let steps = [
                (right, 1),
                (down, SIDE),
                (right && down, SIDE + 1),
                (left && down, SIDE - 1),
            ];
            let steps = steps.into_iter().filter(|&(fits, _)| fits);
            steps.map(move |(_, step)| std::array::from_fn(|place| cell + place * step))
        };
        Board {
            stones: [None; SIDE * SIDE],
            rows: (0..SIDE * SIDE).flat_map(rows_from).collect(),
        }
    }

    /// The free cells of the rows that hold `count` stones, all of `side`. A cell comes once for each row.
    fn gaps(&self, side: usize, count: usize) -> Vec<usize> {
        let holds = |row: &&[usize; 5]| {
            let mut stones = row.iter().filter_map(|&cell| self.stones[cell]);
            stones.clone().count() == count && stones.all(|owner| owner == side)
        };
        let cells = self.rows.iter().filter(holds).flatten().copied();
        cells.filter(|&cell| self.stones[cell].is_none()).collect()
    }

    fn wins_by_fours(&mut self, side: usize, seen: &mut HashSet<Stones>) -> bool {
        if !seen.insert(self.stones) {
            return false;
        }
        let forced = self.gaps(1 - side, 4);
        let mut fours = self.gaps(side, 3);
        fours.retain(|cell| forced.iter().all(|block| block == cell));
        !self.gaps(side, 4).is_empty()
            || fours.into_iter().any(|cell| {
                self.stones[cell] = Some(side);
                let block = self.gaps(side, 4)[0];
                self.stones[block] = Some(1 - side);
                let wins = self.wins_by_fours(side, seen);
                (self.stones[cell], self.stones[block]) = (None, None);
                wins
            })
    }

    fn threatens(&mut self, side: usize) -> bool {
        self.wins_by_fours(side, &mut HashSet::new())
    }

    /// Whether `side` faces a win by fours, has none itself, and can stop it by a move that is no four.
    fn must_defend(&mut self, side: usize) -> bool {
        let other = 1 - side;
        self.gaps(other, 4).is_empty()
            && self.threatens(other)
            && !self.threatens(side)
            && self.gaps(other, 3).into_iter().any(|cell| {
                self.stones[cell] = Some(side);
                let stops = self.gaps(side, 4).is_empty() && !self.threatens(other);
                self.stones[cell] = None;
                stops
            })
    }
}

/// Plays carelessly until one side must defend, and tells whether the engine then does. `None` if the game ends first.
fn is_stopped(rng: &mut Rng) -> Option<bool> {
    let (mut game, mut board) = (Game::new("gomoku").unwrap(), Board::new());
    let (tokens, mut side) = (game.legal_moves(), 0);
    let play = |game: &mut Game, board: &mut Board, cell: usize, side: usize| {
        board.stones[cell] = Some(side);
        game.play(&tokens[cell]).ok()
    };
    play(&mut game, &mut board, SIDE * SIDE / 2, side)?;
    for stones in 1..rng.usize(12..60) {
        side = stones % 2;
        let urgent = [board.gaps(1 - side, 4), board.gaps(1 - side, 3)];
        let natural = [board.gaps(side, 2), board.gaps(1 - side, 1)].concat();
        let cell = urgent
            .into_iter()
            .chain([natural])
            .find_map(|cells| rng.choice(cells))?;
        play(&mut game, &mut board, cell, side)?;
    }
    let (attacker, defender) = (side, 1 - side);
    (game.outcome().is_none() && board.must_defend(defender)).then_some(())?;
    // The defender's own fours only put the question off.
    loop {
        let best = timed(&game, TIME_A_MOVE).0.best_move?;
        let cell = tokens.iter().position(|token| *token == best)?;
        play(&mut game, &mut board, cell, defender)?;
        match board.gaps(defender, 4).first() {
            _ if game.outcome().is_some() => return Some(true),
            Some(&block) if board.gaps(attacker, 4).is_empty() => {
                play(&mut game, &mut board, block, attacker)?
            }
            _ => return Some(!board.threatens(attacker)),
        }
    }
}

pub fn run(rng: &mut Rng) {
    let trials = std::iter::repeat_with(|| is_stopped(rng)).flatten();
    let stopped = trials
        .take(POSITIONS)
        .filter(|&is_stopped| is_stopped)
        .count();
    println!("gomoku: {stopped} of {POSITIONS} threatened wins stopped");
}
