//! Runs a program again: once to find a position, and once to record the page around it.

use std::sync::Arc;

use super::{
    Counts, Filter, Grain, Page, Program, Shape, State, Target, Tick,
    meter::Meter,
    search::{Search, search},
    state::Event,
};
use crate::{
    algorithm::{Cell, Cost, Picture, Probe},
    budget::{Budget, COURTESY},
    control::{Control, Flow, Stopped},
    error::Error,
    number::{Number, Wide},
};

/// A page holds this many events on each side of its position. Unit tests make both small, to cross their edges.
const REACH: u64 = if cfg!(test) { 40 } else { 3_000 };
/// More terms than a screen can show.
const MOST_TERMS: usize = if cfg!(test) { 6 } else { 256 };

/// Why there is no page.
#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    Cancelled,
    /// The run cannot even start.
    Refused(Error),
    TooFar,
    NoSuchCell,
}

/// The page around `target`. `totals` are those of an earlier page of the same run, and `held` is the memory
/// that other results take.
pub fn replay(
    program: &impl Program,
    shape: &Arc<Shape>,
    target: Target,
    totals: Option<Counts>,
    held: usize,
    control: &Control,
) -> Result<Page, Miss> {
    let run = Run { program, shape, budget: Budget::JUMP.holding(held), control };
    // A short step is nearly always on the page around where it starts, which saves the search.
    if let Target::After(from, filter) | Target::Before(from, filter) = target
        && filter != Filter::Grain(Grain::Row)
    {
        let page = run.record(from, totals)?;
        if let Some(found) = page.find(target) {
            return Ok(Page { found, ..page });
        }
    }
    let (found, totals) = match (run.locate(target, totals), target) {
        (Err(Miss::TooFar | Miss::NoSuchCell), Target::CellOrStart(_)) => run.locate(Target::Position(0), totals)?,
        (located, _) => located?,
    };
    run.record(found, totals)
}

struct Run<'a, P> {
    program: &'a P,
    shape: &'a Arc<Shape>,
    budget: Budget,
    control: &'a Control,
}

impl<P: Program> Run<'_, P> {
    /// The target's position, and the totals if they were known or cheap to count on the way.
    fn locate(&self, target: Target, totals: Option<Counts>) -> Result<(u64, Option<Counts>), Miss> {
        let to_end = totals.is_none() && (target == Target::End || self.shape.cost.seconds < (COURTESY / 3.0).into());
        let (target, seconds) = match (target, totals) {
            (Target::Position(position), _) if !to_end => return Ok((position, totals)),
            (Target::End, Some(counts)) => return Ok((counts.position(), totals)),
            (Target::CellOrStart(cell), _) => {
                (Target::Cell(cell), if to_end { Budget::JUMP.seconds } else { COURTESY })
            }
            _ => (target, Budget::JUMP.seconds),
        };
        check(self.shape, target)?;
        let budget = Some(Budget { seconds, ..self.budget });
        let (found, counts) = search(self.program, self.shape, Search { target, to_end, budget }, self.control)?;
        Ok((found, totals.or(to_end.then_some(counts))))
    }

    fn record(&self, found: u64, totals: Option<Counts>) -> Result<Page, Miss> {
        let (state, control) = (State::new(self.shape, MOST_TERMS), self.control);
        control.expect((found + REACH) as f64);
        let mut recorder = Recorder { state, ahead: None, events: Vec::new(), found, control };
        if self.program.trace(&self.shape.dice, &mut recorder).is_ok() {
            recorder.record(Event::Finish).ok();
        }
        control.check().map_err(|Stopped| Miss::Cancelled)?;
        Ok(Page { first: recorder.state, events: recorder.events, found, totals })
    }
}

/// Refuses at once a target that the estimates put out of reach.
fn check(shape: &Shape, target: Target) -> Result<(), Miss> {
    match target {
        Target::Cell(cell) if !shape.has(cell) => Err(Miss::NoSuchCell),
        Target::Cell(cell) if shape.rows.len() > 1 && cell.row > 0 => {
            let above = shape.dice_of(shape.rows[shape.rows.partition_point(|&row| row < cell.row) - 1]);
            shape.algorithm.estimate(&above, above.span()).map_or(Ok(()), |cost| within_reach(cost, 1.0))
        }
        Target::End => within_reach(shape.cost, 1.0),
        Target::Operation(operations) => {
            within_reach(shape.cost, (Wide::from(operations as f64) / shape.cost.operations).to_f64())
        }
        _ => Ok(()),
    }
}

fn within_reach(cost: Cost, share: f64) -> Result<(), Miss> {
    // Watching a run takes a few times as long as the run.
    if cost.seconds * (3.0 * share) > Budget::JUMP.seconds.into() || cost.bytes * share > Budget::JUMP.room() {
        Err(Miss::TooFar)
    } else {
        Ok(())
    }
}

/// Applies events up to a page's start, and keeps those on the page.
struct Recorder<'a> {
    state: State,
    /// Goes on where the state stops.
    ahead: Option<Meter>,
    events: Vec<(Event, Tick)>,
    found: u64,
    control: &'a Control,
}

impl Recorder<'_> {
    #[inline(always)]
    fn record(&mut self, event: Event) -> Flow {
        let meter = self.state.meter();
        let position = meter.counts.position();
        if position + REACH < self.found
            || !meter.started() && self.ahead.is_none() && matches!(event, Event::Term { .. } | Event::Set(..))
        {
            self.state.apply(event);
            return Ok(());
        }
        self.keep(event)
    }

    #[cold]
    fn keep(&mut self, event: Event) -> Flow {
        let ahead = self.ahead.get_or_insert_with(|| self.state.meter().clone());
        let tick = event.tick(ahead);
        self.events.push((event, tick));
        if ahead.counts.position() >= self.found + REACH { Err(Stopped) } else { Ok(()) }
    }
}

impl Probe for Recorder<'_> {
    #[inline]
    fn enter(&mut self, cell: Cell) -> Flow {
        self.control.report(self.state.counts().position())?;
        self.record(Event::Enter(cell))
    }

    #[inline]
    fn term(&mut self, from: Cell, weight: &impl Number, value: &impl Number) -> Flow {
        // Outside a tree, a term this far from the page is gone by then, with its cell or from its frame.
        let far = self.state.counts().position() + REACH + 2 * (MOST_TERMS as u64) < self.found;
        if far && self.state.shape().picture != Picture::Tree {
            self.state.skip_term(from);
            return Ok(());
        }
        self.record(Event::Term { from, weight: weight.brief(), value: value.brief() })
    }

    #[inline]
    fn set(&mut self, cell: Cell, value: &impl Number) -> Flow {
        self.control.check()?;
        self.record(Event::Set(cell, value.brief()))
    }
}
