//! What this game has to say.

use crate::text::messages;

messages! {
    pub(super) enum Says {
        FourNoSuchColumn { column: String },
        FourColumnFull { column: usize },
        FourFloats,
        FourHasLetters,
        FourMove { column: usize },
        FourPrompt { columns: String },
        FourGoal,
        FourPrimer,
        FourInALine,
    }
}
