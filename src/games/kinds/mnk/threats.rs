//! Threats. As in gomoku, a "four" is a line that lacks one mark, whatever the length of a row.

use super::board::Board;
use super::geometry::MOST_CELLS;
use crate::engine::Side;

const LONGEST_ATTACK: i32 = 16;

/// A move that makes a four, and the cell where the opponent must then block.
#[derive(Clone, Copy)]
pub(super) struct Four {
    pub cell: usize,
    pub block: usize,
    line: usize,
}

/// The cells where a side would win at once.
#[derive(PartialEq, Eq)]
pub(super) enum Wins {
    None,
    One(usize),
    Several(usize),
}

impl Board {
    pub fn wins(&self, side: Side) -> Wins {
        if self.lacking[side.index()][1] == 0 {
            return Wins::None;
        }
        let mut cells = self.lines(side, 1).flat_map(|line| self.gaps(line));
        match cells.next() {
            Some(first) if cells.any(|cell| cell != first) => Wins::Several(first),
            first => first.map_or(Wins::None, Wins::One),
        }
    }

    pub fn each_four(&self, side: Side, mut found: impl FnMut(Four)) {
        for line in self.lines(side, 2) {
            let mut gaps = self.gaps(line);
            if let (Some(one), Some(other)) = (gaps.next(), gaps.next()) {
                found(Four {
                    cell: one,
                    block: other,
                    line,
                });
                found(Four {
                    cell: other,
                    block: one,
                    line,
                });
            }
        }
    }

    /// Calls `found` with each cell where `side` would make two fours at once, and the two blocks.
    pub fn each_fork(&self, side: Side, mut found: impl FnMut([usize; 3])) {
        if self.lacking[side.index()][2] < 2 {
            return;
        }
        let mut blocks = [u16::MAX; MOST_CELLS];
        self.each_four(side, |Four { cell, block, .. }| {
            match usize::from(blocks[cell]) {
                MOST_CELLS.. => blocks[cell] = block as u16,
                first if first != block => found([cell, first, block]),
                _ => {}
            }
        });
    }

    /// If the opponent threatens a fork: the cells that would spoil every one, as three slots.
    pub fn fork_defences(&self) -> Option<[Option<usize>; 3]> {
        let mut defences: Option<[Option<usize>; 3]> = None;
        self.each_fork(self.mover.other(), |fork| {
            let so_far = defences.unwrap_or(fork.map(Some));
            defences = Some(so_far.map(|cell| cell.filter(|cell| fork.contains(cell))));
        });
        defences
    }

    /// The length in plies of a win by one four after another. The mover has no four yet.
    pub fn win_by_fours(&mut self, effort: &mut u32) -> Option<i32> {
        if self.lacking[self.mover.index()][2] == 0 {
            return None;
        }
        self.attack(&mut Vec::with_capacity(64), 0, 0, effort)
    }

    /// `fours` holds the choices of every open level, those of the first level in its first `opening` places.
    fn attack(
        &mut self,
        fours: &mut Vec<Four>,
        opening: usize,
        made: i32,
        effort: &mut u32,
    ) -> Option<i32> {
        let forced = match self.wins(self.mover.other()) {
            Wins::None => None,
            Wins::One(cell) => Some(cell),
            Wins::Several(_) => return None,
        };
        let allowed = |cell: usize| forced.is_none_or(|forced| forced == cell);
        let mut fork = false;
        self.each_fork(self.mover, |[cell, ..]| fork |= allowed(cell));
        if fork {
            return Some(3);
        }
        if made >= LONGEST_ATTACK {
            return None;
        }

        let first = fours.len();
        self.each_four(self.mover, |four| {
            // A four that was there from the start owes nothing to this attack. The main search combines those.
            let fresh =
                forced.is_some() || !fours[..opening].iter().any(|old| old.line == four.line);
            if fresh && allowed(four.cell) {
                fours.push(four);
            }
        });
        let (opening, mut length) = (if made == 0 { fours.len() } else { opening }, None);
        for index in first..fours.len() {
            if *effort == 0 || length.is_some() {
                break;
            }
            *effort -= 1;
            let Four { cell, block, .. } = fours[index];
            self.place(cell);
            self.place(block);
            length = self
                .attack(fours, opening, made + 1, effort)
                .map(|rest| rest + 2);
            self.remove(block);
            self.remove(cell);
        }
        fours.truncate(first);
        length
    }
}
