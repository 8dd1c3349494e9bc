//! Explore's table. Only the rows in view are ever built.

use ratatui::layout::Rect;

use super::{Explore, Mode};
use crate::{
    distribution::Chance,
    engine::Survey,
    figure::window,
    notation::Question,
    number::Wide,
    text::{Label, Lang, Say, numeral, plain},
    tui::{
        action::Action,
        widgets::{Screen, Tone},
    },
};

/// The histogram keeps at least this many columns, and more than half the screen.
const CHART_COLUMNS: usize = 34;
const LEAST_PLACES: usize = 2;

pub struct Table {
    title: String,
    /// Each row's sum, marker and tone.
    rows: Vec<(i64, &'static str, Tone)>,
    /// Each column's width, and its cells with the heading first.
    columns: Vec<(usize, Vec<String>)>,
}

impl Table {
    /// As many columns as fit beside the histogram in `panes`.
    pub fn new(explore: &Explore, survey: &Survey, lang: Lang, panes: Rect) -> Self {
        let selected = explore.selected(survey.dice());
        let sums: Vec<_> = window(survey.row_of(selected), panes.height.saturating_sub(3).into(), survey.rows())
            .map(|row| survey.sum_in(row))
            .collect();
        let digits = if panes.width < 110 { 8 } else { 12 };
        let column = |label: Label, cells: Vec<String>| {
            let cells = [vec![lang.label(label).to_owned()], cells].concat();
            (cells.iter().map(|cell| plain::width(cell)).max().unwrap_or(0), cells)
        };
        let percentages = |chances: Vec<Chance>| {
            let places = numeral::telling_places(&chances, LEAST_PLACES);
            chances.into_iter().map(|chance| numeral::column_percent(chance, places)).collect()
        };
        let answers = |question: fn(i64) -> Question| {
            percentages(sums.iter().map(|&sum| survey.profile.chance(question(sum).range())).collect())
        };

        let mut columns = vec![column(Label::Sum, sums.iter().map(i64::to_string).collect())];
        if survey.accuracy.is_exact() {
            let counts: Vec<_> = sums.iter().filter_map(|&sum| Some(survey.ratio(sum..=sum)?.0)).collect();
            columns.push(column(Label::Count, numeral::telling_counts(&counts, digits)));
        }
        columns.push(column(Label::ShortProbability, answers(Question::Exactly)));
        let essential = columns.len();
        if let Some(sample) = explore.sample_of(survey) {
            // Rolls are noisy, so more places would tell nothing.
            let share = |&sum: &i64| {
                let frequency = sample.frequency(sum..=sum);
                numeral::column_percent(Chance::rounded(Wide::from(frequency), frequency == 1.0), LEAST_PLACES)
            };
            columns.push(column(Label::Rolled, sums.iter().map(share).collect()));
        }
        let mut tails =
            [column(Label::AtLeast, answers(Question::AtLeast)), column(Label::AtMost, answers(Question::AtMost))];
        if explore.mode == Mode::AtMost {
            tails.reverse();
        }
        columns.extend(tails);

        let total = survey.ratio(0..=0).map(|(_, total)| numeral::value(&total, 9));
        let title = total.map_or(lang.exactness(false).to_owned(), |total| {
            lang.say(Say::Rolls { total: &total, weighted: survey.dice().is_weighted() })
        });
        let row = |&sum: &i64| match explore.question {
            _ if sum == selected => (sum, ">", Tone::Selected),
            Some(question) if question.range().contains(&sum) => (sum, "━", Tone::Marked),
            _ => (sum, " ", Tone::Plain),
        };
        let mut table = Self { title, rows: sums.iter().map(row).collect(), columns };
        let all = usize::from(panes.width);
        while table.columns.len() > essential && table.width() > all * 9 / 20 {
            table.columns.pop();
        }
        if table.width() + CHART_COLUMNS > all {
            table.columns.clear();
        }
        table
    }

    pub fn width(&self) -> usize {
        match self.columns.iter().map(|(width, _)| width + 2).sum::<usize>() {
            0 => 0,
            columns => (columns + 2).max(plain::width(&self.title) + 4),
        }
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        if self.columns.is_empty() || area.height < 3 {
            return;
        }
        let inner = screen.pane(area, &self.title);
        let heading = (0, " ", Tone::Strong);
        for (y, &(sum, marker, tone)) in [&heading].into_iter().chain(&self.rows).enumerate() {
            let cells: Vec<_> = self.columns.iter().map(|(width, cells)| plain::pad_left(&cells[y], *width)).collect();
            screen.put(inner, 0, y, &format!("{marker}{}", cells.join("  ")), tone);
            if y > 0 {
                screen.target(inner, 0..inner.width.into(), y, Action::Select(sum));
            }
        }
    }
}
