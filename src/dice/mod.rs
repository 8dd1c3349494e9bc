//! A die, and a pool of dice.

mod die;
mod pool;
mod question;
mod span;

pub use self::{
    die::{Die, Run},
    pool::{Group, Pool, Pool as Dice, Stage},
    question::Question,
    span::Span,
};

#[cfg(test)]
pub mod tests;
