//! The names at a table, and who is still there.

use super::plain::Target;
use super::rules::{Audience, SeatResult, Setup};
use super::view::Shared;
use crate::reading::{OrderKind, Wanted};
use crate::text::Arg;

/// With fewer, a game is abandoned.
const FEWEST: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Roster {
    names: Vec<String>,
    is_present: Vec<bool>,
}

impl Roster {
    pub fn new(setup: &Setup) -> Roster {
        Roster {
            names: setup.names.clone(),
            is_present: vec![true; setup.names.len()],
        }
    }

    pub fn all(&self) -> std::ops::Range<usize> {
        0..self.names.len()
    }

    pub fn has(&self, seat: usize) -> bool {
        self.is_present.get(seat) == Some(&true)
    }

    pub fn present(&self) -> impl Iterator<Item = usize> {
        self.all().filter(|&seat| self.has(seat))
    }

    pub fn others(&self, seat: usize) -> Vec<usize> {
        self.present().filter(|&other| other != seat).collect()
    }

    pub fn remove(&mut self, seat: usize) {
        if let Some(is_present) = self.is_present.get_mut(seat) {
            *is_present = false;
        }
    }

    pub fn is_too_few(&self) -> bool {
        self.present().count() < FEWEST
    }

    /// Whose turn follows that of `seat`.
    pub fn after(&self, seat: usize) -> usize {
        let later = self.present().find(|&other| other > seat);
        later.or(self.present().next()).unwrap_or(seat)
    }

    pub fn name(&self, seat: usize) -> String {
        self.names.get(seat).cloned().unwrap_or_default()
    }

    pub fn names(&self, seats: impl IntoIterator<Item = usize>) -> Arg {
        seats.into_iter().map(|seat| self.name(seat)).collect()
    }

    /// For a labelled line, which is the same in every language.
    pub fn list(&self, seats: impl IntoIterator<Item = usize>) -> String {
        let names: Vec<String> = seats.into_iter().map(|seat| self.name(seat)).collect();
        names.join(", ")
    }

    pub fn targets(&self) -> Vec<Target> {
        Target::members(&self.names)
    }

    /// An order of `seat` that names a member.
    pub fn wanted(&self, kind: OrderKind, seat: usize) -> Wanted<'_> {
        Wanted {
            kind,
            choices: &self.names,
            writer: seat,
        }
    }

    /// The member who is still there and has this name.
    pub fn find(&self, name: &str) -> Result<usize, Arg> {
        let found = Target::named(&self.targets(), name).filter(|&seat| self.has(seat));
        found.ok_or_else(|| self.nobody_called(name))
    }

    pub fn nobody_called(&self, name: &str) -> Arg {
        let why = Shared::NobodyCalled {
            name: name.chars().take(40).collect(),
            names: self.names(self.present()),
        };
        why.into()
    }

    /// Who hears talk in a game without private words. While `is_secret`, talk needs its label.
    pub fn hearers(&self, seat: usize, to: &Audience, is_secret: bool) -> Result<Vec<usize>, Arg> {
        match to {
            Audience::One(_) => Err(Shared::TalkIsPublic.into()),
            Audience::Unlabelled if is_secret => Err(Shared::TalkNeedsLabel.into()),
            _ => Ok(self.others(seat)),
        }
    }

    /// Of a game that nobody has won.
    pub fn standing_unless_won(&self, is_finished: bool) -> SeatResult {
        match () {
            () if is_finished => SeatResult::Finished,
            () if self.is_too_few() => SeatResult::Abandoned,
            () => SeatResult::Open,
        }
    }

    pub fn scoreboard(&self, points: &[i64]) -> Vec<Arg> {
        let mut seats: Vec<usize> = self.present().collect();
        seats.sort_by_key(|&seat| -points[seat]);
        let line = |seat: usize| format!("{}: {}", self.name(seat), points[seat]).into();
        let lines = seats.into_iter().map(line);
        ["SCOREBOARD:".into()].into_iter().chain(lines).collect()
    }

    pub fn winners(&self, seats: &[usize]) -> Arg {
        let winners = Shared::WinnersAre {
            names: self.names(seats.iter().copied()),
            count: seats.len(),
        };
        winners.into()
    }
}
