//! Orders that are legal in some position, and how they are written.

use std::fmt;

use super::province::Province;
use super::unit::{Place, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Hold,
    Move {
        to: Place,
        by_convoy: bool,
    },
    /// Without `to`, a support to hold.
    Support {
        unit: Unit,
        to: Option<Place>,
    },
    Convoy {
        from: Province,
        to: Province,
    },
    Retreat {
        to: Place,
    },
    Disband,
    Build,
}

/// Shown in the short notation, as `A PAR - BUR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Unit(Unit, Action),
    /// Gives up one build.
    Waive,
}

impl Action {
    /// Where the unit itself is to go.
    pub fn destination(self) -> Option<Place> {
        match self {
            Action::Move { to, .. } | Action::Retreat { to } => Some(to),
            _ => None,
        }
    }

    /// Whether this is a support or a convoy for just what `other` does.
    pub fn helps(self, other: Unit, its_action: Action) -> bool {
        let goal = its_action.destination();
        match self {
            Action::Support { unit, to } => {
                unit == other && (to == goal || to == goal.map(|it| it.province.into()))
            }
            Action::Convoy { from, to } => Unit::army(from) == other && goal == Some(to.into()),
            _ => false,
        }
    }

    /// The unit that it supports or convoys.
    pub fn helped(self) -> Option<Unit> {
        match self {
            Action::Support { unit, .. } => Some(unit),
            Action::Convoy { from, .. } => Some(Unit::army(from)),
            _ => None,
        }
    }
}

impl Order {
    pub fn unit(self) -> Option<Unit> {
        match self {
            Order::Unit(unit, _) => Some(unit),
            Order::Waive => None,
        }
    }

    pub fn province(self) -> Option<Province> {
        self.unit().map(Unit::province)
    }

    /// As in `A Vienna → Galicia`.
    pub fn long_form(self) -> String {
        let Order::Unit(unit, action) = self else {
            return "WAIVE".into();
        };
        let named = |unit: Unit| format!("{} {}", unit.kind, unit.place.name());
        let unit = named(unit);
        match action {
            Action::Hold => format!("{unit} HOLD"),
            Action::Move {
                to,
                by_convoy: true,
            } => format!("{unit} → {} (via convoy)", to.name()),
            Action::Move { to, .. } | Action::Retreat { to } => format!("{unit} → {}", to.name()),
            Action::Support {
                unit: other,
                to: None,
            } => format!("{unit} SUPPORT {}", named(other)),
            Action::Support {
                unit: other,
                to: Some(to),
            } => format!("{unit} SUPPORT {} → {}", named(other), to.name()),
            Action::Convoy { from, to } => {
                format!("{unit} CONVOY A {} → {}", from.name(), to.name())
            }
            Action::Disband => format!("DISBAND {unit}"),
            Action::Build => format!("BUILD {unit}"),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Order::Unit(unit, action) = self else {
            return out.write_str("WAIVE");
        };
        match action {
            Action::Hold => write!(out, "{unit} H"),
            Action::Move {
                to,
                by_convoy: false,
            } => write!(out, "{unit} - {to}"),
            Action::Move {
                to,
                by_convoy: true,
            } => write!(out, "{unit} - {to} VIA"),
            Action::Support {
                unit: other,
                to: None,
            } => write!(out, "{unit} S {other}"),
            Action::Support {
                unit: other,
                to: Some(to),
            } => write!(out, "{unit} S {other} - {to}"),
            Action::Convoy { from, to } => write!(out, "{unit} C A {from} - {to}"),
            Action::Retreat { to } => write!(out, "{unit} R {to}"),
            Action::Disband => write!(out, "{unit} D"),
            Action::Build => write!(out, "{unit} B"),
        }
    }
}
