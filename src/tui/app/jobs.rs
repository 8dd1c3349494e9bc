//! What the explorer asks of the worker, and where each reply goes.

use super::{App, Focus};
use crate::tui::{
    action::View,
    job::{Job, Reply},
};

impl App {
    /// What the worker should be doing now.
    pub fn job(&self) -> Option<Job> {
        let popup = if let Focus::Popup(popup) = &self.focus { popup.job() } else { None };
        popup.or_else(|| match self.view {
            View::Explore => self.explore.job(&self.session),
            View::Steps => self.steps.job(&self.session, self.size.1),
            View::Compare => self.compare.job(&self.session),
            View::Mistakes if self.yours().is_some() => None,
            View::Mistakes => self.mistakes.job(&self.session),
        })
    }

    /// The memory that the views' results hold.
    pub fn held(&self) -> usize {
        self.explore.bytes() + self.steps.bytes()
    }

    /// Takes a reply to [`Self::job`].
    pub fn accept(&mut self, reply: Reply) {
        match reply {
            Reply::Survey(key, survey) => self.explore.accept(key, survey),
            Reply::Fit(key, fit) => self.explore.accept_fit(key, fit),
            Reply::Pin(key, survey) => {
                if let Err(error) = self.explore.pins.accept(key, survey) {
                    self.session.notice = Some(self.session.lang.error(&error));
                }
            }
            Reply::Duel(key, duel) => self.explore.pins.accept_duel(key, duel),
            Reply::Replay(key, page) => self.steps.accept(key, page, &mut self.session),
            Reply::Atlas(dice, atlas) => self.steps.accept_atlas(dice, atlas),
            Reply::Compare(dice, finding) => self.compare.accept(dice, finding),
            Reply::Mistakes(key, reports) if key.solutions.len() == 1 => self.steps.accept_report(key, reports),
            Reply::Mistakes(key, reports) => self.mistakes.accept(key, reports),
            Reply::Breakdown(key, breakdown) => {
                if let Focus::Popup(popup) = &mut self.focus {
                    popup.accept(key, breakdown);
                }
            }
        }
        self.follow();
    }
}
