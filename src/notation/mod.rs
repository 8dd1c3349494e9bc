//! Reads what people type.

mod cells;
mod count;
mod dice;
mod modulus;
mod question;
mod scanner;
mod weights;

pub use self::{
    cells::{Named, read_cell, read_cells},
    count::read_count,
    modulus::Modulus,
    scanner::fold,
};
