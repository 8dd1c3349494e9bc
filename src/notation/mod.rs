//! Reads what people type.

mod cells;
mod count;
mod dice;
mod question;
mod scanner;
mod weights;

pub use self::{
    cells::{Named, read_cell, read_cells},
    count::read_count,
    question::Question,
    scanner::fold,
};
