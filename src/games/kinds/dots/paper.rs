//! The lines drawn and the boxes won.

use std::sync::Arc;

use super::chains::Web;
use super::lattice::{Lattice, Lines, OUTSIDE, each};
use super::messages::Says;
use crate::engine::{Candidate, Move, Outcome, POINT, Position, Rules, Side};
use crate::games::messages::Common;
use crate::text::Message;

/// With more free lines than this, a search to the end is hopeless.
const PROVABLE_LINES: u32 = 34;

#[derive(Clone)]
pub(super) struct Paper {
    pub lattice: Arc<Lattice>,
    pub web: Web,
    pub owners: [Option<Side>; OUTSIDE],
    pub score: [i32; 2],
    mover: Side,
    keys: [u64; 8],
}

impl Paper {
    pub fn new(lattice: Lattice) -> Paper {
        let web = Web::new(&lattice);
        Paper {
            lattice: Arc::new(lattice),
            web,
            owners: [None; OUTSIDE],
            score: [0; 2],
            mover: Side::First,
            keys: [0; 8],
        }
    }

    /// Fills a blank paper from `start`: a 0 or 1 for each line, an initial or a dot for each box, and the mover.
    pub fn set_up(mut self, start: &str) -> Result<Paper, Message> {
        let [lines, owners, mover] = start.split(' ').collect::<Vec<_>>()[..] else {
            return Err(Common::NoBoard.into());
        };
        let drawn = lines
            .bytes()
            .take(self.lattice.ends.len())
            .enumerate()
            .filter(|&(_, bit)| bit == b'1');
        drawn.for_each(|(line, _)| self.play(Move::at(line)));
        self.score = [0; 2];
        let side = |initial: char| "AB".find(initial).map(|index| Side::BOTH[index]);
        for (owner, initial) in self.owners.iter_mut().zip(owners.chars()) {
            match (owner.is_some(), side(initial)) {
                (true, Some(side)) => {
                    *owner = Some(side);
                    self.score[side.index()] += 1;
                }
                (true, None) => {
                    return Err(Says::DotsBoxUnowned.into());
                }
                (false, Some(_)) => {
                    return Err(Says::DotsBoxOpen.into());
                }
                (false, None) => {}
            }
        }
        self.mover = mover.chars().find_map(side).unwrap_or(Side::First);
        Ok(self)
    }

    pub fn is_drawn(&self, line: usize) -> bool {
        (self.web.free >> line) & 1 == 0
    }

    pub fn closes_a_box(&self, line: usize) -> bool {
        self.lattice.beside[line]
            .iter()
            .any(|&square| self.web.lacks[square] == 1)
    }

    pub fn drawn(&self) -> Lines {
        !self.web.free & ((1 << self.lattice.ends.len()) - 1)
    }

    fn boxes_left(&self) -> i32 {
        self.lattice.sides.len() as i32 - self.score[0] - self.score[1]
    }
}

impl Rules for Paper {
    fn side_to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.web.free == 0).then(|| match self.score[0] - self.score[1] {
            0 => Outcome::Draw,
            1.. => Outcome::Won(Side::First),
            _ => Outcome::Won(Side::Second),
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        each(self.web.free).map(Move::at).collect()
    }

    fn play(&mut self, mv: Move) {
        let line = mv.index();
        let closed = self.web.draw(&self.lattice, line);
        self.keys
            .iter_mut()
            .zip(self.lattice.keys[line])
            .for_each(|(key, share)| *key = key.wrapping_add(share));
        if closed == 0 {
            self.mover = self.mover.other();
        }
        self.score[self.mover.index()] += closed;
        for square in self.lattice.beside[line]
            .into_iter()
            .filter(|&square| self.web.lacks[square] == 0)
        {
            self.owners[square] = Some(self.mover);
        }
    }
}

impl Position for Paper {
    fn undo(&mut self, mv: Move) {
        let (line, mut closed) = (mv.index(), 0);
        for square in self.lattice.beside[line]
            .into_iter()
            .filter(|&square| self.web.lacks[square] == 0)
        {
            self.owners[square] = None;
            closed += 1;
        }
        self.web.erase(&self.lattice, line);
        self.keys
            .iter_mut()
            .zip(self.lattice.keys[line])
            .for_each(|(key, share)| *key = key.wrapping_sub(share));
        self.score[self.mover.index()] -= closed;
        if closed == 0 {
            self.mover = self.mover.other();
        }
    }

    fn key(&self) -> u64 {
        self.keys.into_iter().min().unwrap_or(0)
    }

    fn candidates(&self, out: &mut Vec<Candidate>) {
        self.web.candidates(&self.lattice, out);
    }

    fn evaluate(&self) -> i32 {
        self.lead() * POINT + self.web.forecast(&self.lattice)
    }

    /// The margin rather than the win, so that the bot goes on taking boxes when the result is beyond doubt.
    fn settled(&self) -> Option<i32> {
        (self.web.free == 0).then(|| self.lead() * POINT)
    }

    fn provable(&self) -> bool {
        self.web.free.count_ones() <= PROVABLE_LINES
    }

    fn bounds(&self) -> (i32, i32) {
        (
            self.lead() - self.boxes_left(),
            self.lead() + self.boxes_left(),
        )
    }

    fn lead(&self) -> i32 {
        self.score[self.mover.index()] - self.score[self.mover.other().index()]
    }

    fn urgent(&self) -> bool {
        self.web.can_capture()
    }
}
