//! Which algorithm runs, and why another does not.

use std::ops::RangeInclusive;

use crate::{
    algorithm::{Algorithm, Cost, Probe, series::floats},
    budget::Budget,
    control::{Control, Flow},
    dice::{Dice, Span},
    distribution::{Accuracy, Answer, Distribution, Values},
    error::{Cause, Error, Instead, Obstacle},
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
    let subject = wanted.or(best.map(|(algorithm, _)| algorithm)).unwrap_or(Algorithm::Series);
    let obstacle = match subject.fit(dice, goal, budget) {
        Ok(cost) => return Ok(plan((subject, cost), None)),
        Err(obstacle) => obstacle,
    };
    let refusal = refuse(dice, wanted, goal, obstacle);
    let Some((best, _)) = best.filter(|_| budget.stand_in) else { return Err(refusal) };
    match best.fit(dice, goal, budget.for_the_fastest()) {
        Ok(cost) => Ok(plan((best, cost), (best != subject).then_some(refusal))),
        // Floats may fit where what is still held leaves no room for the counts.
        Err(obstacle) => match floats::estimate(dice).filter(|cost| cost.bytes <= budget.for_the_fastest().room()) {
            Some(cost) => Ok(plan((Algorithm::Series, cost), (subject != Algorithm::Series).then_some(refusal))),
            None => Err(refuse(dice, Some(best), goal, obstacle)),
        },
    }
}

/// A refusal that names an algorithm that works, if one does.
pub fn refuse(dice: &Dice, wanted: Option<Algorithm>, goal: Span, obstacle: Obstacle) -> Error {
    let advice = |(other, cost): (Algorithm, Cost)| match cost.accuracy {
        Accuracy::Exact | Accuracy::Within(_) => Instead::Accurate(other.name()),
        Accuracy::Rough => Instead::Rough(other.name()),
    };
    let instead = best(dice, goal).filter(|&(other, _)| Some(other) != wanted).map(advice);
    Cause::Refused { algorithm: wanted.map(Algorithm::name), obstacle, instead }.into()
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
    let fit = |&algorithm: &Algorithm| Some((algorithm, algorithm.fit(dice, goal, Budget::RUN).ok()?));
    let fitting = Algorithm::ALL.iter().filter_map(fit);
    fitting.min_by(|(_, a), (_, b)| kind(a).cmp(&kind(b)).then(a.seconds.to_f64().total_cmp(&b.seconds.to_f64())))
}

impl Plan {
    /// The whole distribution, for a plan whose goal was all the sums.
    pub fn run(&self, control: &Control) -> Flow<Distribution> {
        control.expect(self.cost.operations.to_f64());
        let values = self.compute(&mut control.probe())?;
        Ok(Distribution::new(&self.dice, self.algorithm.name(), self.cost.accuracy, values))
    }

    /// Like [`Self::run`], with no one watching.
    pub fn finish(&self) -> Distribution {
        let values = self.compute(&mut ());
        Distribution::new(
            &self.dice,
            self.algorithm.name(),
            self.cost.accuracy,
            values.expect("the empty probe never stops a run"),
        )
    }

    fn compute(&self, probe: &mut impl Probe) -> Flow<Values> {
        match self.algorithm {
            Algorithm::Series if !self.cost.accuracy.is_exact() => floats::run(&self.dice, probe),
            algorithm => algorithm.compute(&self.dice, self.dice.span(), probe),
        }
    }

    /// The chance of the sums in `ranges`, which lie across the plan's goal.
    pub fn answer(&self, ranges: &[RangeInclusive<i64>], control: &Control) -> Flow<Answer> {
        if !self.algorithm.spec().narrows {
            return Ok(self.run(control)?.answer(ranges));
        }
        control.expect(self.cost.operations.to_f64());
        let goal = self.dice.span().across(ranges);
        let values = self.algorithm.compute(&self.dice, goal, &mut control.probe())?;
        let counts = goal.indices_within(ranges).filter_map(|index| values.count(index, goal.len));
        Ok(Answer::exact(counts.map(|count| count.to_big()).sum(), self.dice.total()))
    }
}
