//! Steps' layout.

use ratatui::layout::Rect;

use super::{
    Say, Session, Steps, array, code, explanation, fan, grid, odometer, quiz::Phase, row_chart, scene::Scene,
    timeline::Timeline, tree, two_arrays,
};
use crate::{
    algorithm::Holds,
    figure::{Picture, Sight},
    text::{Label, Reading},
    tui::widgets::{Screen, padded, split_bottom, split_left, split_top},
};

/// From this width on, numbers get more digits.
const WIDE: u16 = 110;
const NUMBER_COLUMNS: usize = 8;
const WIDE_NUMBER_COLUMNS: usize = 12;
/// The usual explanation: room is kept for it, so that the panes keep still from step to step.
const EQUATION_ROWS: usize = 2;
const SENTENCE_COLUMNS: usize = 150;
/// What the picture keeps, and what the panes under it need and would like.
const PICTURE_ROWS: usize = 7;
const LEAST_PANE_ROWS: usize = 5;
const PANE_ROWS: usize = 9;
/// Narrower than this, the code has no chart beside it.
const CODE_AND_CHART_COLUMNS: usize = 72;
const CODE_COLUMNS: usize = 40;
/// What the chart would like, and the least that is worth drawing.
const CHART_COLUMNS: usize = 30;
const LEAST_CHART_COLUMNS: usize = 20;
/// Narrower than this, the tree has nothing beside it.
const TREE_AND_CODE_COLUMNS: usize = 58;
const TREE_COLUMNS: usize = 30;
const LEAST_TREE_COLUMNS: usize = 28;
const CACHE_ROWS: usize = 6;

impl Steps {
    pub fn draw(&self, session: &Session, screen: &mut Screen, area: Rect) {
        let Some(shown) = self.cursor.shown() else {
            return screen.message(area, self.cursor.refusal().map(|error| screen.lang.error(error)));
        };
        let state = &shown.state;
        let buggy = shown.is_buggy();
        let chances = state.shape().holds_chances || self.chances && !buggy;
        let columns = if area.width < WIDE { NUMBER_COLUMNS } else { WIDE_NUMBER_COLUMNS };
        let holds = if chances { Holds::Probabilities } else { Holds::Counts };
        let (listing, lack) = shown.listing(holds, session.code_language);
        let note = lack.map(|lack| screen.lang.say(Say::NoListing(lack)));
        let scene = Scene {
            sight: Sight { state, chances, hidden: self.is_asking() },
            reading: Reading { chances, buggy, ..Reading::new(state, screen.lang, columns) },
            shown,
            listing: &listing,
            note: note.as_deref(),
            report: self.report.latest().and_then(Option::as_ref).filter(|report| shown.is_run_of(report)),
        };

        let [rest, foot] = split_bottom(area, 1);
        let timeline = Timeline {
            grain: self.grain,
            speed: self.playing.then(|| self.speed_text(screen.lang)),
            score: (self.quiz.phase != Phase::Off).then(|| self.quiz.score(screen.lang)),
        };
        timeline.draw(scene, screen, padded(foot));

        let text_columns = padded(area).width;
        let lines = explanation::lines(scene, &self.quiz, text_columns);
        let rows = lines.len().max(EQUATION_ROWS + SENTENCE_COLUMNS.div_ceil(text_columns.into()));
        let explanation = match scene.picture() {
            Picture::Tree { cached } => draw_around_tree(scene, cached, screen, rest, rows),
            Picture::Grid => draw_around_row(scene, grid::draw_table, grid::height(scene), screen, rest, rows),
            Picture::Array => draw_around_row(scene, array::draw, PICTURE_ROWS, screen, rest, rows),
            Picture::TwoArrays => draw_around_row(scene, two_arrays::draw, PICTURE_ROWS, screen, rest, rows),
            Picture::Fan => draw_around_row(scene, fan::draw, PICTURE_ROWS, screen, rest, rows),
            Picture::Odometer => draw_around_row(scene, odometer::draw, PICTURE_ROWS, screen, rest, rows),
        };
        screen.lines(padded(explanation), &lines);
    }
}

/// A picture that would like `wanted` rows, over the explanation, over the code and the row's histogram.
/// Returns the area for the explanation.
fn draw_around_row(
    scene: Scene,
    picture: fn(Scene, &mut Screen, Rect),
    wanted: usize,
    screen: &mut Screen,
    area: Rect,
    explanation_rows: usize,
) -> Rect {
    let room = usize::from(area.height).saturating_sub(explanation_rows);
    let lower = match room.saturating_sub(PICTURE_ROWS.min(wanted)) {
        ..LEAST_PANE_ROWS => 0,
        most => room.saturating_sub(wanted).max(room * 2 / 5).max(PANE_ROWS).min(most),
    };
    let [top, rest] = split_top(area, room - lower);
    let [explanation, bottom] = split_bottom(rest, lower);
    picture(scene, screen, top);
    if lower > 0 {
        let [left, right] = split_left(bottom, code_columns(scene, bottom.width.into()));
        code::draw(scene, screen, left);
        if right.width > 0 {
            row_chart::draw(scene, screen, right);
        }
    }
    explanation
}

/// The code's share of the columns that it has with the chart. The chart gives way before a line wraps.
fn code_columns(scene: Scene, columns: usize) -> usize {
    let width = code::width(scene.listing);
    if columns < CODE_AND_CHART_COLUMNS || width.tight + LEAST_CHART_COLUMNS > columns {
        return columns;
    }
    width.comfortable.clamp(CODE_COLUMNS, columns - CHART_COLUMNS).max(width.tight)
}

/// The tree at full height, beside the cache or the answers over the code. Returns the area for the explanation.
fn draw_around_tree(scene: Scene, cached: bool, screen: &mut Screen, area: Rect, explanation_rows: usize) -> Rect {
    let [panes, explanation] = split_bottom(area, explanation_rows);
    let columns = usize::from(panes.width);
    let rows = usize::from(panes.height);
    if columns < TREE_AND_CODE_COLUMNS {
        tree::draw(scene, cached, screen, panes);
        return explanation;
    }
    let beside_code = columns.saturating_sub(code::width(scene.listing).tight);
    let tree_columns = (columns / 3).max(TREE_COLUMNS).min(beside_code).max(LEAST_TREE_COLUMNS);
    let [left, right] = split_left(panes, tree_columns);
    tree::draw(scene, cached, screen, left);

    let upper = if cached { (grid::height(scene) - 1).min(rows / 2).max(CACHE_ROWS) } else { rows * 2 / 5 };
    let [upper, lower] = split_top(right, if rows < upper + LEAST_PANE_ROWS { rows } else { upper });
    if cached {
        grid::draw_rows(scene, Label::CacheTitle, screen, upper);
    } else {
        row_chart::draw(scene, screen, upper);
    }
    if lower.height > 0 {
        code::draw(scene, screen, lower);
    }
    explanation
}
