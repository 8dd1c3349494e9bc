//! The dice as an odometer, over the tally.

use ratatui::layout::Rect;

use super::{
    grid::{Strip, draw_strips},
    scene::Scene,
};
use crate::{
    text::{Label, plain},
    trace::Kind,
    tui::widgets::{Screen, Tone, split_top},
};

pub fn draw(scene: Scene, screen: &mut Screen, area: Rect) {
    let state = scene.reading.state;
    let (dice, roll) = (&state.shape().dice, state.roll());
    let inner = screen.pane(area, screen.lang.label(Label::OdometerTitle));
    let [wheels, tally] = split_top(inner, 3);

    let count = dice.count() as usize;
    let width = dice
        .groups()
        .flat_map(|group| [group.die.low(), group.die.high()])
        .map(|face| face.to_string().len())
        .max()
        .unwrap_or(1);
    let sum = if roll.len() == count && state.kind != Kind::Start {
        state.frame().cell.sum.to_string()
    } else {
        "?".to_owned()
    };
    let sum = if dice.constant() == 0 { format!(" = {sum}") } else { format!(" {:+} = {sum}", dice.constant()) };
    let room = (usize::from(wheels.width).saturating_sub(sum.len() + 4) / (width + 4)).max(1);
    // The wheel that turns stays in view.
    let first = roll.len().max(room).min(count).saturating_sub(room);
    let mut x = screen.put(wheels, 0, 1, if first > 0 { "…" } else { " " }, Tone::Key);
    for wheel in first..count.min(first + room) {
        let (face, tone) = match roll.get(wheel) {
            Some(face) => (face.to_string(), if wheel + 1 == roll.len() { Tone::Selected } else { Tone::Strong }),
            None => ("·".to_owned(), Tone::Faint),
        };
        let edge = "─".repeat(width + 2);
        screen.put(wheels, x, 0, &format!("┌{edge}┐"), tone);
        screen.put(wheels, x, 2, &format!("└{edge}┘"), tone);
        x = screen.put(wheels, x, 1, &format!("│ {} │", plain::pad_left(&face, width)), tone);
    }
    screen.put(wheels, x, 1, &format!("{}{sum}", if first + room < count { "…" } else { "" }), Tone::Strong);
    draw_strips(scene, &[Strip { label: String::new(), row: dice.count(), reach: dice.span() }], screen, tally);
}
