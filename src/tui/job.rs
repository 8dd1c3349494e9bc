//! The work that is too long for a key press.

use std::sync::Arc;

use crate::{
    algorithm::{Algorithm, CodeLanguage},
    budget::Budget,
    control::{Control, Flow, Stopped},
    dice::Dice,
    engine::{Fit, Survey},
    error::Error,
    figure::{Atlas, Growth},
    lesson::{
        Subject,
        breakdown::{Breakdown, breakdown},
        compare::{Outcome, compare},
    },
    solution::{
        Solution,
        report::{self, Report},
    },
    trace::{Counts, Miss, Page, Shape, Target, replay},
};

#[derive(Clone, Debug, PartialEq)]
pub struct SurveyKey {
    pub dice: Dice,
    pub algorithm: Algorithm,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayKey {
    pub dice: Dice,
    pub subject: Subject,
    pub target: Target,
    /// The counts at the end of the run, if an earlier replay found them.
    pub totals: Option<Counts>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MistakesKey {
    pub dice: Dice,
    pub language: CodeLanguage,
    pub solutions: Vec<Solution>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BreakdownKey {
    pub dice: Dice,
    pub sum: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Survey(SurveyKey),
    Fit(SurveyKey, Arc<Survey>),
    Replay(ReplayKey),
    Atlas(Dice),
    Compare(Dice),
    Mistakes(MistakesKey),
    Breakdown(BreakdownKey),
}

/// A job's key, and its result.
pub enum Reply {
    Survey(SurveyKey, Result<Arc<Survey>, Error>),
    Fit(SurveyKey, Fit),
    Replay(ReplayKey, Result<Box<Page>, Miss>),
    Atlas(Dice, Atlas),
    Compare(Dice, Finding),
    Mistakes(MistakesKey, Result<Vec<Report>, Error>),
    Breakdown(BreakdownKey, Result<Breakdown, Error>),
}

/// A comparison comes in parts: the growth, and then each algorithm's outcome.
pub enum Finding {
    Growth(Growth),
    Outcome(Algorithm, Outcome),
}

impl Reply {
    /// Whether more replies to the same job may follow.
    pub fn is_partial(&self) -> bool {
        matches!(self, Self::Compare(..))
    }
}

impl Job {
    /// `held` is the memory that earlier results still take.
    pub fn run(self, held: usize, control: &Control, mut reply: impl FnMut(Reply)) -> Flow {
        let budget = Budget::LIVE.holding(held);
        match self {
            Self::Survey(key) => {
                let survey = Survey::new(&key.dice, key.algorithm, budget, control)?;
                reply(Reply::Survey(key, survey.map(Arc::new)));
            }
            Self::Fit(key, survey) => reply(Reply::Fit(key, survey.fit(control)?)),
            Self::Replay(key) => {
                let shape = Shape::new(&key.dice, &key.subject).map_err(Miss::Refused);
                match shape.and_then(|shape| replay(&key.subject, &shape, key.target, key.totals, held, control)) {
                    Err(Miss::Cancelled) => return Err(Stopped),
                    page => reply(Reply::Replay(key, page.map(Box::new))),
                }
            }
            Self::Atlas(dice) => {
                let atlas = Atlas::new(&dice, budget, control)?;
                reply(Reply::Atlas(dice, atlas));
            }
            Self::Compare(dice) => {
                let growth = Growth::new(&dice, control)?;
                reply(Reply::Compare(dice.clone(), Finding::Growth(growth)));
                compare(&dice, Algorithm::ALL, budget, control, |algorithm, outcome| {
                    reply(Reply::Compare(dice.clone(), Finding::Outcome(algorithm, outcome)));
                })?;
            }
            Self::Mistakes(key) => {
                let reports = match report::check(&key.solutions, &key.dice, budget) {
                    Ok(()) => Ok(Report::all(&key.solutions, key.language, &key.dice, control)?),
                    Err(error) => Err(error),
                };
                reply(Reply::Mistakes(key, reports));
            }
            Self::Breakdown(key) => {
                let found = breakdown(&key.dice, key.sum, budget.for_the_fastest(), control)?;
                reply(Reply::Breakdown(key, found));
            }
        }
        Ok(())
    }
}
