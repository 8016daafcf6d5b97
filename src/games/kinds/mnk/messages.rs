//! What this game has to say.

use crate::text::{Arg, messages};

messages! {
    pub(super) enum Says {
        MnkBadSize { size: String, most: usize },
        MnkBadRow { size: String, most: usize, row: usize },
        MnkOtherSize { size: String },
        TwoWinners,
        MnkNoSuchNumber { cell: String },
        MnkCellTaken { cell: Arg, mark: &'static str },
        MnkMarkMissing { cell: String, mark: &'static str },
        MnkPlace { cell: usize },
        MnkVariant { row: usize },
        MnkPromptNumbers { cells: String },
        MnkPrompt { example: String },
        MnkGoal { row: usize },
        MnkPrimerNumbers,
        MnkPrimer,
        WinningRow { cells: String },
    }
}
