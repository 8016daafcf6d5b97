//! What a mail is about, and what it asks.

use super::identify::Identity;
use super::letter::Wish;
use crate::engine::{Move, Side};
use crate::reading::Meaning;
use crate::referee::{Gathering, Match, Table};
use crate::text::Message;

#[derive(Clone, Debug)]
pub(crate) struct Intent {
    pub identity: Identity,
    pub topic: Topic,
    /// Its commands are those to obey, with what a yes has agreed to among them.
    pub meaning: Meaning,
    pub request: Request,
    /// Whether it draws the position that we sent, or one a move on.
    pub draws_our_position: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Topic {
    /// A game or an invitation in which the sender has a seat, or may take one.
    Match(Box<Match>, Side),
    /// One that the sender is in, or may join.
    Gathering(Box<Gathering>),
    /// With the sender's seat.
    Table(Box<Table>, usize),
    /// It may be about any of several open games.
    Several,
    /// Its game cannot be replayed.
    Damaged,
    Nothing,
}

/// What a mail asks beside its commands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// The mail cannot be read, for this reason.
    Unread(Message),
    Move(Vec<Move>),
    /// A move to ask about first.
    LikelyMove(String),
    /// A move that cannot be played, for this reason.
    BadMove(Message),
    /// A yes that agrees to no move or command.
    Yes,
    No,
    /// A yes to our question about this challenge.
    Start(Box<Wish>),
    Nothing,
}
