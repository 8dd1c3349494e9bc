//! A histogram's vertical axis.

use crate::{distribution::Wide, text::number};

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

    pub fn label(&self, share: f64) -> String {
        match self.floor {
            Some(floor) if self.top.log10() - floor > 6.0 && share < 1.0 => {
                format!("1e{:.0}", floor + share * (self.top.log10() - floor))
            }
            Some(floor) => number::from_log10(floor + share * (self.top.log10() - floor)),
            None if share == 0.0 => "0".to_owned(),
            None => {
                format!("{}%", number::signed(self.top * (100.0 * share), if self.top < 1e-3.into() { 2 } else { 3 }))
            }
        }
    }
}
