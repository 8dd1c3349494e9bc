//! From dice to a result: which algorithm runs, and what is made of its numbers.

mod api;
mod choice;
#[cfg(feature = "app")]
mod survey;

pub use self::choice::{Plan, choose, fastest, refuse};
#[cfg(feature = "app")]
pub use self::survey::{Fit, Survey};
