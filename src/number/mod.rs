//! Numbers that outgrow the machine's own.

pub mod decimal;
mod fine;
mod fraction;
pub mod limbs;
mod packed;
mod value;
mod ways;
mod wide;

pub use self::{
    fine::Fine,
    fraction::{Fraction, gcd},
    packed::{Limbs, Packed},
    value::{Number, Value},
    ways::Ways,
    wide::Wide,
};
