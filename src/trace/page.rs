//! The part of a run that can be stepped through without replaying it.

use super::{Counts, Grain, How, Kind, State, Tick, state::Event};
use crate::algorithm::Cell;

/// The events that a step stops on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Grain(Grain),
    /// A cell that was worked out from terms, or the end.
    Computed,
}

impl Filter {
    #[inline]
    pub(super) fn passes(self, tick: Tick) -> bool {
        match self {
            Self::Grain(grain) => tick.grain >= grain,
            Self::Computed => matches!(tick.kind, Kind::Set(How::Computed) | Kind::Finish),
        }
    }
}

/// A place to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Position(u64),
    /// The next step after a position, or the last one before it.
    After(u64, Filter),
    Before(u64, Filter),
    End,
    /// The step that first finishes a cell.
    Cell(Cell),
    /// The same, but the start if the run lacks the cell or is slow to reach it.
    CellOrStart(Cell),
    /// The step before work on a cell begins.
    AheadOf(Cell),
    /// The first finished cell after so many operations.
    Operation(u64),
}

#[derive(Debug)]
pub struct Page {
    /// The state before the first of `events`.
    pub(super) first: State,
    pub(super) events: Vec<(Event, Tick)>,
    /// The position that was asked for.
    pub found: u64,
    /// The counts at the end of the run, once they are known.
    pub totals: Option<Counts>,
}

impl Page {
    fn start(&self) -> u64 {
        self.first.counts().position()
    }

    fn end(&self) -> u64 {
        self.start() + self.events.len() as u64
    }

    /// The state at a position on this page.
    pub fn state(&self, position: u64) -> State {
        let mut state = self.first.clone();
        for (event, _) in &self.events[..(position - self.start()) as usize] {
            state.apply(event.clone());
        }
        state
    }

    /// The target's position, if this page can tell and holds it.
    pub fn find(&self, target: Target) -> Option<u64> {
        let last = self.events.last().is_some_and(|(_, tick)| tick.kind == Kind::Finish).then(|| self.end());
        let holds = |position: &u64| (self.start()..=self.end()).contains(position);
        let mut ticks =
            self.events.iter().enumerate().map(|(index, &(_, tick))| (self.start() + index as u64 + 1, tick));
        let found = match target {
            Target::Position(position) => Some(position),
            Target::End => last,
            Target::After(from, filter) => {
                ticks.find(|&(at, tick)| at > from && filter.passes(tick)).map(|(at, _)| at).or(last)
            }
            Target::Before(from, filter) => {
                ticks.rfind(|&(at, tick)| at < from && filter.passes(tick)).map(|(at, _)| at).or(Some(0))
            }
            _ => None,
        };
        found.filter(holds)
    }
}
