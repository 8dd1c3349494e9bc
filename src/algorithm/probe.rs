//! How a running algorithm is watched, and stopped.

use crate::{
    control::{Control, Flow},
    number::Number,
};

/// The subproblem "`row` dice make `sum`".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u32,
    pub sum: i64,
}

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

impl Control {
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
