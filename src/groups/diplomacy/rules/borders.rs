//! Where a unit can go: by itself, and by convoy.

use std::sync::LazyLock;

use super::province::{PROVINCES, Province, Provinces, SEAS};
use super::unit::{Place, Unit, UnitKind};

/// Each border stands once: a place, and then its neighbours.
const ARMY_BORDERS: &str = "\
    ALB GRE SER TRI, ANK ARM CON SMY, APU NAP ROM VEN, ARM SEV SMY SYR, BEL BUR HOL PIC RUH, BER KIE MUN PRU SIL,
    BOH GAL MUN SIL TYR VIE, BRE GAS PAR PIC, BUD GAL RUM SER TRI VIE, BUL CON GRE RUM SER,
    BUR GAS MAR MUN PAR PIC RUH, CLY EDI LVP, CON SMY, DEN KIE SWE, EDI LVP YOR, FIN NWY STP SWE,
    GAL RUM SIL UKR VIE WAR, GAS MAR PAR SPA, GRE SER, HOL KIE RUH, KIE MUN RUH, LON WAL YOR, LVN MOS PRU STP WAR,
    LVP WAL YOR, MAR PIE SPA, MOS SEV STP UKR WAR, MUN RUH SIL TYR, NAF TUN, NAP ROM, NWY STP SWE, PAR PIC,
    PIE TUS TYR VEN, POR SPA, PRU SIL WAR, ROM TUS VEN, RUM SER SEV UKR, SER TRI, SEV UKR, SIL WAR, SMY SYR,
    TRI TYR VEN VIE, TUS VEN, TYR VEN VIE, UKR WAR, WAL YOR";
const FLEET_BORDERS: &str = "\
    ADR ALB APU ION TRI VEN, AEG BUL/SC CON EAS GRE ION SMY, BAL BER BOT DEN KIE LVN PRU SWE, BAR NWG NWY STP/NC,
    BLA ANK ARM BUL/EC CON RUM SEV, BOT FIN LVN STP/SC SWE, EAS ION SMY SYR, ENG BEL BRE IRI LON MAO NTH PIC WAL,
    HEL DEN HOL KIE NTH, ION ALB APU GRE NAP TUN TYS, IRI LVP MAO NAO WAL, LYO MAR PIE SPA/SC TUS TYS WES,
    MAO BRE GAS NAF NAO POR SPA/NC SPA/SC WES, NAO CLY LVP NWG, NTH BEL DEN EDI HOL LON NWG NWY SKA YOR,
    NWG CLY EDI NWY, SKA DEN NWY SWE, TYS NAP ROM TUN TUS WES, WES NAF SPA/SC TUN,
    ALB GRE TRI, ANK ARM CON, APU NAP VEN, ARM SEV, BEL HOL PIC, BER KIE PRU, BRE GAS PIC, BUL/EC CON RUM,
    BUL/SC CON GRE, CLY EDI LVP, CON SMY, DEN KIE SWE, EDI YOR, FIN STP/SC SWE, GAS SPA/NC, HOL KIE, LON WAL YOR,
    LVN PRU STP/SC, LVP WAL, MAR PIE SPA/SC, NAF TUN, NAP ROM, NWY STP/NC SWE, PIE TUS, POR SPA/NC SPA/SC, ROM TUS,
    RUM SEV, SMY SYR, TRI VEN";

struct Borders {
    units: Vec<Unit>,
    steps: [Vec<Place>; Unit::INDICES],
    reach: [Provinces; Unit::INDICES],
    neighbours: [Provinces; PROVINCES],
}

static BORDERS: LazyLock<Borders> = LazyLock::new(|| {
    let mut borders = Borders {
        units: Vec::new(),
        steps: std::array::from_fn(|_| Vec::new()),
        reach: [Provinces::new(); Unit::INDICES],
        neighbours: [Provinces::new(); PROVINCES],
    };
    for (kind, list) in [
        (UnitKind::Army, ARMY_BORDERS),
        (UnitKind::Fleet, FLEET_BORDERS),
    ] {
        for group in list.split(',') {
            let places: Vec<Place> = group.split_whitespace().flat_map(str::parse).collect();
            for (place, to) in places[1..]
                .iter()
                .flat_map(|&it| [(places[0], it), (it, places[0])])
            {
                let unit = Unit { kind, place };
                borders.units.push(unit);
                borders.steps[unit.index()].push(to);
                borders.reach[unit.index()] |= to.province;
                borders.neighbours[place.province as usize] |= to.province;
            }
        }
    }
    borders.units.sort();
    borders.units.dedup();
    borders.steps.iter_mut().for_each(|steps| steps.sort());
    borders
});

impl Unit {
    /// Every unit that can stand on the map.
    pub fn all() -> &'static [Unit] {
        &BORDERS.units
    }

    pub fn can_stand(self) -> bool {
        Unit::all().binary_search(&self).is_ok()
    }

    /// Where it can move without a convoy.
    pub fn steps(self) -> &'static [Place] {
        &BORDERS.steps[self.index()]
    }

    /// The provinces of its steps, which are also those in which it can give support.
    pub fn reach(self) -> Provinces {
        BORDERS.reach[self.index()]
    }
}

impl Province {
    /// By land or by sea.
    pub fn neighbours(self) -> Provinces {
        BORDERS.neighbours[self as usize]
    }
}

pub(crate) fn neighbours(provinces: Provinces) -> Provinces {
    provinces
        .iter()
        .fold(Provinces::new(), |all, it| all | it.neighbours())
}

/// Where fleets in the seas `fleets` can carry an army.
pub(crate) fn landings(from: Province, fleets: Provinces) -> Provinces {
    let (mut reached, mut front) = (Provinces::new(), from.neighbours() & fleets);
    while !front.is_empty() {
        let next = neighbours(front) - reached;
        reached |= next | front;
        front = next & fleets;
    }
    reached - SEAS - from
}

/// The chains of `fleets` from one coast to another in which no fleet can be spared.
pub(crate) fn routes(from: Province, to: Province, fleets: Provinces) -> Vec<Provinces> {
    let mut found = Vec::new();
    let mut open = vec![(from, Provinces::new(), fleets)];
    while let Some((end, chain, unused)) = open.pop() {
        for sea in end.neighbours() & unused {
            if sea.neighbours().contains(to) {
                found.push(chain | sea);
            } else {
                open.push((sea, chain | sea, unused - end.neighbours()));
            }
        }
    }
    found
}
