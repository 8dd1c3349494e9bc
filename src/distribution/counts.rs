//! How a result is stored.

use num_bigint::BigUint;

use super::Wide;

/// Whole numbers end to end in one allocation, as 64-bit limbs with the lowest first.
#[derive(Clone, Debug)]
pub struct Packed {
    pub limbs: Vec<u64>,
    /// Number `i` lies between `bounds[i]` and `bounds[i + 1]`, with no zero limb on top.
    pub bounds: Vec<usize>,
}

impl Packed {
    pub fn with_capacity(numbers: usize, limbs: usize) -> Self {
        let mut bounds = Vec::with_capacity(numbers + 1);
        bounds.push(0);
        Self { limbs: Vec::with_capacity(limbs), bounds }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn get(&self, index: usize) -> Limbs<'_> {
        Limbs(&self.limbs[self.bounds[index]..self.bounds[index + 1]])
    }

    pub fn push(&mut self, number: &BigUint) {
        self.limbs.extend(number.iter_u64_digits());
        self.bounds.push(self.limbs.len());
    }
}

/// A borrowed whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limbs<'a>(pub &'a [u64]);

impl Limbs<'_> {
    pub fn to_big(self) -> BigUint {
        match *self.0 {
            [limb] => limb.into(),
            _ => BigUint::new(self.0.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect()),
        }
    }

    pub fn to_wide(self) -> Wide {
        Wide::from_limbs(self.0.iter().copied())
    }

    pub fn exceeds(self, other: Self) -> bool {
        self.0.len().cmp(&other.0.len()).then_with(|| self.0.iter().rev().cmp(other.0.iter().rev())).is_gt()
    }
}

/// What an algorithm returns: a number for each sum, ascending.
///
/// It may stop halfway. The higher sums are then counted from the top, in `from_top` if there is
/// one, and otherwise they mirror the lower sums.
#[derive(Clone, Debug)]
pub enum Values {
    Counts { from_bottom: Packed, from_top: Option<Packed> },
    Probabilities(Vec<Wide>),
}

impl Values {
    pub fn counts<'a>(counts: impl IntoIterator<Item = &'a BigUint, IntoIter: ExactSizeIterator + Clone>) -> Self {
        let counts = counts.into_iter();
        let limbs = counts.clone().map(|count| count.iter_u64_digits().len()).sum();
        let mut packed = Packed::with_capacity(counts.len(), limbs);
        counts.for_each(|count| packed.push(count));
        Self::Counts { from_bottom: packed, from_top: None }
    }

    /// The count at `index`, out of `len` in all.
    #[inline]
    pub fn count(&self, index: usize, len: usize) -> Option<Limbs<'_>> {
        let Self::Counts { from_bottom, from_top } = self else { return None };
        Some(match index < from_bottom.len() {
            true => from_bottom.get(index),
            false => from_top.as_ref().unwrap_or(from_bottom).get(len - 1 - index),
        })
    }
}
