//! From text to dice, and from dice to a result: which algorithm runs, and what is made of its numbers.

mod api;
#[cfg(feature = "app")]
mod ask;
mod choice;
mod combine;
#[cfg(feature = "app")]
mod deepen;
mod lower;
mod plan;
mod read;
#[cfg(feature = "app")]
mod survey;
mod tilt;

#[cfg(feature = "app")]
pub use self::{
    ask::{NO_ALGORITHM, ask},
    survey::{Fit, Survey},
};
pub use self::{
    choice::{estimate, fastest, fit, refuse},
    plan::{Plan, Reply, choose, run_fastest, whole_row},
};

#[cfg(all(test, feature = "app"))]
mod fuzz;
#[cfg(test)]
mod tests;
