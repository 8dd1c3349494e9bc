//! A wide float with 128 bits of mantissa, for where 53 would spoil the fifteenth digit.

use std::ops::Mul;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::Wide;
use crate::dice::Dice;

/// `mantissa × 2^exponent`, where the mantissa has its top bit set or is zero. Never negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fine {
    pub mantissa: u128,
    pub exponent: i64,
}

impl Fine {
    pub const ONE: Self = Self::new(1, 0);
    const TENTH: Self = Self::new(u128::MAX / 5 * 4 + 1, -131);

    #[inline]
    pub const fn new(value: u128, exponent: i64) -> Self {
        let shift = value.leading_zeros() % 128;
        Self { mantissa: value << shift, exponent: exponent - shift as i64 }
    }

    pub fn ratio(numerator: &BigUint, denominator: &BigUint) -> Self {
        if denominator.is_zero() {
            return Self::new(0, 0);
        }
        let (over, under) = (Self::from(numerator), Self::from(denominator));
        let quotient = Self::from(&((BigUint::from(over.mantissa) << 128_u32) / under.mantissa));
        Self { exponent: quotient.exponent + over.exponent - under.exponent - 128, ..quotient }
    }

    /// The weighted number of rolls, at no cost however many dice there are.
    pub fn total(dice: &Dice) -> Self {
        dice.groups().fold(Self::ONE, |total, group| total * Self::new(group.die.total(), 0).pow(group.count.into()))
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0
    }

    pub fn pow(self, exponent: u64) -> Self {
        (0..u64::BITS - exponent.leading_zeros()).rev().fold(Self::ONE, |power, bit| match exponent >> bit & 1 {
            0 => power * power,
            _ => power * power * self,
        })
    }

    /// The first `count` decimal digits (at most 18), rounded, and the power of ten of the first.
    pub fn digits(self, count: u32) -> (u64, i64) {
        if self.is_zero() {
            return (0, 0);
        }
        let doubled = |power: i64| {
            let shift = i64::from(count) - 1 - power;
            let scaled = self * if shift < 0 { Self::TENTH } else { Self::new(10, 0) }.pow(shift.unsigned_abs());
            scaled.mantissa >> (-scaled.exponent - 1).clamp(0, 127)
        };
        let (least, most) = (10_u128.pow(count - 1), 10_u128.pow(count));
        // The logarithm can be off by one, next to a power of ten.
        let guess = Wide::from(self).log10().floor() as i64;
        let (twice, power) = match doubled(guess) {
            twice if twice < 2 * least => (doubled(guess - 1), guess - 1),
            twice if twice >= 2 * most => (doubled(guess + 1), guess + 1),
            twice => (twice, guess),
        };
        let rounded = twice.div_ceil(2);
        if rounded < most { (rounded as u64, power) } else { (least as u64, power + 1) }
    }
}

impl Mul for Fine {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let halves = |x: u128| (x >> 64, x & u128::from(u64::MAX));
        let ((a, b), (c, d)) = (halves(self.mantissa), halves(other.mantissa));
        Self::new(a * c + ((a * d) >> 64) + ((b * c) >> 64), self.exponent + other.exponent + 128)
    }
}

impl From<&BigUint> for Fine {
    fn from(value: &BigUint) -> Self {
        let dropped = value.bits().saturating_sub(128);
        Self::new((value >> dropped).to_u128().unwrap_or(u128::MAX), dropped as i64)
    }
}

impl From<Wide> for Fine {
    /// The size, without the sign.
    fn from(value: Wide) -> Self {
        let (mantissa, exponent) = value.abs().parts();
        Self::new(u128::from((mantissa * (1_u64 << 52) as f64) as u64), exponent - 52)
    }
}

impl From<Fine> for Wide {
    #[inline]
    fn from(value: Fine) -> Self {
        Self::new((value.mantissa >> 65) as i64 as f64, value.exponent + 65)
    }
}
