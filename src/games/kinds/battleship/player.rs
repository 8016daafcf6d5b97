//! Chooses a shot from the answers alone, by sampling whole fleets that fit them.

use fastrand::Rng;

use super::battle::Action;
use super::chart::Chart;
use super::sea::{Cells, each, with_corners, with_sides};
use crate::engine::{Finding, Move, Player, ShouldStop, Style, Value};

/// More change nothing that can be measured.
const MOST_SAMPLES: u64 = 100_000;
const SAMPLES_BETWEEN_POLLS: u64 = 500;
/// Ships may meet at a corner, but few people place them so, and the bot never does.
const CORNER_ODDS: f64 = 0.05;
/// What counts extra for a cell of the colour on which a chequered search would be finished sooner.
const CHEQUER_BONUS: f64 = 1.15;

struct Sampler {
    afloat: Vec<Vec<Cells>>,
    open_hits: Cells,
    wrecks: Cells,
    /// The ships and places that cover each open hit.
    covers: Vec<Vec<(usize, Cells)>>,
}

impl Sampler {
    fn new(chart: &Chart) -> Option<Sampler> {
        let (afloat, open_hits) = (chart.afloat()?, chart.hits & !chart.wrecks());
        let mut covers = vec![Vec::new(); Cells::BITS as usize];
        for (index, places) in afloat.iter().enumerate() {
            for &ship in places {
                each(ship & open_hits).for_each(|hit| covers[hit].push((index, ship)));
            }
        }
        Some(Sampler {
            afloat,
            open_hits,
            wrecks: chart.wrecks(),
            covers,
        })
    }

    /// A fleet, with the weight that makes up for how likely it was to be drawn.
    fn sample(&self, rng: &mut Rng) -> Option<(Cells, f64)> {
        let (mut taken, mut placed, mut weight, mut has_contact) = (self.wrecks, 0u8, 1.0, false);
        while placed.count_ones() < self.afloat.len() as u32 {
            let (index, ship) = match each(self.open_hits & !taken).next() {
                Some(hit) => {
                    weight *= self.covers[hit].len() as f64;
                    *rng.choice(&self.covers[hit])?
                }
                None => {
                    let index = placed.trailing_ones() as usize;
                    weight *= self.afloat[index].len() as f64;
                    (index, *rng.choice(&self.afloat[index])?)
                }
            };
            if placed >> index & 1 == 1 || with_sides(ship) & taken != 0 {
                return None;
            }
            has_contact |= with_corners(ship) & taken != 0;
            (taken, placed) = (taken | ship, placed | 1 << index);
        }
        (self.open_hits & !taken == 0).then_some((
            taken,
            if has_contact {
                weight * CORNER_ODDS
            } else {
                weight
            },
        ))
    }
}

impl Chart {
    /// The unknown cells on which a ship can lie.
    fn possible(&self) -> Cells {
        let places = self.afloat().unwrap_or_default().into_iter().flatten();
        places.fold(0, |all, ship| all | ship) & self.unknown()
    }

    /// Those of one colour, which every ship must cross.
    fn chequered(&self) -> Cells {
        let odd = Cells::MAX / 3;
        let possible = self.possible();
        std::cmp::min_by_key(possible & odd, possible & !odd, |cells| cells.count_ones())
    }

    fn densest(&self, rng: &mut Rng, should_stop: ShouldStop) -> Option<(usize, u64)> {
        let (sampler, unknown) = (Sampler::new(self)?, self.unknown());
        let (mut weights, mut samples) = ([0.0; Cells::BITS as usize], 0);
        while samples == 0 || (samples < MOST_SAMPLES && !should_stop()) {
            samples += SAMPLES_BETWEEN_POLLS;
            for (fleet, weight) in (0..SAMPLES_BETWEEN_POLLS).filter_map(|_| sampler.sample(rng)) {
                each(fleet & unknown).for_each(|cell| weights[cell] += weight);
            }
        }
        if sampler.open_hits == 0 {
            each(self.chequered()).for_each(|cell| weights[cell] *= CHEQUER_BONUS);
        }
        let best = each(unknown).max_by(|&one, &other| weights[one].total_cmp(&weights[other]));
        let best = best.filter(|&cell| weights[cell] > 0.0);
        Some((
            best.or_else(|| each(self.any_fleet()? & unknown).next())?,
            samples,
        ))
    }
}

impl Player for Chart {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        let found = (!self.is_cleared())
            .then(|| self.densest(rng, should_stop))
            .flatten();
        let best = found.map(|(cell, _)| Action::Shoot(cell).into());
        Finding::of(
            best,
            Value::Unknown,
            found.map_or(0, |(_, samples)| samples),
        )
    }

    /// `Glance` searches at random and `Look` on one colour. Both then finish what they have hit, which `Guess` often forgets.
    fn choose(&mut self, style: Style, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        let beside_a_hit = with_sides(self.hits & !self.wrecks()) & self.unknown();
        let cells = match style {
            _ if self.is_cleared() => return None,
            Style::Guess if beside_a_hit == 0 || rng.u8(..3) > 0 => self.unknown(),
            Style::Guess | Style::Glance if beside_a_hit != 0 => beside_a_hit,
            Style::Glance => self.unknown() & !with_sides(self.wrecks()),
            Style::Look if beside_a_hit != 0 => beside_a_hit & self.possible(),
            Style::Look => self.chequered(),
            _ => return self.analyze(rng, should_stop).best,
        };
        rng.choice(each(cells).collect::<Vec<_>>())
            .map(|cell| Action::Shoot(cell).into())
    }
}
