//! What this game has to say.

use crate::text::{Arg, messages};

messages! {
    pub(super) enum Says {
        SproutsBadCount { most: usize },
        SproutsNeedsRecord,
        SproutsStatusDiffers,
        SproutsUnreadable { text: String },
        SproutsOtherDot { dot: usize },
        SproutsDotSpent { dot: usize, lines: usize },
        SproutsApart { one: usize, other: usize },
        SproutsNoSuchWay { text: String },
        SproutsAmbiguous { line: String, count: usize, list: Arg },
        SproutsWay { letter: char, way: Arg },
        SproutsAlone { line: String },
        SproutsBeside { line: String, dots: String },
        SproutsParting { line: String, one: String, other: String },
        SproutsPrompt { example: String },
        SproutsGoal,
        SproutsPrimer,
        SproutsNoLineLeft,
    }
}
