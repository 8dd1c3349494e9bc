//! Explore: the histogram, the table of counts, and what can be laid over them.

mod chart;
mod draw;
mod table;

use std::{sync::Arc, time::Duration};

use crate::{
    budget::OLD_PICTURE,
    dice::Dice,
    engine::{Fit, Survey},
    error::Error,
    lesson::random::{Sample, Source},
    notation::Question,
    text::Label,
    tui::{action::Action, job::Job, session::Session},
};

const ROLL_BEAT: Duration = Duration::from_millis(40);
/// A beat rolls no more dice than this, so that it fits in a frame.
const DICE_A_BEAT: u64 = 40_000;
/// Rolling stops by itself at so many rolls, or so many different sums.
const ENOUGH: (u64, usize) = (1_000_000, 30_000);

/// What a bar stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

impl Mode {
    fn next(self) -> Self {
        match self {
            Self::Exactly => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::Exactly,
        }
    }

    fn question(self, sum: i64) -> Question {
        match self {
            Self::Exactly => Question::Exactly(sum),
            Self::AtLeast => Question::AtLeast(sum),
            Self::AtMost => Question::AtMost(sum),
        }
    }
}

#[derive(Default)]
enum Pin {
    #[default]
    None,
    /// Asked for before the distribution arrived.
    Wanted,
    Held(Arc<Survey>),
}

pub struct Explore {
    /// The dice that the selection and the sample belong to.
    dice: Dice,
    /// The last job that was answered, and its answer.
    shown: Option<(Job, Result<Arc<Survey>, Error>)>,
    /// `None` stands on a mode.
    selection: Option<i64>,
    mode: Mode,
    log: bool,
    pub question: Option<Question>,
    pin: Pin,
    normal: bool,
    /// Of what is shown.
    fit: Option<Fit>,
    sample: Sample,
    rolling: bool,
    source: Source,
}

impl Explore {
    pub fn new(dice: &Dice, seed: Option<u64>) -> Self {
        Self {
            dice: dice.clone(),
            shown: None,
            selection: None,
            mode: Mode::default(),
            log: false,
            question: None,
            pin: Pin::None,
            normal: false,
            fit: None,
            sample: Sample::default(),
            rolling: false,
            source: Source::new(seed),
        }
    }

    /// Back to the plain histogram.
    pub fn reset(&mut self, session: &Session) {
        self.follow(session);
        (self.selection, self.mode, self.log) = (None, Mode::default(), false);
        self.clear_overlays();
    }

    fn clear_overlays(&mut self) {
        (self.question, self.pin, self.normal, self.sample, self.rolling) =
            (None, Pin::None, false, Sample::default(), false);
    }

    pub fn follow(&mut self, session: &Session) {
        if self.dice != session.dice {
            (self.dice, self.selection, self.sample) = (session.dice.clone(), None, Sample::default());
        }
        if self.is_old(session) && self.survey().is_some_and(|old| old.bytes() > OLD_PICTURE) {
            self.shown = None;
        }
    }

    /// The memory that its results hold.
    pub fn bytes(&self) -> usize {
        let pinned = if let Pin::Held(pinned) = &self.pin { Some(pinned) } else { None };
        let shown = self.survey().filter(|shown| pinned.is_none_or(|pinned| !Arc::ptr_eq(pinned, shown)));
        shown.into_iter().chain(pinned).map(|survey| survey.bytes()).sum()
    }

    pub fn accept_fit(&mut self, fit: Fit) {
        self.fit = Some(fit);
    }

    fn survey(&self) -> Option<&Arc<Survey>> {
        self.shown.as_ref()?.1.as_ref().ok()
    }

    fn wanted(&self, session: &Session) -> Job {
        Job::Distribution { dice: session.dice.clone(), algorithm: session.algorithm }
    }

    pub fn job(&self, session: &Session) -> Option<Job> {
        if self.shown.is_none() || self.is_old(session) {
            return Some(self.wanted(session));
        }
        let unfitted = self.survey().filter(|survey| self.normal && self.fit.is_none() && survey.span().len > 1);
        unfitted.cloned().map(Job::Fit)
    }

    pub fn is_old(&self, session: &Session) -> bool {
        self.shown.as_ref().is_some_and(|(answered, _)| *answered != self.wanted(session))
    }

    pub fn accept(&mut self, result: Result<Arc<Survey>, Error>, session: &Session) {
        if let (Pin::Wanted, Ok(survey)) = (&self.pin, &result) {
            self.pin = Pin::Held(survey.clone());
        }
        self.shown = Some((self.wanted(session), result));
        self.fit = None;
    }

    /// The algorithm that ran, and how good its result is.
    pub fn status(&self, session: &Session) -> (&'static str, Option<Label>) {
        match (self.job(session), self.survey()) {
            (Some(_), _) => (session.algorithm.name(), Some(Label::Computing)),
            (None, None) => (session.algorithm.name(), Some(Label::Refused)),
            (None, Some(survey)) => (
                survey.profile.distribution.source,
                Some(if survey.accuracy.is_exact() { Label::Exact } else { Label::Approximate }),
            ),
        }
    }

    fn survey_for(&self, dice: &Dice) -> Option<&Arc<Survey>> {
        self.survey().filter(|survey| survey.dice() == dice)
    }

    /// The selected sum, kept to one that `dice` can make, as far as that is known yet.
    pub fn selected(&self, dice: &Dice) -> i64 {
        let span = dice.span();
        let middle = span.sum((span.len - 1) / 2);
        let Some(survey) = self.survey_for(dice) else {
            return self.selection.map_or(middle, |sum| span.sum(span.nearest(sum)));
        };
        let mode = survey.statistics.modes.first().copied();
        survey.sum_in(survey.row_of(self.selection.or(mode).unwrap_or(middle)))
    }

    /// Where a key moves the selection.
    fn neighbour(&self, action: Action) -> i64 {
        let (span, selected) = (self.dice.span(), self.selected(&self.dice));
        match self.survey_for(&self.dice) {
            Some(survey) => survey.sum_in(action.moved(survey.row_of(selected), survey.rows())),
            None => span.sum(action.moved(span.nearest(selected), span.len)),
        }
    }

    pub fn question_text(&self) -> String {
        self.question.map(|question| question.to_string()).unwrap_or_default()
    }

    pub fn update(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Next | Action::Previous | Action::First | Action::Last => {
                self.selection = Some(self.neighbour(action))
            }
            Action::Select(sum) => self.selection = Some(sum),
            Action::Mode => self.mode = self.mode.next(),
            Action::Log => self.log = !self.log,
            Action::Pin => {
                let current = self.survey_for(&self.dice);
                self.pin = match (&self.pin, current) {
                    (Pin::Held(_) | Pin::Wanted, _) => Pin::None,
                    (Pin::None, Some(survey)) => Pin::Held(survey.clone()),
                    (Pin::None, None) => Pin::Wanted,
                };
            }
            Action::Normal if self.dice.span().len == 1 && !self.normal => {
                session.notice = Some(session.lang.label(Label::NoCurve).to_owned())
            }
            Action::Normal => self.normal = !self.normal,
            Action::Roll => {
                self.rolling = false;
                self.sample.roll(&self.dice, 1, &mut self.source);
                self.selection = Some(self.sample.sum);
            }
            Action::KeepRolling => self.rolling = !self.rolling,
            Action::Escape => self.clear_overlays(),
            _ => {}
        }
        // What was refused may fit once a pin is let go.
        if matches!(action, Action::Pin | Action::Escape) && self.survey().is_none() {
            self.shown = None;
        }
    }

    pub fn beat(&self) -> Option<Duration> {
        self.rolling.then_some(ROLL_BEAT)
    }

    /// Starts slowly and speeds up to a thousand rolls a beat, so that the settling can be seen.
    pub fn tick(&mut self) {
        let affordable = DICE_A_BEAT / u64::from(self.dice.count().max(1));
        self.sample.roll(&self.dice, (self.sample.rolls / 16).min(affordable).clamp(1, 1000), &mut self.source);
        self.rolling = self.sample.rolls < ENOUGH.0 && self.sample.variety() < ENOUGH.1;
    }
}
