//! `combine` on a plain sum, where there is nothing to combine and it is `series`. For all else, see `engine::combine`.

pub use super::series::run;
use super::{
    series,
    spec::{Family, Spec},
};

pub const SPEC: Spec = Spec { name: "combine", growth: "varies", family: Family::RealDice, ..series::SPEC };
