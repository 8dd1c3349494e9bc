//! The call tree: the path to the current call is open, and finished branches are folded to their values.

use ratatui::layout::Rect;

use super::scene::Scene;
use crate::{
    algorithm::{Cell, Keeps},
    number::Value,
    text::{Label, Say, plain},
    trace::{Frame, How, Kind},
    tui::widgets::{Line, Screen, Tone},
};

/// The columns that a call's own text needs, after its indentation.
const CALL_COLUMNS: usize = 22;

pub fn draw(scene: Scene, screen: &mut Screen, area: Rect) {
    let (state, lang) = (scene.reading.state, screen.lang);
    let inner = screen.pane(area, lang.label(Label::TreeTitle));
    let cached = state.shape().algorithm.spec().keeps == Keeps::Computed;
    screen.caption(area, &lang.say(Say::Repeats { count: &state.repeats.to_string(), cached }), Tone::Plain);
    let (columns, rows, path) = (usize::from(inner.width), usize::from(inner.height), state.path());
    if path.is_empty() {
        let dice = &state.shape().dice;
        screen.put(inner, 1, 0, &scene.reading.name(Cell { row: dice.count(), sum: dice.span().low }), Tone::Faint);
        return;
    }

    // Each level needs a line for its call and one for its finished branches. The deepest get any more.
    let most_levels = (columns.saturating_sub(CALL_COLUMNS) / 2 + 1).min(rows.saturating_sub(1) / 2).max(1);
    let above = path.len().saturating_sub(most_levels + 1);
    let levels = &path[if above > 0 { above + 1 } else { 0 }..];
    let mut spare = rows.saturating_sub(
        usize::from(above > 0) + levels.iter().map(|frame| 1 + frame.terms.len().min(1)).sum::<usize>(),
    );
    let mut allowed: Vec<_> = levels
        .iter()
        .rev()
        .map(|frame| {
            let more = frame.terms.len().saturating_sub(1).min(spare);
            spare -= more;
            more + frame.terms.len().min(1)
        })
        .collect();

    let mut lines: Vec<Line> =
        (above > 0).then(|| (format!(" {}", lang.say(Say::CallsAbove(above + 1))), Tone::Faint)).into_iter().collect();
    for (depth, frame) in levels.iter().enumerate() {
        let deepest = depth + 1 == levels.len();
        let stem = if depth == 0 { String::new() } else { format!("{}└ ", "  ".repeat(depth - 1)) };
        let how = match state.kind {
            Kind::Set(how) if deepest => how,
            _ if !cached && frame.cell.row > 0 && frame.value.is_none() && state.cells.get(frame.cell).is_some() => {
                How::Repeated
            }
            _ => How::Computed,
        };
        let value = frame.value.as_ref().filter(|_| deepest && !scene.hidden);
        let (text, tone) = call(scene, frame.cell, value, how);
        let current = deepest && scene.current().is_some();
        lines.push(if current {
            (format!(">{stem}{text}"), Tone::Selected)
        } else {
            (format!(" {stem}{text}"), if tone == Tone::Plain { Tone::Strong } else { tone })
        });
        branches(scene, frame, allowed.pop().unwrap_or(0), depth, deepest, &mut lines);
    }
    let shown: Vec<_> = lines.into_iter().take(rows).map(|(text, tone)| (plain::cut(&text, columns), tone)).collect();
    screen.lines(inner, &shown);
}

/// A call's finished branches on `allowed` lines. If they do not fit, those out of reach go first, and then
/// the earlier ones share a line.
fn branches(scene: Scene, frame: &Frame, allowed: usize, depth: usize, deepest: bool, lines: &mut Vec<Line>) {
    let mut terms: Vec<_> = frame.terms.iter().collect();
    if allowed < terms.len() && terms.iter().any(|term| term.how != How::OutOfReach) {
        terms.retain(|term| term.how != How::OutOfReach);
    }
    let (indent, count) = ("  ".repeat(depth), terms.len());
    let folded = if allowed < count { count + 1 - allowed } else { 0 };
    let fork = |index: usize| if deepest && index + 1 == count { '└' } else { '├' };
    if folded > 0 {
        let values: Vec<_> =
            terms[..folded].iter().map(|term| scene.reading.figure(&term.value, term.from.row)).collect();
        let text = Some(values.join(", ")).filter(|text| text.len() <= CALL_COLUMNS - 2);
        let text = text.unwrap_or_else(|| scene.reading.lang.say(Say::EarlierCalls(folded as u64 + frame.dropped)));
        lines.push((format!(" {indent}{} {text}", fork(folded - 1)), Tone::Faint));
    }
    for (index, term) in terms.iter().enumerate().skip(folded) {
        let (text, tone) = call(scene, term.from, Some(&term.value), term.how);
        lines.push((format!(" {indent}{} {text}", fork(index)), tone));
    }
}

fn call(scene: Scene, cell: Cell, value: Option<&Value>, how: How) -> Line {
    let (note, tone) = match how {
        How::Repeated => (Some(Label::Again), Tone::Wrong),
        How::Known => (Some(Label::Cached), Tone::Marked),
        How::OutOfReach => (Some(Label::OutOfReach), Tone::Faint),
        How::Base | How::Computed => (None, Tone::Plain),
    };
    let value = value.map(|value| format!(" = {}", scene.reading.figure(value, cell.row))).unwrap_or_default();
    let note = note.map(|note| format!(" {}", scene.reading.lang.label(note))).unwrap_or_default();
    (format!("{}{value}{note}", scene.reading.name(cell)), tone)
}
