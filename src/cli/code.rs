//! `dicedp code`: a listing that runs as it is printed.

use anyhow::{Result, bail};
use clap::Arg;

use super::{
    args::Args,
    command::{Command, Next},
    define::{self, ALGORITHM},
    output::Output,
    usage::BadUsage,
};
use crate::{
    algorithm::{Algorithm, Holds, Order},
    budget::LISTING_DEPTH,
    dice::Dice,
    engine::refuse,
    error::{Need, Obstacle},
    lesson::{Subject, mistake::Mistake, report},
    text::{Lang, Say, Usage},
};

pub const COMMAND: Command = Command { name: "code", about: Usage::Code, arguments, run };

const MISTAKE: &str = "mistake";
const PROBABILITIES: &str = "probabilities";

fn arguments(lang: Lang) -> Vec<Arg> {
    let mistakes = Mistake::ALL.map(|mistake| (mistake.name(), mistake));
    vec![
        define::dice(lang),
        define::algorithm(lang, Some(Algorithm::Table)),
        define::one_of(lang, define::option(lang, MISTAKE, Usage::Mistake), mistakes, None),
        define::flag(lang, PROBABILITIES, Usage::Probabilities),
        define::format(lang, &[("text", ())]),
    ]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let dice = args.dice()?;
    let algorithm = args.algorithm(&dice)?;
    let holds = if args.value(PROBABILITIES) { Holds::Probabilities } else { Holds::Counts };
    let subject = match args.optional::<Mistake>(MISTAKE) {
        Some(mistake) => {
            let conflict = |option: &str| BadUsage(out.lang.say(Say::ConflictingOptions("--mistake", option)));
            if args.is_given(ALGORITHM) && algorithm != Algorithm::InPlace {
                bail!(conflict(&format!("--algorithm {algorithm}")));
            }
            if holds == Holds::Probabilities {
                bail!(conflict("--probabilities"));
            }
            report::applies(&dice)?;
            Subject::Wrong(mistake)
        }
        None => {
            if let Some(obstacle) = obstacle(algorithm, &dice) {
                bail!(refuse(&dice, Some(algorithm), dice.span(), obstacle));
            }
            Subject::Right(algorithm)
        }
    };
    for line in subject.listing(&dice, holds).lines() {
        out.line(line)?;
    }
    Ok(Next::SUCCESS)
}

/// Why a listing would not run. How long it would take is for its reader to mind.
fn obstacle(algorithm: Algorithm, dice: &Dice) -> Option<Obstacle> {
    if let Err(obstacle) = algorithm.estimate(dice, dice.span()) {
        return Some(obstacle);
    }
    let too_deep = algorithm.spec().order == Order::Calls && dice.count() > LISTING_DEPTH;
    too_deep.then(|| Obstacle::Needs(Need::DiceUpTo(LISTING_DEPTH.into())))
}
