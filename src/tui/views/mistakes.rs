//! Mistakes: each classic bug, run on the current dice.

use ratatui::layout::Rect;

use crate::{
    dice::{Dice, Span},
    error::Error,
    figure::window,
    lesson::{mistake::Mistake, report::Report},
    number::Wide,
    text::{Label, Lang, Say},
    tui::{
        action::Action,
        job::Job,
        session::Session,
        widgets::{Axes, Histogram, Line, OUTLINE, Overlay, Screen, Tone, padded, split_bottom, split_left, wrap},
    },
};

const LIST_COLUMNS: usize = 22;

#[derive(Default)]
pub struct Mistakes {
    shown: Option<(Dice, Result<Vec<Report>, Error>)>,
    selected: usize,
}

impl Mistakes {
    pub fn job(&self, session: &Session) -> Option<Job> {
        (self.shown.is_none() || self.is_old(session)).then(|| Job::Mistakes(session.dice.clone()))
    }

    pub fn is_old(&self, session: &Session) -> bool {
        self.shown.as_ref().is_some_and(|(dice, _)| dice != &session.dice)
    }

    pub fn accept(&mut self, reports: Result<Vec<Report>, Error>, session: &Session) {
        self.shown = Some((session.dice.clone(), reports));
    }

    pub fn update(&mut self, action: Action) {
        self.selected = action.moved(self.selected, Mistake::ALL.len());
    }

    pub fn selected(&self) -> Mistake {
        Mistake::ALL[self.selected]
    }

    pub fn status(&self) -> (&'static str, Option<Label>) {
        let refused = matches!(self.shown, Some((_, Err(_))));
        (self.selected().name(), Some(if refused { Label::Refused } else { Label::Buggy }))
    }

    /// The report on a mistake, if it is about these dice.
    pub fn report(&self, mistake: Mistake, dice: &Dice) -> Option<&Report> {
        self.shown.as_ref()?.1.as_ref().ok()?.iter().find(|report| report.mistake == mistake && &report.dice == dice)
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let lang = screen.lang;
        let reports = match &self.shown {
            Some((_, Ok(reports))) => reports,
            Some((_, Err(error))) => return screen.message(area, Some(lang.error(error))),
            None => return screen.message(area, None),
        };
        let report = &reports[self.selected];
        let lines = account(report, lang, area.width - 2);
        let [panes, bottom] = split_bottom(
            area,
            lines.len().max(if area.height > 20 { 9 } else { 0 }).min(usize::from(area.height).saturating_sub(4)),
        );
        screen.lines(padded(bottom), &lines);

        let [list, chart] = split_left(panes, LIST_COLUMNS);
        let inner = screen.pane(list, lang.label(Label::Mistakes));
        for (y, index) in window(self.selected, inner.height.into(), reports.len()).enumerate() {
            let (marker, tone) = if index == self.selected { (">", Tone::Selected) } else { (" ", Tone::Plain) };
            screen.put(inner, 0, y, &format!("{marker}  {}", reports[index].mistake.name()), tone);
            let (glyph, tone) = verdict(!reports[index].bites);
            screen.glyph(inner, 1, y, glyph, tone);
            screen.target(inner, 0..inner.width.into(), y, Action::Pick(index));
        }
        draw_chart(report, screen, chart);
    }
}

fn verdict(passes: bool) -> (char, Tone) {
    if passes { ('✓', Tone::Marked) } else { ('✗', Tone::Wrong) }
}

fn account(report: &Report, lang: Lang, columns: u16) -> Vec<Line> {
    let lines = lang
        .account(report, Some(Label::Offer))
        .into_iter()
        .map(|(good, text)| (text, good.map_or(Tone::Plain, |good| verdict(good).1)));
    [(lang.say(Say::Bug(report.mistake)), Tone::Strong)]
        .into_iter()
        .chain(lines)
        .flat_map(|(text, tone)| wrap(&text, tone, columns))
        .collect()
}

fn draw_chart(report: &Report, screen: &mut Screen, area: Rect) {
    let lang = screen.lang;
    let inner = screen.pane(area, lang.label(Label::MistakeChartTitle));
    let (span, total) = (report.truth.span, report.dice.wide_total());
    let middle = |sums: Span| span.nearest(sums.sum(sums.len / 2));
    let truth = move |sums| Wide::from(&report.truth.cells[middle(sums)].0) / total;
    let wrong =
        |sums| report.ending.counts().map_or(Wide::ZERO, |counts| report.wide_probability(&counts[middle(sums)]));
    // Where the bug blows the counts up, only a log scale shows both.
    let log = report.checks.as_ref().is_some_and(|checks| checks.probabilities > 20.0.into());
    let overlays = vec![Overlay { heights: Box::new(truth), glyph: OUTLINE, sets_floor: true }];
    let tone = if report.bites { Tone::Wrong } else { Tone::Bar };
    let sums = Histogram { overlays, log, ..Histogram::new(span, Axes::Both, wrong, |_| tone) }.draw(screen, inner);

    let negative = report.ending.counts().is_some_and(|counts| counts.iter().any(num_traits::Signed::is_negative));
    let labels = [(log, Label::LogScale), (negative, Label::NegativeNote)].into_iter().filter(|(shown, _)| *shown);
    let notes = labels
        .map(|(_, label)| lang.label(label).to_owned())
        .chain((sums > 1).then(|| lang.say(Say::Grouped { sums, averaged: false })));
    screen.caption(area, &notes.collect::<Vec<_>>().join(" · "), Tone::Plain);
}
