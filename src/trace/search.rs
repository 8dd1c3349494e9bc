//! Finds a position by running a program, without looking at its values.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Counts, Filter, Grain, Kind, Miss, Program, Shape, Target, Tick, meter::Meter};
use crate::{
    algorithm::{Cell, Probe},
    budget::Budget,
    control::{Control, Flow, Stopped},
    number::Number,
};

#[derive(Clone, Copy)]
pub struct Search {
    pub target: Target,
    /// Go on past the target, to count the whole run.
    pub to_end: bool,
    pub budget: Option<Budget>,
}

/// The counts at the end of a run, however long it takes.
pub fn census(program: &impl Program, shape: &Arc<Shape>, control: &Control) -> Flow<Counts> {
    let whole = Search { target: Target::End, to_end: true, budget: None };
    search(program, shape, whole, control).map(|(_, counts)| counts).map_err(|_| Stopped)
}

/// The position of the target, and the counts where the search ended.
pub fn search(
    program: &impl Program,
    shape: &Arc<Shape>,
    search: Search,
    control: &Control,
) -> Result<(u64, Counts), Miss> {
    control.expect(shape.cost.operations.to_f64());
    let mut seeker =
        Seeker { meter: Meter::new(shape), search, behind: 0, outcome: None, began: Instant::now(), work: 0, control };
    if program.trace(&shape.dice, &mut seeker).is_ok() {
        let tick = seeker.meter.finish();
        seeker.see(tick).ok();
    }
    control.check().map_err(|Stopped| Miss::Cancelled)?;
    let position = seeker.outcome.unwrap_or(Err(Miss::NoSuchCell))?;
    Ok((position, seeker.meter.counts))
}

/// Stops the run at a target.
struct Seeker<'a> {
    meter: Meter,
    search: Search,
    /// The last step before here, for a target that looks back.
    behind: u64,
    outcome: Option<Result<u64, Miss>>,
    began: Instant,
    /// Limbs set since the limits were last checked.
    work: usize,
    control: &'a Control,
}

impl Seeker<'_> {
    #[inline(always)]
    fn see(&mut self, tick: Tick) -> Flow {
        let (counts, last) = (&self.meter.counts, tick.kind == Kind::Finish);
        let here = counts.position();
        let sets = matches!(tick.kind, Kind::Start | Kind::Set(_));
        let mut look_back = |arrived: bool, filter: Filter| {
            if !arrived && filter.passes(tick) {
                self.behind = here;
            }
            arrived.then_some(self.behind)
        };
        let found = match self.search.target {
            _ if self.outcome.is_some() => None,
            Target::End => last.then_some(here),
            Target::Position(position) => Some(position),
            Target::After(from, filter) => (here > from && filter.passes(tick) || last).then_some(here),
            Target::Before(from, filter) => look_back(here >= from || last, filter),
            Target::AheadOf(cell) => {
                look_back(tick.kind == Kind::Enter && tick.cell == cell || last, Filter::Grain(Grain::Cell))
            }
            Target::Cell(cell) | Target::CellOrStart(cell) => (sets && tick.cell == cell).then_some(here),
            Target::Operation(operations) => {
                (counts.operations >= operations && tick.grain >= Grain::Cell || last).then_some(here)
            }
        };
        found.map_or(Ok(()), |found| self.conclude(Ok(found)))
    }

    fn conclude(&mut self, outcome: Result<u64, Miss>) -> Flow {
        if self.outcome.insert(outcome).is_ok() && self.search.to_end { Ok(()) } else { Err(Stopped) }
    }

    #[cold]
    fn check_limits(&mut self, limbs: usize) -> Flow {
        self.work = 0;
        self.control.report(self.meter.counts.operations)?;
        // Besides the program's cell there is the state's, unless a single row lets it go.
        let each = 8 * limbs + if self.meter.shape.is_one_row() { 16 } else { 88 };
        let bytes = self.meter.counts.stored as f64 * each as f64;
        match self.search.budget {
            Some(budget) if bytes > budget.room() || self.began.elapsed() > Duration::from_secs_f64(budget.seconds) => {
                self.conclude(Err(Miss::TooFar))
            }
            _ => Ok(()),
        }
    }
}

impl Probe for Seeker<'_> {
    #[inline]
    fn enter(&mut self, cell: Cell) -> Flow {
        let tick = self.meter.enter(cell);
        self.see(tick)
    }

    #[inline]
    fn term(&mut self, from: Cell, _: &impl Number, value: &impl Number) -> Flow {
        self.work += value.limbs();
        let tick = self.meter.term(from);
        self.see(tick)
    }

    #[inline]
    fn set(&mut self, cell: Cell, value: &impl Number) -> Flow {
        let tick = self.meter.set(cell);
        self.see(tick)?;
        self.work += 1;
        if self.work > 10_000 { self.check_limits(value.limbs()) } else { Ok(()) }
    }
}
