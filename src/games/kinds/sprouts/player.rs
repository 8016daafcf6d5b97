//! Plays perfectly where the solver is quick enough. The weaker styles see only the end of a game.

use fastrand::Rng;

use super::lands::{Land, lands};
use super::regions::{LIVES, Line};
use super::sheet::Sheet;
use super::solver::Solver;
use crate::engine::{Finding, Move, Player, Rules, ShouldStop, Style, Value};

/// With at most so many lives left, the three weaker styles play their best.
const HORIZONS: [usize; 3] = [0, 4, 7];

impl Sheet {
    /// A line for each position that can follow, in a random order.
    fn lines(&self, rng: &mut Rng) -> (Vec<Line>, Vec<Vec<Land>>) {
        let mut plain = self.layout.plain_lines();
        rng.shuffle(&mut plain);
        // Dots without lines are all alike, so of those a line parts off only the first ones.
        let takes_the_first = |line: &Line| {
            let walks = self.layout.regions[line.region].iter().enumerate();
            let lone = walks.filter(|&(index, walk)| {
                index != line.from.0 && self.layout.lives(walk[0]) == LIVES
            });
            lone.map(|(index, _)| line.with >> index & 1 == 0)
                .is_sorted()
        };
        let lines = plain
            .into_iter()
            .flat_map(|line| self.layout.partings(line))
            .filter(takes_the_first);
        let mut seen = std::collections::HashSet::new();
        let children = lines.map(|line| (line, lands(self.layout.after(line))));
        children
            .filter(|(_, child)| seen.insert(child.clone()))
            .unzip()
    }

    /// The move for one of `lines`, in a short form if one of the first has any.
    fn plainest(&self, lines: impl Iterator<Item = Line>) -> Option<Move> {
        let moves: Vec<Move> = lines.take(4).map(|line| self.move_of(line)).collect();
        moves
            .iter()
            .copied()
            .find(|&mv| !self.shortest(mv).is_exact())
            .or(moves.first().copied())
    }
}

impl Player for Sheet {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        let (lines, children) = self.lines(rng);
        let mut solver = Solver::new(should_stop);
        let (best, value) = match solver.loser(&children, 0) {
            Some(Some(index)) => (Some(self.move_of(lines[index])), Value::Win),
            unsolved_or_lost => {
                // A position that stays in one large piece is the hardest to get right.
                let mut lines: Vec<(Line, Vec<Land>)> = lines.into_iter().zip(children).collect();
                lines.sort_by_key(|(_, lands)| lands.len());
                let value = unsolved_or_lost.map_or(Value::Unknown, |_| Value::Loss);
                (
                    self.plainest(lines.into_iter().map(|(line, _)| line)),
                    value,
                )
            }
        };
        Finding::of(best, value, solver.nodes)
    }

    fn choose(&mut self, style: Style, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        let lives: usize = self
            .layout
            .lives
            .iter()
            .map(|&lives| usize::from(lives))
            .sum();
        match HORIZONS.get(style as usize) {
            _ if self.outcome().is_some() => None,
            Some(&horizon) if lives > horizon => self.plainest(self.lines(rng).0.into_iter()),
            _ => self.analyze(rng, should_stop).best,
        }
    }
}
