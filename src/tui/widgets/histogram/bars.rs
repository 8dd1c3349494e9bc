//! A histogram's horizontal axis.

use ratatui::layout::Rect;

use crate::{
    dice::Span,
    tui::widgets::{screen::Screen, theme::Tone},
};

/// Where the bars stand. Every bar has the same number of sums, but for a shorter last one.
pub struct Bars {
    span: Span,
    pub sums_each: usize,
    pub count: usize,
    pub pitch: usize,
    margin: usize,
}

impl Bars {
    pub fn new(span: Span, columns: usize) -> Self {
        let columns = columns.max(1);
        let sums_each = span.len.div_ceil(columns).max(1);
        let count = span.len.div_ceil(sums_each).max(1);
        let pitch = (columns / count).min(12);
        Self { span, sums_each, count, pitch, margin: (columns - count * pitch) / 2 }
    }

    pub fn sums(&self, bar: usize) -> Span {
        let first = bar * self.sums_each;
        Span { low: self.span.sum(first), len: self.sums_each.min(self.span.len - first), ..self.span }
    }

    /// A bar's columns, without the gap after it.
    pub fn columns(&self, bar: usize) -> std::ops::Range<usize> {
        let start = self.margin + bar * self.pitch;
        start..start + (self.pitch - 1).max(1)
    }

    pub fn middle(&self, bar: usize) -> usize {
        let columns = self.columns(bar);
        columns.start + columns.len() / 2
    }

    /// Labels round sums, as closely as they fit.
    pub fn label(&self, screen: &mut Screen, area: Rect) {
        let span = self.span;
        let widest = span.low.to_string().len().max(span.high().to_string().len());
        let least = ((widest + 1 + widest / 3).div_ceil(self.pitch) * self.sums_each) as i64;
        let round = (0..16)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)))
            .find(|&every| every >= least)
            .unwrap_or(least);
        let first = (-span.low.div_euclid(span.step)).rem_euclid(round) as usize;
        for index in (first.min(span.len.saturating_sub(1))..span.len).step_by(round as usize) {
            let text = span.sum(index).to_string();
            // A label is left out rather than pushed in from an edge, onto its neighbour.
            let start = self.middle(index / self.sums_each).checked_sub(text.len() / 2);
            if let Some(x) = start.filter(|x| x + text.len() <= area.width.into()) {
                screen.put(area, x, 0, &text, Tone::Plain);
            }
        }
    }
}
