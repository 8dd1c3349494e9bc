//! The algorithms that have no steps, and so no probe or listing. `engine/` runs them.

use super::{
    series,
    spec::{Family, Spec},
};

pub const COMBINE: Spec = Spec { name: "combine", growth: "varies", family: Family::RealDice, ..series::SPEC };
pub const TILT: Spec = Spec { name: "tilt", growth: "n f", family: Family::Approximate, ..series::SPEC };
