//! The piles, and Bouton's theorem about them.

use crate::engine::{Candidate, Move, Outcome, Position, Rules, Side, scramble};

pub(super) const MOST_PILES: usize = 8;
pub(super) const LARGEST_PILE: usize = 50;

#[derive(Clone)]
pub(super) struct Piles {
    pub counts: Vec<usize>,
    /// Whether taking the last object loses.
    pub misere: bool,
    mover: Side,
}

pub(super) fn take(pile: usize, objects: usize) -> Move {
    Move::at(pile * 64 + objects)
}

/// The pile, and how many are taken from it.
pub(super) fn parts(mv: Move) -> (usize, usize) {
    (mv.index() / 64, mv.index() % 64)
}

impl Piles {
    pub fn new(counts: &[usize], misere: bool, second_to_move: bool) -> Piles {
        Piles {
            counts: counts.to_vec(),
            misere,
            mover: if second_to_move {
                Side::Second
            } else {
                Side::First
            },
        }
    }

    fn mover_wins(&self) -> bool {
        let balanced = self.counts.iter().fold(0, |sum, count| sum ^ count) == 0;
        balanced == (self.misere && self.counts.iter().all(|&count| count <= 1))
    }
}

impl Rules for Piles {
    fn side_to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = if self.misere {
            self.mover
        } else {
            self.mover.other()
        };
        self.counts
            .iter()
            .all(|&count| count == 0)
            .then_some(Outcome::Won(winner))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.counts
            .iter()
            .enumerate()
            .flat_map(|(pile, &count)| (1..=count).map(move |n| take(pile, n)))
            .collect()
    }

    fn play(&mut self, mv: Move) {
        let (pile, objects) = parts(mv);
        self.counts[pile] -= objects;
        self.mover = self.mover.other();
    }
}

impl Position for Piles {
    fn undo(&mut self, mv: Move) {
        let (pile, objects) = parts(mv);
        self.counts[pile] += objects;
        self.mover = self.mover.other();
    }

    fn key(&self) -> u64 {
        scramble(
            self.counts
                .iter()
                .fold(0, |key, &count| key << 8 | count as u64),
        )
    }

    fn candidates(&self, out: &mut Vec<Candidate>) {
        // Press a win home with big bites; nibble when lost, so that the opponent has longer to slip.
        let appetite = if self.mover_wins() { 1 } else { -1 };
        out.extend(self.legal_moves().into_iter().map(|mv| Candidate {
            mv,
            priority: appetite * parts(mv).1 as i32,
        }));
    }

    /// Nothing short of the theorem tells good piles from bad, and the weaker levels must not know it.
    fn evaluate(&self) -> i32 {
        0
    }

    fn provable(&self) -> bool {
        true
    }

    fn bounds(&self) -> (i32, i32) {
        if self.mover_wins() { (1, 1) } else { (-1, -1) }
    }
}
