//! The one array, with a band under it that tells the new row's cells from the old row's.

use ratatui::layout::Rect;

use super::{
    grid::{Strip, draw_strips},
    scene::Scene,
};
use crate::{
    algorithm::Cell,
    dice::Span,
    text::{Label, Say},
    tui::widgets::{Screen, Tone},
};

pub fn draw(scene: Scene, screen: &mut Screen, area: Rect) {
    let (state, lang) = (scene.reading.state, screen.lang);
    let (shape, row) = (state.shape(), state.frame().cell.row.max(1).min(state.shape().dice.count()));
    let inner = screen.pane(area, lang.label(Label::ArrayTitle));
    let reach = [row, 1, 2, shape.dice.count()]
        .map(|row| shape.reach(row))
        .into_iter()
        .reduce(Span::union)
        .unwrap_or(shape.dice.span());
    let Some(columns) = draw_strips(scene, &[Strip { label: "dp".to_owned(), row, reach }], screen, inner) else {
        return;
    };

    let kinds = [
        ('█', Tone::Key, lang.say(Say::ArrayRow { row, new: true })),
        ('░', Tone::Plain, lang.say(Say::ArrayRow { row: row.saturating_sub(1), new: false })),
        ('·', Tone::Faint, lang.label(Label::Stale).to_owned()),
    ];
    let mut seen = [false; 3];
    for (slot, &sum) in columns.sums.iter().enumerate() {
        if let Some(entry) = state.cells.slot(Cell { row, sum }) {
            let age = row.saturating_sub(entry.row).min(2) as usize;
            let (glyph, tone, _) = &kinds[age];
            seen[age] = true;
            (0..columns.pitch)
                .for_each(|x| screen.glyph(inner, columns.start + slot * columns.pitch + x, 2, *glyph, *tone));
        }
    }
    if inner.height > 3 {
        let mut x = columns.start;
        for ((glyph, tone, name), _) in kinds.iter().zip(seen).filter(|&(_, seen)| seen).rev() {
            x = screen.put(inner, x, usize::from(inner.height.min(5)) - 1, &format!("{glyph}{glyph} {name}"), *tone)
                + 3;
        }
    }
}
