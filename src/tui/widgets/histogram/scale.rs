//! A histogram's vertical axis.

use crate::{number::Wide, text::numeral};

pub struct Scale {
    pub top: Wide,
    /// The decimal logarithm at the foot of a log scale.
    pub floor: Option<f64>,
}

impl Scale {
    /// From 0 to 1, or less for what lies under a log scale.
    fn share(&self, height: Wide) -> f64 {
        match self.floor {
            Some(floor) => (height.log10() - floor) / (self.top.log10() - floor),
            None => (height / self.top).to_f64(),
        }
    }

    /// A height in eighths of a row. Whatever can occur has at least one.
    pub fn eighths(&self, height: Wide, rows: usize) -> usize {
        match self.share(height) {
            share if height > Wide::ZERO && share >= 0.0 => {
                ((share * 8.0 * rows as f64).round() as usize).max(1).min(8 * rows)
            }
            _ => 0,
        }
    }

    /// The top, a round value near the middle, and the foot, each with its row counted from the top.
    pub fn ticks(&self, rows: usize) -> Vec<(usize, String)> {
        let percent = |height: Wide, digits| format!("{}%", numeral::signed(height * 100.0, digits));
        let (middle, foot) = match self.floor {
            Some(floor) => {
                (Wide::from_log10(((floor + self.top.log10()) / 2.0).round()), percent(Wide::from_log10(floor), 1))
            }
            None if self.top.is_zero() => return vec![(rows, "0".to_owned())],
            None => {
                let unit = Wide::from_log10((self.top / 2.0).log10().floor());
                (unit * (self.top / 2.0 / unit).to_f64().round(), "0".to_owned())
            }
        };
        let row = ((1.0 - self.share(middle)) * rows as f64).round() as usize;
        let top = percent(self.top, if self.top < 1e-3.into() { 2 } else { 3 });
        let middle = (1..rows).contains(&row).then(|| (row, percent(middle, 1)));
        [(0, top), (rows, foot)].into_iter().chain(middle).collect()
    }
}
