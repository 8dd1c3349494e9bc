//! An object for each program.

use anyhow::Result;
use serde::Serialize;

use crate::{
    check::{Findings, Stop, Trouble, Verdict},
    cli::{json, output::Output},
    text::{self, Lang, plain::disarmed},
};

#[derive(Serialize)]
pub struct Summary {
    pub source: String,
    pub verdict: &'static str,
    pub right_up_to: u32,
    pub stop: Option<&'static str>,
    pub first_wrong: Option<FirstWrong>,
    pub explanations: Vec<Explanation>,
    pub recurrence: Option<String>,
    pub function: Option<String>,
    pub message: String,
}

#[derive(Serialize)]
pub struct FirstWrong {
    pub dice: u32,
    pub sum: Option<i64>,
    pub expected: Option<String>,
    pub got: Option<String>,
    pub faces: u32,
}

#[derive(Serialize)]
pub struct Explanation {
    pub algorithm: &'static str,
    pub faults: Vec<&'static str>,
}

pub fn write(all: &[Findings], out: &mut Output) -> Result<()> {
    json::write_line(out, &all.iter().map(Summary::of).collect::<Vec<_>>())
}

impl Summary {
    pub fn of(findings: &Findings) -> Self {
        let explanation = |found: &crate::check::Explanation| Explanation {
            algorithm: found.solution.style.form.name(),
            faults: found.solution.faults().map(|fault| fault.name()).collect(),
        };
        Self {
            source: disarmed(&findings.source),
            verdict: match findings.verdict() {
                Verdict::Right => "right",
                Verdict::Limited => "limited",
                Verdict::Wrong => "wrong",
                Verdict::Unchecked => "unchecked",
            },
            right_up_to: findings.right_up_to(),
            stop: findings.stop.as_ref().and_then(stop),
            first_wrong: findings.stop.as_ref().and_then(first_wrong),
            explanations: findings.explanations.iter().map(explanation).collect(),
            recurrence: findings.recurrence.as_ref().map(text::rule),
            function: findings.function.clone(),
            message: Lang::default().verdict(findings),
        }
    }
}

fn stop(stop: &Stop) -> Option<&'static str> {
    match stop {
        Stop::Mismatch(..) | Stop::Trouble(_, Trouble::NoValue) => Some("wrong"),
        Stop::Trouble(_, Trouble::Crash(_)) => Some("crash"),
        Stop::Trouble(_, Trouble::Compile(_)) => Some("compile"),
        Stop::Trouble(_, trouble) => trouble.was_cut_short().then_some("timeout"),
    }
}

fn first_wrong(stop: &Stop) -> Option<FirstWrong> {
    const DIGITS: u32 = 15;
    let (trial, mismatch) = match stop {
        Stop::Mismatch(trial, mismatch) => (trial, Some(mismatch)),
        Stop::Trouble(trial, Trouble::Crash(_) | Trouble::NoValue) => (trial.as_ref()?, None),
        Stop::Trouble(..) => return None,
    };
    Some(FirstWrong {
        dice: trial.dice,
        sum: mismatch.map(|mismatch| mismatch.sum),
        expected: mismatch.map(|mismatch| text::expected(trial, mismatch, DIGITS)),
        got: mismatch.and_then(|mismatch| mismatch.got.as_ref()).map(|figure| figure.text.clone()),
        faces: trial.faces,
    })
}
