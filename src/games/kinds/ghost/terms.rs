//! The words of ghost in the lexicons.

use crate::text::terms;

terms! {
    /// The parts of a move.
    pub(super) enum GhostWord in "ghost" { Letter, AsIn, Front, Back, Challenge, Bluff }
}
