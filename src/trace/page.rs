//! The part of a run that can be stepped through without replaying it.

use super::{
    event::Event,
    state::State,
    target::{Finder, Target},
    tick::{Counts, Tick},
};

#[derive(Debug)]
pub struct Page {
    /// The state before the first of `events`.
    pub(super) first: State,
    pub(super) events: Vec<Event>,
    /// One for each event that is a step.
    pub(super) ticks: Vec<Tick>,
    /// The position that was asked for.
    pub found: u64,
    /// The counts at the end of the run, once they are known.
    pub totals: Option<Counts>,
}

impl Page {
    /// The state at a position on this page.
    pub fn state(&self, position: u64) -> State {
        let mut state = self.first.clone();
        for event in &self.events {
            if state.counts().position == position {
                break;
            }
            state.apply(event.clone());
        }
        state
    }

    /// The target's position, if this page can tell and holds it.
    pub fn find(&self, target: Target) -> Option<u64> {
        let start = self.first.counts().position;
        let can_tell = match target {
            Target::Position(_) | Target::After(..) | Target::Before(..) | Target::End => true,
            // These may have come to pass before the page began.
            Target::Cell(_) | Target::CellOrStart(_) | Target::AheadOf(_) | Target::Operation(_) => false,
        };
        let mut finder = Finder::new(target);
        let found = self.ticks.iter().filter(|_| can_tell).find_map(|&tick| finder.see(tick))?;
        (start..=start + self.ticks.len() as u64).contains(&found).then_some(found)
    }
}
