//! What chooses moves. A player holds only what the side to move may see.

use fastrand::Rng;

use super::choose::{Finding, Value, analyze};
use super::level::{Level, choose};
use super::position::{Move, POINT, Position};

/// Asked every fraction of a millisecond during a search.
pub(crate) type ShouldStop<'a> = &'a mut dyn FnMut() -> bool;

pub(crate) trait Player {
    /// Searches at full strength. `rng` breaks ties.
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding;

    /// The move to play at `level`, or `None` in a finished game.
    fn choose(&mut self, level: Level, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move>;
}

/// Alpha-beta, for any game of perfect information.
pub(crate) struct Minimax<P>(pub P);

impl<P: Position> Player for Minimax<P> {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        analyze(&mut self.0, rng, should_stop)
    }

    fn choose(&mut self, level: Level, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        choose(&mut self.0, level, rng, should_stop)
    }
}

impl Finding {
    /// Any score this far from level is as good as a result.
    pub const DECIDED: i32 = 6 * POINT;

    /// A result with no estimate in it.
    pub fn of(best: Option<Move>, value: Value, nodes: u64) -> Finding {
        Finding {
            best,
            value,
            score: 0,
            depth: 0,
            nodes,
        }
    }

    /// The score, with a proof at the end of its scale.
    pub fn worth(&self) -> i32 {
        match self.value {
            Value::Win => Finding::DECIDED,
            Value::Draw => 0,
            Value::Loss => -Finding::DECIDED,
            Value::Unknown => self.score.clamp(-Finding::DECIDED, Finding::DECIDED),
        }
    }
}
