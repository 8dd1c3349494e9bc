//! The mean and the variance, as exact fractions.

use num_bigint::BigUint;

use crate::{
    dice::{Group, Pool},
    number::{Fine, Fraction},
};

#[derive(Clone, Debug)]
pub struct Moments {
    pub mean: Fraction,
    pub variance: Fraction,
}

impl Moments {
    /// Those of independent dice add up.
    pub fn of(dice: &Pool) -> Self {
        let mut moments = Self { mean: Fraction::whole(dice.constant()), variance: Fraction::whole(0) };
        for Group { count, die, .. } in dice.groups() {
            let (linear, square) = die.power_sums();
            let total = BigUint::from(die.total());
            let spread = square * die.total() - linear.pow(2);
            moments.variance = moments.variance.plus(Fraction::new(spread * count, total.pow(2)));
            moments.mean = moments.mean.plus(Fraction::new(linear * count, total));
        }
        moments
    }

    pub fn deviation(&self) -> Fine {
        Fine::root(self.variance.numerator.magnitude(), &self.variance.denominator)
    }
}
