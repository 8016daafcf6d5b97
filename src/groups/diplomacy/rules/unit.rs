//! Armies and fleets, and where they stand.

use std::fmt;
use std::str::FromStr;

use super::province::{Coast, PROVINCES, Province};

/// A province, with the coast where it has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Place {
    pub province: Province,
    pub coast: Option<Coast>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum UnitKind {
    #[strum(serialize = "A")]
    Army,
    #[strum(serialize = "F")]
    Fleet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Unit {
    pub place: Place,
    pub kind: UnitKind,
}

/// Text that is not in the short notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is no {wanted}")]
pub(crate) struct NotationError {
    text: String,
    wanted: &'static str,
}

impl NotationError {
    pub fn new(text: &str, wanted: &'static str) -> NotationError {
        NotationError {
            text: text.chars().take(40).collect(),
            wanted,
        }
    }
}

impl Unit {
    /// The length of a table with an entry for each [`Unit::index`].
    pub const INDICES: usize = 3 * PROVINCES;

    pub fn index(self) -> usize {
        let is_south = self.place.coast == Some(Coast::South);
        3 * self.province() as usize + self.kind as usize + usize::from(is_south)
    }

    pub fn army(province: Province) -> Unit {
        Unit {
            place: province.into(),
            kind: UnitKind::Army,
        }
    }

    pub fn fleet(place: impl Into<Place>) -> Unit {
        Unit {
            place: place.into(),
            kind: UnitKind::Fleet,
        }
    }

    pub fn province(self) -> Province {
        self.place.province
    }

    pub fn moved_to(self, place: Place) -> Unit {
        Unit { place, ..self }
    }
}

impl Place {
    /// In English.
    pub fn name(self) -> String {
        let coast = match self.coast {
            None => "",
            Some(Coast::North) => " (north coast)",
            Some(Coast::East) => " (east coast)",
            Some(Coast::South) => " (south coast)",
        };
        format!("{}{coast}", self.province.name())
    }
}

impl From<Province> for Place {
    fn from(province: Province) -> Place {
        Place {
            province,
            coast: None,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.coast {
            Some(coast) => write!(out, "{}/{coast}", self.province),
            None => self.province.fmt(out),
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.kind, self.place)
    }
}

impl FromStr for Place {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Place, NotationError> {
        let place = || {
            let (province, coast) = match text.split_once('/') {
                Some((province, coast)) => (province, Some(coast.parse().ok()?)),
                None => (text, None),
            };
            Some(Place {
                province: province.parse().ok()?,
                coast,
            })
        };
        place().ok_or_else(|| NotationError::new(text, "province"))
    }
}

impl FromStr for Unit {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Unit, NotationError> {
        let wrong = || NotationError::new(text, "unit");
        let (kind, place) = text.trim().split_once(' ').ok_or_else(wrong)?;
        Ok(Unit {
            kind: kind.parse().map_err(|_| wrong())?,
            place: place.trim().parse()?,
        })
    }
}
