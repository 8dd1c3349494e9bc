//! The numbers that algorithms hand to a probe.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, ToPrimitive};

use super::{packed::Limbs, wide::Wide};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Whole(BigInt),
    /// A whole number, of which only the first digits are kept.
    Rounded(Wide),
    Probability(Wide),
    /// The natural logarithm of a probability.
    Log(f64),
}

impl Value {
    /// The quantity that it stands for: for a logarithm, the probability.
    pub fn wide(&self) -> Wide {
        match self {
            Self::Whole(whole) if whole.is_negative() => -Wide::from(whole.magnitude()),
            Self::Whole(whole) => whole.magnitude().into(),
            Self::Rounded(wide) | Self::Probability(wide) => *wide,
            Self::Log(ln) => Wide::from_ln(*ln),
        }
    }

    /// The probability that it stands for, given what the counts of its row add up to.
    pub fn chance(&self, total: impl FnOnce() -> Wide) -> Wide {
        if self.is_count() { self.wide() / total() } else { self.wide() }
    }

    pub fn small(&self) -> Option<i64> {
        if let Self::Whole(whole) = self { whole.to_i64() } else { None }
    }

    pub fn is_count(&self) -> bool {
        matches!(self, Self::Whole(_) | Self::Rounded(_))
    }

    pub fn is_one(&self) -> bool {
        matches!(self, Self::Whole(whole) if whole.is_one())
    }

    /// Splits off a minus sign. A logarithm keeps its own.
    pub fn signed(&self) -> (bool, Self) {
        match self {
            Self::Whole(whole) => (whole.is_negative(), Self::Whole(whole.abs())),
            Self::Rounded(wide) => (wide.is_negative(), Self::Rounded(wide.abs())),
            Self::Probability(_) | Self::Log(_) => (false, self.clone()),
        }
    }
}

/// A number as an algorithm holds it. Nothing is converted unless a probe asks.
pub trait Number {
    /// All of it.
    fn exact(&self) -> Value;

    /// As much as a screen can show, which costs no allocation.
    #[inline]
    fn brief(&self) -> Value {
        self.exact()
    }

    /// Its size in memory.
    #[inline]
    fn limbs(&self) -> usize {
        1
    }
}

impl Number for Value {
    fn exact(&self) -> Value {
        self.clone()
    }

    fn brief(&self) -> Value {
        if let Self::Whole(whole) = self { whole.brief() } else { self.clone() }
    }
}

impl Number for i128 {
    #[inline]
    fn exact(&self) -> Value {
        Value::Whole(i64::try_from(*self).map_or_else(|_| (*self).into(), BigInt::from))
    }
}

impl Number for u128 {
    #[inline]
    fn exact(&self) -> Value {
        Value::Whole(u64::try_from(*self).map_or_else(|_| (*self).into(), BigInt::from))
    }
}

impl Number for BigUint {
    fn exact(&self) -> Value {
        Value::Whole(self.clone().into())
    }

    #[inline]
    fn brief(&self) -> Value {
        if self.limbs() > 1 { Value::Rounded(self.into()) } else { self.exact() }
    }

    #[inline]
    fn limbs(&self) -> usize {
        self.iter_u64_digits().len()
    }
}

impl Number for BigInt {
    fn exact(&self) -> Value {
        Value::Whole(self.clone())
    }

    fn brief(&self) -> Value {
        match self.magnitude().brief() {
            Value::Rounded(size) => Value::Rounded(if self.is_negative() { -size } else { size }),
            _ => self.exact(),
        }
    }

    fn limbs(&self) -> usize {
        self.magnitude().limbs()
    }
}

impl Number for Limbs<'_> {
    fn exact(&self) -> Value {
        Value::Whole(self.to_big().into())
    }

    fn brief(&self) -> Value {
        if self.limbs() > 1 { Value::Rounded(self.to_wide()) } else { self.exact() }
    }

    fn limbs(&self) -> usize {
        self.0.len()
    }
}
