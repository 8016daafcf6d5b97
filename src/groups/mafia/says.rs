//! What the game says.

use crate::text::{Arg, messages};

messages! {
    pub(super) enum Says {
        MafiaTitle,
        MafiaRules { mafia: usize },
        MafiaRulesOfHelpers,
        MafiaNightFalls { number: usize },
        MafiaDayBreaks { number: usize },
        MafiaWinner { side: &'static str },
        MafiaFoundDead { name: String, variety: usize },
        MafiaQuietNight,
        MafiaEliminated { name: String, variety: usize },
        MafiaNoMajority,
        MafiaWas { name: String, role: &'static str },
        MafiaLeftTown { name: String },
        MafiaVotesFor { name: String, count: usize, voters: Arg },
        MafiaVotesForNobody { count: usize, voters: Arg },
        MafiaYouAre { role: &'static str },
        MafiaYouAreDead,
        MafiaAsk { deed: &'static str },
        MafiaVotesNeeded { count: usize },
        MafiaSleep,
        MafiaYourOrder { deed: &'static str, name: String },
        MafiaYouSpare,
        MafiaNobody,
        MafiaMasksOff,
        MafiaNightWas { number: usize, deeds: Arg },
        MafiaDeedWas { deed: &'static str, name: String },
        MafiaNothingHappened,
        MafiaNameNeeded,
        MafiaNotTwice { name: String },
        MafiaNotYourself,
        MafiaOtherOrder,
        MafiaNightOrderByDay,
        MafiaDeadAreSilent,
        MafiaTownSleeps,
    }
}
