//! Wins by one four after another, which leave the opponent no choice.

use std::collections::HashSet;

use super::field::Field;
use super::shapes::{FIVE, FORK, FOUR, LASTING_FOUR};

const MOST_FOURS: i32 = 24;

/// The first move of such a win, and its length in plies.
pub(super) struct Attack {
    pub point: usize,
    pub length: i32,
}

/// Which fours are tried.
enum Scope {
    /// Those that are of use on another line too, and in line with the last one. That finds most wins, and quickly.
    Likely,
    /// Every one. Most orders lead to the same positions, so the keys of those that were tried are kept.
    All(HashSet<u64>),
}

/// Tries the likely fours. The mover cannot make five yet. Each four that is tried takes one from `effort`.
pub(super) fn win_by_fours(field: &mut Field, effort: &mut u32) -> Option<Attack> {
    attack(field, &mut Scope::Likely, None, 0, effort)
}

/// The same with every four, as far as `effort` goes.
pub(super) fn win_by_any_fours(field: &mut Field, effort: &mut u32) -> Option<Attack> {
    win_by_fours(field, effort)
        .or_else(|| attack(field, &mut Scope::All(HashSet::new()), None, 0, effort))
}

/// Whether a stone on `point` leaves the opponent no such win. A four does not count, since it only puts that off.
pub(super) fn stops_fours(field: &mut Field, point: usize, mut effort: u32) -> bool {
    field.place(point);
    let is_stopped = field.forced().is_none() && win_by_any_fours(field, &mut effort).is_none();
    field.take_back();
    is_stopped
}

fn attack(
    field: &mut Field,
    scope: &mut Scope,
    last: Option<usize>,
    made: i32,
    effort: &mut u32,
) -> Option<Attack> {
    let (us, them) = (field.mover, 1 - field.mover);
    if field.threats(us, FOUR) == 0 || field.threats(them, FIVE) > 1 || made > MOST_FOURS {
        return None;
    }
    let block = field.find(them, FIVE);
    let fork = block.or_else(|| field.find(us, FORK));
    if let Some(point) = fork.filter(|&point| field.pair(point, us) >= FORK) {
        return Some(Attack { point, length: 3 });
    }

    let (least, last) = match scope {
        Scope::Likely => (LASTING_FOUR, last),
        Scope::All(tried) => tried.insert(field.key).then_some((FOUR, None))?,
    };
    let (mut fours, mut count) = ([0; 32], 0);
    let add = |point: usize| {
        if field.pair(point, us) >= FOUR && count < fours.len() {
            fours[count] = point as u16;
            count += 1;
        }
    };
    match (block, last) {
        (Some(block), _) => [block].into_iter().for_each(add),
        (None, Some(last)) => field.around(last).for_each(add),
        (None, None) => field.all().for_each(add),
    }
    fours[..count].sort_unstable_by_key(|&point| u8::MAX - field.pair(point.into(), us));
    for point in fours[..count].iter().map(|&point| usize::from(point)) {
        if *effort == 0 || (block.is_none() && field.pair(point, us) < least) {
            continue;
        }
        *effort -= 1;
        field.place(point);
        let rest = field.find(us, FIVE).and_then(|answer| {
            field.place(answer);
            let rest = attack(field, scope, Some(point), made + 1, effort);
            field.take_back();
            rest
        });
        field.take_back();
        if let Some(rest) = rest {
            return Some(Attack {
                point,
                length: rest.length + 2,
            });
        }
    }
    None
}
