//! What a program gave for one number of dice.

use std::collections::BTreeMap;

use num_bigint::BigInt;

/// What a column of values stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Count,
    Probability,
    Percentage,
    /// `count/total`.
    Fraction,
}

/// A number as it was printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub text: String,
    /// A percentage keeps its hundreds, and a fraction is worked out.
    pub value: f64,
    /// Percentages and fractions say what they are.
    pub kind: Option<Kind>,
    /// If all its digits are there: the whole number, over 1 unless it is a fraction.
    pub exact: Option<(BigInt, BigInt)>,
    /// The decimal place of its last digit.
    pub places: i32,
    pub significant: u32,
}

impl Figure {
    pub fn as_sum(&self) -> Option<i64> {
        let (whole, _) = self.exact.as_ref().filter(|_| self.kind.is_none())?;
        i32::try_from(whole).ok().map(i64::from)
    }

    pub fn is_zero(&self) -> bool {
        self.value == 0.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub kind: Kind,
    /// By sum.
    pub figures: BTreeMap<i64, Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// At least one, and each of another kind. All have the same sums.
    pub columns: Vec<Column>,
    /// Whether the program named the sums, or they were counted off from the lowest.
    pub names_sums: bool,
}

impl Answer {
    /// Values that stand for these sums in turn.
    pub fn bare(kind: Kind, sums: impl Iterator<Item = i64>, figures: impl IntoIterator<Item = Figure>) -> Self {
        Self { columns: vec![Column { kind, figures: sums.zip(figures).collect() }], names_sums: false }
    }

    /// For one die, `1.0` may be a count or a wrong probability. The next answer settles it.
    pub fn follow(&mut self, next: &Self) {
        if let ([column], [next]) = (&mut self.columns[..], &next.columns[..])
            && column.figures.values().all(|figure| figure.kind.is_none() && figure.places > 0)
            && (column.kind, next.kind) == (Kind::Count, Kind::Probability)
        {
            column.kind = next.kind;
        }
    }

    pub fn column(&self, kind: Kind) -> Option<&Column> {
        self.columns.iter().find(|column| column.kind == kind)
    }

    pub fn sums(&self) -> impl ExactSizeIterator<Item = i64> {
        self.columns[0].figures.keys().copied()
    }
}
