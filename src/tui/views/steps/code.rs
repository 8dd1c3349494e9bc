//! The listing, with the line that has just run and the variables.

use ratatui::layout::Rect;

use super::scene::Scene;
use crate::{
    algorithm::Mark,
    figure::window,
    text::{Label, plain},
    tui::widgets::{Screen, Tone},
};

/// The lines of the function, with their places in the listing. Blank lines are left out.
fn lines<'a>(scene: Scene<'a>) -> Vec<(usize, &'a str)> {
    let listing = scene.listing;
    listing
        .lines()
        .enumerate()
        .filter(|(at, _)| listing.function().contains(at))
        .filter(|(_, line)| !line.is_empty())
        .collect()
}

/// The columns that the pane would like. The line of the dice can be any length, and does not count.
pub fn width(scene: Scene) -> usize {
    lines(scene).iter().skip(1).map(|(_, line)| line.len()).max().unwrap_or(0) + 4
}

pub fn draw(scene: Scene, screen: &mut Screen, area: Rect) {
    let inner = screen.pane(area, screen.lang.label(Label::CodeTitle));
    let columns = usize::from(inner.width);
    screen.caption(
        area,
        &plain::cut(&scene.reading.variables(scene.sight.hidden), columns.saturating_sub(2)),
        Tone::Key,
    );

    let (lines, listing) = (lines(scene), scene.listing);
    let place = |mark| lines.iter().position(|&(at, _)| Some(at) == listing.find(mark));
    let current = place(scene.reading.state.mark());
    // The loop stays put while it runs, if all of it fits.
    let room = usize::from(inner.height);
    let last = place(Mark::Set).unwrap_or(0);
    let steady = (last + 1).saturating_sub(room)..(last + 1).max(room).min(lines.len());
    let shown = match current {
        Some(current) if !steady.contains(&current) => window(current, room, lines.len()),
        _ => steady,
    };
    let tight = width(scene) > usize::from(area.width);
    for (y, index) in shown.enumerate() {
        let line = lines[index].1;
        // A narrow pane halves the indentation.
        let line = if tight { &line[(line.len() - line.trim_start().len()) / 2..] } else { line };
        let (marker, tone) = if current == Some(index) { ('>', Tone::Selected) } else { (' ', Tone::Plain) };
        screen.put(inner, 0, y, &plain::cut(&format!("{marker}{line}"), columns), tone);
    }
}
