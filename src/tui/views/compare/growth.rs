//! Operations against the number of dice, with both on a log scale, so that a power is a straight line.

use ratatui::layout::Rect;

use crate::{
    algorithm::Algorithm,
    control::{Control, Flow},
    dice::Dice,
    lesson::compare::growth,
    text::{Label, numeral},
    tui::widgets::{Screen, Tone, split_bottom, split_left},
};

/// One line for each kind of growth: exponential, quadratic and linear.
const ALWAYS: [(Algorithm, char, Tone); 3] = [
    (Algorithm::Enumerate, '■', Tone::Wrong),
    (Algorithm::Table, '•', Tone::Bar),
    (Algorithm::Series, '○', Tone::Marked),
];
const POINTS_A_DECADE: u32 = 10;

pub struct Growth {
    decades: u32,
    /// The logarithm of the count of dice at hand.
    here: f64,
    /// For each algorithm, the logarithms of some counts of dice and of their operations.
    curves: Vec<(Algorithm, Vec<(f64, f64)>)>,
}

impl Growth {
    pub fn new(dice: &Dice, control: &Control) -> Flow<Self> {
        let here = f64::from(dice.first().count.max(1)).log10();
        let decades = (here.ceil() as u32).max(3);
        let mut counts: Vec<_> = (0..=decades * POINTS_A_DECADE)
            .map(|point| 10_f64.powf(f64::from(point) / f64::from(POINTS_A_DECADE)).round() as u32)
            .collect();
        counts.dedup();
        let curve = |&algorithm: &Algorithm| {
            control.check()?;
            Ok((
                algorithm,
                counts
                    .iter()
                    .filter_map(|&count| Some((f64::from(count).log10(), growth(algorithm, dice, count)?)))
                    .collect(),
            ))
        };
        Ok(Self { decades, here, curves: Algorithm::ALL.iter().map(curve).collect::<Flow<_>>()? })
    }

    fn curve(&self, algorithm: Algorithm) -> &[(f64, f64)] {
        self.curves.iter().find(|(other, _)| *other == algorithm).map_or(&[], |(_, curve)| curve)
    }

    pub fn draw(&self, selected: Algorithm, screen: &mut Screen, area: Rect) {
        let inner = screen.pane(area, screen.lang.label(Label::GrowthTitle));
        let extra = ALWAYS.iter().all(|line| line.0 != selected).then_some((selected, '◆', Tone::Selected));
        let lines: Vec<_> = ALWAYS.into_iter().chain(extra).collect();
        let [upper, legend] = split_bottom(inner, if inner.width < 48 { 2 } else { 1 });
        let [upper, axis] = split_bottom(upper, 2);
        let [_, plot] = split_left(upper, 5);
        let (columns, rows) = (usize::from(plot.width), usize::from(plot.height));
        if rows < 2 || columns < 2 {
            return;
        }

        let top = (self.curve(Algorithm::Table).last().map_or(0.0, |point| point.1) + 1.0).ceil();
        let column = |log: f64| (log / f64::from(self.decades) * (columns - 1) as f64).round() as usize;
        let row = |log: f64| (rows - 1).checked_sub((log / top * (rows - 1) as f64).round() as usize);
        (0..rows).for_each(|y| screen.glyph(upper, 4, y, '│', Tone::Faint));
        for power in (0..=top as usize).step_by((2 * top as usize).div_ceil(rows)) {
            let y = row(power as f64).unwrap_or(0);
            screen.put_before(
                upper,
                4,
                y,
                &if power == 0 { "1".to_owned() } else { format!("1e{power}") },
                Tone::Plain,
            );
            screen.glyph(upper, 4, y, '┤', Tone::Faint);
        }
        screen.put(axis, 4, 0, &format!("└{}", "─".repeat(columns)), Tone::Faint);
        screen.glyph(axis, 5 + column(self.here), 0, '▲', Tone::Selected);
        screen.put(axis, 1, 1, "n", Tone::Strong);
        for decade in (0..=self.decades).step_by((5 * self.decades as usize).div_ceil(columns)) {
            let label = if decade < 4 { numeral::from_log10(decade.into()) } else { format!("1e{decade}") };
            screen.put(
                axis,
                5 + column(decade.into()).saturating_sub(label.len() / 2).min(columns.saturating_sub(label.len())),
                1,
                &label,
                Tone::Plain,
            );
        }

        for (index, &(algorithm, glyph, tone)) in lines.iter().enumerate() {
            for pair in self.curve(algorithm).windows(2) {
                let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
                // Fine enough that a steep line has no gaps.
                for share in (0..=16).map(|part| f64::from(part) / 16.0) {
                    if let Some(y) = row(y0 + share * (y1 - y0)) {
                        screen.glyph(plot, column(x0 + share * (x1 - x0)), y, glyph, tone);
                    }
                }
            }
            let last = self.curve(algorithm).iter().rev().find_map(|&(x, y)| Some((column(x), row(y)?)));
            if let Some((x, y)) = last.filter(|_| index < ALWAYS.len()) {
                let label = ["f^n", "n^2", "n"][index];
                let (x, y) = if index == 0 { (x + 2, 0) } else { (x.saturating_sub(label.len()), y.saturating_sub(1)) };
                screen.put(plot, x.min(columns.saturating_sub(label.len())), y, label, tone);
            }
            let across = if legend.height == 1 { 4 } else { 2 };
            screen.put(legend, index % across * 12, index / across, &format!("{glyph} {algorithm}"), tone);
        }
    }
}
