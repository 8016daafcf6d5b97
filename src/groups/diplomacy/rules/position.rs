//! The units and centres of every power at the start of a phase.

use super::phase::{Phase, PhaseKind};
use super::power::Power;
use super::province::{CENTRES, Province, Provinces, SEAS};
use super::unit::{Place, Unit};

pub(crate) const WINNING_CENTRES: usize = 18;
/// A game never has more than 34. The adjudicator has a bit for each.
pub(super) const MOST_UNITS: usize = 64;
const OPENING: [&str; 7] = [
    "A BUD,F TRI,A VIE",
    "F EDI,F LON,A LVP",
    "F BRE,A MAR,A PAR",
    "A BER,F KIE,A MUN",
    "F NAP,A ROM,A VEN",
    "A MOS,F SEV,F STP/SC,A WAR",
    "F ANK,A CON,A SMY",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(super) phase: Phase,
    /// Sorted, so those of a power stand together.
    pub(super) units: Vec<(Power, Unit)>,
    pub(super) dislodged: Vec<Dislodged>,
    pub(super) centres: [Provinces; 7],
    pub(super) winner: Option<Power>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dislodged {
    pub power: Power,
    pub unit: Unit,
    pub retreats: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PositionError {
    #[error("{0} cannot stand on the map")]
    Misplaced(Unit),
    #[error("{0} has two units")]
    TwoUnits(Province),
    #[error("{0} has two owners")]
    TwoOwners(Province),
    #[error("{0} is no supply centre")]
    NoCentre(Province),
    #[error("there are more than {MOST_UNITS} units")]
    TooManyUnits,
}

impl Position {
    pub fn opening() -> Position {
        let units = Power::ALL
            .into_iter()
            .zip(OPENING)
            .flat_map(|(power, units)| {
                units
                    .split(',')
                    .flat_map(str::parse)
                    .map(move |unit| (power, unit))
            });
        Position {
            phase: Phase::FIRST,
            units: units.collect(),
            dislodged: Vec::new(),
            centres: Power::ALL.map(Power::homes),
            winner: None,
        }
    }

    /// A position in which nothing is dislodged.
    pub fn new(
        phase: Phase,
        mut units: Vec<(Power, Unit)>,
        owners: &[(Power, Province)],
    ) -> Result<Position, PositionError> {
        let (mut occupied, mut owned, mut centres) =
            (Provinces::new(), Provinces::new(), [Provinces::new(); 7]);
        for &(_, unit) in &units {
            if !unit.can_stand() {
                return Err(PositionError::Misplaced(unit));
            }
            if !occupied.insert(unit.province()) {
                return Err(PositionError::TwoUnits(unit.province()));
            }
        }
        if units.len() > MOST_UNITS {
            return Err(PositionError::TooManyUnits);
        }
        for &(power, centre) in owners {
            if !CENTRES.contains(centre) {
                return Err(PositionError::NoCentre(centre));
            }
            if centres[power as usize].insert(centre) && !owned.insert(centre) {
                return Err(PositionError::TwoOwners(centre));
            }
        }
        units.sort();
        Ok(Position {
            phase,
            units,
            dislodged: Vec::new(),
            centres,
            winner: None,
        })
    }

    /// After a win, the Winter that is not played.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn winner(&self) -> Option<Power> {
        self.winner
    }

    /// Without the dislodged. Those of a power stand together.
    pub fn units(&self) -> &[(Power, Unit)] {
        &self.units
    }

    pub fn units_of(&self, power: Power) -> impl Iterator<Item = Unit> {
        self.units
            .iter()
            .filter(move |it| it.0 == power)
            .map(|it| it.1)
    }

    pub fn unit_in(&self, province: Province) -> Option<(Power, Unit)> {
        self.units
            .iter()
            .copied()
            .find(|it| it.1.province() == province)
    }

    pub fn dislodged(&self) -> &[Dislodged] {
        &self.dislodged
    }

    pub fn dislodged_of(&self, power: Power) -> impl Iterator<Item = &Dislodged> {
        self.dislodged.iter().filter(move |it| it.power == power)
    }

    pub fn centres(&self, power: Power) -> Provinces {
        self.centres[power as usize]
    }

    pub fn owner(&self, centre: Province) -> Option<Power> {
        Power::ALL
            .into_iter()
            .find(|&power| self.centres(power).contains(centre))
    }

    /// Whether it still has a centre or a unit.
    pub fn survives(&self, power: Power) -> bool {
        !self.centres(power).is_empty()
            || self.units_of(power).count() + self.dislodged_of(power).count() > 0
    }

    pub fn occupied(&self) -> Provinces {
        self.units.iter().map(|it| it.1.province()).collect()
    }

    /// The seas that have a fleet, which could convoy.
    pub(super) fn fleets_at_sea(&self) -> Provinces {
        self.occupied() & SEAS
    }

    /// The units that `power` could build, if it had centres to spare.
    pub fn possible_builds(&self, power: Power) -> impl Iterator<Item = Unit> + use<> {
        let free = self.free_homes(power);
        Unit::all()
            .iter()
            .copied()
            .filter(move |unit| free.contains(unit.province()))
    }

    fn free_homes(&self, power: Power) -> Provinces {
        (power.homes() & self.centres(power)) - self.occupied()
    }

    /// How many units it may build in a Winter.
    pub fn builds(&self, power: Power) -> usize {
        let spare = self
            .centres(power)
            .len()
            .saturating_sub(self.units_of(power).count());
        spare.min(self.free_homes(power).len())
    }

    /// How many units it must disband in a Winter.
    pub fn disbands(&self, power: Power) -> usize {
        self.units_of(power)
            .count()
            .saturating_sub(self.centres(power).len())
    }

    /// How many orders this phase wants of it.
    pub fn orders_due(&self, power: Power) -> usize {
        match self.phase.kind {
            _ if self.winner.is_some() => 0,
            PhaseKind::Movement => self.units_of(power).count(),
            PhaseKind::Retreat => self.dislodged_of(power).count(),
            PhaseKind::Adjustment => self.builds(power) + self.disbands(power),
        }
    }
}
