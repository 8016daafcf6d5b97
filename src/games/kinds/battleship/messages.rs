//! What this game has to say.

use crate::text::{Arg, Message, messages};

messages! {
    pub(super) enum Says {
        ShipsBadSize { size: String },
        ShipMissing { ship: Message },
        ShipMisshapen { ship: Message, length: usize },
        ShipOffBoard { ship: Message },
        ShipsTouch { one: Message, other: Message },
        ShipName { ship: &'static str },
        ShipWithLength { ship: Message, length: usize },
        ShipsTheirsAfloat { ships: Arg },
        ShipsYoursAfloat { ships: Arg },
        ShotMisses { cell: String },
        ShotHits { cell: String },
        ShotSinks { cell: String, ship: Message },
        ShipsTooLate,
        ShotAgain { cell: String },
        ShotNeedsAnswer { cell: String },
        ShotOfUnknownGame,
ShotNotAsked { cell: String },
        ShotCannotMiss { cell: String },
        ShotCannotHit { cell: String },
        ShotMustSink { cell: String },
        ShotCannotSink { cell: String, length: usize },
        ShipsTheirs,
        ShipsYours,
        ShipsPrompt { example: String },
        ShipsPromptAnswer { cell: String, example: String },
        ShipsGoal { lengths: Arg },
        ShipsPrimer,
        ShipsPrimerKept,
        ShipsAllSunk,
        ShipsRevealed { line: String },
    }
}

/// A ship in the reader's language.
pub(super) fn named(ship: &'static str) -> Message {
    Says::ShipName { ship }.into()
}
