//! The algorithms: one folder for each, with its listings and its cost.

mod code_language;
pub mod effort;
mod layers;
mod list;
mod listing;
mod only_fast;
mod probe;
mod python;
mod resume;
mod row;
mod rows;
mod spec;

mod enumerate;
mod formula;
mod in_place;
pub mod keep;
mod log;
mod memo;
pub mod normal;
mod push;
mod recursion;
pub mod series;
pub mod squaring;
pub mod table;
mod two_arrays;
mod window;

pub use self::{
    code_language::CodeLanguage,
    effort::Cost,
    layers::{Layers, Place},
    list::Algorithm,
    listing::{Listing, Mark},
    probe::{Cell, How, Probe, Reuse, Via},
    python::Holds,
    row::Row,
    spec::{Family, Keeps, Order, Spec},
};

#[cfg(test)]
mod tests;
