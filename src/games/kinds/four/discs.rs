//! A position as two bitboards. A byte is a column and its lowest bit the lowest row; two bits stay empty, so that no
//! line wraps round.

pub(super) const WIDTH: usize = 7;
pub(super) const HEIGHT: usize = 6;
pub(super) const CELLS: u32 = (WIDTH * HEIGHT) as u32;
pub(super) const FLOOR: u64 = 0x01_0101_0101_0101;
pub(super) const BOARD: u64 = FLOOR * 0b11_1111;
/// The first, third and fifth rows.
pub(super) const ODD_ROWS: u64 = FLOOR * 0b01_0101;
/// From a cell to the next: up, across, and along both diagonals.
const STEPS: [u32; 4] = [1, 8, 7, 9];

#[derive(Clone, Copy, Default)]
pub(super) struct Discs {
    /// Those of the side to move.
    pub own: u64,
    pub other: u64,
}

pub(super) fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

pub(super) fn column_of(cell: u64) -> usize {
    cell.trailing_zeros() as usize / 8
}

/// The cells of every line of four among `discs`.
pub(super) fn fours(discs: u64) -> u64 {
    let along = |step: u32| {
        let pairs = discs & (discs >> step);
        let first = pairs & (pairs >> (2 * step));
        first | first << step | first << (2 * step) | first << (3 * step)
    };
    STEPS.into_iter().fold(0, |all, step| all | along(step))
}

/// The cells, free or not, that would give `discs` a line of four.
pub(super) fn fourths(discs: u64) -> u64 {
    let along = |step: u32| {
        let behind = (discs << step) & (discs << (2 * step));
        let ahead = (discs >> step) & (discs >> (2 * step));
        behind & ((discs << (3 * step)) | (discs >> step))
            | ahead & ((discs >> (3 * step)) | (discs << step))
    };
    let above = (discs << 1) & (discs << 2) & (discs << 3);
    above | along(8) | along(7) | along(9)
}

impl Discs {
    pub fn count(self) -> u32 {
        (self.own | self.other).count_ones()
    }

    pub fn free(self) -> u64 {
        BOARD & !(self.own | self.other)
    }

    /// The lowest free cell of each column.
    pub fn playable(self) -> u64 {
        ((self.own | self.other) + FLOOR) & BOARD
    }

    pub fn after(self, cell: u64) -> Discs {
        Discs {
            own: self.other,
            other: self.own | cell,
        }
    }

    /// The cells that win at once.
    pub fn wins(self) -> u64 {
        self.playable() & fourths(self.own)
    }

    /// The cells after which the other side does not win at once.
    pub fn safe(self) -> u64 {
        let (playable, threats) = (self.playable(), fourths(self.other) & self.free());
        let forced = playable & threats;
        let open = match forced {
            0 => playable,
            _ if forced.is_power_of_two() => forced,
            _ => 0,
        };
        open & !(threats >> 1)
    }

    /// Different for every position, in 56 bits.
    pub fn exact_key(self) -> u64 {
        self.own + (self.own | self.other) + FLOOR
    }

    /// The same for a position and its mirror image.
    pub fn key(self) -> u64 {
        let key = self.exact_key();
        key.min(key.swap_bytes() >> 8)
    }
}
