//! How boldly the search leaves moves out. Depths are in parts of a ply, and the figures come from self-play.

/// Fours that may be tried at the horizon; this doubles with each ply of depth.
pub(super) const EFFORT: u32 = 26;
/// How far past the horizon the answers to threes are followed.
pub(super) const DEFENCE_DEPTH: i32 = 9;
/// Below this depth, such a lead over beta for each part needs no search.
pub(super) const SAFE_DEPTH: i32 = 9;
pub(super) const SAFE_LEAD: i32 = 32;
/// Below this depth, a move that makes no three is hoped to gain at most so much.
pub(super) const FUTILE_DEPTH: i32 = 8;
pub(super) const HOPE: i32 = 35;
pub(super) const HOPE_A_PART: i32 = 45;
/// From this depth on, fours that do not meet a threat are tried against it.
pub(super) const ASIDE_DEPTH: i32 = 5;
/// How many moves are tried, in hundredths, and how many more while all of them lose.
pub(super) const BREADTH: i32 = 330;
pub(super) const BREADTH_A_PART: i32 = 145;
pub(super) const LAST_RESORTS: usize = 45;
/// What counts in the order of moves.
pub(super) const OWN_PULL: i32 = 90;
pub(super) const THEIR_PULL: i32 = 38;
pub(super) const WORTH: i32 = 24;
pub(super) const RECORD: i32 = 22;
/// What makes a late move be searched less deep, or deeper, in hundredths of a part.
const LATER_REDUCTION: i32 = 77;
const FOR_THREE: i32 = 120;
const FOR_SCOUT: i32 = 23;

/// By how much a move that comes after `seen` others is first searched less deep.
pub(super) fn reduction(depth: i32, seen: usize, is_three: bool, is_scout: bool) -> i32 {
    let late = LATER_REDUCTION * (depth.max(1).ilog2() * (seen + 1).ilog2()) as i32;
    (late - FOR_THREE * i32::from(is_three) + FOR_SCOUT * i32::from(is_scout)) / 100
}
