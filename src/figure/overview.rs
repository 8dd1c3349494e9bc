//! A distribution and all that is laid over it, on one axis and one scale.

use std::ops::RangeInclusive;

use super::{
    histogram::{OverlayKind, Plot, Role},
    mode::Mode,
};
use crate::{
    dice::{Question, Span},
    engine::{Fit, Survey},
    lesson::random::Sample,
    number::Wide,
};

#[derive(Clone, Copy)]
pub struct Overview<'a> {
    pub survey: &'a Survey,
    pub mode: Mode,
    pub log: bool,
    pub selected: i64,
    pub question: Option<&'a Question>,
    pub pinned: Option<&'a Survey>,
    pub fit: Option<Fit>,
    pub sample: Option<&'a Sample>,
}

impl<'a> Overview<'a> {
    /// `room` is about how many bars will fit.
    pub fn plot(self, room: usize) -> Plot<'a> {
        let Self { survey, mode, .. } = self;
        let heights = move |sums| mode.height(sums, |range| survey.profile.between(range));
        let mut plot = Plot::new(self.frame(room), heights, move |sums| self.role(sums));
        plot.log = self.log;

        if let Some(pinned) = self.pinned {
            plot.overlay(OverlayKind::Pinned, move |sums| mode.height(sums, |range| pinned.profile.between(range)));
        }
        if let Some(Fit { curve, .. }) = self.fit {
            let area = move |range| {
                let part = survey.span().within(range);
                if part.len == 0 { Wide::ZERO } else { curve.area(part.low, part.high()) }
            };
            plot.overlay(OverlayKind::Normal, move |sums| mode.height(sums, area));
        }
        if let Some(sample) = self.sample {
            plot.overlay(OverlayKind::Rolled, move |sums| mode.height(sums, |range| sample.frequency(range).into()));
        }
        plot
    }

    /// The role of the bar, or the line of a table, that stands for `sums`.
    pub fn role(&self, sums: RangeInclusive<i64>) -> Role {
        let overlaps = |asked: RangeInclusive<i64>| asked.start() <= sums.end() && sums.start() <= asked.end();
        if sums.contains(&self.selected) {
            Role::Selected
        } else if self.question.is_some_and(|question| question.ranges().into_iter().any(overlaps)) {
            Role::Marked
        } else {
            Role::Plain
        }
    }

    /// Every sum if there is room or the tails matter, and otherwise the part where the probability lies.
    fn frame(&self, room: usize) -> Span {
        let mut whole = self.survey.span();
        let mut bulk = self.survey.bulk;
        if let Some(pinned) = self.pinned {
            whole = whole.union(pinned.span());
            bulk = bulk.union(pinned.bulk);
        }
        if self.log || whole.len <= room {
            return whole;
        }
        whole.within(bulk.low.min(self.selected)..=bulk.high().max(self.selected))
    }
}
