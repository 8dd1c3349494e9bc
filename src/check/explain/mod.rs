//! Why a program is wrong, from the strongest evidence down.

pub mod clues;
pub mod faults;
pub mod recurrence;
