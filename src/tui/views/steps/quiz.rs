//! Predicting the next cell. The run has already stepped there, and the picture hides what it found.

use super::{Steps, cursor::Move};
use crate::{
    algorithm::Picture,
    error::Error,
    lesson::quiz::{Ask, Verdict, judge},
    text::{Label, Lang, Say},
    trace::{Filter, State},
    tui::session::Session,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Off,
    Asking,
    Marked(Verdict),
}

#[derive(Default)]
pub struct Quiz {
    pub phase: Phase,
    switched: bool,
    right: u32,
    asked: u32,
}

impl Quiz {
    pub fn stop(&mut self) {
        self.phase = Phase::Off;
    }

    pub fn switch(&mut self) {
        self.switched = !self.switched;
    }

    pub fn mark(&mut self, verdict: Verdict) {
        self.phase = Phase::Marked(verdict);
        self.asked += 1;
        self.right += u32::from(verdict == Verdict::Right);
    }

    pub fn score(&self, lang: Lang) -> String {
        lang.say(Say::Score { right: self.right, asked: self.asked })
    }

    /// Every third question is about the sources, but a tree shows those, and a huge value cannot be typed.
    pub fn ask(&self, state: &State) -> Ask {
        let typable =
            state.frame().value.as_ref().is_some_and(|value| value.small().is_some_and(|value| value < 10_i64.pow(15)));
        let sources = (self.asked % 3 == 2) != self.switched && state.shape().picture != Picture::Tree;
        if sources || !typable { Ask::Sources } else { Ask::Value }
    }
}

impl Steps {
    pub fn is_asking(&self) -> bool {
        self.quiz.phase == Phase::Asking
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.quiz.phase, Phase::Marked(_))
    }

    pub(super) fn ask(&mut self, session: &mut Session) {
        if self.mistake.is_some() || !session.algorithm.spec().by_last_die {
            session.notice = Some(session.lang.label(Label::NoQuiz).to_owned());
            return;
        }
        self.cursor.rewind_if_finished();
        self.step(Move::Forward(Filter::Computed));
        (self.quiz.phase, self.quiz.switched, self.chances) = (Phase::Asking, false, false);
    }

    pub fn answer(&mut self, text: &str) -> Result<(), Error> {
        if let Some(state) = self.cursor.state().filter(|_| !self.cursor.is_waiting()) {
            self.quiz.mark(judge(state, self.quiz.ask(state), text)?);
        }
        Ok(())
    }
}
