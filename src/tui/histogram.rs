//! The one chart of a distribution.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::{
    action::Action,
    screen::{Screen, split_bottom, split_left},
    theme::Tone,
};
use crate::{
    dice::Span,
    distribution::Wide,
    text::{number, plain},
};

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The height of the bar that stands for some sums.
pub type Heights<'a> = Box<dyn Fn(Span) -> Wide + 'a>;

pub struct Overlay<'a> {
    pub heights: Heights<'a>,
    /// `─` runs across the bar as an outline. Anything else is a point.
    pub glyph: char,
    /// Whether a log scale reaches down to its lowest value.
    pub sets_floor: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axes {
    None,
    Sums,
    Both,
}

pub struct Histogram<'a> {
    pub span: Span,
    pub heights: Heights<'a>,
    pub tone: Box<dyn Fn(RangeInclusive<i64>) -> Tone + 'a>,
    pub overlays: Vec<Overlay<'a>>,
    pub log: bool,
    /// The scale goes at least this high.
    pub ceiling: Wide,
    pub axes: Axes,
    pub clickable: bool,
}

/// Where the bars stand. Every bar has the same number of sums, but for a shorter last one.
struct Bars {
    span: Span,
    sums_each: usize,
    count: usize,
    pitch: usize,
    margin: usize,
}

impl Bars {
    fn new(span: Span, columns: usize) -> Self {
        let columns = columns.max(1);
        let sums_each = span.len.div_ceil(columns).max(1);
        let count = span.len.div_ceil(sums_each).max(1);
        let pitch = (columns / count).min(12);
        Self { span, sums_each, count, pitch, margin: (columns - count * pitch) / 2 }
    }

    fn sums(&self, bar: usize) -> Span {
        let first = bar * self.sums_each;
        Span { low: self.span.sum(first), len: self.sums_each.min(self.span.len - first), ..self.span }
    }

    /// A bar's columns, without the gap after it.
    fn columns(&self, bar: usize) -> std::ops::Range<usize> {
        let start = self.margin + bar * self.pitch;
        start..start + (self.pitch - 1).max(1)
    }

    fn middle(&self, bar: usize) -> usize {
        let columns = self.columns(bar);
        columns.start + columns.len() / 2
    }
}

struct Scale {
    top: Wide,
    /// The decimal logarithm at the foot of a log scale.
    floor: Option<f64>,
}

impl Scale {
    /// From 0 to 1, or less for what lies under a log scale.
    fn share(&self, height: Wide) -> f64 {
        match self.floor {
            Some(floor) => (height.log10() - floor) / (self.top.log10() - floor),
            None => (height / self.top).to_f64(),
        }
    }

    fn label(&self, share: f64) -> String {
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

impl<'a> Histogram<'a> {
    pub fn new(
        span: Span,
        axes: Axes,
        heights: impl Fn(Span) -> Wide + 'a,
        tone: impl Fn(RangeInclusive<i64>) -> Tone + 'a,
    ) -> Self {
        Self {
            span,
            heights: Box::new(heights),
            tone: Box::new(tone),
            overlays: Vec::new(),
            log: false,
            ceiling: Wide::ZERO,
            axes,
            clickable: false,
        }
    }

    /// Returns how many sums each bar stands for.
    pub fn draw(&self, screen: &mut Screen, area: Rect) -> usize {
        let axis_rows = match self.axes {
            _ if area.height < 3 => 0,
            Axes::None => 0,
            Axes::Sums if area.height < 8 => 1,
            Axes::Sums | Axes::Both => 2,
        };
        let [upper, lower] = split_bottom(area, axis_rows);
        let rows = usize::from(upper.height);
        let ticks: Vec<_> = [(0, 1.0), (rows / 2, 1.0 - (rows / 2) as f64 / rows as f64), (rows, 0.0)].into();

        // The labels' width decides the bars, which decide the labels. Widening settles it.
        let mut gutter = if self.axes == Axes::Both { 6 } else { 0 };
        let (bars, series, scale) = loop {
            let bars = Bars::new(self.span, usize::from(area.width).saturating_sub(gutter));
            let of = |heights: &Heights| (0..bars.count).map(|bar| heights(bars.sums(bar))).collect::<Vec<_>>();
            let series: Vec<_> = [&self.heights]
                .into_iter()
                .chain(self.overlays.iter().map(|overlay| &overlay.heights))
                .map(of)
                .collect();
            let scale = self.scale(&series);
            match ticks.iter().map(|&(_, share)| plain::width(&scale.label(share)) + 1).max() {
                Some(needed) if gutter > 0 && needed > gutter => gutter = needed,
                _ => break (bars, series, scale),
            }
        };
        let ([_, plot], [_, axis]) = (split_left(upper, gutter), split_left(lower, gutter));
        if gutter > 0 && rows > 0 {
            (0..rows).for_each(|y| screen.glyph(area, gutter - 1, y, '│', Tone::Faint));
            for &(y, share) in ticks.iter().filter(|&&(y, _)| y < area.height.into()) {
                screen.put_before(area, gutter - 1, y, &scale.label(share), Tone::Plain);
                screen.glyph(area, gutter - 1, y, if y == rows { '└' } else { '┤' }, Tone::Faint);
            }
        }
        if axis_rows == 2 {
            (0..axis.width.into()).for_each(|x| screen.glyph(axis, x, 0, '─', Tone::Faint));
        }
        for bar in 0..bars.count {
            self.draw_bar(screen, [plot, axis], &bars, bar, &series, &scale);
        }
        if axis_rows > 0 {
            label_sums(screen, split_bottom(axis, 1)[1], &bars);
        }
        bars.sums_each
    }

    fn scale(&self, series: &[Vec<Wide>]) -> Scale {
        let top = series.iter().flatten().copied().fold(self.ceiling, Wide::max);
        let floors = [true].into_iter().chain(self.overlays.iter().map(|overlay| overlay.sets_floor));
        let heights = series.iter().zip(floors).filter(|(_, sets_floor)| *sets_floor).flat_map(|(heights, _)| heights);
        let least = heights.copied().filter(|&height| height > Wide::ZERO).fold(top, Wide::min);
        Scale { top, floor: (self.log && !top.is_zero()).then(|| (least.log10() - 0.1).floor()) }
    }

    fn draw_bar(
        &self,
        screen: &mut Screen,
        [plot, axis]: [Rect; 2],
        bars: &Bars,
        bar: usize,
        series: &[Vec<Wide>],
        scale: &Scale,
    ) {
        let (sums, columns, rows) = (bars.sums(bar), bars.columns(bar), usize::from(plot.height));
        // Whatever can occur is at least an eighth of a row high.
        let eighths = |height: Wide| match scale.share(height) {
            share if height > Wide::ZERO && share >= 0.0 => {
                ((share * 8.0 * rows as f64).round() as usize).max(1).min(8 * rows)
            }
            _ => 0,
        };
        let (height, tone) = (eighths(series[0][bar]), (self.tone)(sums.low..=sums.high()));
        for x in columns.clone() {
            for row in 0..height.div_ceil(8) {
                // With no room for a gap, a narrower block leaves a hairline.
                let full = if bars.pitch == 1 && bars.sums_each == 1 { '▊' } else { '█' };
                screen.glyph(
                    plot,
                    x,
                    rows - 1 - row,
                    if height >= 8 * (row + 1) { full } else { EIGHTHS[height % 8 - 1] },
                    tone,
                );
            }
            let marker = match tone {
                _ if series[0][bar].is_negative() => Some(('✗', Tone::Wrong)),
                Tone::Selected => Some(('▲', tone)),
                Tone::Marked => Some(('━', tone)),
                _ => None,
            };
            if let Some((glyph, tone)) = marker.filter(|_| axis.height == 2) {
                screen.glyph(axis, x, 0, glyph, tone);
            }
        }
        for (overlay, heights) in self.overlays.iter().zip(&series[1..]) {
            let Some(row) = eighths(heights[bar]).checked_sub(1).map(|eighth| eighth / 8) else { continue };
            let across = if overlay.glyph == '─' {
                columns.start..columns.start + bars.pitch
            } else {
                bars.middle(bar)..bars.middle(bar) + 1
            };
            for x in across.filter(|&x| x < plot.width.into()) {
                screen.glyph(plot, x, rows - 1 - row, overlay.glyph, Tone::Strong);
                if height >= 8 * row + 4 && columns.contains(&x) {
                    screen.buffer[(plot.x + x as u16, plot.y + (rows - 1 - row) as u16)]
                        .set_style(screen.theme.style(tone).reversed());
                }
            }
        }
        if self.clickable {
            let column = Rect::new(plot.x + columns.start as u16, plot.y, bars.pitch as u16, plot.height + axis.height);
            screen.drawn.targets.push((column, Action::Select(sums.sum(sums.len / 2))));
        }
    }
}

/// Labels round sums, as closely as they fit.
fn label_sums(screen: &mut Screen, area: Rect, bars: &Bars) {
    let span = bars.span;
    let widest = span.low.to_string().len().max(span.high().to_string().len());
    let least = ((widest + 1 + widest / 3).div_ceil(bars.pitch) * bars.sums_each) as i64;
    let round = (0..16)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)))
        .find(|&every| every >= least)
        .unwrap_or(least);
    let first = (-span.low.div_euclid(span.step)).rem_euclid(round) as usize;
    for index in (first.min(span.len.saturating_sub(1))..span.len).step_by(round as usize) {
        let text = span.sum(index).to_string();
        let x = bars.middle(index / bars.sums_each).saturating_sub(text.len() / 2);
        if x + text.len() <= area.width.into() {
            screen.put(area, x, 0, &text, Tone::Plain);
        }
    }
}
