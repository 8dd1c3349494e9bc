//! How a running algorithm is watched, and stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::Number;
use crate::distribution::Wide;

/// The subproblem "`row` dice make `sum`".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u32,
    pub sum: i64,
}

/// The probe ended the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

pub type Flow<T = ()> = Result<T, Stopped>;

/// Receives an algorithm's events. Whatever is set before the first `enter` is a base case.
pub trait Probe {
    /// Whether it needs all the events, in order. If not, a run may share its work among threads.
    const TRACED: bool = true;

    /// Work on a cell begins.
    fn enter(&mut self, cell: Cell) -> Flow;
    /// `weight × value` is added to the cell at hand. This is one operation.
    fn term(&mut self, from: Cell, weight: &impl Number, value: &impl Number) -> Flow;
    /// The cell is done.
    fn set(&mut self, cell: Cell, value: &impl Number) -> Flow;
}

/// The empty probe, which compiles away.
impl Probe for () {
    const TRACED: bool = false;

    fn enter(&mut self, _: Cell) -> Flow {
        Ok(())
    }

    fn term(&mut self, _: Cell, _: &impl Number, _: &impl Number) -> Flow {
        Ok(())
    }

    fn set(&mut self, _: Cell, _: &impl Number) -> Flow {
        Ok(())
    }
}

/// Lets another thread follow a run and cancel it.
#[derive(Debug, Default)]
pub struct Control {
    cancelled: AtomicBool,
    done: AtomicU64,
    expected: AtomicU64,
}

impl Control {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Flow {
        if self.cancelled.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// Starts the progress afresh, on a task of so many steps.
    pub fn expect(&self, steps: Wide) {
        self.done.store(0, Relaxed);
        self.expected.store(steps.to_f64() as u64, Relaxed);
    }

    #[inline]
    pub fn report(&self, done: u64) -> Flow {
        self.done.store(done, Relaxed);
        self.check()
    }

    /// From 0 to 99: a task that is still running is never at 100%.
    pub fn percent(&self) -> u64 {
        (self.done.load(Relaxed).saturating_mul(100) / self.expected.load(Relaxed).max(1)).min(99)
    }

    /// A probe that reports operations as progress, and stops on [`Self::cancel`].
    pub fn probe(&self) -> impl Probe {
        Watch { control: self, operations: 0 }
    }
}

struct Watch<'a> {
    control: &'a Control,
    operations: u64,
}

impl Probe for Watch<'_> {
    const TRACED: bool = false;

    fn enter(&mut self, _: Cell) -> Flow {
        self.control.report(self.operations)
    }

    fn term(&mut self, _: Cell, _: &impl Number, _: &impl Number) -> Flow {
        self.operations += 1;
        Ok(())
    }

    fn set(&mut self, _: Cell, _: &impl Number) -> Flow {
        Ok(())
    }
}
