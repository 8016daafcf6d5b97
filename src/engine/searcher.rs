//! The state that one search carries: position, table, move order and its limits.

use super::clock::{Clock, Halted};
use super::position::{Candidate, Move, Position, TACTICAL, Tuning};
use super::table::Transpositions;

const HISTORY_SLOTS: usize = 1 << 12;
const HISTORY_LIMIT: i32 = 1 << 13;

pub(super) struct Searcher<'a> {
    pub position: &'a mut dyn Position,
    pub tuning: Tuning,
    pub table: Transpositions,
    /// The move lists of every open node, end to end.
    pub moves: Vec<Candidate>,
    pub clock: Clock<'a>,
    node_limit: u64,
    history: Vec<[i16; 2]>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        position: &'a mut dyn Position,
        should_stop: &'a mut dyn FnMut() -> bool,
    ) -> Searcher<'a> {
        let tuning = position.tuning();
        Searcher {
            position,
            tuning,
            table: Transpositions::new(),
            moves: Vec::new(),
            clock: Clock::new(should_stop),
            node_limit: u64::MAX,
            history: vec![
                [0; 2];
                if tuning.learns_order {
                    HISTORY_SLOTS
                } else {
                    0
                }
            ],
        }
    }

    /// Runs one step of the search for at most `nodes` more nodes.
    pub fn within<T>(
        &mut self,
        nodes: u64,
        step: impl FnOnce(&mut Self) -> Result<T, Halted>,
    ) -> Option<T> {
        self.node_limit = self.clock.nodes.saturating_add(nodes);
        self.moves.clear();
        step(self).ok()
    }

    pub fn visit(&mut self) -> Result<(), Halted> {
        self.clock.tick()?;
        if self.clock.nodes > self.node_limit {
            Err(Halted)
        } else {
            Ok(())
        }
    }

    /// Runs `look` after `mv`, telling it whether the same side is still to move.
    pub fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self, bool) -> T) -> T {
        let mover = self.position.side_to_move();
        self.position.play(mv);
        let again = self.position.side_to_move() == mover;
        let seen = look(self, again);
        self.position.undo(mv);
        seen
    }

    /// Puts `hash_move` first among the moves from `first` on, and ranks quiet moves by their record.
    pub fn order(&mut self, first: usize, hash_move: Option<Move>) {
        let side = self.position.side_to_move().index();
        for candidate in &mut self.moves[first..] {
            if Some(candidate.mv) == hash_move {
                candidate.priority = i32::MAX;
            } else if self.tuning.learns_order && candidate.priority < TACTICAL {
                candidate.priority +=
                    i32::from(self.history[candidate.mv.index() % HISTORY_SLOTS][side]);
            }
        }
    }

    /// Brings the best of the untried moves to `index`. Most nodes end early, so sorting all would be waste.
    pub fn pick(&mut self, index: usize) -> Option<Candidate> {
        let untried = self
            .moves
            .get_mut(index..)
            .filter(|untried| !untried.is_empty())?;
        let (mut best, mut highest) = (0, i32::MIN);
        for (place, candidate) in untried.iter().enumerate() {
            if candidate.priority > highest {
                (best, highest) = (place, candidate.priority);
            }
        }
        untried.swap(0, best);
        Some(untried[0])
    }

    /// Credits the move at `winner` with a cut-off, and debits those from `first` that were tried before it.
    pub fn learn(&mut self, first: usize, winner: usize, depth: i32) {
        if !self.tuning.learns_order {
            return;
        }
        let (side, credit) = (
            self.position.side_to_move().index(),
            (depth * depth * 16).min(HISTORY_LIMIT / 4),
        );
        for index in first..=winner {
            let record = &mut self.history[self.moves[index].mv.index() % HISTORY_SLOTS][side];
            let change = if index == winner { credit } else { -credit };
            *record += (change - i32::from(*record) * credit / HISTORY_LIMIT) as i16;
        }
    }
}
