//! Reads what people type.

mod cells;
mod count;
mod dice;
mod entrant;
mod faces;
mod modifiers;
mod modulus;
mod offers;
mod question;
mod scanner;
mod slips;
mod weights;

pub use self::{
    cells::{Named, read_cell, read_cells, read_layer_cell},
    count::read_count,
    entrant::{has_number, read_sweep, split_name, with_number},
    modulus::Modulus,
    offers::read_dice,
    scanner::fold,
};
