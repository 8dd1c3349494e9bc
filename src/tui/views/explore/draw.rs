//! Explore's layout, and the lines under its panes.

use ratatui::layout::Rect;

use super::{Explore, Pin, table::Table};
use crate::{
    distribution::Chance,
    engine::{Fit, Survey},
    lesson::random::Sample,
    notation::Question,
    number::Wide,
    text::{Lang, Say, numeral, plain},
    tui::widgets::{Line, Screen, Tone, padded, split_bottom, split_left, split_top, wrap},
};

/// The least that is left for the panes, whatever else has to go.
const PANE_ROWS: usize = 6;

impl Explore {
    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let lang = screen.lang;
        let survey = match &self.shown {
            Some((_, Ok(survey))) => survey,
            Some((_, Err(error))) => return screen.message(area, Some(lang.error(error))),
            None => return screen.message(area, None),
        };
        let columns = area.width - 2;
        let reason =
            survey.stands_in.as_ref().map_or(Vec::new(), |error| wrap(&lang.error(error), Tone::Wrong, columns));
        let [top, rest] = split_top(area, reason.len());
        screen.lines(padded(top), &reason);

        let lines: Vec<_> =
            self.lines(survey, lang).into_iter().flat_map(|(text, tone)| wrap(&text, tone, columns)).collect();
        let [panes, bottom] = split_bottom(rest, lines.len().min(usize::from(rest.height).saturating_sub(PANE_ROWS)));
        screen.lines(padded(bottom), &lines);

        let table = Table::new(self, survey, lang, panes);
        let [left, right] = split_left(panes, usize::from(panes.width) - table.width());
        self.draw_chart(survey, screen, left);
        table.draw(screen, right);
    }

    /// The rolls so far, if they are of the dice on show.
    pub(super) fn sample_of(&self, survey: &Survey) -> Option<&Sample> {
        (self.sample.rolls > 0 && survey.dice() == &self.dice).then_some(&self.sample)
    }

    fn lines(&self, survey: &Survey, lang: Lang) -> Vec<Line> {
        let answer = |question: Question| {
            lang.answer(question, survey.ratio(question.range()), survey.profile.chance(question.range()), 11)
        };
        let mut lines =
            vec![(format!("▲ {}", answer(self.mode.question(self.selected(survey.dice())))), Tone::Selected)];
        lines.extend(self.question.map(|question| (format!("━ {}", answer(question)), Tone::Marked)));
        lines.push((format!("  {}", lang.statistics(&survey.statistics)), Tone::Plain));
        if let Pin::Held(pinned) = &self.pin {
            let (mean, deviation) = (
                numeral::decimal(&pinned.statistics.moments.mean, 5),
                numeral::statistic_to(pinned.statistics.moments.deviation(), 4),
            );
            let dice = plain::cut(&pinned.dice().to_string(), 30)
                + &if pinned.accuracy.is_exact() { String::new() } else { format!(" ({})", lang.exactness(false)) };
            let answer = self.question.map(|question| {
                let relation = numeral::relation(pinned.profile.chance(question.range()), pinned.accuracy.is_exact());
                format!("   {} {relation}", lang.event(question))
            });
            let summary = lang.say(Say::Pinned { dice: &dice, mean: &mean, deviation: &deviation });
            lines.push((format!("─ {summary}{}", answer.unwrap_or_default()), Tone::Plain));
        }
        if let Some(Fit { largest_error: error, worst_sum: sum, .. }) = self.fit.filter(|_| self.normal) {
            lines.push((
                format!(
                    "• {}",
                    lang.say(Say::CurveError {
                        error: &numeral::percent(Chance::rounded(Wide::from(error), false)),
                        sum
                    })
                ),
                Tone::Plain,
            ));
        }
        if let Some(sample) = self.sample_of(survey) {
            let distance = numeral::column_percent(
                Chance::rounded(Wide::from(sample.distance(&survey.profile.distribution)), false),
                2,
            );
            let last = format!("{} → {}", numeral::list(&sample.faces, 18), sample.sum);
            lines.push((
                format!("◆ {}", lang.say(Say::Sample { rolls: sample.rolls, last: &last, distance: &distance })),
                Tone::Plain,
            ));
        }
        lines
    }
}
