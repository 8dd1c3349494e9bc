//! How long a job should take, going by the algorithms' estimates and no clock.

use super::job::Job;
use crate::{
    algorithm::{Algorithm, Limits, choose},
    dice::Dice,
    trace::Program,
};

/// Only the order of magnitude means anything.
pub fn seconds(job: &Job) -> f64 {
    match job {
        Job::Distribution { dice, algorithm, .. } => live_run(dice, *algorithm),
        Job::Fit(computed) => whole_run(computed.dice(), Algorithm::Normal),
        Job::Compare(dice) => Algorithm::ALL.iter().map(|&algorithm| live_run(dice, algorithm)).sum(),
        Job::Replay { dice, subject, .. } => whole_run(dice, subject.algorithm()),
        Job::Mistakes(dice) | Job::Breakdown { dice, .. } => whole_run(dice, Algorithm::Table),
    }
}

/// With the stand-in for an algorithm that is past the explorer's limit. A refusal takes no time.
fn live_run(dice: &Dice, algorithm: Algorithm) -> f64 {
    choose(dice, Some(algorithm), dice.span(), Limits::LIVE).map_or(0.0, |plan| plan.cost.seconds.to_f64())
}

fn whole_run(dice: &Dice, algorithm: Algorithm) -> f64 {
    algorithm.estimate(dice, dice.span()).map_or(0.0, |cost| cost.seconds.to_f64())
}
