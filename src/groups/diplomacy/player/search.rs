//! Finds the plan that does best against a sample of what the other powers may order.
//!
//! The sample begins as orders by rule of thumb. In a part of it the neighbours then improve theirs, as players who
//! think would. The power's own plan climbs by random changes, first against few samples and then against more.

use std::ops::Range;

use fastrand::Rng;

use super::changes::{borrow, change};
use super::evaluation::Evaluation;
use super::pull::distance;
use super::simple::Outlook;
use crate::engine::Budget;
use crate::groups::diplomacy::rules::{Ordered, Position, Power, Provinces};

type Plan = Vec<Ordered>;
/// An order for every unit on the board.
type Sample = Vec<Ordered>;

const FEW_SAMPLES: usize = 8;
const MOST_SAMPLES: usize = 256;
const TRIALS_PER_UNIT: usize = 20;
/// Each is a share of the time that is left when its step begins.
const RIVALS_TIME: f64 = 0.15;
const IDEAS_TIME: f64 = 0.3;
/// The share of the samples in which a neighbour has thought. It is less while there are few such plans.
const THOUGHTFUL: f32 = 0.25;
/// The budget is asked once in so many evaluations, so a budget that counts bounds the work.
const POLL: usize = 32;

/// The search of the level `medium`: one short climb against a few samples.
pub(super) fn quick_plan(position: &Position, power: Power, budget: Budget, rng: &mut Rng) -> Plan {
    let outlooks = Power::ALL.map(|it| Outlook::new(position, it));
    let (mut climber, mut plan) = (
        Climber::new(position, power, &outlooks),
        outlooks[power as usize].plan(rng),
    );
    let trials = 3 * plan.len();
    climber.climb(
        &mut plan,
        &mut samples(&outlooks, 3, rng),
        &[],
        trials,
        &mut budget.share(1.0),
        rng,
    );
    plan
}

pub(super) fn best_plan(position: &Position, power: Power, budget: Budget, rng: &mut Rng) -> Plan {
    let outlooks = Power::ALL.map(|it| Outlook::new(position, it));
    let mut climber = Climber::new(position, power, &outlooks);
    let mut plan = outlooks[power as usize].plan(rng);
    // One climb comes first, so that there is a fair plan however little time there is.
    let mut all = samples(&outlooks, FEW_SAMPLES, rng);
    let trials = TRIALS_PER_UNIT * plan.len();
    climber.climb(
        &mut plan,
        &mut all,
        &[],
        trials,
        &mut budget.share(1.0),
        rng,
    );
    let thought = thoughtful_plans(
        position,
        power,
        &outlooks,
        &mut budget.share(RIVALS_TIME),
        rng,
    );
    let fresh = |count: usize, rng: &mut Rng| {
        let mut fresh = samples(&outlooks, count, rng);
        for (units, plans) in &thought {
            for sample in &mut fresh {
                if let Some(plan) = rng
                    .choice(plans)
                    .filter(|_| rng.f32() < THOUGHTFUL.min(plans.len() as f32 / 12.0))
                {
                    sample[units.clone()].copy_from_slice(plan);
                }
            }
        }
        fresh
    };
    // Climbs from other starts find other ideas, from which the last climb borrows.
    let (mut ideas, mut should_stop) = (Vec::new(), budget.share(IDEAS_TIME));
    while !should_stop() && ideas.len() < MOST_SAMPLES {
        let mut idea = outlooks[power as usize].plan(rng);
        climber.climb(
            &mut idea,
            &mut fresh(FEW_SAMPLES, rng),
            &[],
            trials,
            &mut should_stop,
            rng,
        );
        ideas.push(idea);
    }
    let (mut count, mut should_stop) = (3 * FEW_SAMPLES, budget.share(1.0));
    while !should_stop() {
        climber.climb(
            &mut plan,
            &mut fresh(count, rng),
            &ideas,
            2 * trials,
            &mut should_stop,
            rng,
        );
        count = (2 * count).min(MOST_SAMPLES);
    }
    plan
}

fn samples(outlooks: &[Outlook; 7], count: usize, rng: &mut Rng) -> Vec<Sample> {
    (0..count)
        .map(|_| outlooks.iter().flat_map(|it| it.plan(rng)).collect())
        .collect()
}

/// For each neighbour, where its units are in a sample, and plans that it might find by thinking. They answer each
/// other's latest plans, and the power's own, so that they come nearer to an equilibrium.
fn thoughtful_plans(
    position: &Position,
    power: Power,
    outlooks: &[Outlook; 7],
    should_stop: &mut dyn FnMut() -> bool,
    rng: &mut Rng,
) -> Vec<(Range<usize>, Vec<Plan>)> {
    let is_near = |unit| {
        position
            .units_of(power)
            .any(|own| distance(unit, own.province()) <= 2)
    };
    let mut powers: Vec<Power> = Power::ALL
        .into_iter()
        .filter(|&it| position.units_of(it).any(is_near))
        .collect();
    rng.shuffle(&mut powers);
    let mut thinkers: Vec<_> = powers
        .into_iter()
        .map(|it| (it, Climber::new(position, it, outlooks), Vec::new()))
        .collect();
    let mut all = samples(outlooks, FEW_SAMPLES, rng);
    'rounds: for round in 0..MOST_SAMPLES {
        for (thinker, climber, plans) in &mut thinkers {
            let mut plan = outlooks[*thinker as usize].plan(rng);
            let trials = 10 * plan.len();
            climber.climb(&mut plan, &mut all.clone(), &[], trials, should_stop, rng);
            if should_stop() {
                break 'rounds;
            }
            all[round % FEW_SAMPLES][climber.units.clone()].copy_from_slice(&plan);
            plans.push(plan);
        }
    }
    thinkers
        .into_iter()
        .map(|(_, climber, plans)| (climber.units, plans))
        .collect()
}

/// Improves the plans of one power.
struct Climber {
    /// Where its units are in a sample.
    units: Range<usize>,
    contested: Provinces,
    evaluation: Evaluation,
    evaluations: usize,
}

impl Climber {
    fn new(position: &Position, power: Power, outlooks: &[Outlook; 7]) -> Climber {
        let first = position.units().partition_point(|it| it.0 < power);
        Climber {
            units: first..first + position.units_of(power).count(),
            contested: outlooks[power as usize].contested,
            evaluation: Evaluation::new(position, power),
            evaluations: 0,
        }
    }

    fn score(&mut self, plan: &[Ordered], sample: &mut Sample) -> f32 {
        self.evaluations += 1;
        sample[self.units.clone()].copy_from_slice(plan);
        self.evaluation.of(sample)
    }

    fn climb(
        &mut self,
        plan: &mut Plan,
        samples: &mut [Sample],
        ideas: &[Plan],
        trials: usize,
        should_stop: &mut dyn FnMut() -> bool,
        rng: &mut Rng,
    ) {
        let mut scores: Vec<f32> = samples
            .iter_mut()
            .map(|sample| self.score(plan, sample))
            .collect();
        let (mut trial, mut trial_scores) = (plan.clone(), scores.clone());
        for _ in 0..trials {
            while self.evaluations >= POLL {
                self.evaluations -= POLL;
                if should_stop() {
                    return;
                }
            }
            trial.copy_from_slice(plan);
            match rng.choice(ideas).filter(|_| rng.u8(..4) == 0) {
                Some(idea) => borrow(&mut trial, idea, self.contested, rng),
                None => change(&mut trial, self.contested, rng),
            }
            if trial != *plan && self.is_better(&trial, samples, &scores, &mut trial_scores, rng) {
                std::mem::swap(plan, &mut trial);
                std::mem::swap(&mut scores, &mut trial_scores);
            }
        }
    }

    /// Most changes are bad, so one is dropped as soon as it is clearly behind.
    fn is_better(
        &mut self,
        trial: &Plan,
        samples: &mut [Sample],
        to_beat: &[f32],
        scores: &mut [f32],
        rng: &mut Rng,
    ) -> bool {
        let (first, mut lead, mut squares) = (rng.usize(..samples.len()), 0.0, 0.0);
        for (seen, index) in (first..samples.len()).chain(0..first).enumerate() {
            scores[index] = self.score(trial, &mut samples[index]);
            let gain = scores[index] - to_beat[index];
            lead += gain;
            squares += gain * gain;
            if lead < -1.3 * squares.sqrt() - 0.1 || seen >= 2 * FEW_SAMPLES && squares == 0.0 {
                return false;
            }
        }
        lead >= 0.0
    }
}
