//! The words of tic-tac-toe in the lexicons.

use crate::text::terms;

terms! {
    /// What stands before or after the length of a winning row.
    pub(super) enum RowWord in "tic-tac-toe" { Connect, InARow }
}
