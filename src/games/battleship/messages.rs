//! What this game has to say.

use crate::text::messages;

messages! {
    pub(super) enum Says {
        ShipsBadSize { size: String },
        ShipMissing { ship: &'static str },
        ShipMisshapen { ship: &'static str, length: usize },
        ShipOffBoard { ship: &'static str },
        ShipsTouch { one: &'static str, other: &'static str },
        ShipsTooLate,
        ShotAgain { cell: String },
        ShotNeedsAnswer { cell: String },
        ShotNotAsked { cell: String },
        ShotCannotMiss { cell: String },
        ShotCannotHit { cell: String },
        ShotMustSink { cell: String },
        ShotCannotSink { cell: String, length: usize },
        ShipsTheirs,
        ShipsYours,
        ShipsPrompt { example: String },
        ShipsPromptAnswer { cell: String, example: String },
        ShipsGoal { lengths: String },
        ShipsPrimer,
        ShipsPrimerKept,
        ShipsAllSunk,
        ShipsRevealed { line: String },
    }
}
