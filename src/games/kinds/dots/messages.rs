//! What this game has to say.

use crate::text::messages;

messages! {
    pub(super) enum Says {
        DotsBadSize { size: String, most: usize },
        DotsBoxUnowned,
        DotsBoxOpen,
        DotsMisaligned,
        DotsUnreadable { text: String },
        DotsNotNeighbours { one: usize, other: usize },
        DotsLineDrawn { line: String },
        DotsPrompt { example: String },
        DotsTakeAll { boxes: usize },
        DotsLeaveTwo { boxes: usize },
        DotsGoal,
        DotsPrimer,
        DotsEnding { most: usize, least: usize },
    }
}
