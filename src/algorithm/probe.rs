//! How a running algorithm tells what it does, and how it is stopped.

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

/// Why a term belongs to the cell at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// The last die shows this face.
    Face(i64),
    /// The same, with a logarithm for the weight and for the value.
    LogFace(i64),
    /// One whole roll makes the sum.
    Roll,
    /// What the cell held before, since nobody cleared it.
    Leftover,
    /// The cell to the left, whose window is nearly the same.
    Neighbour,
    /// It enters the window, or leaves it.
    Enters,
    Leaves,
    /// So many dice are forced past their top face.
    PastTop(u32),
    /// The source is the first half of the dice, and the weight is the second half making this sum.
    OtherHalf(i64),
    /// The coefficient so many places back. Its multiplier grows by `slope` from one sum to the next, if that is small.
    Lag {
        back: usize,
        slope: Option<i32>,
    },
    /// So many dice show the face of the cell's layer.
    Shown(u32),
    /// The area under the curve beyond the sum's nearer edge, or its farther.
    NearTail,
    FarTail,
}

impl Via {
    pub fn face(self) -> Option<i64> {
        if let Self::Face(face) = self { Some(face) } else { None }
    }
}

/// How a cell got its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    Base,
    Computed,
    /// Computed, and not for the first time. Only a trace can tell: an algorithm that knew would not do it.
    Repeated,
    Cached,
    /// Copied from this sum, across the centre.
    Mirrored(i64),
    OutOfReach,
    /// It had its value already, and has now shared it out among the cells that it leads to.
    Pushed,
}

/// What is done to an array, so that it can take another row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reuse {
    /// The flag turns to it.
    Flip,
    /// Its cells for these sums are set to 0.
    Clear { low: i64, high: i64 },
}

/// Receives an algorithm's events. Whatever is set before any cell is entered belongs to the start.
pub trait Probe {
    /// Whether it needs all the events, in order. If not, a run may share its work among threads.
    const TRACED: bool = true;

    /// A row begins, and will end when `last` is set. For calls and rolls, a row is the outermost call or one turn
    /// of the last die.
    fn begin_row(&mut self, last: Cell) -> Flow;
    /// Work on a cell begins, inside any cell that is still open.
    fn enter(&mut self, cell: Cell) -> Flow;
    /// Die number `cell.row` turns to `face`, which brings the sum so far to `cell.sum`.
    fn turn(&mut self, cell: Cell, face: i64) -> Flow;
    /// `weight × value` is added to the cell at hand. This is one operation.
    fn term(&mut self, via: Via, from: Cell, weight: &impl Number, value: &impl Number) -> Flow;
    /// The cell is done.
    fn set(&mut self, cell: Cell, value: &impl Number, how: How) -> Flow;

    /// The array that held row `first.row - 2` is made ready for the row that starts at `first`.
    #[inline(always)]
    fn reuse(&mut self, _first: Cell, _: Reuse) -> Flow {
        Ok(())
    }

    /// The cell at hand gives `share` to the cell that `face` leads to, which then holds `held`. This is one operation.
    #[inline(always)]
    fn push(&mut self, _face: i64, _to: Cell, _share: &impl Number, _held: &impl Number) -> Flow {
        Ok(())
    }

    /// The term of the recurrence in which the last die shows `face`.
    #[inline(always)]
    fn by_face(&mut self, cell: Cell, face: i64, weight: u128, before: &impl Number) -> Flow {
        self.term(Via::Face(face), Cell { row: cell.row - 1, sum: cell.sum - face }, &weight, before)
    }

    /// Sets a cell and hands its value on, for a function that returns it.
    #[inline(always)]
    fn settle<N: Number>(&mut self, cell: Cell, value: N, how: How) -> Flow<N> {
        self.set(cell, &value, how).map(|()| value)
    }
}

/// A probe that only hears when work on a cell begins, and counts the operations.
pub struct Pulse<F> {
    pub operations: u64,
    beat: F,
}

impl<F: FnMut(u64) -> Flow> Probe for Pulse<F> {
    const TRACED: bool = false;

    fn begin_row(&mut self, _: Cell) -> Flow {
        Ok(())
    }

    fn enter(&mut self, _: Cell) -> Flow {
        (self.beat)(self.operations)
    }

    fn turn(&mut self, cell: Cell, _: i64) -> Flow {
        self.enter(cell)
    }

    fn term(&mut self, _: Via, _: Cell, _: &impl Number, _: &impl Number) -> Flow {
        self.operations += 1;
        Ok(())
    }

    fn push(&mut self, _: i64, _: Cell, _: &impl Number, _: &impl Number) -> Flow {
        self.operations += 1;
        Ok(())
    }

    fn set(&mut self, _: Cell, _: &impl Number, _: How) -> Flow {
        Ok(())
    }
}

impl Control {
    /// A probe that reports operations as progress, and stops on [`Self::cancel`].
    pub fn probe(&self) -> Pulse<impl FnMut(u64) -> Flow> {
        Pulse { operations: 0, beat: |operations| self.report(operations) }
    }

    /// A probe that only stops on [`Self::cancel`], for a run that is one part of a task.
    pub fn watchman(&self) -> Pulse<impl FnMut(u64) -> Flow> {
        Pulse { operations: 0, beat: |_| self.check() }
    }
}

/// The empty probe, which compiles away.
impl Probe for () {
    const TRACED: bool = false;

    fn begin_row(&mut self, _: Cell) -> Flow {
        Ok(())
    }

    fn enter(&mut self, _: Cell) -> Flow {
        Ok(())
    }

    fn turn(&mut self, _: Cell, _: i64) -> Flow {
        Ok(())
    }

    fn term(&mut self, _: Via, _: Cell, _: &impl Number, _: &impl Number) -> Flow {
        Ok(())
    }

    fn set(&mut self, _: Cell, _: &impl Number, _: How) -> Flow {
        Ok(())
    }
}
