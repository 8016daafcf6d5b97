//! What this game has to say.

use crate::text::messages;

messages! {
    pub(super) enum Says {
        NimBadPiles { piles: usize, objects: usize },
        NimBarsDisagree,
        NimUnreadable { text: String },
        NimNoSuchPile { pile: char },
        NimPileEmpty { pile: char },
        NimTakesNothing,
        NimTooFew { pile: char, count: usize },
        NimMove { token: String, objects: usize, pile: char },
        NimPrompt { example: String },
        NimLastLoses,
        NimLastWins,
        NimPrimer,
    }
}
