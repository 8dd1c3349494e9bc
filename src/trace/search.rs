//! Finds a position by running a program, without looking at its values.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Counts, Filter, Grain, Kind, Miss, Program, Shape, Target, Tick, meter::Meter};
use crate::algorithm::{Cell, Control, Flow, Limits, Number, Probe, Stopped};

/// The counts at the end of a run, however long it takes.
pub fn census(program: &impl Program, shape: &Arc<Shape>, control: &Control) -> Flow<Counts> {
    search(program, shape, Target::End, None, control).map(|(_, counts)| counts).map_err(|_| Stopped)
}

/// The position of `target`, and the counts where the search ended.
pub fn search(
    program: &impl Program,
    shape: &Arc<Shape>,
    target: Target,
    limits: Option<Limits>,
    control: &Control,
) -> Result<(u64, Counts), Miss> {
    control.expect(shape.cost.operations);
    let mut seeker = Seeker {
        meter: Meter::new(shape),
        target,
        behind: 0,
        outcome: None,
        limits,
        began: Instant::now(),
        work: 0,
        control,
    };
    if program.trace(&shape.dice, &mut seeker).is_ok() {
        let tick = seeker.meter.finish();
        seeker.see(tick).ok();
    }
    let position = seeker.outcome.unwrap_or(Err(Miss::Cancelled))?;
    Ok((position, seeker.meter.counts))
}

/// Stops the run at a target.
struct Seeker<'a> {
    meter: Meter,
    target: Target,
    /// The last step before here, for a target that looks back.
    behind: u64,
    outcome: Option<Result<u64, Miss>>,
    limits: Option<Limits>,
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
            arrived.then_some(Ok(self.behind))
        };
        let outcome = match self.target {
            Target::End => last.then_some(Ok(here)),
            Target::Position(position) => (here >= position || last).then_some(Ok(here)),
            Target::After(from, filter) => (here > from && filter.passes(tick) || last).then_some(Ok(here)),
            Target::Before(from, filter) => look_back(here >= from || last, filter),
            Target::AheadOf(cell) => {
                look_back(tick.kind == Kind::Enter && tick.cell == cell || last, Filter::Grain(Grain::Cell))
            }
            Target::Cell(_) | Target::CellOrStart(_) if last => Some(Err(Miss::NoSuchCell)),
            Target::Cell(cell) | Target::CellOrStart(cell) => (sets && tick.cell == cell).then_some(Ok(here)),
            Target::Operation(operations) => {
                (counts.operations >= operations && tick.grain >= Grain::Cell || last).then_some(Ok(here))
            }
        };
        outcome.map_or(Ok(()), |outcome| self.stop(outcome))
    }

    fn stop(&mut self, outcome: Result<u64, Miss>) -> Flow {
        self.outcome = Some(outcome);
        Err(Stopped)
    }

    #[cold]
    fn check_limits(&mut self, limbs: usize) -> Flow {
        self.work = 0;
        self.control.report(self.meter.counts.operations)?;
        // Besides the program's cell there is the state's, unless a single row lets it go.
        let each = 8 * limbs + if self.meter.shape.is_one_row() { 16 } else { 88 };
        let bytes = self.meter.counts.stored as f64 * each as f64;
        match self.limits {
            Some(limits) if bytes > limits.bytes || self.began.elapsed() > Duration::from_secs_f64(limits.seconds) => {
                self.stop(Err(Miss::TooFar))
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
