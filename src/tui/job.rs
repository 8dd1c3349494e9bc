//! The work that is too long for a key press.

use std::sync::Arc;

use super::views::compare::Growth;
use crate::{
    algorithm::Algorithm,
    budget::Budget,
    control::{Control, Flow, Stopped},
    dice::Dice,
    engine::{Fit, Survey},
    error::Error,
    lesson::{
        Subject,
        breakdown::{Breakdown, breakdown},
        compare::{Outcome, compare},
        report,
        report::Report,
    },
    trace::{Counts, Miss, Page, Program, Shape, Target, replay},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Distribution { dice: Dice, algorithm: Algorithm },
    Fit(Arc<Survey>),
    Replay { dice: Dice, subject: Subject, target: Target, totals: Option<Counts> },
    Compare(Dice),
    Mistakes(Dice),
    Breakdown { dice: Dice, sum: i64 },
}

/// A job's result. Only Compare sends more than one.
pub enum Reply {
    Distribution(Result<Arc<Survey>, Error>),
    Fit(Fit),
    Page(Result<Box<Page>, Miss>),
    Growth(Growth),
    Outcome(Algorithm, Outcome),
    Reports(Result<Vec<Report>, Error>),
    Breakdown(Result<Breakdown, Error>),
}

impl Job {
    /// `held` is the memory that earlier results still take.
    pub fn run(self, held: usize, control: &Control, mut reply: impl FnMut(Reply)) -> Flow {
        let budget = Budget::LIVE.holding(held);
        match self {
            Self::Distribution { dice, algorithm } => {
                reply(Reply::Distribution(Survey::new(&dice, algorithm, budget, control)?.map(Arc::new)))
            }
            Self::Fit(survey) => reply(Reply::Fit(survey.fit(control)?)),
            Self::Replay { dice, subject, target, totals } => {
                let shape = Shape::new(&dice, subject.algorithm()).map_err(Miss::Refused);
                match shape.and_then(|shape| replay(&subject, &shape, target, totals, held, control)) {
                    Err(Miss::Cancelled) => return Err(Stopped),
                    page => reply(Reply::Page(page.map(Box::new))),
                }
            }
            Self::Compare(dice) => {
                reply(Reply::Growth(Growth::new(&dice, control)?));
                compare(&dice, Algorithm::ALL, budget, control, |algorithm, outcome| {
                    reply(Reply::Outcome(algorithm, outcome))
                })?;
            }
            Self::Mistakes(dice) => reply(Reply::Reports(match report::check(&dice, budget) {
                Ok(()) => Ok(Report::all(&dice, control)?),
                Err(error) => Err(error),
            })),
            Self::Breakdown { dice, sum } => {
                reply(Reply::Breakdown(breakdown(&dice, sum, budget.for_the_fastest(), control)?))
            }
        }
        Ok(())
    }
}
