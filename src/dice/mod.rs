//! Dice as data: a die, a pool of them, the syntax tree of anything more, and what that is lowered to.

mod die;
mod expression;
mod modifiers;
mod node;
mod operator;
mod pool;
mod question;
mod span;
mod tally;
mod whole;

pub use self::{
    die::{Die, Run},
    expression::{Arm, Count, Expression, Faces, Operation, Term, Throw},
    modifiers::{Condition, Explode, Keep, Keeping, Modifiers, Reroll},
    node::{Kind, Node},
    operator::Operator,
    pool::{Group, Pool, Stage},
    question::Question,
    span::Span,
    tally::Tally,
    whole::{Cut, Dice, Lowered, Making, Part},
};

#[cfg(test)]
pub mod oracle;
#[cfg(test)]
pub mod tests;
