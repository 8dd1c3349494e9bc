//! English. The library has the errors without the rest.

#[cfg(feature = "app")]
mod check;
pub mod errors;
#[cfg(feature = "app")]
mod faults;
#[cfg(feature = "app")]
mod screen;
#[cfg(feature = "app")]
mod steps;
#[cfg(feature = "app")]
mod tour;
#[cfg(feature = "app")]
mod usage;

#[cfg(feature = "app")]
use super::phrase::Language;

#[cfg(feature = "app")]
pub const ENGLISH: Language = Language {
    code: "en",
    error: errors::error,
    label: screen::label,
    say: screen::say,
    why: steps::why,
    idea: steps::idea,
    bug: faults::bug,
    reason: faults::reason,
    tell: check::tell,
    hint: screen::hint,
    topic: tour::topic,
    usage: usage::usage,
    recipes: [
        "successes: five dice that each hit on 5 or 6; two hits or more",
        "one pool beats another: subtract, and ask for more than 0",
        "a loaded coin: six heads or more in ten tosses, at 60% heads",
        "a die whose six comes up three times as often",
        "a check with a bonus",
    ],
    gap: " ",
};
