//! What a stone would make on one line, given the four points on each side of it.

use std::sync::LazyLock;

/// Each is named for the stones in it, and is open if one more stone makes the next open shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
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

pub(super) const SHAPES: usize = Shape::Five as usize + 1;
/// How many points on each side matter.
pub(super) const REACH: usize = 4;

/// By the set of the eight neighbours that hold own stones and, eight bits up, the set of those that are blocked.
pub(super) static SHAPE_OF: LazyLock<Box<[Shape; 1 << 16]>> = LazyLock::new(|| {
    let mut table = Box::new([Shape::Dead; 1 << 16]);
    // Downwards, so that the lines with one stone more are known.
    for key in (0..1 << 16).rev().filter(|key| key & (key >> 8) == 0) {
        table[key] = shape(key, &table);
    }
    table
});

fn shape(key: usize, known: &[Shape; 1 << 16]) -> Shape {
    use Shape::*;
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
    let ways = |least: Shape| next.clone().filter(|&shape| shape >= least).count();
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
