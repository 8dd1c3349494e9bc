//! Reads what people type.

mod dice;
mod question;
mod scanner;
mod weights;

pub use self::{
    question::Question,
    scanner::{Scanner, fold},
};
