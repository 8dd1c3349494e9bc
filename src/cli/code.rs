//! `dicedp code`: a listing that runs as it is printed.

use anyhow::{Result, bail};

use super::{
    args::{Args, BadUsage},
    output::Output,
};
use crate::{
    algorithm::{Algorithm, Holds, Order},
    budget::LISTING_DEPTH,
    engine::refuse,
    error::{Need, Obstacle},
    lesson::{Subject, mistake::Mistake, report},
    text::Say,
};

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let dice = args.dice()?;
    let algorithm = args.algorithm(&dice)?;
    let holds = if args.flag("probabilities") { Holds::Probabilities } else { Holds::Counts };
    let subject = match Mistake::ALL.into_iter().find(|mistake| args.is("mistake", mistake.name())) {
        Some(_) if args.value("algorithm").is_some() && algorithm != Algorithm::InPlace => {
            bail!(BadUsage(out.lang.say(Say::ConflictingOptions("--mistake", &format!("--algorithm {algorithm}")))))
        }
        Some(_) if holds == Holds::Probabilities => {
            bail!(BadUsage(out.lang.say(Say::ConflictingOptions("--mistake", "--probabilities"))))
        }
        Some(mistake) => report::applies(&dice).map(|()| Subject::Wrong(mistake))?,
        None => match algorithm.estimate(&dice, dice.span()) {
            Ok(_) if algorithm.spec().order == Order::Calls && dice.count() > LISTING_DEPTH => {
                let obstacle = Obstacle::Needs(Need::DiceUpTo(LISTING_DEPTH.into()));
                bail!(refuse(&dice, Some(algorithm), dice.span(), obstacle))
            }
            Ok(_) => Subject::Right(algorithm),
            Err(obstacle) => bail!(refuse(&dice, Some(algorithm), dice.span(), obstacle)),
        },
    };
    subject.listing(&dice, holds).lines().try_for_each(|line| out.line(line))
}
