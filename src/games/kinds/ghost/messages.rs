//! What this game has to say.

use crate::text::messages;

messages! {
    pub(super) enum Says {
        GhostOtherList { list: String },
        GhostUnreadable { text: String },
        GhostOtherFragment { fragment: String },
        GhostOnlyAtEnd,
        GhostNothingToChallenge,
        GhostTooLong,
        GhostWordDoesNotFit { word: String, fragment: String, least: usize },
        GhostNotInList { word: String },
        GhostLetter { letter: char, fragment: String },
        GhostChallenge,
        GhostWord { word: String },
        GhostNoWord,
        GhostPrompt,
        GhostPromptEitherEnd { fragment: String },
        GhostPromptWord { fragment: String },
        GhostGoal { least: usize },
        GhostPrimer,
        GhostPrimerEitherEnd,
        GhostCompleted { word: String },
        GhostChallengeFails { word: String },
        GhostChallengeHolds,
    }
}
