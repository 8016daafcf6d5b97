//! What chooses moves. A player holds only what the side to move may see.

use fastrand::Rng;

use super::choose::analyze;
use super::clock::ShouldStop;
use super::finding::Finding;
use super::glance::choose;
use super::position::{Move, Position};
use super::style::{Skill, Style};

pub(crate) trait Player {
    /// Searches at full strength. `rng` breaks ties.
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding;

    /// The move to play in `style`, or `None` in a finished game.
    fn choose(&mut self, style: Style, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move>;

    /// Makes it choose among these legal moves, even in a game that counts as drawn. Only UCI asks for that, so only
    /// the chess player heeds it.
    fn keep_to(&mut self, _moves: &[Move]) {}

    /// The move in a style that is drawn for `skill`.
    fn choose_with(
        &mut self,
        skill: Skill,
        rng: &mut Rng,
        should_stop: ShouldStop,
    ) -> Option<Move> {
        let style = skill.draw(rng);
        let mut polls = 0..style.polls();
        self.choose(style, rng, &mut || polls.next().is_none() || should_stop())
    }
}

/// Alpha-beta, for any game of perfect information.
pub(crate) struct Minimax<P>(pub P);

impl<P: Position> Player for Minimax<P> {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        analyze(&mut self.0, rng, should_stop)
    }

    fn choose(&mut self, style: Style, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        choose(&mut self.0, style, rng, should_stop)
    }
}
