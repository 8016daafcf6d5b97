//! The exact search: null-window alpha-beta to the end of the game.
//!
//! A score is 0 for a draw. A win counts the discs that the winner has left before the last, so sooner is higher.

use super::discs::{BOARD, CELLS, Discs, FLOOR, ODD_ROWS, column, fours, fourths};
use crate::engine::returnable;

pub(super) const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];
/// 2^19 pairs of slots are 8 MB, as for the other games.
pub(super) const USUAL_TABLE: u32 = 19;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// Up to so many discs, a node is costly enough to look all its children up first.
const LOOKS_AHEAD_UNTIL: u32 = 26;

pub(super) struct Solver<'a> {
    table: BoundsCache,
    pub nodes: u64,
    pub node_limit: u64,
    is_stopped: bool,
    should_stop: &'a mut dyn FnMut() -> bool,
}

/// The score of winning with the next disc.
pub(super) fn win_now(discs: Discs) -> i32 {
    (CELLS + 1 - discs.count()) as i32 / 2
}

impl<'a> Solver<'a> {
    pub fn new(table_bits: u32, should_stop: &'a mut dyn FnMut() -> bool) -> Solver<'a> {
        Solver {
            table: BoundsCache::new(table_bits),
            nodes: 0,
            node_limit: u64::MAX,
            is_stopped: false,
            should_stop,
        }
    }

    /// The sign of the score, and the first of `cells` that keeps it. `None` if the search was stopped.
    pub fn solve(&mut self, discs: Discs, cells: &[u64]) -> Option<(i32, u64)> {
        for goal in [1, 0] {
            if let Some(cell) = self.first_keeper(discs, cells, goal)? {
                return Some((goal, cell));
            }
        }
        Some((-1, *cells.first()?))
    }

    pub fn first_keeper(&mut self, discs: Discs, cells: &[u64], goal: i32) -> Option<Option<u64>> {
        for &cell in cells {
            if self.keeps(discs, cell, goal)? {
                return Some(Some(cell));
            }
        }
        Some(None)
    }

    /// Whether dropping a disc on `cell` scores at least `goal`. `None` if the search was stopped.
    pub fn keeps(&mut self, discs: Discs, cell: u64, goal: i32) -> Option<bool> {
        let next = discs.after(cell);
        if discs.wins() & cell != 0 {
            Some(win_now(discs) >= goal)
        } else if next.wins() != 0 {
            Some(-win_now(next) >= goal)
        } else {
            self.reaches(next, 1 - goal).map(|reaches| !reaches)
        }
    }

    /// Whether the side to move, which cannot win at once, scores at least `goal`.
    fn reaches(&mut self, discs: Discs, goal: i32) -> Option<bool> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.is_stopped = self.is_stopped || (self.should_stop)();
            if self.is_stopped || self.nodes > self.node_limit {
                return None;
            }
        }
        let (safe, count) = (discs.safe(), discs.count());
        let left = (CELLS - count) as i32;
        if safe == 0 {
            return Some(-(left / 2) >= goal);
        }
        let (least, most) = (-((left - 2).max(0) / 2), (left - 1) / 2);
        if least >= goal || most < goal || (goal >= 0 && is_held(discs, goal)) {
            return Some(least >= goal);
        }
        if safe.is_power_of_two() {
            return self.reaches(discs.after(safe), 1 - goal).map(|yes| !yes);
        }
        if let Some(known) = self.table.get(discs, goal) {
            return Some(known);
        }

        let (moves, length) = ordered(discs, safe);
        let children = || moves[..length].iter().map(|&(_, cell)| discs.after(cell));
        if count <= LOOKS_AHEAD_UNTIL
            && children().any(|next| self.table.get(next, 1 - goal) == Some(false))
        {
            return Some(true);
        }
        let (before, mut reached) = (self.nodes, false);
        for next in children() {
            if !self.reaches(next, 1 - goal)? {
                reached = true;
                break;
            }
        }
        self.table.put(discs, goal, reached, self.nodes - before);
        Some(reached)
    }
}

/// Every move, the likeliest first.
pub(super) fn cells_to_try(discs: Discs) -> Vec<u64> {
    let (safe, length) = ordered(discs, discs.safe());
    let others = CENTRE_FIRST.map(|index| discs.playable() & column(index));
    let mut cells: Vec<u64> = safe[..length].iter().map(|&(_, cell)| cell).collect();
    cells.extend(others.into_iter().filter(|&cell| cell & !discs.safe() != 0));
    cells.sort_by_key(|&cell| discs.wins() & cell == 0);
    cells
}

/// Those that make most threats come first. Threats on a side's own rows are the ones that win in the end.
fn ordered(discs: Discs, safe: u64) -> ([(u32, u64); 7], usize) {
    let own_rows = ODD_ROWS << (discs.count() % 2);
    let open = discs.free() & !((fourths(discs.other) & discs.free()) << 1);
    let (mut moves, mut length) = ([(0, 0); 7], 0);
    for cell in CENTRE_FIRST.map(|index| safe & column(index)) {
        if cell == 0 {
            continue;
        }
        let threats = fourths(discs.own | cell) & open & !cell;
        let is_double = threats & (threats >> 1) != 0;
        let spoils_own = fourths(discs.own) & open & (cell << 1) != 0;
        let weight = 4
            + 4 * threats.count_ones()
            + 2 * (threats & own_rows).count_ones()
            + 4 * u32::from(is_double)
            - 4 * u32::from(spoils_own);
        let mut at = length;
        while at > 0 && moves[at - 1].0 < weight {
            moves[at] = moves[at - 1];
            at -= 1;
        }
        moves[at] = (weight, cell);
        length += 1;
    }
    (moves, length)
}

/// Whether the second player keeps the first from `goal` just by answering each disc on top of it, and so taking the
/// even rows. Two columns of odd height are paired off at the bottom.
fn is_held(discs: Discs, goal: i32) -> bool {
    let (free, odd) = (discs.free(), discs.playable() & !ODD_ROWS);
    if odd.count_ones() & !2 != 0 {
        return false;
    }
    // The game ends on an even cell that completes a line, so nothing above one is ever played.
    let even = free & !ODD_ROWS & !odd;
    let ends = fourths(discs.other) & even;
    let unreached = (ends << 1 | ends << 3) & (FLOOR * 0b1_0100) & BOARD;
    let own = discs.own | (free & ODD_ROWS & !unreached);
    let holds = |taken: u64| {
        fours(own | taken) == 0 && (goal > 0 || fours(discs.other | even | (odd ^ taken)) != 0)
    };
    let first = odd & odd.wrapping_neg();
    holds(first) && (odd == 0 || holds(odd ^ first))
}

/// Each key has two slots: one for the costliest result, and one for the latest.
struct BoundsCache {
    slots: Vec<[u64; 2]>,
    bits: u32,
}

impl BoundsCache {
    fn new(bits: u32) -> BoundsCache {
        BoundsCache {
            slots: vec![[0; 2]; returnable::<[u64; 2]>(1 << bits)],
            bits,
        }
    }

    /// The index, and the rest of the key. An odd factor mixes the key and loses none of it.
    fn place(&self, discs: Discs) -> (usize, u64) {
        let mixed = discs.key().wrapping_mul(0x9E37_79B9_7F4A_7C15) << 8;
        ((mixed >> (64 - self.bits)) as usize, mixed << 8)
    }

    fn get(&self, discs: Discs, goal: i32) -> Option<bool> {
        let (index, check) = self.place(discs);
        self.slots[index].into_iter().find_map(|slot| {
            let (known, reached) = (i32::from(slot as i8), slot & 1 << 8 != 0);
            let decides = if reached {
                known >= goal
            } else {
                known <= goal
            };
            (slot != 0 && slot >> 16 == check >> 16 && decides).then_some(reached)
        })
    }

    fn put(&mut self, discs: Discs, goal: i32, reached: bool, nodes: u64) {
        let (index, check) = self.place(discs);
        let work = u64::from(nodes.max(1).ilog2()) + 1;
        let [costliest, latest] = &mut self.slots[index];
        let slot = check | work << 9 | u64::from(reached) << 8 | u64::from(goal as u8);
        if work >= (*costliest & 0xffff) >> 9 {
            *latest = std::mem::replace(costliest, slot);
        } else {
            *latest = slot;
        }
    }
}
