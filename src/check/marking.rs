//! Tries a program on more and more dice, until it is known where it stops being right.

use std::convert::Infallible;

use super::{
    explain::{clues, faults, recurrence},
    findings::{Findings, Stop},
    judge::{Attempt, Judge},
    read,
    trial::Trial,
    trouble::Trouble,
};

/// To tell one bug from another, a wrong program is tried on so many dice more, and on at least so many.
const MORE_DICE: u32 = 3;
const LEAST_DICE: u32 = 8;
/// Unless a run has taken this long, since the next may take six times as long.
const SLOW_SECONDS: f64 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub up_to: u32,
    /// For each run.
    pub seconds: f64,
}

/// Fills in the findings, from the trials that `attempt` makes.
pub fn mark<E>(
    findings: &mut Findings,
    trials: Vec<Trial>,
    mut attempt: impl FnMut(Trial) -> Result<Attempt, E>,
) -> Result<(), E> {
    for trial in trials {
        if has_seen_enough(findings, &trial) {
            break;
        }
        findings.attempts.push(attempt(trial)?);
        if let [Attempt { answer: Ok(first), .. }, Attempt { answer: Ok(second), .. }] = &mut findings.attempts[..] {
            first.follow(second);
        }
        // A later row can show that the program prints more digits than the first one did.
        let is_early = findings.attempts.len() <= LEAST_DICE as usize;
        if is_early || findings.stop.is_none() {
            let from = if is_early { 0 } else { findings.attempts.len() - 1 };
            findings.stop = first_stop(&findings.attempts, from);
        }
    }
    findings.stop = first_stop(&findings.attempts, 0);
    explain(findings);
    Ok(())
}

fn explain(findings: &mut Findings) {
    let language = findings.language.and_then(|language| language.numbers_like);
    match findings.stop.clone() {
        Some(Stop::Mismatch(trial, mismatch)) => {
            let table = findings.table();
            findings.explanations = faults::find(&findings.attempts, trial.dice, language);
            findings.clues = clues::in_row(&table, trial.dice, mismatch.sum);
            // A rule is tried more loosely than a value, so it cannot speak of a row that is only a little off.
            let is_early = trial.dice <= LEAST_DICE && !trial.is_modular();
            if findings.explanations.is_empty() && is_early {
                findings.recurrence = recurrence::find(&table);
            }
        }
        Some(Stop::Trouble(Some(trial), Trouble::Crash(_))) => {
            findings.explanations = faults::find(&findings.attempts, trial.dice, language);
        }
        Some(Stop::Trouble(_, trouble)) if trouble.was_cut_short() => {
            findings.clues.extend(clues::growth(&findings.attempts));
        }
        _ => {}
    }
}

fn has_seen_enough(findings: &Findings, next: &Trial) -> bool {
    let (Some(stop), Some(last)) = (&findings.stop, findings.attempts.last()) else { return false };
    let wanted = stop.trial().map_or(0, |trial| trial.dice + MORE_DICE).max(LEAST_DICE);
    let can_go_on = match &last.answer {
        Ok(_) | Err(Trouble::Crash(_)) => true,
        // A second run tells whether the program reads n at all.
        Err(Trouble::Illegible { .. }) => findings.attempts.len() == 1,
        Err(_) => false,
    };
    !can_go_on || last.seconds > SLOW_SECONDS || next.dice > wanted
}

fn first_stop(attempts: &[Attempt], from: usize) -> Option<Stop> {
    if attempts.iter().any(|attempt| attempt.answer == Err(Trouble::IgnoresDice)) {
        return Some(Stop::Trouble(None, Trouble::IgnoresDice));
    }
    let judge = Judge::of(attempts);
    attempts[from..].iter().find_map(|Attempt { trial, answer, .. }| match answer {
        Ok(answer) => Some(Stop::Mismatch(trial.clone(), judge.mismatches(trial, answer).into_iter().next()?)),
        Err(trouble) => Some(Stop::Trouble(Some(trial.clone()), trouble.clone())),
    })
}

/// The findings on what a program printed for `first` dice, and for each number after that in turn.
pub fn mark_outputs(first: u32, outputs: &[String]) -> Findings {
    let mut findings = Findings { is_one_row: outputs.len() == 1, ..Findings::default() };
    let trials = (first..).take(outputs.len()).map(Trial::whole_row).collect();
    let Ok(()) = mark::<Infallible>(&mut findings, trials, |trial| {
        let answer = read::printed(&outputs[(trial.dice - first) as usize], &trial);
        Ok(Attempt { trial, answer, seconds: 0.0 })
    });
    findings
}
