//! The table of cells. It scrolls both ways to keep the current cell and its sources in view.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::scene::Scene;
use crate::{
    algorithm::{Cell, Picture},
    dice::Span,
    number::{Value, Wide},
    text::{Label, numeral},
    trace::{Kind, Term},
    tui::{
        action::Action,
        widgets::{Screen, Tone, window},
    },
};

/// A row to draw, with what its cells need worked out once.
pub struct Strip {
    pub label: String,
    pub row: u32,
    pub reach: Span,
}

/// The sums that were drawn, and where.
pub struct Columns {
    pub sums: Vec<i64>,
    pub start: usize,
    pub pitch: usize,
}

pub fn title(scene: Scene) -> Label {
    let shape = scene.reading.state.shape();
    match () {
        () if shape.is_one_row() => Label::LastRowTitle,
        () if scene.reading.chances => Label::ChancesTitle,
        () if shape.cost.accuracy.is_exact() => Label::CountsTitle,
        () => Label::LogsTitle,
    }
}

pub fn draw(scene: Scene, title: Label, screen: &mut Screen, area: Rect) {
    let state = scene.reading.state;
    let (shape, inner) = (state.shape(), screen.pane(area, screen.lang.label(title)));
    // A cache never holds the base case.
    let rows = &shape.rows[usize::from(shape.picture == Picture::Tree && shape.rows.len() > 1)..];
    let at = rows.partition_point(|&row| row < state.frame().cell.row);
    let room = usize::from(inner.height).saturating_sub(1).min(shape.rows_kept());
    // The rows above matter more than those to come.
    let end = (at + 1 + room / 4).max(room).min(rows.len());
    let strips: Vec<_> = rows[end.saturating_sub(room)..end]
        .iter()
        .map(|&row| Strip { label: row.to_string(), row, reach: shape.reach(row) })
        .collect();
    draw_strips(scene, &strips, screen, inner);
}

/// Draws a line of sums, and the strips under it.
pub fn draw_strips(scene: Scene, strips: &[Strip], screen: &mut Screen, area: Rect) -> Option<Columns> {
    let shape = scene.reading.state.shape();
    let domain = strips.iter().map(|strip| strip.reach).reduce(Span::union)?;
    let start = strips.iter().map(|strip| strip.label.len()).max()? + 1;
    let sources: Vec<_> =
        sources(scene).filter(|term| strips.iter().any(|strip| is_in(scene, strip, term.from))).collect();

    // Cells are as wide as the last row's will get, so that the columns keep still as it fills.
    let last = strips.last()?.row;
    let largest = shape.total(last)
        / shape
            .dice_of(last)
            .last_die()
            .map_or(1.0, |die| die.total() as f64 / die.runs().iter().map(|run| run.weight).max().unwrap_or(1) as f64);
    let digits = if scene.reading.chances || !shape.cost.accuracy.is_exact() {
        6
    } else {
        ((largest.log10() + 1e-9) as usize + 1).min(scene.reading.columns - 1)
    };
    let mut width = digits.max(domain.low.to_string().len()).max(domain.high().to_string().len());
    let (sums, cells) = loop {
        let sums =
            choose_sums(scene, domain, &sources, (usize::from(area.width).saturating_sub(start) / (width + 2)).max(1));
        let strip = |strip: &Strip| {
            let total = shape.total(strip.row);
            sums.iter().map(|&sum| cell(scene, strip, sum, &sources, total, width.max(6))).collect::<Vec<_>>()
        };
        let cells: Vec<_> = strips.iter().map(strip).collect();
        match cells.iter().flatten().flatten().map(|(text, _)| text.chars().count().saturating_sub(2)).max() {
            Some(widest) if widest > width => width = widest,
            _ => break (sums, cells),
        }
    };

    let pitch = width + 2;
    for (slot, &sum) in sums.iter().enumerate() {
        let end = start + (slot + 1) * pitch;
        let current = scene.current().is_some_and(|cell| cell.sum == sum);
        screen.put_before(area, end - 1, 0, &sum.to_string(), if current { Tone::Selected } else { Tone::Strong });
        if sum > slot.checked_sub(1).map_or(domain.low, |before| sums[before] + domain.step) {
            screen.glyph(area, end - pitch - usize::from(slot == 0), 0, '…', Tone::Key);
        }
        if slot + 1 == sums.len() && sum < domain.high() {
            screen.glyph(area, end - 1, 0, '…', Tone::Key);
        }
        for (y, (strip, cells)) in (1..).zip(strips.iter().zip(&cells)) {
            if let Some((text, tone)) = &cells[slot] {
                screen.put_before(area, end, y, text, *tone);
                screen.target(area, end - pitch..end, y, Action::GoTo(Cell { row: strip.row, sum }));
            }
        }
    }
    for (y, strip) in (1..).zip(strips) {
        let current = scene.current().is_some_and(|cell| cell.row == strip.row);
        screen.put_before(area, start - 1, y, &strip.label, if current { Tone::Selected } else { Tone::Strong });
    }
    Some(Columns { sums, start, pitch })
}

/// The terms of the cell at hand that come from other cells.
pub fn sources<'a>(scene: Scene<'a>) -> impl Iterator<Item = &'a Term> {
    let state = scene.reading.state;
    let shown = scene.current().is_some() && !scene.hidden && state.shape().picture != Picture::Odometer;
    state.frame().terms.iter().filter(move |_| shown)
}

/// One array holds every row in one strip.
fn is_in(scene: Scene, strip: &Strip, cell: Cell) -> bool {
    (strip.row == cell.row || scene.reading.state.shape().picture == Picture::Array) && strip.reach.contains(cell.sum)
}

/// At most `room` sums: a plain window if that holds the cell and its sources, and otherwise pieces.
fn choose_sums(scene: Scene, domain: Span, sources: &[&Term], room: usize) -> Vec<i64> {
    let state = scene.reading.state;
    let last_row = state.shape().dice.span();
    let focus = domain.nearest(match state.kind {
        Kind::Finish if !state.shape().is_one_row() || last_row.len < 10_000 => last_row.sum(last_row.len / 2),
        _ => state.frame().cell.sum,
    });
    let mut wanted: Vec<_> = sources.iter().map(|term| domain.nearest(term.from.sum)).collect();
    let (low, high) = wanted.iter().fold((focus, focus), |(low, high), &index| (low.min(index), high.max(index)));
    if high - low < room {
        return window((low + high).div_ceil(2), room, domain.len).map(|index| domain.sum(index)).collect();
    }
    // The cell itself, the latest term, the other terms in order, and then their neighbours.
    wanted.rotate_right(1);
    wanted.insert(0, focus);
    let around = |distance| {
        wanted
            .iter()
            .flat_map(move |&index: &usize| [index.saturating_sub(distance), (index + distance).min(domain.len - 1)])
    };
    let mut chosen = BTreeSet::new();
    for index in (0..room).flat_map(around) {
        if chosen.insert(index) && chosen.len() == room {
            break;
        }
    }
    chosen.into_iter().map(|index| domain.sum(index)).collect()
}

/// A cell's text, with a character on each side for its marker.
fn cell(scene: Scene, strip: &Strip, sum: i64, sources: &[&Term], total: Wide, width: usize) -> Option<(String, Tone)> {
    let (state, place) = (scene.reading.state, Cell { row: strip.row, sum });
    let array = state.shape().picture == Picture::Array;
    let figure = |value: &Value, row| {
        numeral::value(
            &scene.reading.scaled(value, || if row == strip.row { total } else { state.shape().total(row) }),
            width,
        )
    };
    let entry = state.cells.slot(place);
    if !strip.reach.contains(sum) {
        return None;
    }
    if scene.current() == Some(place) {
        let value = state.frame().value.as_ref().filter(|_| !scene.hidden);
        return Some((format!("[{}]", value.map_or("?".to_owned(), |value| figure(value, strip.row))), Tone::Selected));
    }
    if let Some(term) = sources.iter().find(|term| is_in(scene, strip, term.from) && term.from.sum == sum) {
        let wrong = term.weight.signed().0 || array && term.from.row + 1 != strip.row;
        return Some((
            format!("({})", figure(&term.value, term.from.row)),
            if wrong { Tone::Wrong } else { Tone::Marked },
        ));
    }
    let Some(entry) = entry else { return Some((" · ".to_owned(), Tone::Faint)) };
    let tone = match strip.row.saturating_sub(entry.row) {
        0 if array => Tone::Key,
        0 | 1 => Tone::Plain,
        _ => Tone::Faint,
    };
    Some((format!(" {} ", figure(&entry.value, entry.row)), tone))
}
