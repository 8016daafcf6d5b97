//! The words of nim in the lexicons.

use crate::text::terms;

terms! {
    /// The parts of a move.
    pub(crate) enum NimWord in "nim" { Pile, Object, Minus, Leave, Clear, Largest, Smallest, One, Same }

    /// Whether the last object loses or wins.
    pub(super) enum NimRule in "nim-rules" { Misere, Normal }
}
