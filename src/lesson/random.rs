//! Real rolls, to hold against the exact distribution.

use std::{collections::BTreeMap, ops::RangeInclusive};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    dice::{Dice, Die},
    distribution::Distribution,
};

/// How many faces of the last roll are kept to be shown.
const FACES_SHOWN: usize = 12;

/// This generator gives the same rolls for a seed on every system.
pub struct Source(Xoshiro256PlusPlus);

impl Source {
    pub fn new(seed: Option<u64>) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or_else(rand::random)))
    }

    fn roll(&mut self, die: &Die, total: u128) -> i64 {
        let mut ticket = self.0.random_range(0..total);
        for run in die.runs() {
            match ticket.checked_sub(u128::from(run.len()) * run.weight) {
                Some(rest) => ticket = rest,
                None => return run.low + (ticket / run.weight) as i64,
            }
        }
        die.high()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sample {
    tally: BTreeMap<i64, u64>,
    pub rolls: u64,
    /// The last roll's first faces, and its sum.
    pub faces: Vec<i64>,
    pub sum: i64,
}

impl Sample {
    /// Rolls every die, `times` times over.
    pub fn roll(&mut self, dice: &Dice, times: u64, source: &mut Source) {
        for _ in 0..times {
            self.faces.clear();
            self.sum = dice.constant();
            for group in dice.groups() {
                let total = group.die.total();
                for _ in 0..group.count {
                    let face = source.roll(&group.die, total);
                    self.sum += face;
                    if self.faces.len() < FACES_SHOWN {
                        self.faces.push(face);
                    }
                }
            }
            *self.tally.entry(self.sum).or_default() += 1;
            self.rolls += 1;
        }
    }

    /// How many different sums have come up.
    pub fn variety(&self) -> usize {
        self.tally.len()
    }

    /// The share of the rolls whose sum was in `range`.
    pub fn frequency(&self, range: RangeInclusive<i64>) -> f64 {
        self.tally.range(range).map(|(_, &times)| times).sum::<u64>() as f64 / self.rolls.max(1) as f64
    }

    /// The total variation distance: the share of the rolls that would have to move to match `exact`.
    pub fn distance(&self, exact: &Distribution) -> f64 {
        let excess = |(&sum, &times): (&i64, &u64)| {
            times as f64 / self.rolls as f64 - exact.at(exact.span().nearest(sum)).to_f64()
        };
        self.tally.iter().map(excess).fold(0.0, |distance, excess| distance + excess.max(0.0))
    }
}
