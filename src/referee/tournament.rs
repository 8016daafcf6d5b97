//! An all-play-all tournament: a list of ordinary matches, and the standings that follow from their results.

use super::gathering::{Gathering, Member};
use super::matches::{Cause, Match, Pairing, Person, Seat, Status};
use super::player::{Proof, Trust};
use super::random::Random;
use crate::engine::{Outcome, Side};
use crate::games::Game;

pub(crate) const LEAST_PLAYERS: usize = 3;

/// One finished game: the numbers of its players from 0, in moving order, and the half points of the first.
pub(crate) type Score = ([usize; 2], u32);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    /// The player's, from 0.
    pub number: usize,
    /// From 1. Those who are level share one.
    pub place: usize,
    pub points: f64,
    pub wins: usize,
    /// Sonneborn-Berger: the points of the opponents beaten, and half of those drawn with.
    pub sb: f64,
}

/// Each pair once, the one who moves first in front, as in the Berger tables. An odd field uses the next even table.
fn berger(count: usize) -> impl Iterator<Item = [usize; 2]> {
    let last = count + count % 2 - 1;
    let pairs = (0..count).flat_map(move |low| (low + 1..count).map(move |high| (low, high)));
    pairs.map(move |(low, high)| {
        let low_begins = if high == last {
            2 * low < last
        } else {
            (low + high) % 2 == 1
        };
        if low_begins { [low, high] } else { [high, low] }
    })
}

impl Gathering {
    /// All the games of the tournament, each from the position `game`.
    pub fn pairings(&self, game: &Game, random: &mut Random) -> Vec<Match> {
        let players: Vec<&Member> = self.players().collect();
        let returns = berger(players.len())
            .map(|[one, other]| [other, one])
            .filter(|_| self.rounds == Some(2));
        let pair = |numbers: [usize; 2]| {
            let members = numbers.map(|number| players[number]);
            let [first, second] = members.map(|member| seat(member, random));
            let bots = members.map(|member| {
                member
                    .bot
                    .map(|level| (member.person.name.clone(), level.to_string()))
            });
            let mut record = Match::new(game.clone(), (first, Side::First), second, random);
            (record.pace, record.pairing) = (
                self.pace,
                Some(Pairing {
                    tournament: self.id.clone(),
                    numbers,
                    bots,
                }),
            );
            record.host = Side::BOTH
                .into_iter()
                .find(|&side| record.person(side).is_some())
                .unwrap_or(Side::First);
            record
        };
        berger(players.len()).chain(returns).map(pair).collect()
    }
}

fn seat(member: &Member, random: &mut Random) -> Seat {
    let proof = if member.person.player.profile.trust == Trust::Proven {
        Proof::Given
    } else {
        Proof::None
    };
    // Each game has a thread of its own.
    member.bot.map_or_else(
        || {
            Person {
                proof,
                last_mail: None,
                ..member.person.reseated(random)
            }
            .into()
        },
        Seat::Bot,
    )
}

impl<G> Match<G> {
    /// What it counts for in its tournament. A forfeit counts as a win, and an annulled game for nothing.
    pub fn score(&self) -> Option<Score> {
        let outcome = match self.status {
            Status::Over(outcome, _) => outcome,
            Status::Abandoned(
                Cause::Left(side) | Cause::Unreached(side) | Cause::Blocked(side),
            ) => Outcome::Won(side.other()),
            _ => return None,
        };
        Some((
            self.pairing.as_ref()?.numbers,
            (outcome.margin(Side::First) + 1).unsigned_abs(),
        ))
    }
}

/// The opponent and the half points of each game of the player with this number.
pub(crate) fn results_of(number: usize, scores: &[Score]) -> impl Iterator<Item = (usize, u32)> {
    scores
        .iter()
        .filter_map(move |&([first, second], halves)| match number {
            _ if number == first => Some((second, halves)),
            _ if number == second => Some((first, 2 - halves)),
            _ => None,
        })
}

/// Best first. Ties go by wins, then by Sonneborn-Berger, then by the games among those still tied.
pub(crate) fn standings(count: usize, scores: &[Score]) -> Vec<Standing> {
    let halves = |number| {
        results_of(number, scores)
            .map(|(_, halves)| halves)
            .sum::<u32>()
    };
    let merit = |number| {
        let wins = results_of(number, scores)
            .filter(|&(_, halves)| halves == 2)
            .count();
        let quarters: u32 = results_of(number, scores)
            .map(|(other, own)| own * halves(other))
            .sum();
        (halves(number), wins, quarters)
    };
    let merits: Vec<(u32, usize, u32)> = (0..count).map(merit).collect();
    let among_tied = |number: usize| {
        let tied = results_of(number, scores)
            .filter(|&(other, _)| merits.get(other) == merits.get(number));
        tied.map(|(_, halves)| halves).sum::<u32>()
    };
    let keys: Vec<_> = merits
        .iter()
        .enumerate()
        .map(|(number, merit)| (*merit, among_tied(number)))
        .collect();
    let standing = |(number, key): (usize, &((u32, usize, u32), u32))| Standing {
        number,
        place: 1 + keys.iter().filter(|&other| other > key).count(),
        points: f64::from(key.0.0) / 2.0,
        wins: key.0.1,
        sb: f64::from(key.0.2) / 4.0,
    };
    let mut table: Vec<Standing> = keys.iter().enumerate().map(standing).collect();
    table.sort_by_key(|standing| standing.place);
    table
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn sides_are_those_of_the_berger_tables() {
        let mut pairs: Vec<[usize; 2]> = berger(4)
            .map(|pair| pair.map(|number| number + 1))
            .collect();
        pairs.sort_unstable();
        assert_eq!(pairs, [[1, 2], [1, 4], [2, 3], [2, 4], [3, 1], [4, 3]]);
        for count in 3..=20 {
            let firsts = |number| berger(count).filter(|pair| pair[0] == number).count();
            assert!(
                (0..count).all(|number| (2 * firsts(number)).abs_diff(count - 1) <= 1),
                "{count}"
            );
        }
    }

    #[test]
    fn standings_agree_with_a_plain_recount() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..500 {
            let count = rng.usize(3..9);
            let mut scores: Vec<Score> = berger(count).map(|pair| (pair, rng.u32(..3))).collect();
            scores.retain(|_| rng.u8(..8) > 0);
            let mut cross = vec![vec![0.0; count]; count];
            for &([first, second], halves) in &scores {
                (cross[first][second], cross[second][first]) =
                    (f64::from(halves) / 2.0, 1.0 - f64::from(halves) / 2.0);
            }
            let points = |one: usize| cross[one].iter().sum::<f64>();
            let merit = |one: usize| {
                let sb = (0..count)
                    .map(|other| cross[one][other] * points(other))
                    .sum::<f64>();
                (
                    points(one),
                    cross[one].iter().filter(|&&it| it == 1.0).count(),
                    sb,
                )
            };
            let key = |one: usize| {
                (
                    merit(one),
                    (0..count)
                        .filter(|&other| merit(other) == merit(one))
                        .map(|other| cross[one][other])
                        .sum::<f64>(),
                )
            };
            let table = standings(count, &scores);
            assert!(table.len() == count && table.is_sorted_by_key(|row| row.place));
            for row in table {
                assert_eq!((row.points, row.wins, row.sb), merit(row.number));
                assert_eq!(
                    row.place,
                    1 + (0..count)
                        .filter(|&other| key(other) > key(row.number))
                        .count()
                );
            }
        }
    }
}
