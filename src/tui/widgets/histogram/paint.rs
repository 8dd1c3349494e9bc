//! A histogram's glyphs and tones.

use ratatui::{layout::Rect, style::Style};

use super::layout::{Axes, Chart};
use crate::{
    figure::{Overlay, OverlayKind, Plot, Role},
    tui::{
        action::Action,
        widgets::{
            screen::Screen,
            theme::{Theme, Tone},
        },
    },
};

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const OUTLINE: char = '─';

pub fn overlay_glyph(kind: OverlayKind) -> char {
    match kind {
        OverlayKind::Pinned | OverlayKind::Truth => OUTLINE,
        OverlayKind::Normal => '•',
        OverlayKind::Rolled => '◆',
    }
}

/// Returns the chart as it was laid out.
pub fn draw_chart(plot: &Plot, axes: Axes, screen: &mut Screen, area: Rect) -> Chart {
    let chart = Chart::new(plot, axes, area);
    chart.draw_scale(screen);
    for x in 0..chart.rule.width.into() {
        screen.glyph(chart.rule, x, 0, '─', Tone::Faint);
    }
    for bar in 0..chart.histogram.bars.len() {
        chart.draw_bar(screen, bar);
    }
    for overlay in &chart.histogram.overlays {
        chart.draw_overlay(screen, overlay);
    }
    chart.draw_sums(screen);
    chart
}

impl Chart {
    /// A click on a bar, or anywhere above or under it, selects its middle sum.
    pub fn make_clickable(&self, screen: &mut Screen) {
        let height = self.field.height + self.rule.height + self.sums.height;
        for bar in 0..self.histogram.bars.len() {
            let x = self.field.x + self.columns(bar).start as u16;
            let strip = Rect::new(x, self.field.y, self.pitch as u16, height);
            let sums = self.histogram.bins.sums(bar);
            screen.drawn.targets.push((strip, Action::Select(sums.sum(sums.len / 2))));
        }
    }

    fn draw_scale(&self, screen: &mut Screen) {
        if self.gutter.is_empty() {
            return;
        }
        let rows = usize::from(self.field.height);
        let x = usize::from(self.gutter.width) - 1;
        for y in 0..rows {
            screen.glyph(self.gutter, x, y, '│', Tone::Faint);
        }
        for label in self.labels.iter().filter(|label| label.row < self.gutter.height.into()) {
            screen.put_before(self.gutter, x, label.row, &label.text, Tone::Plain);
            screen.glyph(self.gutter, x, label.row, if label.row == rows { '└' } else { '┤' }, Tone::Faint);
        }
    }

    /// Labels round sums, as closely as they fit.
    fn draw_sums(&self, screen: &mut Screen) {
        if self.sums.is_empty() {
            return;
        }
        let bins = &self.histogram.bins;
        let widest = bins.span.low.to_string().len().max(bins.span.high().to_string().len());
        let gap = 1 + widest / 3;
        for tick in bins.ticks((widest + gap).div_ceil(self.pitch)) {
            let text = tick.sum.to_string();
            // A label is left out rather than pushed in from an edge, onto its neighbour.
            let Some(x) = self.middle(tick.bin).checked_sub(text.len() / 2) else { continue };
            if x + text.len() <= self.sums.width.into() {
                screen.put(self.sums, x, 0, &text, Tone::Plain);
            }
        }
    }

    fn draw_bar(&self, screen: &mut Screen, index: usize) {
        let bar = &self.histogram.bars[index];
        let eighths = self.eighths(bar.height);
        let style = self.style(screen.theme, index);
        let marker = match bar.role {
            _ if bar.height.is_negative() => Some(('✗', Tone::Wrong)),
            Role::Selected => Some(('▲', Tone::Selected)),
            Role::Marked => Some(('━', Tone::Marked)),
            Role::Plain | Role::Wrong => None,
        };
        for x in self.columns(index) {
            for row in 0..eighths.div_ceil(8) {
                let filled = (eighths - 8 * row).min(8);
                self.paint(screen, x, row, EIGHTHS[filled - 1], style);
            }
            if let Some((glyph, tone)) = marker {
                screen.glyph(self.rule, x, 0, glyph, tone);
            }
        }
    }

    /// A distribution runs across the bars as a line. An estimate is a point on each.
    fn draw_overlay(&self, screen: &mut Screen, overlay: &Overlay) {
        let glyph = overlay_glyph(overlay.kind);
        let strong = screen.theme.style(Tone::Strong);
        for (index, bar) in self.histogram.bars.iter().enumerate() {
            let Some(row) = self.overlay_row(overlay, index) else { continue };
            let inside_bar = self.eighths(bar.height) >= 8 * row + 4;
            let style = if inside_bar { self.style(screen.theme, index).reversed() } else { strong };
            if !overlay.kind.is_distribution() {
                self.paint(screen, self.middle(index), row, glyph, style);
                continue;
            }
            for x in self.columns(index) {
                self.paint(screen, x, row, glyph, style);
            }
            if self.pitch > 1
                && let Some(next) = self.overlay_row(overlay, index + 1)
            {
                let gap = self.columns(index).end;
                for at in row.min(next)..=row.max(next) {
                    self.paint(screen, gap, at, riser(row, next, at), strong);
                }
            }
        }
    }

    fn overlay_row(&self, overlay: &Overlay, bar: usize) -> Option<usize> {
        let eighths = self.eighths(*overlay.heights.get(bar)?);
        // A glyph stands in the middle of its row. In a flat tail it would hide the bar and overstate itself.
        let flat_tail = eighths == 1 && self.eighths(self.histogram.bars[bar].height) == 1;
        if eighths == 0 || flat_tail { None } else { Some((eighths - 1) / 8) }
    }

    fn style(&self, theme: Theme, bar: usize) -> Style {
        let tone = match self.histogram.bars[bar].role {
            Role::Plain => Tone::Bar,
            Role::Selected => Tone::Selected,
            Role::Marked => Tone::Marked,
            Role::Wrong => Tone::Wrong,
        };
        let bars_touch = self.pitch == 1;
        if bars_touch && bar % 2 == 1 { theme.shaded(tone) } else { theme.style(tone) }
    }

    /// Rows count up from the foot of the field.
    fn paint(&self, screen: &mut Screen, x: usize, row: usize, glyph: char, style: Style) {
        let y = usize::from(self.field.height) - 1 - row;
        screen.styled_glyph(self.field, x, y, glyph, style);
    }
}

/// The piece at row `at` of an outline that steps from one row to another, in the gap between two bars.
fn riser(from: usize, to: usize, at: usize) -> char {
    let rising = from < to;
    if from == to {
        OUTLINE
    } else if at == from {
        if rising { '╯' } else { '╮' }
    } else if at == to {
        if rising { '╭' } else { '╰' }
    } else {
        '│'
    }
}
