//! What the game says.

use crate::text::{Arg, messages};

messages! {
    pub(super) enum Says {
        NomicTitle,
        NomicClerk,
        NomicRule { number: usize },
        NomicImmutableRules,
        NomicMutableRules,
        NomicNumbered { number: usize, text: Arg },
        NomicFloor { name: String, number: usize },
        NomicYourFloor { number: usize },
        NomicMoves { name: String, number: usize },
        NomicAskProposal,
        NomicAskVote { number: usize },
        NomicVotesNeeded { count: usize },
        NomicAsItStands { number: usize, text: Arg },
        NomicVoters { vote: &'static str, names: Arg },
        NomicYourProposal { text: String },
        NomicYourVote { vote: &'static str },
        NomicNoSuchRule,
        NomicImmutable { number: usize },
        NomicTooManyRules { most: usize },
        NomicPointsUnclear,
    }
}
