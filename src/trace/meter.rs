//! Counts a run's events, and works out what each one means. It never looks at a value.

use std::sync::Arc;

use super::Shape;
use crate::algorithm::{Cell, Keeps, Picture};

/// How much one step does. Whatever ends a row also ends a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grain {
    Term,
    Cell,
    Row,
}

impl Grain {
    pub fn next(self) -> Self {
        match self {
            Self::Term => Self::Cell,
            Self::Cell => Self::Row,
            Self::Row => Self::Term,
        }
    }
}

/// How a cell got its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    Base,
    Computed,
    /// Computed, and not for the first time.
    Repeated,
    /// With no terms: a cache hit, a mirror image, or a sum that no face leads to.
    Known,
    OutOfReach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Start,
    Enter,
    Term,
    Set(How),
    /// After the last event, when counts become probabilities.
    Finish,
}

/// An event, without its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    pub kind: Kind,
    /// The coarsest step that it ends.
    pub grain: Grain,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// By [`Grain`]. The last step is not counted as a cell or a row.
    steps: [u64; 3],
    pub operations: u64,
    pub stored: u64,
    pub most_stored: u64,
}

impl Counts {
    pub fn steps(&self, grain: Grain) -> u64 {
        self.steps[grain as usize]
    }

    pub fn position(&self) -> u64 {
        self.steps(Grain::Term)
    }
}

#[derive(Clone, Debug)]
pub struct Meter {
    pub shape: Arc<Shape>,
    pub counts: Counts,
    /// The cells that are open, the one at hand included.
    pub depth: u32,
    keeps: Keeps,
    has_terms: bool,
    row: u32,
    /// The sum that will end the row; for an odometer, its last wheel's turn.
    row_end: i64,
    kept: u64,
    kept_above: u64,
}

impl Meter {
    pub fn new(shape: &Arc<Shape>) -> Self {
        let keeps = shape.algorithm.spec().keeps;
        Self {
            shape: shape.clone(),
            counts: Counts::default(),
            depth: 0,
            keeps,
            has_terms: false,
            row: 0,
            row_end: 0,
            kept: 0,
            kept_above: 0,
        }
    }

    /// Whether the base case is behind us.
    #[inline]
    pub fn started(&self) -> bool {
        self.counts.position() > 0
    }

    #[inline]
    pub fn enter(&mut self, cell: Cell) -> Tick {
        let dice = &self.shape.dice;
        match self.shape.picture {
            Picture::Tree => self.depth = dice.count() - cell.row + 1,
            Picture::Odometer => {
                if cell.row == dice.count() && (self.depth < cell.row) {
                    self.row_end = cell.sum + dice.last_die().map_or(0, |die| die.high() - die.low());
                }
                self.depth = cell.row;
            }
            Picture::Grid | Picture::Array if cell.row != self.row || !self.started() => self.begin_row(cell),
            Picture::Grid | Picture::Array => {}
        }
        self.has_terms = false;
        self.count(Tick { kind: Kind::Enter, grain: Grain::Term, cell })
    }

    #[cold]
    fn begin_row(&mut self, first: Cell) {
        let reach = self.shape.reach(first.row);
        let descends = self.shape.picture == Picture::Array && first.sum == reach.high();
        (self.depth, self.row, self.row_end) = (1, first.row, if descends { reach.low } else { reach.high() });
        if self.keeps == Keeps::TwoRows {
            self.kept_above = std::mem::take(&mut self.kept);
        }
    }

    #[inline]
    pub fn term(&mut self, from: Cell) -> Tick {
        self.counts.operations += 1;
        if !self.started() {
            return Tick { kind: Kind::Start, grain: Grain::Term, cell: from };
        }
        if self.shape.picture == Picture::Tree {
            self.depth = self.shape.dice.count() - from.row;
        }
        self.has_terms = true;
        self.count(Tick { kind: Kind::Term, grain: Grain::Term, cell: from })
    }

    #[inline]
    pub fn set(&mut self, cell: Cell) -> Tick {
        let tree = self.shape.picture == Picture::Tree;
        let how = match () {
            () if self.has_terms => How::Computed,
            () if tree && !self.shape.reach(cell.row).contains(cell.sum) => How::OutOfReach,
            () if !self.started() || cell.row == 0 && tree => How::Base,
            () => How::Known,
        };
        self.keep(cell, how);
        let ends_row = if tree { self.depth == 1 } else { cell.sum == self.row_end };
        let grain = match how {
            How::OutOfReach => Grain::Term,
            _ if ends_row => Grain::Row,
            _ => Grain::Cell,
        };
        match self.started() {
            true => self.count(Tick { kind: Kind::Set(how), grain, cell }),
            false => Tick { kind: Kind::Start, grain, cell },
        }
    }

    #[inline]
    fn keep(&mut self, cell: Cell, how: How) {
        let dice = &self.shape.dice;
        match self.keeps {
            Keeps::Everything | Keeps::TwoRows => self.kept += 1,
            Keeps::Computed => self.kept += u64::from(how == How::Computed || !self.started()),
            Keeps::Answers => self.kept += u64::from(self.depth == 1),
            Keeps::OneArray if self.shape.picture == Picture::Array => {
                self.kept = self.kept.max((cell.sum - dice.constant()) as u64 + 1)
            }
            Keeps::OneArray => self.kept = self.kept.max(dice.span().nearest(cell.sum) as u64 + 1),
        }
        // In a tree, each call that waits for this one holds a running count.
        let waiting = if self.shape.picture == Picture::Tree { self.depth - 1 } else { 0 };
        self.counts.stored = self.kept + self.kept_above + u64::from(waiting);
        self.counts.most_stored = self.counts.most_stored.max(self.counts.stored);
    }

    pub fn finish(&mut self) -> Tick {
        self.counts.steps[Grain::Term as usize] += 1;
        Tick { kind: Kind::Finish, grain: Grain::Row, cell: Cell::default() }
    }

    #[inline]
    fn count(&mut self, tick: Tick) -> Tick {
        for grain in [Grain::Term, Grain::Cell, Grain::Row] {
            self.counts.steps[grain as usize] += u64::from(tick.grain >= grain);
        }
        tick
    }
}
