//! Explore's histogram and its overlays, on one axis and one scale.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::{Explore, Mode, Pin};
use crate::{
    dice::Span,
    engine::{Fit, Survey},
    number::Wide,
    text::{Label, Say},
    tui::widgets::{Axes, Heights, Histogram, OUTLINE, Overlay, Screen, Tone},
};

impl Explore {
    pub(super) fn draw_chart(&self, survey: &Survey, screen: &mut Screen, area: Rect) {
        let lang = screen.lang;
        let inner = screen
            .pane(area, lang.label([Label::ExactlyTitle, Label::AtLeastTitle, Label::AtMostTitle][self.mode as usize]));
        let selected = self.selected(survey.dice());
        let pinned = if let Pin::Held(pinned) = &self.pin { Some(&**pinned) } else { None };
        let asked = self.question.map(|question| question.range());
        let tone = |sums: RangeInclusive<i64>| match &asked {
            _ if sums.contains(&selected) => Tone::Selected,
            Some(asked) if asked.start() <= sums.end() && sums.start() <= asked.end() => Tone::Marked,
            _ => Tone::Bar,
        };

        let mut overlays = Vec::new();
        if let Some(pinned) = pinned {
            overlays.push(Overlay {
                heights: self.heights(|sums| pinned.profile.between(sums)),
                glyph: OUTLINE,
                sets_floor: true,
            });
        }
        if let Some(Fit { curve, .. }) = self.fit.filter(|_| self.normal) {
            let area = move |sums| {
                Some(survey.span().within(sums))
                    .filter(|part| part.len > 0)
                    .map_or(Wide::ZERO, |part| curve.area(part.low, part.high()))
            };
            overlays.push(Overlay { heights: self.heights(area), glyph: '•', sets_floor: false });
        }
        if let Some(sample) = self.sample_of(survey) {
            overlays.push(Overlay {
                heights: self.heights(|sums| sample.frequency(sums).into()),
                glyph: '◆',
                sets_floor: false,
            });
        }
        let span = self.axis(survey, pinned, selected, inner.width.saturating_sub(7).into());
        let histogram = Histogram::new(span, Axes::Both, self.heights(|sums| survey.profile.between(sums)), tone);
        let sums = Histogram { overlays, log: self.log, clickable: true, ..histogram }.draw(screen, inner);

        let grouped = (sums > 1).then(|| lang.say(Say::Grouped { sums, averaged: self.mode == Mode::Exactly }));
        let notes: Vec<_> =
            self.log.then(|| lang.label(Label::LogScale).to_owned()).into_iter().chain(grouped).collect();
        screen.caption(area, &notes.join(" · "), Tone::Plain);
    }

    /// A bar's height in the mode at hand, from the probability of a range of sums.
    fn heights<'a>(&self, chance: impl Fn(RangeInclusive<i64>) -> Wide + 'a) -> Heights<'a> {
        match self.mode {
            Mode::Exactly => Box::new(move |sums| chance(sums.low..=sums.high()) / sums.len as f64),
            Mode::AtLeast => Box::new(move |sums| chance(sums.low..=i64::MAX)),
            Mode::AtMost => Box::new(move |sums| chance(i64::MIN..=sums.high())),
        }
    }

    /// Every sum if there is room or the tails matter, and otherwise the part where the probability lies.
    fn axis(&self, survey: &Survey, pinned: Option<&Survey>, selected: i64, columns: usize) -> Span {
        let both =
            |part: &dyn Fn(&Survey) -> Span| pinned.map_or(part(survey), |pinned| part(survey).union(part(pinned)));
        let whole = both(&Survey::span);
        if self.log || whole.len <= columns {
            return whole;
        }
        let bulk = both(&|survey| survey.span().within(survey.bulk.clone()));
        whole.within(bulk.low.min(selected)..=bulk.high().max(selected))
    }
}
