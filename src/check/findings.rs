//! All that is known about one program.

use super::{
    answer::Answer,
    explain::{clues::Clue, faults::Explanation, recurrence::Recurrence},
    judge::{Attempt, Judge, Mismatch},
    language::Language,
    table::Table,
    trial::Trial,
    trouble::Trouble,
};

/// The most dice that LeetCode asks for: in LCR 185, and in 1155.
const JUDGES_LIMIT: u32 = 11;
const MODULAR_JUDGES_LIMIT: u32 = 30;
/// A program that is right for so many dice, and then too slow, does end.
const ENOUGH_FOR_SLOW: u32 = 5;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    Limited,
    Wrong,
    Unchecked,
}

/// Why a program is not right any further.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Mismatch(Trial, Mismatch),
    /// With no trial, it came before the first.
    Trouble(Option<Trial>, Trouble),
}

impl Stop {
    pub fn trial(&self) -> Option<&Trial> {
        match self {
            Self::Mismatch(trial, _) => Some(trial),
            Self::Trouble(trial, _) => trial.as_ref(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// A file's name, or a command.
    pub source: String,
    /// The function that was called, unless it is a whole program.
    pub function: Option<String>,
    pub language: Option<&'static Language>,
    /// Whether there is only the output for one number of dice.
    pub is_one_row: bool,
    pub attempts: Vec<Attempt>,
    pub stop: Option<Stop>,
    /// Solutions that give just what it gave, those with the same faults together.
    pub explanations: Vec<Explanation>,
    pub recurrence: Option<Recurrence>,
    pub clues: Vec<Clue>,
}

impl Findings {
    pub fn verdict(&self) -> Verdict {
        let Some(stop) = &self.stop else { return Verdict::Right };
        let is_past_judge = !self.is_one_row && stop.trial().is_some_and(|trial| trial.dice > self.judges_limit());
        match stop {
            Stop::Trouble(_, trouble) if trouble.prevents_checking() => Verdict::Unchecked,
            Stop::Trouble(_, trouble) if trouble.was_cut_short() && self.right_up_to() >= ENOUGH_FOR_SLOW => {
                Verdict::Limited
            }
            _ if is_past_judge => Verdict::Limited,
            _ => Verdict::Wrong,
        }
    }

    pub fn judges_limit(&self) -> u32 {
        if self.is_modular() { MODULAR_JUDGES_LIMIT } else { JUDGES_LIMIT }
    }

    pub fn is_modular(&self) -> bool {
        self.attempts.first().is_some_and(|attempt| attempt.trial.is_modular())
    }

    /// The most dice for which it was seen to be right, and for no fewer to be wrong.
    pub fn right_up_to(&self) -> u32 {
        match &self.stop {
            None => self.attempts.last().map_or(0, |attempt| attempt.trial.dice),
            Some(_) if self.is_one_row => 0,
            Some(stop) => stop.trial().map_or(0, |trial| trial.dice - 1),
        }
    }

    /// The answer that shows how the output was read: the first wrong one, or else the last.
    pub fn telling_answer(&self) -> Option<&Answer> {
        let stopped_at = self.stop.as_ref().and_then(Stop::trial);
        let wrong = self.attempts.iter().filter(|attempt| Some(&attempt.trial) == stopped_at);
        wrong.chain(self.attempts.iter().rev()).find_map(|attempt| attempt.answer.as_ref().ok())
    }

    /// The decimal places of its probabilities, if they are so few that they prove little.
    pub fn few_places(&self) -> Option<i32> {
        let judge = Judge::of(&self.attempts);
        let places = self.telling_answer()?.columns.iter().map(|column| judge.precision(column.kind).few_places());
        places.collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    /// Its rows for the faces at which it went wrong, in the kind of value that did.
    pub fn table(&self) -> Table {
        match &self.stop {
            Some(Stop::Mismatch(trial, mismatch)) => Table::new(&self.attempts, Some(trial.faces), Some(mismatch.kind)),
            _ => Table::new(&self.attempts, None, None),
        }
    }
}
