//! The weaker styles. They play where the stones are, and go wrong by overlooking threats.

use fastrand::Rng;

use super::field::Field;
use super::search::{PLY, Search};
use super::shapes::FIVE;
use crate::engine::{ShouldStop, WON};

/// Of a hundred moves, on how many a beginner thinks only of their own row.
const ABSORBED: u8 = 30;
/// How many moves a club player weighs, and how far off their judgement of each can be.
const WEIGHED: usize = 6;
const WHIM: i32 = 60;

/// Every other stone goes just anywhere beside the others.
pub(super) fn novice(field: &Field, rng: &mut Rng) -> Option<usize> {
    let near: Vec<usize> = field
        .free()
        .filter(|&point| field.is_near_a_stone(point))
        .collect();
    let anywhere = rng
        .choice(near)
        .filter(|_| field.forced().is_none() && rng.bool());
    field
        .find(field.mover, FIVE)
        .or(anywhere)
        .or_else(|| beginner(field, rng))
}

/// Lengthens a row or blocks one, with no look ahead. A four is always seen.
pub(super) fn beginner(field: &Field, rng: &mut Rng) -> Option<usize> {
    let us = field.mover;
    let heed = if rng.u8(..100) < ABSORBED { 0 } else { 1 };
    let looks = |&point: &usize| {
        let (own, other) = (field.pull(point, us), field.pull(point, 1 - us));
        let is_five = field.pair(point, 1 - us) >= FIVE;
        let seen = if is_five { other / 2 } else { heed * other };
        // With no stone of their own yet, they still answer near the opponent's.
        (
            field.is_near_a_stone(point),
            (own + seen) * rng.i32(70..130) + other,
        )
    };
    let best = field
        .free()
        .max_by_key(looks)
        .filter(|&point| field.is_near_a_stone(point));
    field.find(us, FIVE).or(best).or(Some(field.centre))
}

/// Sees wins by fours for both sides, and looks one move ahead otherwise.
pub(super) fn club_player(field: &Field, rng: &mut Rng, should_stop: ShouldStop) -> Option<usize> {
    let mut search = Search::new(field.clone(), should_stop);
    let (points, _) = search.root_points(rng);
    let mut best = (i32::MIN, points.first().copied());
    for (index, point) in points.into_iter().enumerate() {
        let is_content = index >= WEIGHED && best.0 > -WON;
        let Some(score) = (!is_content)
            .then(|| search.score(point, PLY).ok())
            .flatten()
        else {
            break;
        };
        let score = score
            + if score.abs() > WON {
                0
            } else {
                rng.i32(0..WHIM)
            };
        if score > best.0 {
            best = (score, Some(point));
        }
    }
    best.1
}
