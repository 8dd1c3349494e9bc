//! `dicedp tour`: the explorer, on the guided tour.

use anyhow::Result;
use clap::Arg;

use super::{
    args::Args,
    command::{Command, Next},
    define,
    output::Output,
    root,
};
use crate::{
    text::{Lang, Usage},
    tui::{Options, STOPS},
};

pub const COMMAND: Command = Command { name: "tour", about: Usage::Tour, arguments, run };

const STOP: &str = "stop";

fn arguments(lang: Lang) -> Vec<Arg> {
    // People count the stops from 1, and the explorer from 0.
    let stops = (0..STOPS.len()).map(|index| (index + 1, index));
    let stop = define::option(lang, STOP, Usage::Stop).value_name("N");
    vec![define::one_of(lang, stop, stops, Some(0)), define::code_language(lang), define::seed(lang)]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let options = root::options(root::DEFAULT_DICE.parse()?, args, out.lang);
    Ok(Next::Open(Box::new(Options { stop: Some(args.value(STOP)), ..options }), 0))
}
