//! Steps' layout.

use ratatui::layout::Rect;

use super::{
    ROOMY, Session, Steps, array, bars, code, doubling, explanation, fan, grid, grid::Columns, introduction, layers,
    map, multipliers, odometer, pips, quiz::Phase, row_chart, scene::Scene, solves, timeline::Timeline, tree,
    two_arrays, window,
};
use crate::{
    algorithm::{Holds, Order},
    figure::{Picture, Sight},
    text::{Label, Reading, Real, Say, plain},
    tour::Pane,
    tui::widgets::{BORDERS, Screen, Tone, padded, split_bottom, split_left, split_top},
};

/// From this width on, the code stands beside a tall table.
const CODE_BESIDE: u16 = 150;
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
const MOST_CODE_COLUMNS: usize = 60;
/// What the chart would like, and the least that is worth drawing.
const CHART_COLUMNS: usize = 30;
const LEAST_CHART_COLUMNS: usize = 20;
/// Narrower than this, the tree has nothing beside it.
const TREE_AND_CODE_COLUMNS: usize = 58;
const TREE_COLUMNS: usize = 30;
const LEAST_TREE_COLUMNS: usize = 28;
const CACHE_ROWS: usize = 6;
const MOST_SUMS_WITH_BARS: usize = 100;

impl Steps {
    pub fn draw(&self, session: &Session, screen: &mut Screen, area: Rect) {
        let area = self.draw_groups(session, screen, area);
        let part = self.part(session);
        if self.is_introducing(part) {
            return introduction::draw(part, screen, area);
        }
        let Some(shown) = self.cursor.shown() else {
            return screen.message(area, self.cursor.refusal().map(|error| screen.lang.error(error)));
        };
        let state = &shown.state;
        let buggy = shown.is_buggy();
        let chances = self.shows_chances(shown);
        let columns = if area.width < WIDE { NUMBER_COLUMNS } else { WIDE_NUMBER_COLUMNS };
        let holds = if chances { Holds::Probabilities } else { Holds::Counts };
        let (listing, lack) = shown.listing(holds, session.code_language);
        let note = lack.map(|lack| screen.lang.say(Say::NoListing(lack)));
        let scene = Scene {
            sight: Sight { state, chances, hidden: self.is_asking() || !screen.shows(Pane::Answer) },
            reading: Reading { chances, buggy, ..Reading::new(state, screen.lang, columns) },
            shown,
            listing: &listing,
            note: note.as_deref(),
            atlas: self.atlas.get(&state.shape().dice).filter(|_| !buggy),
            report: self.report.latest().and_then(Option::as_ref).filter(|report| shown.is_run_of(report)),
        };

        let is_quizzing = self.quiz.phase != Phase::Off;
        let [rest, foot] = split_bottom(area, (screen.shows(Pane::Timeline) || is_quizzing).into());
        let timeline = Timeline {
            grain: self.grain,
            speed: self.playing.then(|| self.speed_text(screen.lang)),
            score: is_quizzing.then(|| self.quiz.score(screen.lang)),
        };
        if !foot.is_empty() {
            timeline.draw(scene, screen, padded(foot));
        }

        let text_columns = padded(area).width;
        let mut lines = explanation::lines(scene, &self.quiz, text_columns);
        let mut rows = lines.len().max(EQUATION_ROWS + SENTENCE_COLUMNS.div_ceil(text_columns.into()));
        if !screen.shows(Pane::Explanation) && !is_quizzing {
            lines.clear();
            rows = 0;
        }
        let explanation = match scene.picture() {
            Picture::Tree { cached } => draw_around_tree(scene, cached, self.shows_map, screen, rest, rows),
            Picture::Layers => draw_around_layers(scene, screen, rest, rows),
            _ if !screen.shows(Pane::Code) && !self.shows_map => draw_without_code(scene, screen, rest, rows),
            _ => draw_around_row(scene, self.shows_map && !buggy, screen, rest, rows),
        };
        screen.lines(padded(explanation), &lines);
    }

    /// A line that names the group at hand, if there are several. Returns the area under it.
    fn draw_groups(&self, session: &Session, screen: &mut Screen, area: Rect) -> Rect {
        let of = session.dice.parts().len();
        if of == 1 && session.dice.pool().is_some() {
            return area;
        }
        let [line, rest] = split_top(area, 1);
        let line = padded(line);
        let end =
            screen.put(line, 0, 0, &screen.lang.real(Real::Group { number: self.group + 1, of }), Tone::Plain) + 1;
        let name = plain::cut(&self.part(session).name, usize::from(line.width).saturating_sub(end));
        screen.put(line, end, 0, &name, Tone::Selected);
        rest
    }
}

/// What a picture's pane is called, the lines that it would like, and how it is drawn.
struct Drawing {
    title: Label,
    rows: usize,
    draw: fn(Scene, &mut Screen, Rect) -> Option<Columns>,
}

fn drawing(scene: Scene) -> Drawing {
    let fixed = |title, draw| Drawing { title, rows: PICTURE_ROWS - BORDERS, draw };
    match scene.picture() {
        Picture::Grid => Drawing { title: grid::title(scene), rows: grid::height(scene), draw: grid::draw_rows },
        Picture::Tree { .. } => {
            Drawing { title: Label::CacheTitle, rows: grid::height(scene) - 1, draw: grid::draw_rows }
        }
        Picture::Doubling => Drawing {
            title: grid::title(scene),
            rows: grid::height(scene) + doubling::HEADING_ROWS,
            draw: doubling::draw,
        },
        Picture::Layers => Drawing { title: Label::LayersTitle, rows: layers::height(scene), draw: layers::draw },
        Picture::Array => fixed(Label::ArrayTitle, array::draw),
        Picture::TwoArrays => fixed(Label::TwoArraysTitle, two_arrays::draw),
        Picture::Fan => fixed(Label::FanTitle, fan::draw),
        Picture::Window => fixed(Label::WindowTitle, window::draw),
        Picture::Pips => fixed(Label::PipsTitle, pips::draw),
        Picture::Multipliers => fixed(Label::MultipliersTitle, multipliers::draw),
        Picture::Odometer => fixed(Label::OdometerTitle, odometer::draw),
    }
}

/// The picture in its pane, over its bars if there is room for them.
fn draw_picture(scene: Scene, screen: &mut Screen, area: Rect) -> Option<Columns> {
    let Drawing { title, rows, draw } = drawing(scene);
    let inner = screen.pane(area, screen.lang.label(title));
    let room = usize::from(inner.height);
    let beside_bars = rows.min(room / 2);
    if room - beside_bars < bars::LEAST_ROWS || is_vast(scene) || !screen.shows(Pane::Chart) {
        return draw(scene, screen, inner);
    }
    let [upper, lower] = split_top(inner, beside_bars);
    let columns = draw(scene, screen, upper)?;
    bars::draw(scene, &columns, screen, lower);
    Some(columns)
}

/// Whether the few columns in view are too small a part of a row for their bars to have a shape.
fn is_vast(scene: Scene) -> bool {
    scene.shape().dice.span().len > MOST_SUMS_WITH_BARS
}

/// The picture over its bars or, where it can have none, over the row's histogram.
fn draw_without_code(scene: Scene, screen: &mut Screen, area: Rect, explanation_rows: usize) -> Rect {
    let room = usize::from(area.height).saturating_sub(explanation_rows);
    let picture_rows = (drawing(scene).rows + BORDERS).min(room);
    let has_bars = scene.picture() == Picture::Grid && !is_vast(scene) && room - picture_rows >= bars::LEAST_ROWS;
    let wants_chart = screen.shows(Pane::Chart);
    if wants_chart && !has_bars && room - picture_rows >= LEAST_PANE_ROWS {
        let [picture, rest] = split_top(area, picture_rows);
        let [explanation, chart] = split_top(rest, explanation_rows);
        draw_picture(scene, screen, picture);
        row_chart::draw(scene, screen, chart);
        return explanation;
    }
    // With no chart, what is left stands in the middle.
    let [_, area] = split_top(area, if wants_chart { 0 } else { (room - picture_rows) / 2 });
    let [picture, explanation] = split_top(area, if wants_chart { room } else { picture_rows });
    draw_picture(scene, screen, picture);
    explanation
}

/// The picture, the code, and the map or the row's histogram. Returns the area for the explanation.
fn draw_around_row(scene: Scene, shows_map: bool, screen: &mut Screen, area: Rect, explanation_rows: usize) -> Rect {
    let room = usize::from(area.height).saturating_sub(explanation_rows);
    let is_roomy = screen.buffer.area.height >= ROOMY;
    let code_beside = is_roomy && area.width >= CODE_BESIDE && !shows_map;
    let code_rows = code::height(scene.listing);
    let picture_rows = drawing(scene).rows + BORDERS;
    let [picture, explanation, mut code, overview] = if code_beside {
        let [panes, explanation] = split_top(area, room);
        let code_columns = code::width(scene.listing).comfortable.clamp(CODE_COLUMNS, MOST_CODE_COLUMNS);
        let [picture, side] = split_left(panes, usize::from(area.width) - code_columns);
        let [code, overview] = split_top(side, code_rows.min(room * 3 / 5));
        [picture, explanation, code, overview]
    } else {
        let lower = match room.saturating_sub(PICTURE_ROWS.min(picture_rows)) {
            ..LEAST_PANE_ROWS => 0,
            most if shows_map => most,
            _ if is_roomy => code_rows.clamp(PANE_ROWS, PANE_ROWS.max(room / 3)),
            most => room.saturating_sub(picture_rows).max(room * 2 / 5).max(PANE_ROWS).min(most),
        };
        let [picture, rest] = split_top(area, room - lower);
        let [explanation, bottom] = split_bottom(rest, lower);
        let code_columns = match usize::from(bottom.width) {
            _ if shows_map => 0,
            columns if screen.shows(Pane::Chart) => code_columns(scene, columns),
            columns => columns,
        };
        let [code, overview] = split_left(bottom, code_columns);
        [picture, explanation, code, overview]
    };

    let has_rows = matches!(scene.shape().order, Order::EveryRow | Order::Onward | Order::Doubling);
    let offers_map = is_roomy && has_rows && !scene.reading.buggy && !shows_map;
    if offers_map && is_vast(scene) {
        let [picture, map] = split_top(picture, picture_rows.min(usize::from(picture.height) * 2 / 5));
        let in_view = draw_picture(scene, screen, picture);
        map::draw(scene, in_view.as_ref(), screen, map);
        row_chart::draw(scene, screen, overview);
    } else {
        let in_view = draw_picture(scene, screen, picture);
        let is_whole = in_view.as_ref().is_some_and(|in_view| in_view.shows_all(scene));
        if shows_map || offers_map && !is_whole {
            map::draw(scene, in_view.as_ref(), screen, overview);
        } else if code_beside && is_whole {
            // The bars under the picture already show the whole row.
            code = code.union(overview);
        } else {
            row_chart::draw(scene, screen, overview);
        }
    }
    if !code.is_empty() {
        code::draw(scene, screen, code);
    }
    explanation
}

/// The grids over the code, which takes what two whole grids leave. Returns the area for the explanation.
fn draw_around_layers(scene: Scene, screen: &mut Screen, area: Rect, explanation_rows: usize) -> Rect {
    let Drawing { title, rows, draw } = drawing(scene);
    let room = usize::from(area.height).saturating_sub(explanation_rows);
    let code_rows = match room.saturating_sub(PICTURE_ROWS) {
        _ if !screen.shows(Pane::Code) => 0,
        ..LEAST_PANE_ROWS => 0,
        _ => room.saturating_sub(rows + BORDERS).clamp(LEAST_PANE_ROWS, code::height(scene.listing)),
    };
    let [picture, rest] = split_top(area, room - code_rows);
    let [explanation, code] = split_bottom(rest, code_rows);
    let inner = screen.pane(picture, screen.lang.label(title));
    draw(scene, screen, inner);
    if !code.is_empty() {
        code::draw(scene, screen, code);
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

/// The tree, beside the cache or the counts of solving, and the code. Returns the area for the explanation.
fn draw_around_tree(
    scene: Scene,
    cached: bool,
    shows_map: bool,
    screen: &mut Screen,
    area: Rect,
    explanation_rows: usize,
) -> Rect {
    let [panes, explanation] = split_bottom(area, explanation_rows);
    let columns = usize::from(panes.width);
    let rows = usize::from(panes.height);
    if shows_map || !screen.shows(Pane::Code) {
        let has_grid = shows_map || screen.shows(Pane::Chart);
        let [grid, rest] = split_top(panes, if has_grid { (scene.shape().rows.len() + BORDERS).min(rows) } else { 0 });
        if has_grid && cached && !shows_map {
            draw_picture(scene, screen, grid);
        } else if has_grid {
            solves::draw(scene, screen, grid);
        }
        if usize::from(rest.height) >= LEAST_PANE_ROWS {
            tree::draw(scene, cached, screen, rest);
        }
        return explanation;
    }
    if columns < TREE_AND_CODE_COLUMNS {
        tree::draw(scene, cached, screen, panes);
        return explanation;
    }
    let beside_code = columns.saturating_sub(code::width(scene.listing).tight);
    let tree_columns = (columns / 3).max(TREE_COLUMNS).min(beside_code).max(LEAST_TREE_COLUMNS);
    let [mut left, mut right] = split_left(panes, tree_columns);
    let is_roomy = screen.buffer.area.height >= ROOMY;
    // A cache keeps the tree short.
    if is_roomy && cached {
        let [tree, chart] = split_top(left, rows / 2);
        row_chart::draw(scene, screen, chart);
        left = tree;
    }
    tree::draw(scene, cached, screen, left);

    let grid_rows =
        (scene.shape().rows.len() + BORDERS).min(rows / if is_roomy && cached { 4 } else { 2 }).max(CACHE_ROWS);
    let next_pane = |right: &mut Rect| {
        let room = usize::from(right.height);
        let [pane, rest] = split_top(*right, if room < grid_rows + LEAST_PANE_ROWS { room } else { grid_rows });
        *right = rest;
        pane
    };
    if cached && screen.shows(Pane::Chart) {
        draw_picture(scene, screen, next_pane(&mut right));
    }
    if (!cached || is_roomy) && screen.shows(Pane::Chart) {
        solves::draw(scene, screen, next_pane(&mut right));
    }
    let code_rows = code::height(scene.listing);
    if !cached && usize::from(right.height) >= code_rows + PANE_ROWS {
        let [code, chart] = split_top(right, code_rows);
        row_chart::draw(scene, screen, chart);
        right = code;
    }
    if right.height > 0 {
        code::draw(scene, screen, right);
    }
    explanation
}
