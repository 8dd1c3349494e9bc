//! Runs a learner's program, reads what it gives, and explains where that is wrong.
//!
//! A solution's answers for 1, 2, 3, … dice are the rows of its table. So its table can be held against the right
//! one, in any language, without a look at how its code works.

mod answer;
mod explain;
mod findings;
mod judge;
mod language;
mod marking;
mod process;
mod read;
mod run;
mod source;
mod table;
mod trial;
mod trouble;

pub use self::{
    answer::Kind,
    explain::{clues::Clue, faults::Explanation, recurrence::Recurrence},
    findings::{Findings, Stop, Verdict},
    judge::Mismatch,
    marking::{Limits, mark_outputs},
    process::Interrupted,
    run::{Work, check, read_within},
    table::{Got, Row as TableRow, Table},
    trial::Trial,
    trouble::Trouble,
};

#[cfg(test)]
mod tests;
