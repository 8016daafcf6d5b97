//! A match of one player against six others, which measures its strength.

use std::cell::Cell;
use std::fmt;

use fastrand::Rng;

use super::player::{choose, simple_orders};
use super::rules::{CENTRES, Order, Position, Power};
use crate::engine::{Budget, Level};

const LAST_YEAR: u32 = 1920;

#[derive(Clone, Copy)]
pub(crate) struct Contestant {
    /// `None` for the player who looks no move ahead.
    pub level: Option<Level>,
    /// The work for a phase, in questions to the budget, so that a match is the same on every machine.
    pub polls: u32,
}

impl Contestant {
    pub fn orders(self, position: &Position, power: Power, rng: &mut Rng) -> Vec<Order> {
        let asked = Cell::new(0);
        let used = || f64::from(asked.replace(asked.get() + 1)) / f64::from(self.polls.max(1));
        match self.level {
            Some(level) => choose(position, power, level, Budget(&used), rng),
            None => simple_orders(position, power, rng),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub games: usize,
    pub wins: usize,
    pub centres: usize,
    /// The years that the won games took, in all.
    pub years: u32,
}

/// `player` has each power in turn. A game ends with a win, with the player's last centre, or after 1920.
pub(crate) fn contest(player: Contestant, rivals: Contestant, games: usize, seed: u64) -> Tally {
    let (mut tally, mut seeds) = (
        Tally {
            games,
            ..Tally::default()
        },
        Rng::with_seed(seed),
    );
    for seat in Power::ALL.into_iter().cycle().take(games) {
        let (mut position, mut rng) = (Position::opening(), seeds.fork());
        while position.winner().is_none()
            && position.phase().year <= LAST_YEAR
            && position.survives(seat)
        {
            let orders = Power::ALL.map(|power| match position.orders_due(power) {
                0 => Vec::new(),
                _ if power == seat => player.orders(&position, power, &mut rng),
                _ => rivals.orders(&position, power, &mut rng),
            });
            position.play(&orders);
        }
        tally.centres += position.centres(seat).len();
        if position.winner() == Some(seat) {
            tally.wins += 1;
            tally.years += position.phase().year - 1900;
        }
    }
    tally
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = 100.0 * self.centres as f64 / (CENTRES.len() * self.games.max(1)) as f64;
        write!(
            out,
            "{} wins in {} games, {share:.1}% of the centres",
            self.wins, self.games
        )?;
        if self.wins > 0 {
            write!(
                out,
                ", {:.1} years to a win",
                f64::from(self.years) / self.wins as f64
            )?;
        }
        Ok(())
    }
}
