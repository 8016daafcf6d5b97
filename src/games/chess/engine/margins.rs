//! How boldly the search leaves moves out. Scores are in hundredths of a pawn, and the figures come from self-play.

/// A lead over beta that needs no search. It may be less in a position that is improving.
pub(super) const SAFE_LEAD: i32 = 10;
pub(super) const SAFE_LEAD_A_PLY: i32 = 100;
pub(super) const IMPROVING: i32 = 80;
/// So far below alpha, only captures are tried.
pub(super) const RAZOR_A_PLY: i32 = 300;
/// The lead at which a pass is tried, and how much less deep, in hundredths of a ply.
pub(super) const PASS_LEAD: i32 = 10;
pub(super) const PASS_REDUCTION: i32 = 480;
/// From this depth on, a move that is so much better than all others is searched deeper.
pub(super) const SINGULAR_DEPTH: i32 = 6;
pub(super) const SINGULAR_A_PLY: i32 = 4;
/// The most that a move is hoped to gain. A quiet one may gain more for each 10,000 of its credit.
pub(super) const CAPTURE_HOPE: i32 = 170;
pub(super) const QUIET_HOPE: i32 = 90;
pub(super) const QUIET_HOPE_A_PLY: i32 = 90;
pub(super) const HOPE_FOR_CREDIT: i32 = 60;
/// The most that a move may give away in a trade.
pub(super) const QUIET_SACRIFICE: i32 = 35;
pub(super) const SACRIFICE_A_PLY: i32 = 90;
/// About how many moves are tried next to the horizon.
pub(super) const BREADTH: i32 = 9;
/// The credit for a cut-off, and that which saves a move one ply of reduction.
pub(super) const CUT_OFF_A_PLY: i32 = 300;
pub(super) const CREDIT_A_PLY: i32 = 8_500;
const FIRST_REDUCTION: i32 = 850;
const REDUCTION_A_PLY: i32 = 1_050;

/// By how many plies a move that comes after `seen` others is first searched less deep.
pub(super) fn reduction(depth: i32, seen: usize) -> i32 {
    // Sixteen times the binary logarithm, along straight lines between the powers of two.
    let log = |number: u32| {
        (16 * (number.ilog2() - 1) as i32 + ((number << 4) >> number.ilog2()) as i32) - 16
    };
    (log(2 * depth as u32) * log(2 * seen as u32 + 2) + FIRST_REDUCTION) / REDUCTION_A_PLY
}
