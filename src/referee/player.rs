//! A person across all their games.

use std::collections::BTreeMap;

use super::rating::Rating;
use crate::text::Language;

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    /// Their mailbox, which is the same for all their spellings and linked addresses. Empty for nobody.
    pub key: String,
    pub profile: Profile,
    /// By variant.
    pub ratings: BTreeMap<String, Rating>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub stop: Option<Stop>,
    pub trust: Trust,
    /// The spelling that they last wrote from with proof or a voucher, or when joining.
    pub address: Option<String>,
    pub language: Option<Language>,
    /// What the ranking and their opponents call them.
    pub name: Option<String>,
    /// Games lost to the bot in a row.
    pub losses: u32,
    /// Days of pause taken, and when the year began in which they count.
    pub days_away: u32,
    pub away_year: i64,
}

/// A wish for no more mail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stop {
    /// Whether anyone could have sent it. Then any mail with proof lifts it.
    pub is_doubtful: bool,
    /// A game that was asked for since. As that could be forged too, only an answer in it lifts the stop.
    pub requested_game: Option<String>,
}

/// What shows that a mail is from the person in its `From`, which anyone can forge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Proof {
    #[default]
    None,
    /// The bot's own mail server vouches for it.
    Voucher,
    /// It holds what only that person was sent: a message id of ours, or their private id.
    Given,
}

/// The best sign so far that somebody at an address wants our mail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Trust {
    #[default]
    Stranger,
    /// They have drawn a position that we sent them.
    Reader,
    /// They have given proof, or had a voucher.
    Proven,
}

impl Player {
    pub fn rating(&self, variant: &str) -> Rating {
        self.ratings.get(variant).cloned().unwrap_or_default()
    }
}
