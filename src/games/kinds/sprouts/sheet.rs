//! The rules. Lines that leave the same position, but for dead dots, dead regions or mirroring, are one move.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::embedding::Point;
use super::regions::{Dot, Layout, Line, Region, least_rotation, tidy};
use crate::engine::{Move, Outcome, Rules, Side};

/// The lines of one move. The first is the one that is drawn.
pub(super) type Alike = Vec<Line>;

type MovesByPair = HashMap<[Dot; 2], Arc<Vec<Alike>>>;

/// A position that the game has passed. Its picture tells the next one where the dots stood.
pub(super) struct Past {
    pub layout: Layout,
    pub outer: usize,
    pub before: Option<Arc<Past>>,
    /// By the number of the dot, once it has been drawn.
    pub places: OnceLock<Vec<Point>>,
}

#[derive(Clone)]
pub(super) struct Sheet {
    pub layout: Layout,
    /// The region that is drawn around all others.
    pub outer: usize,
    /// The moves so far, as they are written.
    pub record: Vec<String>,
    pub before: Option<Arc<Past>>,
    /// The moves between each pair of dots, as far as they have been asked for. One pair can have a thousand.
    sorted: Arc<Mutex<MovesByPair>>,
}

impl Sheet {
    pub fn new(dots: usize) -> Sheet {
        Sheet {
            layout: Layout::new(dots),
            outer: 0,
            record: Vec::new(),
            before: None,
            sorted: Arc::default(),
        }
    }

    pub fn encode(&self, line: Line) -> Move {
        let region = &self.layout.regions[line.region];
        let place = |(boundary, index): (usize, usize)| {
            index + region[..boundary].iter().map(Vec::len).sum::<usize>()
        };
        Move::at(
            line.region << 27
                | place(line.from) << 19
                | place(line.to) << 11
                | usize::from(line.with),
        )
    }

    pub fn decode(&self, mv: Move) -> Line {
        let region = mv.index() >> 27;
        let corner = |shift: usize| {
            let walks = self.layout.regions[region].iter().enumerate();
            let mut corners = walks
                .flat_map(|(boundary, walk)| (0..walk.len()).map(move |index| (boundary, index)));
            corners.nth(mv.index() >> shift & 255).unwrap_or_default()
        };
        Line {
            region,
            from: corner(19),
            to: corner(11),
            with: mv.0 as u16 & 0x7ff,
        }
    }

    /// The lower dot first.
    pub fn pair(&self, line: Line) -> [Dot; 2] {
        let [one, other] = self.layout.ends(line);
        [one.min(other), one.max(other)]
    }

    pub fn pairs(&self) -> Vec<[Dot; 2]> {
        let mut pairs: Vec<[Dot; 2]> = self
            .layout
            .plain_lines()
            .into_iter()
            .map(|line| self.pair(line))
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    pub fn moves_between(&self, pair: [Dot; 2]) -> Arc<Vec<Alike>> {
        let sort = || {
            let (mut moves, mut places): (Vec<Alike>, HashMap<Vec<Region>, usize>) =
                Default::default();
            let lines = self
                .layout
                .plain_lines()
                .into_iter()
                .filter(|&line| self.pair(line) == pair);
            for line in lines.flat_map(|line| self.layout.partings(line)) {
                let mut regions = self.layout.after(line).alive().regions;
                regions
                    .iter_mut()
                    .for_each(|region| tidy(region, |dot| dot));
                regions.sort_unstable();
                let place = *places.entry(regions).or_insert(moves.len());
                moves.resize(moves.len().max(place + 1), Vec::new());
                moves[place].push(line);
            }
            Arc::new(moves)
        };
        let mut sorted = self.sorted.lock().unwrap_or_else(PoisonError::into_inner);
        sorted.entry(pair).or_insert_with(sort).clone()
    }

    /// The move that draws `line`, or one like it.
    pub fn move_of(&self, line: Line) -> Move {
        let moves = self.moves_between(self.pair(line));
        self.encode(
            moves
                .iter()
                .find(|alike| alike.contains(&line))
                .map_or(line, |alike| alike[0]),
        )
    }
}

impl Rules for Sheet {
    fn side_to_move(&self) -> Side {
        Side::BOTH[self.record.len() % 2]
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_dead = |region: &Region| self.layout.lives_in(region) < 2;
        self.layout
            .regions
            .iter()
            .all(is_dead)
            .then(|| Outcome::Won(self.side_to_move().other()))
    }

    fn legal_moves(&self) -> Vec<Move> {
        let between = |pair| {
            self.moves_between(pair)
                .iter()
                .map(|alike| self.encode(alike[0]))
                .collect::<Vec<_>>()
        };
        self.pairs().into_iter().flat_map(between).collect()
    }

    fn play(&mut self, mv: Move) {
        let line = self.decode(mv);
        self.record
            .push(self.shortest(mv).written(self.layout.next_dot()));
        self.before = Some(Arc::new(Past {
            layout: self.layout.clone(),
            outer: self.outer,
            before: self.before.take(),
            places: OnceLock::new(),
        }));
        (self.layout, self.sorted) = (self.layout.after(line), Arc::default());
        for region in &mut self.layout.regions {
            region
                .iter_mut()
                .for_each(|walk| least_rotation(walk, |dot| dot));
            region.sort_unstable();
        }
        // People draw a line round the smaller part.
        let (newest, size) = (self.layout.regions.len() - 1, |index: usize| {
            self.layout.regions[index].concat().len()
        });
        if line.parts_its_region() && line.region == self.outer && size(newest) > size(self.outer) {
            self.outer = newest;
        }
    }
}
