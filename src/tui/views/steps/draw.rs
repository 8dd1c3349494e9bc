//! Steps' layout, the explanation and the timeline.

use ratatui::layout::Rect;

use super::{Steps, array, code, grid, odometer, quiz::Phase, row_chart, scene::Scene, tree};
use crate::{
    algorithm::{Cell, Holds, Keeps, Picture},
    distribution::Chance,
    lesson::{
        quiz::{Ask, Verdict},
        report::Report,
    },
    number::{Number, Value, Wide},
    text::{Description, Label, Reading, Say, numeral, plain},
    trace::{Counts, Grain, Kind},
    tui::{
        action::Action,
        widgets::{Line, Screen, Tone, padded, split_bottom, split_left, split_top, wrap},
    },
};

impl Steps {
    pub fn draw(&self, report: Option<&Report>, screen: &mut Screen, area: Rect) {
        let Some(shown) = self.cursor.shown() else {
            return screen.message(area, self.cursor.refusal().map(|error| screen.lang.error(error)));
        };
        let columns = if area.width < 110 { 8 } else { 12 };
        let chances = self.chances && !shown.is_buggy();
        let listing = &shown.listing(if chances { Holds::Probabilities } else { Holds::Counts });
        let reading = Reading { state: &shown.state, lang: screen.lang, chances, buggy: shown.is_buggy(), columns };
        let report = report.filter(|report| shown.is_buggy() && report.dice == shown.state.shape().dice);
        let scene = Scene { reading, shown, listing, hidden: self.is_asking(), report };

        let [rest, timeline] = split_bottom(area, 1);
        self.draw_timeline(scene, screen, padded(timeline));
        let lines = self.explanation(scene, area.width - 2);
        // Room for the usual explanation, so that the panes keep still from step to step.
        let rows = lines.len().max(2 + 150_usize.div_ceil(usize::from(area.width) - 2));
        let explanation = match shown.state.shape().picture {
            Picture::Tree => draw_around_tree(scene, screen, rest, rows),
            picture => draw_around_row(scene, picture, screen, rest, rows),
        };
        screen.lines(padded(explanation), &lines);
    }

    fn explanation(&self, scene: Scene, columns: u16) -> Vec<Line> {
        let Scene { reading, report, .. } = scene;
        let (state, lang) = (reading.state, reading.lang);
        let paragraph = |text: &str, tone| wrap(text, tone, columns);
        if scene.hidden {
            let cell = &reading.name(state.frame().cell);
            let question = lang.say(match self.quiz.ask(state) {
                Ask::Value => Say::AskValue { cell },
                Ask::Sources => Say::AskSources { cell },
            });
            return [vec![(String::new(), Tone::Plain)], paragraph(&question, Tone::Selected)].concat();
        }
        let Description { equation, sentence } = reading.describe();
        let equation = match state.kind {
            Kind::Finish => result(scene, columns),
            _ => equation
                .map_or(Default::default(), |equation| equation.lines(columns.into()))
                .map(|line| (line, Tone::Strong))
                .into(),
        };
        let finding = report.filter(|report| match state.kind {
            Kind::Set(_) => report.first_wrong.as_ref().is_some_and(|wrong| wrong.cell == state.frame().cell),
            kind => kind == Kind::Finish,
        });
        let words = match (self.quiz.phase, finding) {
            (Phase::Marked(verdict), _) => {
                let tone = if matches!(verdict, Verdict::Right | Verdict::Passed) { Tone::Marked } else { Tone::Wrong };
                return [
                    paragraph(&lang.say(Say::Verdict(verdict)), tone),
                    equation,
                    paragraph(&sentence, Tone::Plain),
                ]
                .concat();
            }
            (_, Some(report)) => {
                let failed = lang.checks(report).into_iter().find(|(passes, _)| !passes && state.kind == Kind::Finish);
                let sentences: Vec<_> =
                    failed.map(|(_, check)| check).into_iter().chain([lang.finding(report)]).collect();
                paragraph(&lang.sentences(&sentences), if report.bites { Tone::Wrong } else { Tone::Plain })
            }
            _ => paragraph(&sentence, Tone::Plain),
        };
        [equation, words].concat()
    }

    fn draw_timeline(&self, scene: Scene, screen: &mut Screen, area: Rect) {
        let (state, lang) = (scene.reading.state, screen.lang);
        let (counts, totals) = (state.counts(), scene.shown.totals());
        let unit = lang.label(match (self.grain, state.shape().picture) {
            (Grain::Term, _) => Label::Term,
            (Grain::Cell, Picture::Tree) => Label::Call,
            (Grain::Cell, Picture::Odometer) => Label::Roll,
            (Grain::Cell, _) => Label::Cell,
            (Grain::Row, Picture::Tree) => Label::WholeCall,
            (Grain::Row, Picture::Odometer) => Label::Turn,
            (Grain::Row, _) => Label::Row,
        });
        let short = |count: u64| numeral::value(&u128::from(count).exact(), 7);
        let steps = |counts: Counts| {
            short(if self.grain == Grain::Term { counts.operations } else { counts.steps(self.grain) })
        };
        let place = |counts| lang.say(Say::Place { unit, step: &steps(counts), of: totals.map(steps).as_deref() });
        let work = |operations, stored| lang.say(Say::Work { operations: &short(operations), stored: &short(stored) });
        let last = totals.unwrap_or(counts);
        let right = match self.quiz.phase {
            Phase::Off => plain::pad_left(
                &work(counts.operations, counts.stored),
                plain::width(&work(last.operations, last.most_stored)),
            ),
            _ => self.quiz.score(lang),
        };
        let speed = if self.playing { format!(" → {}", self.speed_text(lang)) } else { String::new() };
        let start = screen.put(
            area,
            0,
            0,
            &(plain::pad_right(&place(counts), plain::width(&place(last))) + &speed),
            Tone::Strong,
        ) + 1;
        let end = usize::from(area.width).checked_sub(plain::width(&right) + 1).filter(|&end| end >= start + 4);
        if end.is_some() {
            screen.put_before(area, area.width.into(), 0, &right, Tone::Plain);
        }

        let len = end.unwrap_or(area.width.into()).saturating_sub(start);
        let share = if state.kind == Kind::Finish {
            1.0
        } else {
            (Wide::from(counts.operations as f64) / scene.shown.length()).to_f64()
        };
        for at in 0..len {
            let (glyph, tone) =
                if (at as f64 + 0.5) < share * len as f64 { ('━', Tone::Key) } else { ('─', Tone::Faint) };
            screen.glyph(area, start + at, 0, glyph, tone);
            screen.target(area, start + at..start + at + 1, 0, Action::Seek { at: at as u16, of: len as u16 - 1 });
        }
    }
}

/// The last step: the division, and as much of the answer as fits on two lines.
fn result(scene: Scene, columns: u16) -> Vec<Line> {
    let (reading, shape) = (scene.reading, scene.reading.state.shape());
    let (span, row) = (shape.dice.span(), shape.dice.count());
    let total = shape.total(row);
    let probability = |index: usize| match scene.report {
        Some(report) => Some(report.wide_probability(&report.ending.counts()?[index])),
        None => Some(
            Reading { chances: true, ..reading }
                .scaled(reading.state.cells.get(Cell { row, sum: span.sum(index) })?, || total)
                .wide(),
        ),
    };
    let decimal = |p: Wide| match p.to_f64() {
        size if (1e-4..if reading.buggy { 1e6 } else { 0.99999 }).contains(&size.abs()) => {
            format!("{}{}", if p.is_negative() { "-" } else { "" }, numeral::fixed(p.into(), 5))
        }
        _ if p > Wide::ZERO && !reading.buggy => numeral::probability(Chance::rounded(p, span.len == 1), 2),
        _ => numeral::value(&Value::Rounded(p), 7),
    };
    let figures: Vec<_> = (0..span.len.min(usize::from(columns))).map_while(probability).map(decimal).collect();
    if figures.is_empty() && reading.buggy {
        return Vec::new();
    }
    let divisor = scene.report.map_or_else(|| reading.total(), |report| numeral::value(&report.total.brief(), 12));
    let mut lines = wrap(&reading.division(&divisor), Tone::Strong, columns);
    let array = format!("[{}{}]", figures.join(", "), if figures.len() < span.len { ", …" } else { "" });
    let mut array = wrap(&array, Tone::Strong, columns - 2);
    if array.len() > 2 {
        array.truncate(2);
        array[1].0 += " …";
    }
    lines.append(&mut array);
    lines
}

/// A grid, an array or an odometer, over the explanation, over the code and the row's histogram.
/// Returns the area for the explanation.
fn draw_around_row(scene: Scene, picture: Picture, screen: &mut Screen, area: Rect, explanation_rows: usize) -> Rect {
    const LEAST: usize = 7;
    let room = usize::from(area.height).saturating_sub(explanation_rows);
    let wanted = if picture == Picture::Grid { scene.reading.state.shape().rows.len() + 3 } else { LEAST };
    let lower = match room.saturating_sub(LEAST.min(wanted)) {
        ..5 => 0,
        most => room.saturating_sub(wanted).max(room * 2 / 5).max(9).min(most),
    };
    let [top, rest] = split_top(area, room - lower);
    let [explanation, bottom] = split_bottom(rest, lower);
    match picture {
        Picture::Array => array::draw(scene, screen, top),
        Picture::Odometer => odometer::draw(scene, screen, top),
        _ => grid::draw(scene, grid::title(scene), screen, top),
    }
    if lower > 0 {
        let all = usize::from(bottom.width);
        let [left, right] = split_left(bottom, if all < 72 { all } else { code::width(scene).clamp(40, all - 30) });
        code::draw(scene, screen, left);
        if right.width > 0 {
            row_chart::draw(scene, screen, right);
        }
    }
    explanation
}

/// The tree at full height, beside the cache or the answers over the code. Returns the area for the explanation.
fn draw_around_tree(scene: Scene, screen: &mut Screen, area: Rect, explanation_rows: usize) -> Rect {
    let [panes, explanation] = split_bottom(area, explanation_rows);
    let (columns, rows, shape) = (usize::from(panes.width), usize::from(panes.height), scene.reading.state.shape());
    let [left, right] =
        split_left(panes, if columns < 58 { columns } else { (columns / 3).max(if columns < 72 { 28 } else { 30 }) });
    tree::draw(scene, screen, left);
    if right.width > 0 {
        let cached = shape.algorithm.spec().keeps == Keeps::Computed;
        let upper = if cached { (shape.rows.len() + 2).min(rows / 2).max(6) } else { rows * 2 / 5 };
        let [upper, lower] = split_top(right, if rows < upper + 5 { rows } else { upper });
        if cached {
            grid::draw(scene, Label::CacheTitle, screen, upper);
        } else {
            row_chart::draw(scene, screen, upper);
        }
        if lower.height > 0 {
            code::draw(scene, screen, lower);
        }
    }
    explanation
}
