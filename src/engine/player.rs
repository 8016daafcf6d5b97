//! What chooses moves. A player holds only what the side to move may see.

use fastrand::Rng;

use super::choose::analyze;
use super::clock::ShouldStop;
use super::finding::Finding;
use super::level::{Level, choose};
use super::position::{Move, Position};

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
