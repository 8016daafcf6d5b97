//! How boldly the search leaves moves out. Scores are in hundredths of a pawn.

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
/// A result replaces one in the table that is at most so much deeper.
pub(super) const SHALLOWER: i32 = 3;
/// The credit for a cut-off.
pub(super) const CUT_OFF_A_PLY: i32 = 350;
/// The credit for each hundredth of a pawn that a move gains at once, beyond the worth of having the move.
pub(super) const CREDIT_FOR_GAIN: i32 = 8;
pub(super) const TEMPO: i32 = 30;
pub(super) const LARGEST_GAIN: i32 = 100;
/// What makes a late quiet move be searched less deep, or deeper, in hundredths of a ply.
pub(super) const FOR_CUT: i32 = 100;
pub(super) const FOR_WORSENING: i32 = 60;
pub(super) const FOR_MAIN_LINE: i32 = 100;
pub(super) const FOR_CHECK: i32 = 100;
pub(super) const FOR_KILLER: i32 = 100;
pub(super) const FOR_CREDIT: i32 = 120;
const FIRST_REDUCTION: i32 = 80;
const LATER_REDUCTION: i32 = 95;

/// By how many hundredths of a ply a move that comes after `seen` others is first searched less deep.
pub(super) fn reduction(depth: i32, seen: usize) -> i32 {
    // Sixteen times the binary logarithm, along straight lines between the powers of two.
    let log = |number: u32| {
        (16 * (number.ilog2() - 1) as i32 + ((number << 4) >> number.ilog2()) as i32) - 16
    };
    FIRST_REDUCTION + LATER_REDUCTION * log(2 * depth as u32) * log(2 * seen as u32 + 2) / 1_000
}
