//! Which algorithm runs, and why another does not.

use std::ops::RangeInclusive;

use super::combine::{self, Work};
use crate::{
    algorithm::{Algorithm, Cost, Probe, series::floats},
    budget::Budget,
    control::{Control, Flow, uncancelled},
    dice::{Dice, Pool, Span},
    distribution::{Accuracy, Answer, Distribution},
    error::{Cause, Error, Instead, Need, Obstacle},
};

/// A run that is known to apply and to fit.
#[derive(Clone, Debug)]
pub struct Plan {
    pub dice: Dice,
    pub algorithm: Algorithm,
    pub cost: Cost,
    /// Why the algorithm that was wanted is not the one that runs.
    pub stands_in: Option<Error>,
}

/// Makes every choice, stand-in and refusal, for the sums in `goal`.
///
/// Wanting nothing means `auto`.
pub fn choose(dice: &Dice, wanted: Option<Algorithm>, goal: Span, budget: Budget) -> Result<Plan, Error> {
    let plan = |(algorithm, cost), stands_in| Plan { dice: dice.clone(), algorithm, cost, stands_in };
    let best = fastest(dice, goal);
    // Where `auto` finds nothing, the obstacle of the algorithm that reaches furthest is the reason.
    let furthest = if dice.sum().is_some() { Algorithm::Series } else { Algorithm::Combine };
    let subject = wanted.or(best.map(|(algorithm, _)| algorithm)).unwrap_or(furthest);
    let obstacle = match fit(subject, dice, goal, budget) {
        Ok(cost) => return Ok(plan((subject, cost), None)),
        Err(obstacle) => obstacle,
    };
    let refusal = refuse(dice, wanted, goal, obstacle);
    let Some((best, _)) = best.filter(|_| budget.stand_in) else { return Err(refusal) };
    match fit(best, dice, goal, budget.for_the_fastest()) {
        Ok(cost) => Ok(plan((best, cost), (best != subject).then_some(refusal))),
        // Floats may fit where what is still held leaves no room for the counts.
        Err(obstacle) => {
            match dice.sum().and_then(floats::estimate).filter(|cost| cost.bytes <= budget.for_the_fastest().room()) {
                Some(cost) => Ok(plan((Algorithm::Series, cost), (subject != Algorithm::Series).then_some(refusal))),
                None => Err(refuse(dice, Some(best), goal, obstacle)),
            }
        }
    }
}

/// What the sums in `goal` would cost, if the algorithm applies.
pub fn estimate(algorithm: Algorithm, dice: &Dice, goal: Span) -> Result<Cost, Obstacle> {
    match input(algorithm, dice) {
        Some(pool) => algorithm.estimate(pool, goal),
        None if algorithm == Algorithm::Combine => Ok(combine::estimate(dice.node())),
        None if algorithm == Algorithm::Keep => Err(Obstacle::Needs(Need::OneGroup)),
        None => Err(Obstacle::Needs(Need::Sum)),
    }
}

/// The same, if that is within the budget.
pub fn fit(algorithm: Algorithm, dice: &Dice, goal: Span, budget: Budget) -> Result<Cost, Obstacle> {
    let cost = estimate(algorithm, dice, goal)?;
    cost.obstacle(budget).map_or(Ok(cost), Err)
}

/// The pool that an algorithm would go through. Without one, only `combine` can run.
fn input(algorithm: Algorithm, dice: &Dice) -> Option<&Pool> {
    if algorithm == Algorithm::Keep { dice.pool() } else { dice.sum() }
}

/// A refusal that names an algorithm that works, if one does.
pub fn refuse(dice: &Dice, wanted: Option<Algorithm>, goal: Span, obstacle: Obstacle) -> Error {
    let advice = |(other, cost): (Algorithm, Cost)| match cost.accuracy {
        Accuracy::Exact | Accuracy::Within(_) => Instead::Accurate(other.name()),
        Accuracy::Rough => Instead::Rough(other.name()),
    };
    let instead = best(dice, goal).filter(|&(other, _)| Some(other) != wanted).map(advice);
    // With anything but a sum, `auto` has only `combine` to go to.
    let subject = wanted.or(dice.sum().is_none().then_some(Algorithm::Combine));
    Cause::Refused { algorithm: subject.map(Algorithm::name), obstacle, instead }.into()
}

/// The cheapest exact algorithm that fits in one run or, failing that, the cheapest that is right in every tail.
pub fn fastest(dice: &Dice, goal: Span) -> Option<(Algorithm, Cost)> {
    best(dice, goal).filter(|(_, cost)| cost.accuracy != Accuracy::Rough)
}

/// Of the algorithms that fit in one run, the cheapest of the most accurate kind.
fn best(dice: &Dice, goal: Span) -> Option<(Algorithm, Cost)> {
    let kind = |cost: &Cost| match cost.accuracy {
        Accuracy::Exact => 0,
        Accuracy::Within(_) => 1,
        Accuracy::Rough => 2,
    };
    let with_cost = |&algorithm: &Algorithm| Some((algorithm, fit(algorithm, dice, goal, Budget::RUN).ok()?));
    let fitting = Algorithm::ALL.iter().filter(|algorithm| algorithm.suits(dice)).filter_map(with_cost);
    fitting.min_by(|(_, a), (_, b)| kind(a).cmp(&kind(b)).then(a.seconds.to_f64().total_cmp(&b.seconds.to_f64())))
}

impl Plan {
    /// The whole distribution, for a plan whose goal was all the sums.
    pub fn run(&self, control: &Control) -> Flow<Distribution> {
        control.expect(self.cost.operations.to_f64());
        match self.pool() {
            Some(pool) => self.compute(pool, &mut control.probe()),
            None => self.combine(&mut Work::new(control)),
        }
    }

    /// Like [`Self::run`], with no one watching.
    pub fn finish(&self) -> Distribution {
        match self.pool() {
            Some(pool) => self.compute(pool, &mut ()).expect("the empty probe never stops a run"),
            None => uncancelled(|control| self.run(control)),
        }
    }

    /// What the algorithm goes through step by step, unless it combines whole rows.
    pub fn pool(&self) -> Option<&Pool> {
        input(self.algorithm, &self.dice)
    }

    fn compute(&self, pool: &Pool, probe: &mut impl Probe) -> Flow<Distribution> {
        let values = match self.algorithm {
            Algorithm::Series if !self.cost.accuracy.is_exact() => floats::run(pool, probe)?,
            algorithm => algorithm.compute(pool, pool.span(), probe)?,
        };
        Ok(Distribution::new(&self.dice, self.algorithm.name(), self.cost.accuracy, values))
    }

    fn combine(&self, work: &mut Work) -> Flow<Distribution> {
        let tally = combine::evaluate(self.dice.node(), work)?.tight();
        Ok(Distribution::of_tally(&self.dice, self.algorithm.name(), &tally))
    }

    /// For a plan with no pool: the operations of a run, and the cells of its longest row.
    pub fn count_work(&self, control: &Control) -> Flow<(u64, u64)> {
        let mut work = Work::new(control);
        self.combine(&mut work)?;
        Ok((work.operations, work.most_cells))
    }

    /// The chance of the sums in `ranges`, which lie across the plan's goal.
    pub fn answer(&self, ranges: &[RangeInclusive<i64>], control: &Control) -> Flow<Answer> {
        let Some(pool) = self.pool().filter(|_| self.algorithm.spec().narrows) else {
            return Ok(self.run(control)?.answer(ranges));
        };
        control.expect(self.cost.operations.to_f64());
        let goal = pool.span().across(ranges);
        let values = self.algorithm.compute(pool, goal, &mut control.probe())?;
        let counts = goal.indices_within(ranges).filter_map(|index| values.count(index, goal.len));
        Ok(Answer::exact(counts.map(|count| count.to_big()).sum(), pool.total()))
    }
}
