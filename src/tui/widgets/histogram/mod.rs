//! The one chart of a distribution.

mod bars;
mod scale;

use std::ops::RangeInclusive;

use ratatui::{layout::Rect, style::Style};

use self::{bars::Bars, scale::Scale};
use super::{
    screen::{Screen, split_bottom, split_left},
    theme::Tone,
};
use crate::{dice::Span, number::Wide, text::plain, tui::action::Action};

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
pub const OUTLINE: char = '─';

/// The height of the bar that stands for some sums.
pub type Heights<'a> = Box<dyn Fn(Span) -> Wide + 'a>;

pub struct Overlay<'a> {
    pub heights: Heights<'a>,
    /// [`OUTLINE`] runs across the bars as a line. Anything else is a point.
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

        // The labels' width decides the bars, which decide the labels. Widening settles it.
        let mut gutter = if self.axes == Axes::Both { 6 } else { 0 };
        let (bars, series, scale, ticks) = loop {
            let bars = Bars::new(self.span, usize::from(area.width).saturating_sub(gutter));
            let of = |heights: &Heights| (0..bars.count).map(|bar| heights(bars.sums(bar))).collect::<Vec<_>>();
            let series: Vec<_> = [&self.heights]
                .into_iter()
                .chain(self.overlays.iter().map(|overlay| &overlay.heights))
                .map(of)
                .collect();
            let scale = self.scale(&series);
            let ticks = if self.axes == Axes::Both { scale.ticks(rows) } else { Vec::new() };
            match ticks.iter().map(|(_, label)| plain::width(label) + 1).max() {
                Some(needed) if needed > gutter => gutter = needed,
                _ => break (bars, series, scale, ticks),
            }
        };
        let ([_, plot], [_, axis]) = (split_left(upper, gutter), split_left(lower, gutter));
        if gutter > 0 && rows > 0 {
            (0..rows).for_each(|y| screen.glyph(area, gutter - 1, y, '│', Tone::Faint));
            for (y, label) in ticks.into_iter().filter(|&(y, _)| y < area.height.into()) {
                screen.put_before(area, gutter - 1, y, &label, Tone::Plain);
                screen.glyph(area, gutter - 1, y, if y == rows { '└' } else { '┤' }, Tone::Faint);
            }
        }
        if axis_rows == 2 {
            (0..axis.width.into()).for_each(|x| screen.glyph(axis, x, 0, '─', Tone::Faint));
        }
        let painter = Painter { histogram: self, plot, axis, bars: &bars, scale: &scale, heights: &series[0] };
        (0..bars.count).for_each(|bar| painter.bar(screen, bar));
        for (overlay, heights) in self.overlays.iter().zip(&series[1..]) {
            painter.overlay(screen, overlay.glyph, heights);
        }
        if axis_rows > 0 {
            bars.label(screen, split_bottom(axis, 1)[1]);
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
}

/// A histogram that has been laid out. Rows count up from the foot of the plot.
struct Painter<'a> {
    histogram: &'a Histogram<'a>,
    plot: Rect,
    axis: Rect,
    bars: &'a Bars,
    scale: &'a Scale,
    heights: &'a [Wide],
}

impl Painter<'_> {
    fn eighths(&self, height: Wide) -> usize {
        self.scale.eighths(height, self.plot.height.into())
    }

    fn tone(&self, bar: usize) -> Tone {
        let sums = self.bars.sums(bar);
        (self.histogram.tone)(sums.low..=sums.high())
    }

    fn style(&self, screen: &Screen, bar: usize) -> Style {
        let touches = self.bars.pitch == 1 && bar % 2 == 1;
        if touches { screen.theme.shaded(self.tone(bar)) } else { screen.theme.style(self.tone(bar)) }
    }

    fn paint(&self, screen: &mut Screen, x: usize, row: usize, glyph: char, style: Style) {
        screen.styled_glyph(self.plot, x, usize::from(self.plot.height) - 1 - row, glyph, style);
    }

    fn bar(&self, screen: &mut Screen, bar: usize) {
        let (columns, height, style) =
            (self.bars.columns(bar), self.eighths(self.heights[bar]), self.style(screen, bar));
        let marker = match self.tone(bar) {
            _ if self.heights[bar].is_negative() => Some(('✗', Tone::Wrong)),
            Tone::Selected => Some(('▲', Tone::Selected)),
            Tone::Marked => Some(('━', Tone::Marked)),
            _ => None,
        };
        for x in columns.clone() {
            for row in 0..height.div_ceil(8) {
                self.paint(screen, x, row, EIGHTHS[(height - 8 * row).min(8) - 1], style);
            }
            if let Some((glyph, tone)) = marker.filter(|_| self.axis.height == 2) {
                screen.glyph(self.axis, x, 0, glyph, tone);
            }
        }
        if self.histogram.clickable {
            let (x, width, sums) = (self.plot.x + columns.start as u16, self.bars.pitch as u16, self.bars.sums(bar));
            let column = Rect::new(x, self.plot.y, width, self.plot.height + self.axis.height);
            screen.drawn.targets.push((column, Action::Select(sums.sum(sums.len / 2))));
        }
    }

    fn overlay(&self, screen: &mut Screen, glyph: char, heights: &[Wide]) {
        let strong = screen.theme.style(Tone::Strong);
        // A glyph stands in the middle of its row. In a flat tail it would hide the bar and overstate itself.
        let row_of = |bar: usize| match (self.eighths(*heights.get(bar)?), self.eighths(self.heights[bar])) {
            (0, _) | (1, 1) => None,
            (eighths, _) => Some((eighths - 1) / 8),
        };
        for (bar, row) in (0..self.bars.count).filter_map(|bar| Some((bar, row_of(bar)?))) {
            let (columns, middle) = (self.bars.columns(bar), self.bars.middle(bar));
            let inside = self.eighths(self.heights[bar]) >= 8 * row + 4;
            let style = if inside { self.style(screen, bar).reversed() } else { strong };
            for x in if glyph == OUTLINE { columns.clone() } else { middle..middle + 1 } {
                self.paint(screen, x, row, glyph, style);
            }
            if let Some(next) = row_of(bar + 1).filter(|_| glyph == OUTLINE && self.bars.pitch > 1) {
                for at in row.min(next)..=row.max(next) {
                    self.paint(screen, columns.end, at, riser(row, next, at), strong);
                }
            }
        }
    }
}

/// The piece at row `at` of an outline that steps from one row to another, in the gap between two bars.
fn riser(from: usize, to: usize, at: usize) -> char {
    match (at == from, at == to, from < to) {
        (true, true, _) => OUTLINE,
        (true, _, true) => '╯',
        (true, _, false) => '╮',
        (_, true, true) => '╭',
        (_, true, false) => '╰',
        _ => '│',
    }
}
