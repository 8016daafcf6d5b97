//! The dots, lines and boxes of one size. Dots count from 0 here, and sets of lines are bits.

use crate::engine::scramble;
use crate::games::grid::mirrored;

pub(super) const LONGEST_SIDE: usize = 7;
/// Stands for the outside, as the second box of a line on the rim.
pub(super) const OUTSIDE: usize = (LONGEST_SIDE - 1) * (LONGEST_SIDE - 1);

pub(super) type Lines = u128;

pub(super) fn each(mut lines: Lines) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let line = (lines != 0).then(|| lines.trailing_zeros() as usize)?;
        lines &= lines - 1;
        Some(line)
    })
}

pub(super) struct Lattice {
    pub width: usize,
    pub height: usize,
    /// The two dots of each line, lower first.
    pub ends: Vec<(usize, usize)>,
    /// The boxes on either side of each line; the first is never the outside.
    pub beside: Vec<[usize; 2]>,
    /// The four lines of each box.
    pub sides: Vec<Lines>,
    /// For each line, an earlier one that is the same move while both are free: the other rim of a corner.
    pub twin: Vec<Lines>,
    /// Each line's share of the position's key, in each mirror image of the lattice.
    pub keys: Vec<[u64; 8]>,
}

impl Lattice {
    pub fn new(width: usize, height: usize) -> Lattice {
        let dots = 0..width * height;
        let across = dots
            .clone()
            .filter(|dot| dot % width + 1 < width)
            .map(|dot| (dot, dot + 1));
        let ends: Vec<_> = across
            .chain(
                dots.take(width * (height - 1))
                    .map(|dot| (dot, dot + width)),
            )
            .collect();
        let (beside, twin) = (vec![[OUTSIDE; 2]; ends.len()], vec![0; ends.len()]);
        let mut lattice = Lattice {
            width,
            height,
            ends,
            beside,
            sides: Vec::new(),
            twin,
            keys: Vec::new(),
        };

        for corner in (0..width * (height - 1)).filter(|dot| dot % width + 1 < width) {
            let (right, below) = (corner + 1, corner + width);
            let pairs = [
                (corner, right),
                (corner, below),
                (right, below + 1),
                (below, below + 1),
            ];
            let sides = pairs
                .iter()
                .filter_map(|&(one, other)| lattice.line(one, other))
                .fold(0, |set, line| set | 1 << line);
            for line in each(sides) {
                lattice.beside[line] = [lattice.sides.len(), lattice.beside[line][0]];
            }
            lattice.sides.push(sides);
        }
        for &sides in &lattice.sides {
            let mut rim = each(sides).filter(|&line| lattice.beside[line][1] == OUTSIDE);
            if let (Some(first), Some(second)) = (rim.next(), rim.next()) {
                lattice.twin[second] = 1 << first;
            }
        }
        lattice.keys = (0..lattice.ends.len())
            .map(|line| std::array::from_fn(|image| lattice.key(line, image)))
            .collect();
        lattice
    }

    pub fn line(&self, one: usize, other: usize) -> Option<usize> {
        self.ends
            .iter()
            .position(|&ends| ends == (one.min(other), one.max(other)))
    }

    fn key(&self, line: usize, image: usize) -> u64 {
        let mirror = |dot: usize| mirrored(dot, (self.width, self.height), image);
        let (one, other) = self.ends[line];
        let line = self.line(mirror(one), mirror(other)).unwrap_or(line);
        scramble(each(self.twin[line]).next().unwrap_or(line) as u64)
    }
}
