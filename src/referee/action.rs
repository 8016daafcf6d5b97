//! What a seat can do to a match, what comes of it, and why it may be refused.

use super::matches::{Cause, Offer, Person, Plan};
use crate::engine::{Level, Move, Side};
use crate::games::Arrangement;
use crate::text::messages;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Takes the free seat of an invitation.
    Join(Box<Person>),
    Move {
        turn: Vec<Move>,
        /// Then the bot may have misread it, and it can be taken back.
        is_from_prose: bool,
        plans: Vec<Plan>,
    },
    /// Replaces the conditional moves of the side that waits.
    Plan(Vec<Plan>),
    Arrange(Arrangement),
    /// Also withdraws an invitation, or declines it.
    Resign,
    Offer(Offer),
    Accept,
    Decline,
    /// Takes a hint from the bot.
    TakeHint,
    /// Changes the level of the bot in the other seat.
    SetLevel(Level),
    /// Leaves words for the opponent.
    Say(String),
    /// Takes the words that the opponent has left, in a mail of their own or with other news.
    Hear {
        is_alone: bool,
    },
    /// Whether the opponent's words are to be kept from this seat.
    Mute(bool),
    Pause {
        days: usize,
    },
    /// Replaces a private id that somebody else has seen.
    RenewId(String),

    // The clock does these, in the name of the side to move.
    Retell,
    Remind,
    TimeOut,

    // And the operator these.
    Abandon(Cause),
    Extend {
        seconds: i64,
    },
    /// Gives the turn its whole time again.
    Restart,
    /// Starts the turn afresh, after the database has gone back to an earlier state.
    Resume,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// The match is new, and open from the start.
    Began,
    Joined,
    /// One or more turns were played, after this many moves.
    Moved {
        since: usize,
    },
    Offered(Side, Offer),
    /// By this side.
    Accepted(Side, Offer),
    Declined(Side, Offer),
    /// This side took back a move that was read from prose.
    Retracted(Side),
    /// This side withdrew or declined an invitation.
    CalledOff(Side),
    /// Nobody took up an open challenge.
    Lapsed,
    /// The status says how.
    Ended,
    /// The seat says by how much.
    Rated(Side),
    Said(Side, String),
    Heard(Side, Vec<String>),
    Paused {
        side: Side,
        days: usize,
    },
    IdRenewed(Side),
    Retold,
    Reminded,
    Resumed,
}

impl Action {
    /// A move as a program gives it.
    pub fn exact(turn: Vec<Move>) -> Action {
        Action::Move {
            turn,
            is_from_prose: false,
            plans: Vec::new(),
        }
    }
}

messages! {
    pub(crate) enum Refusal {
        StillWaiting,
        GameOver,
        NoReviewYet,
        NotYourTurn,
        NothingToUndo,
        NoUndo,
        NotInTournament,
        NoDrawOffers,
        OfferedBefore,
        NoOfferOpen,
        OpponentGone,
        NoHints,
        NoLevels,
        WordsNotPassed,
    }
}
