//! The tuned sum of many kinds of dice.
//!
//! A row is one long number, with a slot of limbs for each count, so a die multiplies it in a single pass. Small
//! dice are first multiplied into one die, for as long as its weights fit a word.

use std::{array, mem, thread};

use super::work::Work;
use crate::{
    control::Flow,
    dice::{Die, Pool, Tally},
    number::limbs,
};

/// From so many faces on, a fair die goes in by a sliding window.
const LEAST_WINDOW: u64 = 4;
/// The most faces that one pass takes. Dice are multiplied together only within that.
const PASS: usize = 8;

/// With fewer bits than this in the last row, a second thread costs more than it saves.
const WORTH_A_THREAD: f64 = 5e5;

/// Faces are counted in steps from the lowest.
#[derive(Clone)]
enum Factor {
    Window { faces: usize },
    Weights(Vec<(usize, u64)>),
}

impl Factor {
    fn of(die: &Die, step: i64) -> Self {
        match die.face_count() {
            faces @ LEAST_WINDOW.. if die.is_fair() && die.low_weight() == 1 => Self::Window { faces: faces as usize },
            _ => Self::Weights(
                die.faces().map(|(face, weight)| (((face - die.low()) / step) as usize, weight as u64)).collect(),
            ),
        }
    }

    fn highest(&self) -> usize {
        match self {
            Self::Window { faces } => faces - 1,
            Self::Weights(weights) => weights[weights.len() - 1].0,
        }
    }

    fn total(&self) -> u64 {
        match self {
            Self::Window { faces } => *faces as u64,
            Self::Weights(weights) => weights.iter().map(|(_, weight)| weight).sum(),
        }
    }

    /// The two as one die, if that takes one pass.
    fn times(&self, other: &Self) -> Option<Self> {
        let (Self::Weights(mine), Self::Weights(theirs)) = (self, other) else { return None };
        self.total().checked_mul(other.total()).filter(|_| self.highest() + other.highest() < PASS)?;
        let mut weights = [0; PASS];
        for (face, weight) in mine {
            theirs.iter().for_each(|(more, times)| weights[face + more] += weight * times);
        }
        Some(Self::Weights(weights.into_iter().enumerate().filter(|&(_, weight)| weight > 0).collect()))
    }
}

/// Whether each die's weights add up within a word. Dice with one face are left to `series`, which skips them.
pub fn applies(pool: &Pool) -> bool {
    pool.groups().all(|group| u64::try_from(group.die.total()).is_ok() && group.die.face_count() > 1)
}

/// The operations, and the nanoseconds.
pub fn cost(pool: &Pool) -> (f64, f64) {
    let (mut operations, mut nanoseconds, mut cells, mut bits) = (0.0, 0.0, 1.0, 0.0);
    for group in pool.groups() {
        let (die, count) = (&group.die, f64::from(group.count));
        let (faces, die_bits) = (die.face_count() as f64, (die.total() as f64).log2());
        let longer = ((die.high() - die.low()) / pool.span().step) as f64;
        let is_window = die.is_fair() && die.low_weight() == 1 && die.face_count() >= LEAST_WINDOW;
        let together = if is_window { 1.0 } else { ((PASS - 1) as f64 / longer).min(64.0 / die_bits).floor().max(1.0) };
        let terms = if is_window { 3.0 } else { faces.max(together * longer.min(PASS as f64)) / together };
        // The sum over the group's dice of a row's cells times its limbs, both of which grow evenly.
        let (limbs, more_limbs) = (bits / 64.0 + 1.0, count * die_bits / 64.0);
        let (start, more_cells) = (cells + longer, (count - 1.0) * longer);
        let slots =
            count * (start * limbs + (start * more_limbs + more_cells * limbs) / 2.0 + more_cells * more_limbs / 3.0);
        operations += count * (start + more_cells / 2.0) * terms;
        nanoseconds += slots * (0.4 * terms + 0.4 / together) + count * (100.0 + 10.0 * terms);
        cells += count * longer;
        bits += count * die_bits;
    }
    (operations, nanoseconds)
}

/// For a pool that it [`applies`] to. The highest sums of some dice are the lowest of their negation, so each half
/// needs only its own end of the rows, and has a thread of its own.
pub fn product(pool: &Pool, work: &mut Work) -> Flow<Tally> {
    let span = pool.span();
    let half = span.len.div_ceil(2);
    let mut top_work = Work::new(work.control());
    let mut top = || lowest(&pool.negated(), span.len - half, &mut top_work);
    let mut from_top = None;
    let from_bottom = thread::scope(|scope| {
        if !pool.is_symmetric() && span.len as f64 * pool.bits() > WORTH_A_THREAD {
            thread::Builder::new().spawn_scoped(scope, || from_top = Some(top())).ok();
        }
        lowest(pool, half, work)
    })?;
    let from_top = if pool.is_symmetric() { None } else { Some(from_top.unwrap_or_else(top)?) };
    work.operations += top_work.operations;

    let mut tally = work.tally(span, pool.bits());
    let upper = from_top.as_ref().unwrap_or(&from_bottom).counts().take(span.len - half).rev();
    for (sum, count) in span.sums().zip(from_bottom.counts().chain(upper)) {
        tally.add(sum, count, &[1]);
    }
    Ok(tally)
}

/// The row of the `len` lowest sums.
fn lowest(pool: &Pool, len: usize, work: &mut Work) -> Flow<Row> {
    let mut factors: Vec<Factor> = Vec::new();
    for group in pool.groups() {
        let factor = Factor::of(&group.die, pool.span().step);
        for _ in 0..group.count {
            match factors.last().and_then(|last| last.times(&factor)) {
                Some(both) => *factors.last_mut().expect("there is a last") = both,
                None => factors.push(factor.clone()),
            }
        }
    }
    let margin = factors.iter().map(Factor::highest).max().unwrap_or(0) + 1;
    let mut row = Row { limbs: vec![0; margin], spare: Vec::new(), margin, width: 1, bits: 0.0 };
    row.limbs.push(1);
    factors.iter().try_for_each(|factor| row.multiply(factor, len.max(1), work))?;
    Ok(row)
}

struct Row {
    /// `margin` slots of zeros, for the faces that reach below the row, and then the counts.
    limbs: Vec<u64>,
    spare: Vec<u64>,
    margin: usize,
    width: usize,
    /// The binary logarithm of the total.
    bits: f64,
}

impl Row {
    fn counts(&self) -> impl DoubleEndedIterator<Item = &[u64]> + ExactSizeIterator {
        self.limbs[self.margin * self.width..].chunks(self.width).map(limbs::trimmed)
    }

    fn widen(&mut self, width: usize) {
        self.spare.clear();
        self.spare.resize(self.limbs.len() / self.width * width, 0);
        for (slot, count) in self.spare.chunks_mut(width).zip(self.limbs.chunks(self.width)) {
            slot[..count.len()].copy_from_slice(count);
        }
        mem::swap(&mut self.limbs, &mut self.spare);
        self.spare.clear();
        self.width = width;
    }

    /// Keeps no more than `most` counts.
    fn multiply(&mut self, factor: &Factor, most: usize, work: &mut Work) -> Flow {
        self.bits += (factor.total() as f64).log2();
        if Tally::width(self.bits) > self.width {
            self.widen(Tally::width(self.bits));
        }
        let (width, start) = (self.width, self.margin * self.width);
        let cells = (self.counts().len() + factor.highest()).min(most);
        self.limbs.resize(start + cells * width, 0);
        self.spare.resize(start + cells * width, 0);

        let out = &mut self.spare[start..];
        let shifted = |face: usize| &self.limbs[start - face * width..][..cells * width];
        match factor {
            Factor::Window { faces } => {
                work.count(3 * cells)?;
                slide(out, shifted(0), shifted(*faces), width);
            }
            Factor::Weights(weights) => {
                out.fill(0);
                for some in weights.chunks(PASS) {
                    work.count(cells * some.len())?;
                    let term = |index: usize| (some[index].1, shifted(some[index].0));
                    // With a known number of terms, the inner loop unrolls.
                    macro_rules! unrolled {
                        ($($count:literal)*) => {
                            match some.len() {
                                $($count => add_terms::<$count>(out, array::from_fn(term)),)*
                                _ => unreachable!("a pass has from 1 to {PASS} terms"),
                            }
                        };
                    }
                    unrolled!(1 2 3 4 5 6 7 8);
                }
            }
        }
        mem::swap(&mut self.limbs, &mut self.spare);
        Ok(())
    }
}

/// The weights add up within a word, so a column fits 128 bits.
fn add_terms<const N: usize>(out: &mut [u64], terms: [(u64, &[u64]); N]) {
    let len = out.len();
    let weights: [u64; N] = array::from_fn(|term| terms[term].0);
    let rows: [&[u64]; N] = array::from_fn(|term| &terms[term].1[..len]);
    let mut carry = 0;
    for index in 0..len {
        let mut column = u128::from(out[index]);
        for term in 0..N {
            column += u128::from(weights[term]) * u128::from(rows[term][index]);
        }
        column += u128::from(carry);
        out[index] = column as u64;
        carry = (column >> 64) as u64;
    }
}

/// Each count is the one before it, with what enters the window and without what leaves.
fn slide(out: &mut [u64], entering: &[u64], leaving: &[u64], width: usize) {
    let zero = vec![0; width];
    let mut before = &zero[..];
    for (count, (entering, leaving)) in out.chunks_mut(width).zip(entering.chunks(width).zip(leaving.chunks(width))) {
        let mut carry = 0;
        for (((limb, &before), &enters), &leaves) in count.iter_mut().zip(before).zip(entering).zip(leaving) {
            let column = i128::from(before) + i128::from(enters) - i128::from(leaves) + carry;
            *limb = column as u64;
            carry = column >> 64;
        }
        before = count;
    }
}
