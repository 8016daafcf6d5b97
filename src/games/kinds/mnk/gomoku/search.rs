//! Principal variation search in which threats cost little depth, so that attacks by threes are followed far.
//!
//! Against a four or a three every defence is tried, so a win by such threats is proven. Elsewhere only the likelier
//! moves are, and a loss of them all counts as likely.

use std::cmp::Reverse;

use fastrand::Rng;

use super::field::{Field, POINTS};
use super::fours::{Attack, stops_fours, win_by_any_fours, win_by_fours};
use super::margins::*;
use super::shapes::{FIVE, FORK, FOUR, THREE};
use crate::engine::{
    Clock, DECISIVE, Finding, Halted, Move, ShouldStop, Transpositions, WIN, WON, Window,
};

/// Depth is counted in these parts of a ply.
pub(super) const PLY: i32 = 2;
const DEEPEST: i32 = 40 * PLY;
const LONGEST_LINE: usize = 90;
/// How far a likely win scores below a proven one.
const DOUBT: i32 = 5_000;
const ROOT_EFFORT: u32 = 5_000;
/// For each of about a hundred moves, so a few milliseconds in all at worst.
const DEFENCE_EFFORT: u32 = 300;

#[derive(Clone, Copy)]
struct RankedPoint {
    point: usize,
    priority: i32,
}

pub(super) struct Search<'a> {
    field: Field,
    clock: Clock<'a>,
    table: Transpositions,
    /// The move lists of every open node, end to end.
    choices: Vec<RankedPoint>,
    /// By side and point, how well a move has done in this search.
    records: [Vec<i32>; 2],
}

impl<'a> Search<'a> {
    pub fn new(field: Field, should_stop: ShouldStop<'a>) -> Search<'a> {
        Search {
            field,
            clock: Clock::new(should_stop),
            table: Transpositions::new(),
            choices: Vec::new(),
            records: [vec![0; POINTS], vec![0; POINTS]],
        }
    }

    /// Searches ever deeper, until the result is proven or it is halted.
    pub fn deepen(&mut self, rng: &mut Rng) -> Finding {
        let five = self
            .field
            .find(self.field.mover, FIVE)
            .map(|point| Attack { point, length: 1 });
        let mut effort = ROOT_EFFORT;
        if let Some(Attack { point, length }) =
            five.or_else(|| win_by_any_fours(&mut self.field, &mut effort))
        {
            let nodes = u64::from(ROOT_EFFORT - effort) + 1;
            return Finding::searched(Some(self.field.as_move(point)), WIN - length, length, nodes);
        }
        let (mut points, is_whole) = self.root_points(rng);
        let (score, depth) = self.rank(&mut points, is_whole);
        if score < -WON {
            // The longest loss is often one by fours, which anyone can count out. A win that needs threes is missed more.
            let mut defences = points.clone();
            defences.retain(|&point| stops_fours(&mut self.field, point, DEFENCE_EFFORT));
            if !defences.is_empty() {
                self.rank(&mut defences, true);
                points = defences;
            }
        }
        let best = points.first().map(|&point| self.field.as_move(point));
        Finding::searched(best, score, depth / PLY, self.clock.nodes)
    }

    /// Brings the best of `points` to the front, and gives its score and the depth reached.
    fn rank(&mut self, points: &mut [usize], is_whole: bool) -> (i32, i32) {
        let (mut score, mut depth) = (self.field.evaluate(), 0);
        while depth < DEEPEST
            && score.abs() <= DECISIVE
            && let Ok(found) = self.try_root_points(points, depth + PLY)
        {
            (score, depth) = (if is_whole { found } else { doubted(found) }, depth + PLY);
        }
        (score, depth)
    }

    /// The moves to search, likeliest first, and whether no other could do better.
    pub fn root_points(&mut self, rng: &mut Rng) -> (Vec<usize>, bool) {
        let is_whole = self.add_choices(None);
        let mut choices = std::mem::take(&mut self.choices);
        rng.shuffle(&mut choices);
        choices.sort_by_key(|choice| Reverse(choice.priority));
        (
            choices.iter().map(|choice| choice.point).collect(),
            is_whole,
        )
    }

    /// The exact score of one move at the root.
    pub fn score(&mut self, point: usize, depth: i32) -> Result<i32, Halted> {
        self.try_point(point, depth - PLY, 0, Window::FULL, None)
    }

    /// A better move comes to the front at once, so it is kept if the search is then halted.
    fn try_root_points(&mut self, points: &mut [usize], depth: i32) -> Result<i32, Halted> {
        let mut window = Window::FULL;
        for index in 0..points.len() {
            let scout = (index > 0).then(|| reduction(depth, index, false, false) - PLY);
            let score = self.try_point(points[index], depth - PLY, 0, window, scout)?;
            if score > window.alpha {
                window.alpha = score;
                points[..=index].rotate_right(1);
            }
        }
        Ok(window.alpha)
    }

    fn try_point(
        &mut self,
        point: usize,
        depth: i32,
        ply: usize,
        window: Window,
        scout: Option<i32>,
    ) -> Result<i32, Halted> {
        self.field.place(point);
        let score = window.scouted(depth, scout, |depth, window| {
            Ok(-self.negamax(depth, ply + 1, window.flipped())?)
        });
        self.field.take_back();
        score
    }

    /// The score of a position that is over or as good as over.
    fn settled(&self, ply: i32) -> Option<i32> {
        let (field, us) = (&self.field, self.field.mover);
        match field.threats(1 - us, FIVE) {
            _ if field.threats(us, FIVE) > 0 => Some(WIN - ply - 1),
            2.. => Some(ply + 2 - WIN),
            0 if field.threats(us, FORK) > 0 => Some(WIN - ply - 3),
            _ => (field.free_count() == 0).then_some(0),
        }
    }

    fn negamax(&mut self, depth: i32, ply: usize, window: Window) -> Result<i32, Halted> {
        self.table.prefetch(self.field.key);
        self.clock.tick()?;
        if let Some(score) = self.settled(ply as i32) {
            return Ok(score);
        }
        let (estimate, them) = (self.field.evaluate(), 1 - self.field.mover);
        if ply >= LONGEST_LINE {
            return Ok(estimate);
        }
        if let Some(block) = self.field.find(them, FIVE) {
            return self.try_point(block, depth, ply, window, None);
        }
        if window.alpha >= WIN - ply as i32 - 5 {
            return Ok(window.alpha);
        }
        let is_threatened = self.field.threats(them, FORK) > 0;
        let margin = SAFE_LEAD * depth.max(0);
        let may_stand = !is_threatened && window.beta > -WON && (depth <= 0 || window.is_narrow());
        if may_stand && depth < SAFE_DEPTH && estimate - margin >= window.beta {
            return Ok(estimate);
        }
        let entry = self.table.get(self.field.key);
        if let Some(known) = entry.settles(depth, ply, window) {
            return Ok(known);
        }

        let allowed = EFFORT << (depth / PLY).clamp(0, 5);
        let mut effort = allowed;
        let attack = win_by_fours(&mut self.field, &mut effort);
        self.clock.nodes += u64::from(allowed - effort);
        let (score, best) = match attack {
            Some(attack) => (WIN - ply as i32 - attack.length, None),
            None if depth <= 0 && (!is_threatened || depth <= -DEFENCE_DEPTH) => {
                return Ok(estimate);
            }
            None => self.expand(depth, ply, window, entry.best(), estimate)?,
        };
        (self.table.entry(self.field.key)).note(score, best, depth, ply, window);
        Ok(score)
    }

    fn expand(
        &mut self,
        depth: i32,
        ply: usize,
        mut window: Window,
        from_table: Option<Move>,
        estimate: i32,
    ) -> Result<(i32, Option<Move>), Halted> {
        let (first, us) = (self.choices.len(), self.field.mover);
        let is_whole = self.add_choices(from_table);
        let next_depth = depth - if is_whole { PLY / 2 } else { PLY };
        let (mut best_score, mut best, mut seen) = (-WIN, None, 0);
        let breadth = ((BREADTH + BREADTH_A_PART * depth.max(0)) / 100) as usize;
        let is_futile =
            depth < FUTILE_DEPTH && estimate + HOPE + HOPE_A_PART * depth <= window.alpha;
        while let Some(point) = self.take_best(first) {
            let pair = self.field.pair(point, us);
            let is_aside = is_whole && pair >= FOUR && self.field.pair(point, 1 - us) < FOUR;
            let is_safe = best_score > -WON;
            if !is_whole
                && seen
                    >= if is_safe {
                        breadth
                    } else {
                        breadth + LAST_RESORTS
                    }
            {
                break;
            }
            if is_safe
                && ((is_aside && depth < ASIDE_DEPTH) || (!is_whole && is_futile && pair < THREE))
            {
                continue;
            }
            let late = reduction(depth, seen, pair >= THREE, window.is_narrow());
            let scout = (seen > 0).then_some(if is_whole {
                i32::from(is_aside) * 2 * PLY
            } else {
                late
            });
            let depth_left = if is_aside { depth - PLY } else { next_depth };
            let score = self.try_point(point, depth_left, ply, window, scout);
            let score = score.inspect_err(|_| self.choices.truncate(first))?;
            (best_score, seen) = (best_score.max(score), seen + 1);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(Move::at(point)));
            }
            let (record, credit) = (&mut self.records[us][point], depth.clamp(0, 16).pow(2));
            let change = if score >= window.beta {
                credit
            } else {
                -credit / 4
            };
            *record += change - *record * change.abs() / 1_024;
            if score >= window.beta {
                break;
            }
        }
        self.choices.truncate(first);
        Ok((
            if is_whole {
                best_score
            } else {
                doubted(best_score)
            },
            best,
        ))
    }

    /// Adds the moves worth trying, and tells whether every other one loses by force.
    fn add_choices(&mut self, from_table: Option<Move>) -> bool {
        let (field, us) = (&self.field, self.field.mover);
        let choice = |point: usize| {
            let looks = OWN_PULL * field.pull(point, us)
                + THEIR_PULL * field.pull(point, 1 - us)
                + WORTH * field.worth(point);
            let is_from_table = from_table == Some(Move::at(point));
            let priority = if is_from_table {
                i32::MAX
            } else {
                looks + RECORD * self.records[us][point] / 10
            };
            RankedPoint { point, priority }
        };
        if let Some(block) = field.forced() {
            self.choices.push(choice(block));
            return true;
        }
        let first = self.choices.len();
        if let Some(fork) = field.find(1 - us, FORK) {
            let is_no_four = |&point: &usize| field.pair(point, us) < FOUR;
            let defences = field
                .spoilers(fork, 1 - us)
                .chain([fork])
                .filter(is_no_four);
            self.choices.extend(defences.map(choice));
            if field.threats(us, FOUR) > 0 {
                self.choices
                    .extend(field.all().filter(|it| !is_no_four(it)).map(choice));
            }
            return true;
        }
        let near = field.all().filter(|&point| field.is_near_a_stone(point));
        self.choices.extend(near.map(choice));
        if self.choices.len() == first {
            let central = field
                .free()
                .min_by_key(|point| point.abs_diff(field.centre));
            self.choices.extend(central.map(choice));
        }
        false
    }

    /// Most nodes end early, so sorting all would be waste.
    fn take_best(&mut self, first: usize) -> Option<usize> {
        let (mut best, mut highest) = (0, self.choices.get(first)?.priority);
        for (index, choice) in self.choices[first..].iter().enumerate() {
            if choice.priority > highest {
                (best, highest) = (index, choice.priority);
            }
        }
        Some(self.choices.swap_remove(first + best).point)
    }
}

/// The score of a node in which some moves were not tried.
fn doubted(score: i32) -> i32 {
    if score < -DECISIVE {
        score + DOUBT
    } else {
        score
    }
}
