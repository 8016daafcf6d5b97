//! What a step leaves to the daemon: searches, which take time, and queries that few mails need.

use crate::engine::Level;
use crate::games::Setup;
use crate::referee::{Gathering, Match, Search, Searches};

#[derive(Clone, Debug)]
pub(crate) enum Need {
    Search(Box<Search>),
    Query(Query),
}

/// Each fills one field of [`Findings`], for the player with this key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    OpenGames(String),
    LastFinished(String),
    Tallies(String),
    Ranking {
        player: String,
        variant: String,
    },
    Address(String),
    Seeks,
    /// By its id.
    Tournament(String),
}

/// The results so far, for one step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub searches: Searches,
    /// Games and invitations, newest first.
    pub open_games: Option<Vec<Match<Setup>>>,
    pub last_finished: Option<Option<Match<Setup>>>,
    pub tallies: Option<Vec<Tally>>,
    pub ranking: Option<Ranking>,
    /// Where a player gets mail, unless they want none.
    pub address: Option<Option<String>>,
    /// The open challenges that count.
    pub seeks: Option<Vec<Match<Setup>>>,
    pub tournament: Option<Option<(Gathering, Vec<Match<Setup>>)>>,
}

/// A person's finished games of one variant against one level, or against people.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub variant: String,
    pub level: Option<Level>,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Ranking {
    /// The best of those who have a name and have played enough, with their ratings.
    pub best: Vec<(String, i64)>,
    /// The place that the asker has among them, or would have.
    pub own_place: usize,
}

impl From<Box<Search>> for Need {
    fn from(search: Box<Search>) -> Need {
        Need::Search(search)
    }
}

/// What has been found, or else the need for `query`.
pub(super) fn found<T>(field: &Option<T>, query: Query) -> Result<&T, Need> {
    field.as_ref().ok_or(Need::Query(query))
}
