//! Mistakes: each classic bug, run on the current dice.

use ratatui::layout::Rect;

use crate::{
    dice::Dice,
    error::Error,
    figure::{plot_mistake, window},
    lesson::{mistake::Mistake, report::Report},
    text::{Label, Lang, Say},
    tui::{
        action::Action,
        job::Job,
        session::Session,
        slot::Slot,
        widgets::{Axes, Line, Screen, Tone, draw_chart, padded, split_bottom, split_left, wrap},
    },
};

const LIST_COLUMNS: usize = 22;
/// The least that is left for the panes, however long the account.
const PANE_ROWS: usize = 4;
/// Given more rows than [`TALL`], the account always takes so many, so that the panes keep still.
const ACCOUNT_ROWS: usize = 9;
const TALL: u16 = 20;

#[derive(Default)]
pub struct Mistakes {
    shown: Slot<Dice, Result<Vec<Report>, Error>>,
    selected: usize,
}

impl Mistakes {
    pub fn job(&self, session: &Session) -> Option<Job> {
        self.shown.wants(&session.dice).then(|| Job::Mistakes(session.dice.clone()))
    }

    pub fn is_old(&self, session: &Session) -> bool {
        self.shown.is_old(&session.dice)
    }

    pub fn accept(&mut self, dice: Dice, reports: Result<Vec<Report>, Error>) {
        self.shown.fill(dice, reports);
    }

    pub fn update(&mut self, action: Action) {
        self.selected = action.moved(self.selected, Mistake::ALL.len());
    }

    pub fn selected(&self) -> Mistake {
        Mistake::ALL[self.selected]
    }

    pub fn status(&self) -> (&'static str, Option<Label>) {
        let refused = matches!(self.shown.latest(), Some(Err(_)));
        (self.selected().name(), Some(if refused { Label::Refused } else { Label::Buggy }))
    }

    /// The report on a mistake, if it is about these dice.
    pub fn report(&self, mistake: Mistake, dice: &Dice) -> Option<&Report> {
        let reports = self.shown.get(dice)?.as_ref().ok()?;
        reports.iter().find(|report| report.mistake == mistake)
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let lang = screen.lang;
        let reports = match self.shown.latest() {
            Some(Ok(reports)) => reports,
            Some(Err(error)) => return screen.message(area, Some(lang.error(error))),
            None => return screen.message(area, None),
        };
        let report = &reports[self.selected];
        let lines = account(report, lang, padded(area).width);
        let wanted_rows = if area.height > TALL { lines.len().max(ACCOUNT_ROWS) } else { lines.len() };
        let spare_rows = usize::from(area.height).saturating_sub(PANE_ROWS);
        let [panes, bottom] = split_bottom(area, wanted_rows.min(spare_rows));
        screen.lines(padded(bottom), &lines);

        let [list, chart] = split_left(panes, LIST_COLUMNS);
        self.draw_list(reports, screen, list);
        draw_histogram(report, screen, chart);
    }

    fn draw_list(&self, reports: &[Report], screen: &mut Screen, area: Rect) {
        let inner = screen.pane(area, screen.lang.label(Label::Mistakes));
        for (y, index) in window(self.selected, inner.height.into(), reports.len()).enumerate() {
            let report = &reports[index];
            let (marker, tone) = if index == self.selected { (">", Tone::Selected) } else { (" ", Tone::Plain) };
            screen.put(inner, 0, y, &format!("{marker}  {}", report.mistake.name()), tone);
            let (glyph, tone) = if report.bites { ('✗', Tone::Wrong) } else { ('✓', Tone::Marked) };
            screen.glyph(inner, 1, y, glyph, tone);
            screen.target(inner, 0..inner.width.into(), y, Action::Pick(index));
        }
    }
}

fn account(report: &Report, lang: Lang, columns: u16) -> Vec<Line> {
    let mut lines = wrap(&lang.say(Say::Bug(report.mistake)), Tone::Strong, columns);
    for (good, text) in lang.account(report, Some(Label::Offer)) {
        let tone = match good {
            Some(true) => Tone::Marked,
            Some(false) => Tone::Wrong,
            None => Tone::Plain,
        };
        lines.extend(wrap(&text, tone, columns));
    }
    lines
}

fn draw_histogram(report: &Report, screen: &mut Screen, area: Rect) {
    let lang = screen.lang;
    let inner = screen.pane(area, lang.label(Label::MistakeChartTitle));
    let plot = plot_mistake(report);
    let chart = draw_chart(&plot, Axes::Both, screen, inner);

    let mut notes = Vec::new();
    if plot.log {
        notes.push(lang.label(Label::LogScale).to_owned());
    }
    if report.ending.counts().is_some_and(|counts| counts.iter().any(num_traits::Signed::is_negative)) {
        notes.push(lang.label(Label::NegativeNote).to_owned());
    }
    let sums = chart.histogram.bins.sums_each;
    if sums > 1 {
        notes.push(lang.say(Say::Grouped { sums, averaged: false }));
    }
    screen.caption(area, &notes.join(" · "), Tone::Plain);
}
