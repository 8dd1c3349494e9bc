//! Compare: every algorithm on the current dice, and how their work grows.

mod growth;

use ratatui::layout::Rect;

pub use self::growth::Growth;
use crate::{
    algorithm::Algorithm,
    dice::Dice,
    figure::window,
    lesson::compare::{Agreement, Outcome},
    text::{Label, plain},
    tui::{
        action::Action,
        job::Job,
        session::Session,
        widgets::{Screen, Tone, padded, split_left, split_top, wrap},
    },
};

/// The columns that the chart needs beside the table.
const CHART_COLUMNS: usize = 24;

#[derive(Default)]
pub struct Compare {
    shown: Option<(Dice, Growth)>,
    outcomes: Vec<(Algorithm, Outcome)>,
}

impl Compare {
    pub fn job(&self, session: &Session) -> Option<Job> {
        let done = self.outcomes.len() == Algorithm::ALL.len() && !self.is_old(session);
        (!done).then(|| Job::Compare(session.dice.clone()))
    }

    pub fn is_old(&self, session: &Session) -> bool {
        self.shown.as_ref().is_some_and(|(dice, _)| dice != &session.dice)
    }

    pub fn begin(&mut self, growth: Growth, session: &Session) {
        *self = Self { shown: Some((session.dice.clone(), growth)), outcomes: Vec::new() };
    }

    pub fn accept(&mut self, algorithm: Algorithm, outcome: Outcome) {
        self.outcomes.push((algorithm, outcome));
    }

    /// The selected line is the session's algorithm.
    pub fn update(action: Action, session: &mut Session) {
        session.algorithm = Algorithm::ALL[action.moved(session.algorithm_index(), Algorithm::ALL.len())];
    }

    fn outcome(&self, algorithm: Algorithm) -> Option<&Outcome> {
        self.outcomes.iter().find(|(other, _)| *other == algorithm).map(|(_, outcome)| outcome)
    }

    pub fn draw(&self, session: &Session, screen: &mut Screen, area: Rect) {
        let lang = screen.lang;
        let (digits, gap) = if area.width < 110 { (7, 1) } else { (11, 2) };
        let heading =
            [Label::Algorithm, Label::Growth, Label::ShortOperations, Label::Stored, Label::Time, Label::Result]
                .map(|label| lang.label(label).to_owned());
        let row = |&algorithm: &Algorithm| lang.outcome(algorithm, self.outcome(algorithm), digits);
        let rows: Vec<_> = [heading].into_iter().chain(Algorithm::ALL.iter().map(row)).collect();
        // The least widths keep the table still while its rows arrive.
        let rows = plain::align(&rows, [0, 0, digits, digits, 8, 9], 2, gap);
        let table_width = plain::width(&rows[0]) + 3;

        let beside = usize::from(area.width) >= table_width + CHART_COLUMNS;
        let [left, chart] = split_left(area, if beside { table_width } else { area.width.into() });
        let mut sentences = vec![format!("{}: {}", session.algorithm, lang.idea(session.algorithm))];
        if let Some(&Outcome::Skipped { obstacle, .. }) = self.outcome(session.algorithm) {
            sentences.push(lang.obstacle(session.algorithm, obstacle));
        }
        let notes: Vec<_> = sentences.iter().flat_map(|sentence| wrap(sentence, Tone::Plain, left.width - 2)).collect();
        let [table, below] =
            split_top(left, (rows.len() + 2).min(usize::from(left.height).saturating_sub(notes.len())).max(4));
        screen.lines(padded(below), &notes);

        let inner = screen.pane(table, "");
        screen.caption(table, lang.label(Label::EstimateNote), Tone::Plain);
        screen.put(inner, 1, 0, &rows[0], Tone::Strong);
        for (y, index) in
            (1..).zip(window(session.algorithm_index(), inner.height.saturating_sub(1).into(), Algorithm::ALL.len()))
        {
            let (marker, tone) = match self.outcome(Algorithm::ALL[index]) {
                _ if index == session.algorithm_index() => (">", Tone::Selected),
                Some(Outcome::Ran { agreement: Agreement::Differs, .. }) => (" ", Tone::Wrong),
                None | Some(Outcome::Skipped { cost: None, .. }) => (" ", Tone::Faint),
                _ => (" ", Tone::Plain),
            };
            screen.put(inner, 0, y, &format!("{marker}{}", rows[index + 1]), tone);
            screen.target(inner, 0..inner.width.into(), y, Action::Pick(index));
        }
        if let Some((_, growth)) = self.shown.as_ref().filter(|_| beside) {
            growth.draw(session.algorithm, screen, chart);
        }
    }
}
