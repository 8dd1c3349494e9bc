//! English. The library has the errors without the rest.

#[cfg(feature = "app")]
mod check;
pub mod errors;
#[cfg(feature = "app")]
mod faults;
#[cfg(feature = "app")]
mod real;
#[cfg(feature = "app")]
mod screen;
#[cfg(feature = "app")]
mod side;
#[cfg(feature = "app")]
mod steps;
#[cfg(feature = "app")]
mod tour;
#[cfg(feature = "app")]
mod usage;
mod words;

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
    teach: tour::say,
    usage: usage::usage,
    word: words::word,
    real: real::say,
    side: side::say,
    recipes: [
        "advantage: the better of two d20, with a bonus",
        "an ability score: four d6, without the lowest",
        "an attack that hits on 15, with double dice on a 20",
        "a pool of successes on 8 or more, where a 10 adds a die",
        "a trait die and a wild die, which both explode",
        "one pool beats another: subtract, and ask for more than 0",
        "a loaded coin: six heads or more in ten tosses, at 60% heads",
        "a die whose six comes up three times as often",
    ],
    gap: " ",
};
