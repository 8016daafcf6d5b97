//! The words of connect four in the lexicons.

use crate::text::terms;

terms! {
    /// Words that name a column by a disc in it.
    pub(super) enum FourWord in "four" { Same, Cover }
}
