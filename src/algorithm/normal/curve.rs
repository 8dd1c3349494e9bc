//! Areas under the normal curve, right in its far tails too.

use std::f64::consts::{SQRT_2, TAU};

use crate::{
    dice::{Pool, Span},
    distribution::Moments,
    number::{Fraction, Wide},
};

/// The normal curve with the mean and variance of some dice.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    span: Span,
    /// Measured from the lowest sum, so that large faces cost no precision.
    mean: f64,
    deviation: f64,
}

pub struct Slice {
    /// The logarithms of the areas beyond its edges.
    pub near: f64,
    pub far: f64,
    pub area: Wide,
}

impl Curve {
    pub fn new(dice: &Pool) -> Self {
        Self::over(dice.span(), Moments::of(dice))
    }

    pub fn over(span: Span, Moments { mean, variance }: Moments) -> Self {
        Self { span, mean: mean.plus(Fraction::whole(-span.low)).to_f64(), deviation: variance.to_f64().sqrt() }
    }

    /// The area over all the sums. It falls short of 1, since the curve goes on where the dice cannot.
    pub fn whole(&self) -> Wide {
        self.area(self.span.low, self.span.high())
    }

    /// The area over the sums from `low` to `high`.
    pub fn area(&self, low: i64, high: i64) -> Wide {
        self.slice(low, high).area
    }

    /// The same, with the two tails that it lies between.
    #[inline]
    pub fn slice(&self, low: i64, high: i64) -> Slice {
        let (near, far) = self.edges(low, high);
        let (near, far) = (log_tail(near), log_tail(far));
        let area = self.sliver(low, high).unwrap_or_else(|| Wide::from_ln(near) * -(far - near).exp_m1());
        Slice { near, far, area }
    }

    /// The area from the curve's height, where it is so narrow that subtracting its tails would leave noise.
    fn sliver(&self, low: i64, high: i64) -> Option<Wide> {
        let (near, far) = self.edges(low, high);
        let (z, width) = ((near + far) / 2.0, (high - low + self.span.step) as f64 / self.deviation);
        let bend = 1.0 + width * width * (z * z - 1.0) / 24.0;
        (width * z.max(1.0) < 1e-3).then(|| Wide::from_ln(-z * z / 2.0) * (width * bend / TAU.sqrt()))
    }

    /// The two edges of the sums from `low` to `high`, in standard deviations out from the mean.
    /// The curve is symmetric, so sums below the mean are mirrored: small tails subtract well.
    pub fn edges(&self, low: i64, high: i64) -> (f64, f64) {
        let half = (high - low + self.span.step) as f64 / 2.0;
        let distance = ((low - self.span.low) as f64 + (high - low) as f64 / 2.0 - self.mean).abs();
        ((distance - half) / self.deviation, (distance + half) / self.deviation)
    }
}

/// ln P(Z > z), by its asymptotic series where `erfc` would underflow.
fn log_tail(z: f64) -> f64 {
    if z < 35.0 {
        return (libm::erfc(z / SQRT_2) / 2.0).ln();
    }
    let x = 1.0 / (z * z);
    -z * z / 2.0 + ((1.0 - x * (1.0 - 3.0 * x * (1.0 - 5.0 * x * (1.0 - 7.0 * x)))) / (z * TAU.sqrt())).ln()
}
