//! What a mistake does to some dice, found by running it beside the truth.

use num_bigint::{BigInt, BigUint};
use num_traits::Signed;

use super::mistake::{Ending, Mistake};
use crate::{
    algorithm::{Algorithm, Cell, Cost, How, Probe, Row, Via, table},
    budget::Budget,
    control::{Control, Flow},
    dice::{Dice, Span},
    error::{Cause, Error, Need, Obstacle},
    number::{Fine, Number, Value, Ways, Wide},
};

/// Every bug that can bite at all does so by here: the slowest is `overflow` with coins, at 31.
const SEARCHED: u32 = 40;

#[derive(Clone, Debug)]
pub struct Report {
    pub mistake: Mistake,
    pub dice: Dice,
    pub ending: Ending,
    /// What the program divides by.
    pub total: BigInt,
    /// `None` after a crash.
    pub checks: Option<Checks>,
    pub truth: Row,
    pub first_wrong: Option<Wrong>,
    /// Whether any of its output is wrong.
    pub bites: bool,
    /// If it does not bite, the fewest such dice with which it does.
    pub bites_at: Option<Dice>,
}

#[derive(Clone, Debug)]
pub struct Wrong {
    pub cell: Cell,
    pub expected: BigUint,
    /// `None` where the program crashed instead.
    pub got: Option<BigInt>,
}

fn refusal(obstacle: Obstacle) -> Error {
    Cause::Refused { algorithm: Some("mistakes"), obstacle, instead: None }.into()
}

/// The mistakes are bugs in the textbook's program, so they take the textbook's dice.
pub fn applies(dice: &Dice) -> Result<(), Error> {
    dice.plain().map(drop).ok_or_else(|| refusal(Obstacle::Needs(Need::Plain)))
}

/// Checks that all six can run on these dice within `budget`.
pub fn check(dice: &Dice, budget: Budget) -> Result<(), Error> {
    applies(dice)?;
    let one = Algorithm::InPlace.estimate(dice, dice.span()).map_err(refusal)?;
    // Each is run beside the table. The wrong counts of `forward` double from cell to cell.
    let (cells, operations) = (dice.span().high() as f64, one.operations);
    let forward = operations * (cells / 64.0 * 0.6e-9);
    let all = Cost {
        operations: operations * 12.0,
        seconds: one.seconds * 16.0 + forward,
        bytes: one.bytes * 8.0 + cells * cells / 8.0,
        ..one
    };
    all.obstacle(budget).map_or(Ok(()), |obstacle| Err(refusal(obstacle)))
}

impl Report {
    /// A report on each mistake, for dice that pass [`check`].
    pub fn all(dice: &Dice, control: &Control) -> Flow<Vec<Self>> {
        control.expect(Mistake::ALL.len() as f64);
        let report = |(mistake, done)| {
            control.report(done)?;
            let report = Self::run(mistake, dice, control)?;
            let fewer_or_more = (1..=SEARCHED).map_while(|count| dice.like_the_last(count));
            for other in fewer_or_more.take_while(|other| !report.bites && check(other, Budget::LIVE).is_ok()) {
                if Self::run(mistake, &other, control)?.bites {
                    return Ok(Self { bites_at: Some(other), ..report });
                }
            }
            Ok(report)
        };
        Mistake::ALL.into_iter().zip(0..).map(report).collect()
    }

    fn run(mistake: Mistake, dice: &Dice, control: &Control) -> Flow<Self> {
        let mut checker = Checker { dice, truth: Row::base(dice, &mut ())?, row: 0, first_wrong: None, control };
        let ending = mistake.run(dice, &mut checker)?;
        if let Ending::Crash { cell, .. } = ending {
            checker.first_wrong = Some(Wrong { cell, expected: checker.expected(cell)?.clone(), got: None });
        }
        checker.advance_to(dice.count())?;
        let (total, truth, first_wrong) = (mistake.total(dice), checker.truth, checker.first_wrong);
        let right_total = BigInt::from(dice.total());
        let differs = |(count, right): (&BigInt, &Ways)| {
            let (over, under) = mistake.divide(count, &total);
            over * &right_total != BigInt::from(right.0.clone()) * under
        };
        let bites =
            first_wrong.is_some() || ending.counts().is_some_and(|counts| counts.iter().zip(&truth.cells).any(differs));
        let checks = ending.counts().map(|counts| Checks::new(mistake, dice, counts));
        Ok(Self { mistake, dice: dice.clone(), ending, checks, total, truth, first_wrong, bites, bites_at: None })
    }

    /// What the program prints for a count: whether it is negative, and its size.
    pub fn probability(&self, count: &BigInt) -> (bool, Fine) {
        let (over, under) = self.mistake.divide(count, &self.total);
        (over.is_negative(), Fine::ratio(over.magnitude(), under.magnitude()))
    }

    pub fn wide_probability(&self, count: &BigInt) -> Wide {
        let (negative, size) = self.probability(count);
        if negative { -Wide::from(size) } else { size.into() }
    }
}

/// The two checks that catch a bug: the sum of the counts, and that of the probabilities.
#[derive(Clone, Debug)]
pub struct Checks {
    pub counts: BigInt,
    pub true_total: BigUint,
    pub counts_pass: bool,
    pub probabilities: Wide,
    pub probabilities_pass: bool,
}

impl Checks {
    fn new(mistake: Mistake, dice: &Dice, counts: &[BigInt]) -> Self {
        let (sum, total, true_total) = (counts.iter().sum::<BigInt>(), mistake.total(dice), dice.total());
        let over: BigInt = counts.iter().map(|count| mistake.divide(count, &total).0).sum();
        let under = mistake.divide(&sum, &total).1;
        Self {
            counts_pass: sum == true_total.clone().into(),
            probabilities: over.brief().wide() / under.magnitude(),
            probabilities_pass: over == under,
            counts: sum,
            true_total,
        }
    }
}

/// Holds each cell against the table's, until one is wrong.
struct Checker<'a> {
    dice: &'a Dice,
    truth: Row,
    row: u32,
    first_wrong: Option<Wrong>,
    control: &'a Control,
}

impl Checker<'_> {
    fn advance_to(&mut self, row: u32) -> Flow {
        while let Some(die) = self.dice.last_die().filter(|_| self.row < row) {
            self.control.check()?;
            self.row += 1;
            let sums = Span::new(self.truth.span.low + die.low(), self.truth.span.high() + die.high(), 1);
            self.truth = table::next_row(&self.truth, self.row, die, sums, &mut ())?;
        }
        Ok(())
    }

    fn expected(&mut self, cell: Cell) -> Flow<&BigUint> {
        self.advance_to(cell.row)?;
        Ok(&self.truth.cells[self.truth.span.nearest(cell.sum)].0)
    }
}

impl Probe for Checker<'_> {
    fn enter(&mut self, _: Cell) -> Flow {
        self.control.check()
    }

    fn begin_row(&mut self, _: Cell) -> Flow {
        Ok(())
    }

    fn turn(&mut self, _: Cell, _: i64) -> Flow {
        self.control.check()
    }

    fn term(&mut self, _: Via, _: Cell, _: &impl Number, _: &impl Number) -> Flow {
        Ok(())
    }

    fn set(&mut self, cell: Cell, value: &impl Number, _: How) -> Flow {
        if self.first_wrong.is_none()
            && let Value::Whole(got) = value.exact()
        {
            let expected = self.expected(cell)?;
            if got.is_negative() || got.magnitude() != expected {
                self.first_wrong = Some(Wrong { cell, expected: expected.clone(), got: Some(got) });
            }
        }
        Ok(())
    }
}
