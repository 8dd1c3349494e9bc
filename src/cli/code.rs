//! `dicedp code`: a listing that runs as it is printed.

use anyhow::{Result, bail};

use super::{
    args::{Args, BadUsage},
    output::Output,
};
use crate::{
    algorithm::{Algorithm, refuse},
    lesson::{Subject, mistake::Mistake, report},
    text::Say,
};

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let dice = args.dice()?;
    let algorithm = args.algorithm(&dice)?;
    let subject = match Mistake::ALL.into_iter().find(|mistake| args.is("mistake", mistake.name())) {
        Some(_) if args.value("algorithm").is_some() && algorithm != Algorithm::InPlace => {
            bail!(BadUsage(out.lang.say(Say::ConflictingOptions("--mistake", &format!("--algorithm {algorithm}")))))
        }
        Some(mistake) => report::applies(&dice).map(|()| Subject::Wrong(mistake))?,
        None => match algorithm.estimate(&dice, dice.span()) {
            Ok(_) => Subject::Right(algorithm),
            Err(obstacle) => bail!(refuse(&dice, Some(algorithm), dice.span(), obstacle)),
        },
    };
    subject.listing(&dice).lines().try_for_each(|line| out.line(line))
}
