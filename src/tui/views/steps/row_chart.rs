//! The row as a histogram that grows, under the row that it comes from.

use std::{f64::consts::TAU, ops::RangeInclusive};

use ratatui::layout::Rect;

use super::scene::Scene;
use crate::{
    algorithm::{Cell, Order},
    dice::Span,
    distribution::Moments,
    number::Wide,
    text::{Label, Say},
    trace::Kind,
    tui::widgets::{Axes, Histogram, Screen, Tone, split_top},
};

pub fn draw(scene: Scene, screen: &mut Screen, area: Rect) {
    let (state, lang) = (scene.reading.state, screen.lang);
    let shape = state.shape();
    let by_rows = matches!(shape.order, Order::EveryRow | Order::Doubling);
    let row = if by_rows { state.frame().cell.row } else { shape.dice.count() };
    let title = match state.kind {
        Kind::Finish => lang.label(Label::ResultTitle).to_owned(),
        _ if shape.order == Order::Rolls => lang.label(Label::TallyTitle).to_owned(),
        kind => lang.say(Say::RowTitle { row, finished: kind == Kind::Start && by_rows }),
    };
    let inner = screen.pane(area, &title);

    let with_above = scene.sight.current().is_some() && shape.order == Order::EveryRow && inner.height >= 6;
    if !with_above {
        let axes = if state.kind == Kind::Finish && !scene.reading.buggy { Axes::Both } else { Axes::Sums };
        chart(scene, row, shape.reach(row), axes).draw(screen, inner);
        return;
    }
    let span = shape.reach(row).union(shape.reach(row - 1));
    let [upper, lower] = split_top(inner, (usize::from(inner.height) - 1) / 2);
    chart(scene, row - 1, span, Axes::None).draw(screen, upper);
    // Headroom keeps this row's peak clear of the row above.
    let current = chart(scene, row, span, Axes::Sums);
    Histogram { ceiling: current.ceiling * 1.25, ..current }.draw(screen, lower);
    let label = lang.say(Say::RowTitle { row: row - 1, finished: true });
    screen.put_before(upper, upper.width.into(), 0, &label, Tone::Faint);
}

fn chart(scene: Scene, row: u32, span: Span, axes: Axes) -> Histogram {
    let state = scene.reading.state;
    let (dice, total) = (state.shape().dice_of(row), state.shape().total(row));
    let (reach, current) = (dice.span(), scene.sight.current().filter(|cell| cell.row == row));
    let height = move |sums: Span| {
        // Of the sums that a bar stands for, the middle one speaks for it, or else an end.
        let part = reach.within(sums.low..=sums.high());
        let cells = [part.sum(part.len / 2), part.low, part.high()].map(|sum| Cell { row, sum });
        let mut known =
            cells.into_iter().filter(|&cell| part.len > 0 && !(scene.sight.hidden && Some(cell) == current));
        known.find_map(|cell| state.cells.near(cell)).map_or(Wide::ZERO, |value| value.chance(|| total))
    };
    let tone = move |sums: RangeInclusive<i64>| match () {
        () if current.is_some_and(|cell| sums.contains(&cell.sum)) => Tone::Selected,
        () if scene.sight.sources().any(|term| term.from.row == row && sums.contains(&term.from.sum)) => Tone::Marked,
        () => Tone::Bar,
    };
    // The scale is set by the peak that the row is heading for, so that the first bar starts small.
    let peak = if state.kind == Kind::Finish {
        0.0
    } else {
        (0.9 * reach.step as f64 / (TAU * Moments::of(&dice).variance.to_f64()).sqrt()).min(1.0)
    };
    Histogram { ceiling: peak.into(), ..Histogram::new(span, axes, height, tone) }
}
