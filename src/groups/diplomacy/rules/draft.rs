//! An order as it was written, with no position in sight.

use std::str::FromStr;

use super::unit::{NotationError, Place, UnitKind};

/// A unit as an order names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub kind: Option<UnitKind>,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draft {
    Hold(Named),
    /// In a retreat phase this is a retreat.
    Move {
        unit: Named,
        to: Place,
        by_convoy: bool,
    },
    Retreat {
        unit: Named,
        to: Place,
    },
    Support {
        unit: Named,
        other: Named,
        to: Option<Place>,
    },
    Convoy {
        unit: Named,
        other: Named,
        to: Place,
    },
    Disband(Named),
    Build(Named),
    Waive,
}

/// From the short notation, and nothing else.
impl FromStr for Draft {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Draft, NotationError> {
        let wrong = || NotationError::new(text, "order");
        let named = |kind: &str, place: &str| {
            Ok(Named {
                kind: Some(kind.parse().map_err(|_| wrong())?),
                place: place.parse()?,
            })
        };
        let capitals = text.to_ascii_uppercase();
        let words: Vec<&str> = capitals.split_whitespace().collect();
        let (unit, rest) = match words[..] {
            ["WAIVE"] => return Ok(Draft::Waive),
            [kind, place, ref rest @ ..] => (named(kind, place)?, rest),
            _ => return Err(wrong()),
        };
        Ok(match *rest {
            ["H"] => Draft::Hold(unit),
            ["-", to] | ["-", to, "VIA"] => Draft::Move {
                unit,
                to: to.parse()?,
                by_convoy: rest.len() == 3,
            },
            ["R", to] => Draft::Retreat {
                unit,
                to: to.parse()?,
            },
            ["S", kind, place] | ["S", kind, place, "H"] => Draft::Support {
                unit,
                other: named(kind, place)?,
                to: None,
            },
            ["S", kind, place, "-", to] => Draft::Support {
                unit,
                other: named(kind, place)?,
                to: Some(to.parse()?),
            },
            ["C", kind, place, "-", to] => Draft::Convoy {
                unit,
                other: named(kind, place)?,
                to: to.parse()?,
            },
            ["D"] => Draft::Disband(unit),
            ["B"] => Draft::Build(unit),
            _ => return Err(wrong()),
        })
    }
}
