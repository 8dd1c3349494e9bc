//! The fitted cost of `normal`.

use crate::{
    algorithm::effort::Cost,
    dice::{Pool, Span},
    distribution::Accuracy,
};

pub fn estimate(_: &Pool, span: Span) -> Cost {
    let sums = span.len as f64;
    Cost::new(2.0 * sums, 90.0 * sums, 32.0 * sums).with_accuracy(Accuracy::Rough)
}
