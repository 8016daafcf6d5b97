//! What a stone would make on each line, given the four points on each side of it.

use std::array::from_fn;
use std::sync::LazyLock;

/// Each is named for the stones in it, and is open if one more stone makes the next open shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Formation {
    /// There is no room for five.
    #[default]
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    /// It becomes an open three in at least three ways.
    WideTwo,
    ClosedThree,
    OpenThree,
    /// It becomes an open four at either end.
    WideThree,
    ClosedFour,
    OpenFour,
    Five,
}

pub(super) const SHAPES: usize = Formation::Five as usize + 1;
/// How many points on each side matter.
pub(super) const REACH: usize = 4;

/// The two best shapes that a stone would make, as one number.
pub(super) const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;

const fn pair(best: u8, second: u8) -> u8 {
    best * (best + 1) / 2 + second
}

/// A stone with at least this pair makes an open three, a four, a win in two moves, or five.
pub(super) const THREE: u8 = pair(Formation::OpenThree as u8, 0);
pub(super) const FOUR: u8 = pair(Formation::ClosedFour as u8, 0);
pub(super) const FORK: u8 = pair(Formation::ClosedFour as u8, Formation::ClosedFour as u8);
pub(super) const FIVE: u8 = pair(Formation::Five as u8, 0);
/// A four whose stone is of some use on another line too.
pub(super) const LASTING_FOUR: u8 = pair(Formation::ClosedFour as u8, Formation::ClosedTwo as u8);

/// How good each shape looks, before any search.
const PULLS: [u16; SHAPES] = [0, 1, 3, 5, 14, 18, 19, 40, 48, 42, 400, 4_000];

pub(super) struct FormationLookup {
    /// The shape of each side, in four bits. A line is the set of the eight neighbours that hold the first side's
    /// stones and, eight bits up, the second side's. A point off the board is in both.
    pub shapes: [u8; 1 << 16],
    /// By the shapes on the four lines through a point, in four bits each.
    pub pairs: [u8; 1 << 16],
    pub pulls: [u16; 1 << 16],
}

pub(super) static TABLES: LazyLock<Box<FormationLookup>> = LazyLock::new(|| {
    let mut known = [Formation::Dead; 1 << 16];
    // Downwards, so that the lines with one stone more are known.
    for key in (0..1 << 16).rev().filter(|key| key & (key >> 8) == 0) {
        known[key] = shape(key, &known);
    }
    let shape_of = |own: usize, other: usize| known[own & !other | other << 8] as u8;
    let mut tables = Box::new(FormationLookup {
        shapes: from_fn(|line| {
            shape_of(line & 0xFF, line >> 8) | shape_of(line >> 8, line & 0xFF) << 4
        }),
        pairs: [0; 1 << 16],
        pulls: [0; 1 << 16],
    });
    for key in 0..1 << 16 {
        let mut shapes = [0, 4, 8, 12].map(|bits| key >> bits & 15);
        if shapes.iter().all(|&shape| shape < SHAPES) {
            shapes.sort_unstable();
            tables.pairs[key] = pair(shapes[3] as u8, shapes[2] as u8);
            let [rest @ .., most] = shapes.map(|shape| u32::from(PULLS[shape]));
            // Shapes that meet are worth more than their sum.
            tables.pulls[key] = (most + rest.iter().sum::<u32>() * (24 + most.min(48)) / 24) as u16;
        }
    }
    tables
});

/// `key` is the set of the neighbours that hold own stones and, eight bits up, the set of those that are blocked.
fn shape(key: usize, known: &[Formation; 1 << 16]) -> Formation {
    use Formation::*;
    let (own, blocked) = (key & 0xFF, key >> 8);
    // With the middle point, any four neighbours in a row are a run of five.
    let runs = (0..=REACH).map(|first| 0b1111 << first);
    if runs.clone().any(|run| own & run == run) {
        return Five;
    }
    let free = (0..8)
        .map(|bit| 1 << bit)
        .filter(|bit| (own | blocked) & bit == 0);
    let next = free.map(|bit| known[key | bit]);
    let ways = |least: Formation| next.clone().filter(|&shape| shape >= least).count();
    match next.clone().max().unwrap_or(Dead) {
        Five if ways(Five) > 1 => OpenFour,
        Five => ClosedFour,
        OpenFour if ways(OpenFour) > 1 => WideThree,
        OpenFour => OpenThree,
        ClosedFour => ClosedThree,
        OpenThree | WideThree if ways(OpenThree) > 2 => WideTwo,
        OpenThree | WideThree => OpenTwo,
        ClosedThree => ClosedTwo,
        OpenTwo | WideTwo => OpenOne,
        ClosedTwo => ClosedOne,
        _ => Dead,
    }
}
