//! The symmetries of a grid. Positions that are mirror images of each other need only one search.

/// Where a place, counted by rows, lands in one of eight mirror images. An oblong has each of its four twice.
pub(crate) fn mirrored(place: usize, (width, height): (usize, usize), image: usize) -> usize {
    let (x, y) = (place % width, place / width);
    let x = if image & 1 == 0 { x } else { width - 1 - x };
    let y = if image & 2 == 0 { y } else { height - 1 - y };
    if image & 4 == 0 || width != height {
        y * width + x
    } else {
        x * width + y
    }
}
