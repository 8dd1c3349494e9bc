//! From text to dice, and from dice to a result: which algorithm runs, and what is made of its numbers.

mod api;
mod choice;
mod combine;
#[cfg(feature = "app")]
mod deepen;
mod lower;
mod read;
#[cfg(feature = "app")]
mod survey;

pub use self::choice::{Plan, choose, estimate, fastest, fit, refuse};
#[cfg(feature = "app")]
pub use self::{
    deepen::run_for,
    survey::{Fit, Survey},
};

#[cfg(all(test, feature = "app"))]
mod fuzz;
#[cfg(test)]
mod tests;
