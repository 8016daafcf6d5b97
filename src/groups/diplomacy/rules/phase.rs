//! The five phases of a year.

use std::fmt;
use std::str::FromStr;

use super::unit::NotationError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Season {
    Spring,
    Fall,
    Winter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PhaseKind {
    Movement,
    Retreat,
    Adjustment,
}

/// Written as `S1901M`, and ordered by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Phase {
    pub year: u32,
    pub season: Season,
    pub kind: PhaseKind,
}

impl Phase {
    pub const FIRST: Phase = Phase {
        year: 1901,
        season: Season::Spring,
        kind: PhaseKind::Movement,
    };

    pub(super) fn next(self) -> Phase {
        let (year, season, kind) = match (self.season, self.kind) {
            (season, PhaseKind::Movement) => (self.year, season, PhaseKind::Retreat),
            (Season::Spring, _) => (self.year, Season::Fall, PhaseKind::Movement),
            (Season::Fall, _) => (self.year, Season::Winter, PhaseKind::Adjustment),
            (Season::Winter, _) => (self.year + 1, Season::Spring, PhaseKind::Movement),
        };
        Phase { year, season, kind }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let season = ['S', 'F', 'W'][self.season as usize];
        let kind = ['M', 'R', 'A'][self.kind as usize];
        write!(out, "{season}{}{kind}", self.year)
    }
}

impl FromStr for Phase {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Phase, NotationError> {
        let year = text.get(1..5).and_then(|digits| digits.parse().ok());
        let spring = year.map(|year| Phase {
            year,
            ..Phase::FIRST
        });
        std::iter::successors(spring, |phase| Some(phase.next()))
            .take(5)
            .find(|phase| phase.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| NotationError::new(text, "phase"))
    }
}
