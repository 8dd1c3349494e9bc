//! What the pictures draw from.

use super::cursor::Shown;
use crate::{
    algorithm::{Cell, Listing},
    lesson::report::Report,
    text::Reading,
    trace::Kind,
};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub reading: Reading<'a>,
    pub shown: &'a Shown,
    pub listing: &'a Listing,
    /// The quiz is asking about the cell at hand, so its value and its sources stay out of sight.
    pub hidden: bool,
    /// If the run is of a mistake, what is known about it.
    pub report: Option<&'a Report>,
}

impl Scene<'_> {
    /// The cell being worked on, if any is.
    pub fn current(&self) -> Option<Cell> {
        let state = self.reading.state;
        (!matches!(state.kind, Kind::Start | Kind::Finish)).then(|| state.frame().cell)
    }
}
