//! The classic bugs in the one-array program, as programs that really run.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use crate::{
    algorithm::{Cell, How, Probe, Via},
    control::Flow,
    dice::Dice,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    ShortArray,
    Forward,
    NoReset,
    NoBounds,
    IntegerDivision,
    Overflow,
}

/// How a buggy program ends.
#[derive(Clone, Debug)]
pub enum Ending {
    /// The counts of the sums from n to f·n.
    Counts(Vec<BigInt>),
    /// It wrote this cell past the end of an array of `len`.
    Crash { cell: Cell, len: usize },
}

impl Ending {
    pub fn counts(&self) -> Option<&[BigInt]> {
        if let Self::Counts(counts) = self { Some(counts) } else { None }
    }
}

/// The choices that the one-array program makes. Each mistake gets one of them wrong.
struct Choices {
    spare_cells: usize,
    high_to_low: bool,
    clears: bool,
    /// The lowest cell that row `i` may read.
    lowest_source: fn(i: usize) -> usize,
    /// What the integer type does to a sum.
    store: fn(&mut BigInt),
}

const RIGHT: Choices =
    Choices { spare_cells: 1, high_to_low: true, clears: true, lowest_source: |i| i - 1, store: |_| {} };

impl Mistake {
    pub const ALL: [Self; 6] =
        [Self::ShortArray, Self::Forward, Self::NoReset, Self::NoBounds, Self::IntegerDivision, Self::Overflow];

    pub fn name(self) -> &'static str {
        match self {
            Self::ShortArray => "short-array",
            Self::Forward => "forward",
            Self::NoReset => "no-reset",
            Self::NoBounds => "no-bounds",
            Self::IntegerDivision => "integer-division",
            Self::Overflow => "overflow",
        }
    }

    /// Lines of the right listing, each with the faulty line that takes its place.
    pub fn lines(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::ShortArray => &[("dp = [0] * (faces * n + 1)", "dp = [0] * (faces * n)")],
            Self::Forward => &[("for s in range(faces * i, i - 1, -1):", "for s in range(i, faces * i + 1):")],
            Self::NoReset => &[("dp[s] = 0", "pass  # dp[s] is not cleared")],
            Self::NoBounds => &[("if s - k >= i - 1:", "if s - k >= 0:")],
            Self::IntegerDivision => &[("p = Decimal(count) / total", "p = count // total")],
            Self::Overflow => &[
                ("dp[s] += dp[s - k]", "dp[s] = (dp[s] + dp[s - k] + 2**31) % 2**32 - 2**31"),
                ("total = faces**n", "total = min(faces**n, 2**31 - 1)  # (int) Math.pow"),
            ],
        }
    }

    fn choices(self) -> Choices {
        match self {
            Self::ShortArray => Choices { spare_cells: 0, ..RIGHT },
            Self::Forward => Choices { high_to_low: false, ..RIGHT },
            Self::NoReset => Choices { clears: false, ..RIGHT },
            Self::NoBounds => Choices { lowest_source: |_| 0, ..RIGHT },
            Self::IntegerDivision => RIGHT,
            Self::Overflow => Choices { store: wrap_to_32_bits, ..RIGHT },
        }
    }

    /// What the program divides its counts by. Java's cast from `double` to `int` saturates.
    pub fn total(self, dice: &Dice) -> BigInt {
        let total = BigInt::from(dice.total());
        if self == Self::Overflow { total.min(i32::MAX.into()) } else { total }
    }

    /// The program's probability for a count, as a numerator and a denominator.
    pub fn divide(self, count: &BigInt, total: &BigInt) -> (BigInt, BigInt) {
        if self == Self::IntegerDivision {
            (count.div_floor(total), BigInt::ONE)
        } else {
            (count.clone(), total.clone())
        }
    }

    /// Runs the program on the textbook's dice.
    pub fn run(self, dice: &Dice, probe: &mut impl Probe) -> Flow<Ending> {
        let (n, faces, choices) = (dice.count() as usize, dice.plain().unwrap_or(1) as usize, self.choices());
        let cell = |i: usize, s: usize| Cell { row: i as u32, sum: s as i64 };
        let mut dp = vec![BigInt::ZERO; faces * n + choices.spare_cells];
        let crash = |cell| Ok(Ending::Crash { cell, len: faces * n + choices.spare_cells });
        for s in 1..=faces {
            let Some(slot) = dp.get_mut(s) else { return crash(cell(1, s)) };
            *slot = BigInt::ONE;
            probe.set(cell(1, s), slot, How::Base)?;
        }
        for i in 2..=n {
            probe.begin_row(cell(i, if choices.high_to_low { i } else { faces * i }))?;
            for turn in 0..=(faces - 1) * i {
                let s = if choices.high_to_low { faces * i - turn } else { i + turn };
                probe.enter(cell(i, s))?;
                let (lower, rest) = dp.split_at_mut(s);
                let Some(ways) = rest.first_mut() else { return crash(cell(i, s)) };
                if choices.clears {
                    ways.set_zero();
                } else if !ways.is_zero() {
                    probe.term(Via::Leftover, cell(i - 1, s), &1_u128, ways)?;
                }
                for k in 1..=faces.min(s - (choices.lowest_source)(i)) {
                    probe.by_face(cell(i, s), k as i64, 1, &lower[s - k])?;
                    *ways += &lower[s - k];
                    (choices.store)(ways);
                }
                probe.set(cell(i, s), ways, How::Computed)?;
            }
        }
        Ok(Ending::Counts(dp.split_off(n)))
    }
}

fn wrap_to_32_bits(sum: &mut BigInt) {
    // Two 32-bit numbers always add up within an `i64`.
    *sum = (i64::try_from(&*sum).unwrap_or_default() as i32).into();
}
