//! The algorithms: one folder for each, with its listings and its cost.

mod code_language;
mod effort;
mod list;
mod listing;
mod probe;
mod row;
mod rows;
mod spec;

mod enumerate;
mod formula;
mod in_place;
mod log;
mod memo;
pub mod normal;
mod recursion;
pub mod series;
pub mod squaring;
pub mod table;
mod window;

pub use self::{
    effort::Cost,
    list::Algorithm,
    listing::{Holds, Listing, Mark},
    probe::{Cell, How, Probe, Via},
    row::Row,
    spec::{Keeps, Order, Spec},
};

#[cfg(test)]
mod tests;
