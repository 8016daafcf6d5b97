//! What a movement phase leaves a power with, in centres: those that it has, and those that it may expect.

use super::pull::Pull;
use crate::groups::diplomacy::rules::{
    Adjudicator, CENTRES, Ordered, Position, Power, Province, Provinces, Season, Unit,
    WINNING_CENTRES,
};

const WIN: f32 = 5.0;
/// A centre that is expected next year, beside one that is owned now.
const NEXT_YEAR: f32 = 0.4;
/// A centre to spare is worth more with a free home centre to build in.
const BUILD: f32 = 0.4;
const FROM_LEADER: f32 = 0.5;
const DISLODGED: f32 = 0.25;
const DISLODGING: f32 = 0.1;
const PULL: f32 = 0.35;
/// For each province that a unit can move to.
const REACH: f32 = 0.01;
/// A unit that has entered a centre in Spring must stay there for the Fall.
const NOT_YET_OWNED: f32 = 0.85;
/// The chance that a rival moves on from a centre before it is theirs.
const MAY_BE_LEFT: f32 = 0.15;

/// The provinces that at least one, two and three units can reach.
#[derive(Clone, Copy, Default)]
struct Cover([Provinces; 3]);

impl Cover {
    fn add(&mut self, reach: Provinces) {
        let [one, two, three] = self.0;
        self.0 = [one | reach, two | (one & reach), three | (two & reach)];
    }

    fn merge_strongest(&mut self, other: Cover) {
        self.0 = std::array::from_fn(|count| self.0[count] | other.0[count]);
    }

    fn count(&self, centre: Province) -> usize {
        self.0.iter().filter(|set| set.contains(centre)).count()
    }
}

/// The chance to have a centre after another move, by the power's own units beside it (rows) and those of the
/// strongest rival (columns).
type Chances = [[f32; 4]; 4];

const HELD: Chances = [
    [1.0, 0.90, 0.55, 0.40],
    [1.0, 0.95, 0.80, 0.60],
    [1.0, 0.97, 0.88, 0.78],
    [1.0, 0.98, 0.92, 0.85],
];
const OWN_EMPTY: Chances = [
    [1.0, 0.45, 0.30, 0.25],
    [1.0, 0.80, 0.50, 0.40],
    [1.0, 0.88, 0.75, 0.55],
    [1.0, 0.92, 0.82, 0.72],
];
const FOREIGN_EMPTY: Chances = [
    [0.0; 4],
    [0.45, 0.20, 0.10, 0.06],
    [0.60, 0.50, 0.28, 0.18],
    [0.65, 0.58, 0.48, 0.32],
];
const RIVAL_HELD: Chances = [
    [0.0; 4],
    [0.10, 0.07, 0.05, 0.04],
    [0.48, 0.30, 0.20, 0.15],
    [0.60, 0.50, 0.38, 0.28],
];

pub(super) struct Evaluation {
    power: Power,
    centres: Provinces,
    is_fall: bool,
    pull: [f32; Unit::INDICES],
    /// The centres of a rival who is close to winning.
    leaders: Provinces,
}

impl Evaluation {
    pub fn new(position: &Position, power: Power) -> Evaluation {
        let units: Vec<Unit> = position.units_of(power).collect();
        let (source, mut pull) = (Pull::new(position, power, &units), [0.0; Unit::INDICES]);
        for &unit in Unit::all() {
            pull[unit.index()] = PULL * source.on(unit);
        }
        let rivals = Power::ALL
            .into_iter()
            .filter(|&it| it != power)
            .map(|it| position.centres(it));
        Evaluation {
            power,
            centres: position.centres(power),
            is_fall: position.phase().season == Season::Fall,
            pull,
            leaders: rivals
                .filter(|it| it.len() + 5 >= WINNING_CENTRES)
                .flatten()
                .collect(),
        }
    }

    /// `orders` has every unit on the board, those of a power together.
    pub fn of(&self, orders: &[Ordered]) -> f32 {
        let mut judge = Adjudicator::new(orders);
        let (mut covers, mut held, mut taken) =
            ([Cover::default(); 7], Provinces::new(), Provinces::new());
        let (mut score, mut units) = (0.0, 0);
        for (
            index,
            &Ordered {
                power,
                mut unit,
                action,
            },
        ) in orders.iter().enumerate()
        {
            let is_own = power == self.power;
            units += usize::from(is_own);
            if let Some(to) = action.destination().filter(|_| judge.moves(index)) {
                unit = unit.moved_to(to);
            } else if let Some(attacker) = judge.dislodger(index) {
                if is_own {
                    score += self.pull[unit.index()] - DISLODGED;
                } else {
                    score += DISLODGING * f32::from(orders[attacker].power == self.power);
                    covers[power as usize].add(unit.reach() - orders[attacker].unit.province());
                }
                continue;
            }
            covers[power as usize].add(unit.reach());
            if is_own {
                held |= unit.province();
                score += self.pull[unit.index()];
            } else {
                taken |= unit.province();
            }
        }
        let friends = std::mem::take(&mut covers[self.power as usize]);
        let mut rivals = Cover::default();
        covers
            .into_iter()
            .for_each(|cover| rivals.merge_strongest(cover));
        score += REACH * friends.0[0].len() as f32;
        if !self.is_fall {
            return score + self.prospects(self.centres, held, taken, &friends, &rivals);
        }
        let centres = (self.centres - taken) | (held & CENTRES);
        let free_homes = ((centres & self.power.homes()) - held).len();
        let builds = centres.len().saturating_sub(units).min(free_homes);
        score
            + centres.len() as f32
            + FROM_LEADER * (centres & self.leaders).len() as f32
            + WIN * f32::from(centres.len() >= WINNING_CENTRES)
            + BUILD * builds as f32
            + NEXT_YEAR * self.prospects(centres, held, taken, &friends, &rivals)
    }

    /// How many centres the power can expect after another move.
    fn prospects(
        &self,
        own: Provinces,
        held: Provinces,
        taken: Provinces,
        friends: &Cover,
        rivals: &Cover,
    ) -> f32 {
        let safe = own - taken - rivals.0[0];
        let open = ((own | held | friends.0[0]) & CENTRES) - safe;
        let chances = open.iter().map(|centre| {
            let (row, column) = (friends.count(centre), rivals.count(centre));
            match (
                own.contains(centre),
                held.contains(centre),
                taken.contains(centre),
            ) {
                (true, true, _) => HELD[row][column],
                (false, true, _) => NOT_YET_OWNED * HELD[row][column],
                (true, _, false) => OWN_EMPTY[row][column],
                (false, _, false) => FOREIGN_EMPTY[row][column],
                (true, _, true) => MAY_BE_LEFT + RIVAL_HELD[row][column],
                (false, _, true) => RIVAL_HELD[row][column],
            }
        });
        safe.len() as f32 + chances.sum::<f32>()
    }
}
