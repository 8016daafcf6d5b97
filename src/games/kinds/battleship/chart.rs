//! All that a side knows of the other's fleet: its own shots, and their answers.

use super::sea::{Cells, Sea, with_sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShotResult {
    Miss,
    Hit,
    /// A ship of this length.
    Sunk(usize),
}

#[derive(Clone)]
pub(super) struct Chart {
    pub sea: &'static Sea,
    pub misses: Cells,
    pub hits: Cells,
    /// Each sunken ship, and the length that it was said to have.
    pub sunk: Vec<(Cells, usize)>,
}

impl Chart {
    pub fn new(sea: &'static Sea) -> Chart {
        Chart {
            sea,
            misses: 0,
            hits: 0,
            sunk: Vec::new(),
        }
    }

    pub fn unknown(&self) -> Cells {
        self.sea.all() & !self.misses & !self.hits
    }

    pub fn is_cleared(&self) -> bool {
        self.sunk.len() == self.sea.ships.len()
    }

    /// The hits that one on `cell` would be joined to. As ships do not touch, they are all one ship.
    pub fn run(&self, cell: usize) -> Cells {
        let grown =
            |run: &Cells| Some(run | (with_sides(*run) & self.hits)).filter(|grown| grown != run);
        std::iter::successors(Some(1 << cell), grown)
            .last()
            .unwrap_or(0)
    }

    pub fn with(mut self, cell: usize, answer: ShotResult) -> Chart {
        if let ShotResult::Sunk(length) = answer {
            self.sunk.push((self.run(cell), length));
        }
        match answer {
            ShotResult::Miss => self.misses |= 1 << cell,
            _ => self.hits |= 1 << cell,
        }
        self
    }

    /// For each ship that is afloat, the places that it can have. `None` if the sinkings are impossible.
    pub fn afloat(&self) -> Option<Vec<Vec<Cells>>> {
        let mut lengths: Vec<usize> = self.sea.ships.iter().map(|&(_, length)| length).collect();
        for &(ship, length) in &self.sunk {
            lengths.remove(lengths.iter().position(|&own| own == length)?);
            if !self.sea.placements(length).contains(&ship) || self.touches_a_hit(ship) {
                return None;
            }
        }
        let blocked = self.misses | self.wrecks();
        let fits = |&ship: &Cells| {
            ship & blocked == 0 && ship & !self.hits != 0 && !self.touches_a_hit(ship)
        };
        let places = |length| {
            self.sea
                .placements(length)
                .into_iter()
                .filter(fits)
                .collect()
        };
        Some(lengths.into_iter().map(places).collect())
    }

    pub fn wrecks(&self) -> Cells {
        self.sunk.iter().fold(0, |all, (ship, _)| all | ship)
    }

    fn touches_a_hit(&self, ship: Cells) -> bool {
        with_sides(ship) & !ship & self.hits != 0
    }

    /// A way in which the ships that are afloat can lie, if there is any.
    pub fn any_fleet(&self) -> Option<Cells> {
        complete(&self.afloat()?, self.hits & !self.wrecks())
    }
}

/// Places `ships` so that they cover `hits`: first on those, and then the one with least room.
fn complete(ships: &[Vec<Cells>], hits: Cells) -> Option<Cells> {
    let Some(tightest) = (0..ships.len()).min_by_key(|&index| ships[index].len()) else {
        return (hits == 0).then_some(0);
    };
    let hit = hits & hits.wrapping_neg();
    let is_tried = |&index: &usize| index == tightest || (hit != 0 && !ships[tightest].is_empty());
    (0..ships.len()).filter(is_tried).find_map(|index| {
        ships[index]
            .iter()
            .filter(|&ship| ship & hit == hit)
            .find_map(|&ship| {
                let apart = |places: &Vec<Cells>| {
                    places
                        .iter()
                        .copied()
                        .filter(|it| it & with_sides(ship) == 0)
                        .collect()
                };
                let others = ships
                    .iter()
                    .enumerate()
                    .filter(|&(other, _)| other != index);
                let others: Vec<Vec<Cells>> = others.map(|(_, places)| apart(places)).collect();
                Some(ship | complete(&others, hits & !ship)?)
            })
    })
}
