//! What is known about a run before it starts.

use std::sync::Arc;

use crate::{
    algorithm::{Algorithm, Cell, Cost, Keeps, Order, Spec},
    budget::Budget,
    dice::{Dice, Span},
    engine::{Plan, refuse},
    error::Error,
    number::Wide,
};

#[derive(Debug)]
pub struct Shape {
    pub dice: Dice,
    pub algorithm: Algorithm,
    pub order: Order,
    pub keeps: Keeps,
    pub cost: Cost,
    /// The rows that the run fills, ascending.
    pub rows: Vec<u32>,
    /// Each row's sums, for calls, which ask about every row all the time.
    reaches: Vec<Span>,
}

impl Shape {
    /// A run too long to finish can still be stepped, provided that it can start.
    pub fn new(dice: &Dice, algorithm: Algorithm) -> Result<Arc<Self>, Error> {
        let refusal = |obstacle| refuse(dice, Some(algorithm), dice.span(), obstacle);
        let cost = algorithm.estimate(dice, dice.span()).map_err(refusal)?;
        // One array starts as the whole first die, and the state holds a copy.
        let first = dice.stages().next().filter(|_| algorithm.spec().keeps == Keeps::OneArray);
        let bytes = first.map_or(0.0, |first| 48.0 * first.die.high() as f64 + 64.0 * first.reach.len as f64);
        let start = Cost { bytes, seconds: cost.setup.into(), ..cost };
        match start.obstacle(Budget::LIVE) {
            Some(obstacle) => Err(refusal(obstacle)),
            None => Ok(Self::of(&Plan { dice: dice.clone(), algorithm, cost, stands_in: None })),
        }
    }

    pub fn of(plan: &Plan) -> Arc<Self> {
        let Spec { order, keeps, .. } = *plan.algorithm.spec();
        Arc::new(Self {
            dice: plan.dice.clone(),
            algorithm: plan.algorithm,
            order,
            keeps,
            cost: plan.cost,
            rows: order.rows(&plan.dice),
            reaches: if order == Order::Calls { plan.dice.reaches().collect() } else { Vec::new() },
        })
    }

    /// The dice that a row stands for.
    pub fn dice_of(&self, row: u32) -> Dice {
        self.order.dice_of(&self.dice, row)
    }

    /// Whether cells are opened inside other cells.
    #[inline]
    pub fn nests(&self) -> bool {
        self.order == Order::Calls
    }

    #[inline]
    pub fn reach(&self, row: u32) -> Span {
        self.reaches.get(row as usize).copied().unwrap_or_else(|| self.dice_of(row).span())
    }

    /// What a row's counts add up to.
    pub fn total(&self, row: u32) -> Wide {
        self.dice_of(row).wide_total()
    }

    /// The rows that hold values. One array starts as the first die, and has no row 0.
    pub fn filled_rows(&self) -> &[u32] {
        &self.rows[usize::from(self.keeps == Keeps::OneArray && self.dice.count() > 0)..]
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.filled_rows().binary_search(&cell.row).is_ok() && self.reach(cell.row).contains(cell.sum)
    }

    /// Whether it fills just one row, from left to right.
    pub fn is_one_row(&self) -> bool {
        self.order == Order::LastRow
    }

    /// How many rows a state remembers: a screenful, unless they are very long.
    pub fn rows_kept(&self) -> usize {
        (2_000_000 / self.dice.span().len).clamp(2, 48)
    }
}
