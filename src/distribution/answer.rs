//! The answer to a question about the sum.

use num_bigint::BigUint;

use crate::number::{Fine, Fraction, Wide};

/// A probability that knows whether it is 1, so that rounding never claims certainty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub value: Fine,
    pub certain: bool,
}

impl Chance {
    pub fn exact(count: &BigUint, total: &BigUint) -> Self {
        Self { value: Fine::ratio(count, total), certain: count == total }
    }

    pub fn rounded(value: impl Into<Fine>, certain: bool) -> Self {
        let value = value.into();
        Self { value: if certain || Wide::from(value) > Wide::ONE { Fine::ONE } else { value }, certain }
    }

    pub fn wide(self) -> Wide {
        self.value.into()
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub chance: Chance,
    /// The count and the total, where they are known.
    pub exact: Option<(BigUint, BigUint)>,
}

impl Answer {
    pub fn exact(count: BigUint, total: BigUint) -> Self {
        Self { chance: Chance::exact(&count, &total), exact: Some((count, total)) }
    }

    pub fn fraction(&self) -> Option<Fraction> {
        self.exact.clone().map(|(count, total)| Fraction::new(count.into(), total))
    }
}
