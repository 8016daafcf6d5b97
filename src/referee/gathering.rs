//! People who gather for a tournament or a table, from the organiser's first mail to its end.

use std::collections::BTreeMap;

use super::fingerprint::fingerprint;
use super::matches::Person;
use super::pace::{DAY, Pace};
use super::random::Random;
use crate::engine::Level;
use crate::groups::{self, GroupGame};
use crate::text::{Message, fold, messages};

pub(crate) const MOST_MEMBERS: usize = 20;
/// How long people may gather before it lapses.
pub(crate) const GATHERING_TIME: i64 = 30 * DAY;

#[derive(Clone, Debug)]
pub(crate) struct Gathering {
    /// Anyone may see it.
    pub id: String,
    pub variant: String,
    pub progress: GatheringState,
    /// Rises with every save; 0 before the first.
    pub version: u32,
    /// It serves everyone until the start.
    pub join_code: String,
    /// The fingerprints of those whom the first mail was addressed to. They may join with a yes.
    pub invited: Vec<String>,
    pub pace: Option<Pace>,
    pub rounds: Option<u32>,
    /// The organiser's, for a table, by label.
    pub options: BTreeMap<String, String>,
    /// In the order of joining, so the organiser is first.
    pub members: Vec<Member>,
    pub created_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GatheringState {
    Gathering,
    Open,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Member {
    /// For a bot it has only a name.
    pub person: Person,
    pub bot: Option<Level>,
    /// Only the organiser may stay out.
    pub plays: bool,
    /// For a table, by label.
    pub wishes: BTreeMap<String, String>,
}

messages! {
    pub(crate) enum Obstacle {
        HasBegun,
        WasCalledOff,
        GatheringFull { most: usize },
        TooFewPlayers { least: usize, count: usize },
        OnlyOrganiser,
        NoSuchMember,
    }
}

impl Gathering {
    pub fn new(
        variant: &str,
        readers: impl Iterator<Item = String>,
        random: &mut Random,
        now: i64,
    ) -> Gathering {
        Gathering {
            id: random.public_id(),
            variant: variant.to_owned(),
            progress: GatheringState::Gathering,
            version: 0,
            join_code: random.join_code(),
            invited: readers.map(|mailbox| fingerprint(&mailbox)).collect(),
            pace: None,
            rounds: None,
            options: BTreeMap::new(),
            members: Vec::new(),
            created_at: now,
        }
    }

    /// The game for a group that it is for. Otherwise it is for a tournament.
    pub fn group_game(&self) -> Option<&'static GroupGame> {
        groups::game(&self.variant)
    }

    pub fn is_invited(&self, mailbox: &str) -> bool {
        self.invited.contains(&fingerprint(mailbox))
    }

    /// The place among the members of the person with this key.
    pub fn place_of(&self, key: &str) -> Option<usize> {
        self.members
            .iter()
            .position(|member| member.bot.is_none() && member.person.player.key == key)
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.plays)
    }

    /// Refuses what can be done only before the start.
    pub fn check_gathering(&self) -> Result<(), Obstacle> {
        match self.progress {
            GatheringState::Gathering => Ok(()),
            GatheringState::Open | GatheringState::Finished => Err(Obstacle::HasBegun),
            GatheringState::Cancelled => Err(Obstacle::WasCalledOff),
        }
    }

    /// Enters a member under a name that nobody else has, and gives their place.
    pub fn enter(&mut self, member: Member) -> Result<usize, Message> {
        self.check_gathering()?;
        if member.plays {
            self.check_room()?;
        }
        Ok(self.seat(member))
    }

    /// Refuses one player more than the game has seats.
    pub fn check_room(&self) -> Result<(), Obstacle> {
        let most = self
            .group_game()
            .map_or(MOST_MEMBERS, |game| *game.seats.end());
        match self.players().count() < most {
            true => Ok(()),
            false => Err(Obstacle::GatheringFull { most }),
        }
    }

    /// Enters a member whether or not the list is closed or full.
    pub fn seat(&mut self, mut member: Member) -> usize {
        member.person.name = self.distinct(&member.person.name, None);
        self.members.push(member);
        self.members.len() - 1
    }

    pub fn rename(&mut self, place: usize, name: &str) {
        self.members[place].person.name = self.distinct(name, Some(place));
    }

    fn distinct(&self, name: &str, own: Option<usize>) -> String {
        // An order names a member without regard to case, accents or marks.
        let letters = |name: &str| fold(name).replace(|c: char| !c.is_alphanumeric(), "");
        let others = || {
            self.members
                .iter()
                .enumerate()
                .filter(|&(place, _)| Some(place) != own)
        };
        let is_free =
            |name: &String| others().all(|(_, other)| letters(&other.person.name) != letters(name));
        let numbered = (2..).map(|number| format!("{name} {number}"));
        [name.to_owned()]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default()
    }

    /// The organiser stays, to organise.
    pub fn leave(&mut self, place: usize) {
        match place {
            0 => self.members[0].plays = false,
            _ => drop(self.members.remove(place)),
        }
    }

    /// Closes the list, without those who have said stop since they joined.
    pub fn close(&mut self, least: usize) -> Result<(), Message> {
        self.check_gathering()?;
        let has_left = |member: &Member| {
            member
                .person
                .player
                .profile
                .stop
                .as_ref()
                .is_some_and(|stop| !stop.is_doubtful)
        };
        let count = self.players().filter(|member| !has_left(member)).count();
        if count < least {
            return Err(Obstacle::TooFewPlayers { least, count }.into());
        }
        self.members.retain(|member| !has_left(member));
        self.progress = GatheringState::Open;
        Ok(())
    }
}
