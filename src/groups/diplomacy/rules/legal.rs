//! Which orders a position allows, and why it refuses the others.

use super::borders::{landings, routes};
use super::draft::{Draft, Named};
use super::order::{Action, Order};
use super::phase::PhaseKind;
use super::position::Position;
use super::power::Power;
use super::province::{Province, Provinces};
use super::unit::{Place, Unit, UnitKind};

/// Why a position does not allow an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    /// This phase takes only moves, holds, supports and convoys.
    MovesOnly,
    /// This phase takes only retreats and disbands.
    RetreatsOnly,
    /// This phase takes only builds and disbands.
    AdjustmentsOnly,
    NoUnit {
        province: Province,
    },
    ForeignUnit {
        unit: Unit,
        owner: Power,
    },
    /// An army was called a fleet, or a fleet an army.
    OtherKind {
        unit: Unit,
    },
    AlreadyThere {
        unit: Unit,
    },
    ArmyAtSea {
        province: Province,
    },
    FleetInland {
        province: Province,
    },
    /// It does not border there, and no fleets could carry it.
    OutOfReach {
        unit: Unit,
        to: Place,
    },
    WhichCoast {
        province: Province,
    },
    NoSuchCoast {
        place: Place,
    },
    /// A unit supports only where it could move.
    SupportOutOfReach {
        unit: Unit,
        province: Province,
    },
    SupportsItself {
        unit: Unit,
    },
    /// Only a fleet in a sea convoys.
    CannotConvoy {
        unit: Unit,
    },
    FleetConvoyed {
        unit: Unit,
    },
    NoRoute {
        from: Province,
        to: Province,
    },
    /// No chain of fleets between the two needs this one.
    OffRoute {
        unit: Unit,
        from: Province,
        to: Province,
    },
    NotDislodged {
        unit: Unit,
    },
    /// The province is held, was left empty by a stand-off, or is where the attacker came from.
    RetreatClosed {
        unit: Unit,
        to: Place,
    },
    NoBuilds,
    NoDisbands,
    NotHome {
        province: Province,
    },
    HomeLost {
        province: Province,
    },
    HomeOccupied {
        province: Province,
    },
    /// A build on a coast must say army or fleet.
    WhichKind {
        province: Province,
    },
    /// More builds or disbands than are due.
    TooMany {
        due: usize,
    },
}

impl Position {
    /// The order that a draft of `power` stands for.
    pub fn check(&self, power: Power, draft: Draft) -> Result<Order, Illegal> {
        match self.phase.kind {
            PhaseKind::Movement => self.check_movement(power, draft),
            PhaseKind::Retreat => self.check_retreat(power, draft),
            PhaseKind::Adjustment => self.check_adjustment(power, draft),
        }
    }

    /// Adds a checked order to a list, in the place of an earlier one for its province.
    pub fn add_order(
        &self,
        power: Power,
        orders: &mut Vec<Order>,
        order: Order,
    ) -> Result<(), Illegal> {
        let due = self.orders_due(power);
        match orders
            .iter()
            .position(|it| it.province().is_some() && it.province() == order.province())
        {
            Some(earlier) => orders[earlier] = order,
            None if orders.len() < due => orders.push(order),
            None => return Err(Illegal::TooMany { due }),
        }
        Ok(())
    }

    /// Every order of the unit in a province, or every build there.
    pub fn legal_orders(&self, power: Power, province: Province) -> Vec<Order> {
        let named = |unit: Unit| Named {
            kind: Some(unit.kind),
            place: unit.place,
        };
        let unit = Named {
            kind: None,
            place: province.into(),
        };
        let mut drafts = vec![Draft::Hold(unit)];
        let places = Unit::all().iter().map(|it| it.place);
        drafts.extend(places.map(|to| Draft::Move {
            unit,
            to,
            by_convoy: false,
        }));
        for &(_, other) in &self.units {
            let goals = self
                .goals(other, self.fleets_at_sea())
                .iter()
                .map(Place::from);
            let other = named(other);
            drafts.push(Draft::Support {
                unit,
                other,
                to: None,
            });
            drafts.extend(goals.clone().map(|to| Draft::Support {
                unit,
                other,
                to: Some(to),
            }));
            drafts.extend(goals.map(|to| Draft::Convoy { unit, other, to }));
        }
        drafts.push(Draft::Disband(unit));
        let builds = self
            .possible_builds(power)
            .filter(|it| it.province() == province);
        drafts.extend(builds.map(|it| Draft::Build(named(it))));
        let mut orders = Vec::new();
        for order in drafts
            .into_iter()
            .flat_map(|draft| self.check(power, draft))
        {
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
        orders
    }

    fn goals(&self, unit: Unit, fleets: Provinces) -> Provinces {
        match unit.kind {
            UnitKind::Army => unit.reach() | landings(unit.province(), fleets),
            UnitKind::Fleet => unit.reach(),
        }
    }

    /// A wrong coast in the unit's name does no harm.
    fn find(&self, named: Named) -> Result<(Power, Unit), Illegal> {
        let province = named.place.province;
        let (power, unit) = self.unit_in(province).ok_or(Illegal::NoUnit { province })?;
        Ok((power, of_kind(unit, named)?))
    }

    fn find_own(&self, power: Power, named: Named) -> Result<Unit, Illegal> {
        match self.find(Named {
            kind: None,
            ..named
        })? {
            (owner, unit) if owner == power => of_kind(unit, named),
            (owner, unit) => Err(Illegal::ForeignUnit { unit, owner }),
        }
    }

    fn check_movement(&self, power: Power, draft: Draft) -> Result<Order, Illegal> {
        let (Draft::Hold(unit)
        | Draft::Move { unit, .. }
        | Draft::Support { unit, .. }
        | Draft::Convoy { unit, .. }) = draft
        else {
            return Err(Illegal::MovesOnly);
        };
        let unit = self.find_own(power, unit)?;
        let action = match draft {
            Draft::Move { to, by_convoy, .. } => {
                check_move(unit, to, by_convoy, self.fleets_at_sea())?
            }
            Draft::Support { other, to, .. } => {
                self.check_support(unit, self.find(other)?.1, to)?
            }
            Draft::Convoy { other, to, .. } => self.check_convoy(unit, self.find(other)?.1, to)?,
            _ => Action::Hold,
        };
        Ok(Order::Unit(unit, action))
    }

    fn check_support(&self, unit: Unit, other: Unit, to: Option<Place>) -> Result<Action, Illegal> {
        let province = to.unwrap_or(other.place).province;
        if unit == other {
            return Err(Illegal::SupportsItself { unit });
        }
        if !unit.reach().contains(province) {
            return Err(Illegal::SupportOutOfReach { unit, province });
        }
        let to = to.map(|to| {
            if other.kind == UnitKind::Army {
                province.into()
            } else {
                to
            }
        });
        // A fleet cannot both carry an army and support it.
        let fleets = self.fleets_at_sea() - unit.province();
        match to.map(|to| check_move(other, to, false, fleets)) {
            None | Some(Ok(_) | Err(Illegal::WhichCoast { .. })) => {
                Ok(Action::Support { unit: other, to })
            }
            Some(Err(illegal)) => Err(illegal),
        }
    }

    fn check_convoy(&self, unit: Unit, army: Unit, to: Place) -> Result<Action, Illegal> {
        if !unit.province().is_sea() {
            return Err(Illegal::CannotConvoy { unit });
        }
        check_move(army, to, true, self.fleets_at_sea())?;
        let (from, to) = (army.province(), to.province);
        if routes(from, to, self.fleets_at_sea())
            .iter()
            .any(|it| it.contains(unit.province()))
        {
            Ok(Action::Convoy { from, to })
        } else {
            Err(Illegal::OffRoute { unit, from, to })
        }
    }

    fn check_retreat(&self, power: Power, draft: Draft) -> Result<Order, Illegal> {
        let (named, to) = match draft {
            Draft::Move {
                unit,
                to,
                by_convoy: false,
            }
            | Draft::Retreat { unit, to } => (unit, Some(to)),
            Draft::Disband(unit) => (unit, None),
            _ => return Err(Illegal::RetreatsOnly),
        };
        let Some(dislodged) = self
            .dislodged_of(power)
            .find(|it| it.unit.province() == named.place.province)
        else {
            return Err(Illegal::NotDislodged {
                unit: self.find_own(power, named)?,
            });
        };
        let unit = of_kind(dislodged.unit, named)?;
        match to.map(|to| step(unit, to)).transpose()? {
            None => Ok(Order::Unit(unit, Action::Disband)),
            Some(to) if dislodged.retreats.contains(&to) => {
                Ok(Order::Unit(unit, Action::Retreat { to }))
            }
            Some(to) => Err(Illegal::RetreatClosed { unit, to }),
        }
    }

    fn check_adjustment(&self, power: Power, draft: Draft) -> Result<Order, Illegal> {
        match draft {
            Draft::Disband(_) if self.disbands(power) == 0 => Err(Illegal::NoDisbands),
            Draft::Disband(unit) => Ok(Order::Unit(self.find_own(power, unit)?, Action::Disband)),
            Draft::Build(_) | Draft::Waive if self.builds(power) == 0 => Err(Illegal::NoBuilds),
            Draft::Build(unit) => Ok(Order::Unit(self.check_build(power, unit)?, Action::Build)),
            Draft::Waive => Ok(Order::Waive),
            _ => Err(Illegal::AdjustmentsOnly),
        }
    }

    fn check_build(&self, power: Power, Named { kind, place }: Named) -> Result<Unit, Illegal> {
        let province = place.province;
        if !power.homes().contains(province) {
            return Err(Illegal::NotHome { province });
        }
        if !self.centres(power).contains(province) {
            return Err(Illegal::HomeLost { province });
        }
        if self.occupied().contains(province) {
            return Err(Illegal::HomeOccupied { province });
        }
        let has_coasts = !province.coasts().is_empty();
        match kind.or(place.coast.map(|_| UnitKind::Fleet)) {
            None if is_inland(province) => Ok(Unit::army(province)),
            None => Err(Illegal::WhichKind { province }),
            Some(UnitKind::Army) => Ok(Unit::army(province)),
            Some(_) if is_inland(province) => Err(Illegal::FleetInland { province }),
            Some(_) if Unit::fleet(place).can_stand() => Ok(Unit::fleet(place)),
            Some(_) if has_coasts && place.coast.is_none() => Err(Illegal::WhichCoast { province }),
            Some(_) => Err(Illegal::NoSuchCoast { place }),
        }
    }
}

fn of_kind(unit: Unit, named: Named) -> Result<Unit, Illegal> {
    match named.kind {
        Some(kind) if kind != unit.kind => Err(Illegal::OtherKind { unit }),
        _ => Ok(unit),
    }
}

fn is_inland(province: Province) -> bool {
    !province.neighbours().iter().any(Province::is_sea)
}

fn check_move(
    unit: Unit,
    to: Place,
    by_convoy: bool,
    fleets: Provinces,
) -> Result<Action, Illegal> {
    let (from, is_army) = (unit.province(), unit.kind == UnitKind::Army);
    let can_land = || is_army && landings(from, fleets).contains(to.province);
    match step(unit, to) {
        _ if by_convoy && !is_army => Err(Illegal::FleetConvoyed { unit }),
        Ok(to) if by_convoy && !can_land() => Err(Illegal::NoRoute {
            from,
            to: to.province,
        }),
        Ok(to) => Ok(Action::Move { to, by_convoy }),
        Err(_) if can_land() => Ok(Action::Move {
            to: to.province.into(),
            by_convoy: true,
        }),
        Err(illegal) => Err(illegal),
    }
}

/// The neighbouring place that `to` means. An army ignores coasts, and a fleet needs none where it can reach only one.
fn step(unit: Unit, to: Place) -> Result<Place, Illegal> {
    let (province, is_army) = (to.province, unit.kind == UnitKind::Army);
    let fits = |it: &&Place| {
        it.province == province && (is_army || to.coast.is_none() || it.coast == to.coast)
    };
    let mut places = unit.steps().iter().filter(fits);
    match (places.next(), places.next()) {
        (Some(&place), None) => Ok(place),
        (Some(_), Some(_)) => Err(Illegal::WhichCoast { province }),
        _ if province == unit.province() => Err(Illegal::AlreadyThere { unit }),
        _ if is_army && province.is_sea() => Err(Illegal::ArmyAtSea { province }),
        _ if !is_army && is_inland(province) => Err(Illegal::FleetInland { province }),
        _ if to.coast.is_some_and(|it| !province.coasts().contains(&it)) => {
            Err(Illegal::NoSuchCoast { place: to })
        }
        _ => Err(Illegal::OutOfReach { unit, to }),
    }
}
