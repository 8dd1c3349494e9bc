//! Everything that can be shown about one position in a run.

use std::{collections::VecDeque, sync::Arc};

use super::{Counts, Entry, How, Kind, Shape, Tick, cells::Cells, meter::Meter};
use crate::{
    algorithm::{Cell, Mark, Picture},
    number::{Number, Value},
};

#[derive(Clone, Debug)]
pub enum Event {
    Enter(Cell),
    Term { from: Cell, weight: Value, value: Value },
    Set(Cell, Value),
    Finish,
}

impl Event {
    #[inline]
    pub fn tick(&self, meter: &mut Meter) -> Tick {
        match *self {
            Self::Enter(cell) => meter.enter(cell),
            Self::Term { from, .. } => meter.term(from),
            Self::Set(cell, _) => meter.set(cell),
            Self::Finish => meter.finish(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// In one array, the row is that of the value really found there.
    pub from: Cell,
    pub weight: Value,
    pub value: Value,
    /// In a tree, how the call that gave the value ended.
    pub how: How,
}

/// The work on one cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub cell: Cell,
    /// The latest terms, after `dropped` earlier ones.
    pub terms: VecDeque<Term>,
    pub dropped: u64,
    pub value: Option<Value>,
    /// What the value was written over.
    pub replaced: Option<Entry>,
}

#[derive(Clone, Debug)]
pub struct State {
    meter: Meter,
    /// Frames past the meter's depth are spare, and keep their allocations.
    frames: Vec<Frame>,
    most_terms: usize,
    /// The event that led here.
    pub kind: Kind,
    pub cells: Cells,
    /// Calls that solved a subproblem again, or found it in the cache.
    pub repeats: u64,
}

impl State {
    /// A frame remembers `most_terms` terms.
    pub(super) fn new(shape: &Arc<Shape>, most_terms: usize) -> Self {
        Self {
            meter: Meter::new(shape),
            frames: vec![Frame::default()],
            most_terms,
            kind: Kind::Start,
            cells: Cells::new(shape),
            repeats: 0,
        }
    }

    pub fn shape(&self) -> &Shape {
        &self.meter.shape
    }

    pub fn counts(&self) -> Counts {
        self.meter.counts
    }

    pub(super) fn meter(&self) -> &Meter {
        &self.meter
    }

    /// The open calls or wheels, outermost first. Grids and arrays have one, once they start.
    pub fn path(&self) -> &[Frame] {
        &self.frames[..self.meter.depth as usize]
    }

    /// The cell at hand. At the start, that is the last of the base case.
    pub fn frame(&self) -> &Frame {
        &self.frames[self.top()]
    }

    fn top(&self) -> usize {
        (self.meter.depth as usize).saturating_sub(1)
    }

    /// The faces that an odometer shows, as far as its wheels are set.
    pub fn roll(&self) -> Vec<i64> {
        let mut before = self.shape().dice.constant();
        self.path().iter().map(|frame| frame.cell.sum - std::mem::replace(&mut before, frame.cell.sum)).collect()
    }

    /// The line of the listing that has just run.
    pub fn mark(&self) -> Mark {
        match self.kind {
            Kind::Start if self.shape().picture == Picture::Tree => Mark::Dice,
            Kind::Start | Kind::Set(How::Base) => Mark::Base,
            Kind::Enter => Mark::Enter,
            Kind::Term => Mark::Term,
            Kind::Set(How::OutOfReach) => Mark::Out,
            Kind::Set(How::Known) if self.shape().picture == Picture::Tree || self.mirror().is_some() => Mark::Known,
            Kind::Set(_) => Mark::Set,
            Kind::Finish => Mark::Result,
        }
    }

    /// The cell across the centre, if the cell at hand was copied from there.
    pub fn mirror(&self) -> Option<Cell> {
        let (cell, dice) = (self.frame().cell, &self.shape().dice);
        let twin = Cell { sum: dice.span().low + dice.span().high() - cell.sum, ..cell };
        (self.kind == Kind::Set(How::Known) && self.shape().is_one_row() && twin.sum < cell.sum && dice.is_symmetric())
            .then_some(twin)
    }

    /// Counts a term that later ones will push out of its frame before anyone looks.
    #[inline]
    pub(super) fn skip_term(&mut self, from: Cell) {
        self.meter.term(from);
        let top = self.top();
        self.frames[top].dropped += 1;
    }

    #[inline]
    pub(super) fn apply(&mut self, event: Event) -> Tick {
        let tick = event.tick(&mut self.meter);
        let before = std::mem::replace(&mut self.kind, tick.kind);
        let (top, picture) = (self.top(), self.meter.shape.picture);
        if top == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[top];
        match event {
            Event::Enter(cell) => {
                frame.terms.clear();
                (frame.cell, frame.dropped, frame.value, frame.replaced) = (cell, 0, None, None);
            }
            Event::Term { mut from, weight, value } => {
                if picture == Picture::Array {
                    from.row = self.cells.slot(from).map_or(from.row, |entry| entry.row);
                }
                if frame.terms.len() == self.most_terms {
                    frame.terms.pop_front();
                    frame.dropped += 1;
                }
                let how = if let Kind::Set(how) = before { how } else { How::Computed };
                frame.terms.push_back(Term { from, weight, value, how });
            }
            Event::Set(cell, value) => {
                match (picture, tick.kind) {
                    (Picture::Tree, Kind::Set(How::OutOfReach)) => {}
                    (Picture::Tree, Kind::Set(How::Known)) => self.repeats += 1,
                    (Picture::Tree, Kind::Set(how)) if self.cells.slot(cell).is_some() => {
                        if how == How::Computed {
                            self.repeats += 1;
                            self.kind = Kind::Set(How::Repeated);
                        }
                    }
                    // One long row would otherwise be held a second time, digit for digit.
                    _ if self.meter.shape.is_one_row() => frame.replaced = self.cells.put(cell, value.brief()),
                    _ => frame.replaced = self.cells.put(cell, value.clone()),
                }
                (frame.cell, frame.value) = (cell, Some(value));
            }
            Event::Finish => {}
        }
        tick
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        (self.counts(), self.kind, self.path(), &self.cells, self.repeats)
            == (other.counts(), other.kind, other.path(), &other.cells, other.repeats)
    }
}
