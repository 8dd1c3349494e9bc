//! A question about the sum, and its answer.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use num_bigint::BigUint;

use super::{Fine, Wide};
use crate::{
    dice::{Fraction, Scanner},
    error::{Error, Flaw},
};

/// Is the sum between two bounds? Both are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Exactly(i64),
    Between(i64, i64),
    AtLeast(i64),
    AtMost(i64),
    Above(i64),
    Below(i64),
}

impl Question {
    pub fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::Exactly(sum) => sum..=sum,
            Self::Between(low, high) => low..=high,
            Self::AtLeast(low) => low..=i64::MAX,
            Self::AtMost(high) => i64::MIN..=high,
            Self::Above(sum) => sum + 1..=i64::MAX,
            Self::Below(sum) => i64::MIN..=sum - 1,
        }
    }
}

impl FromStr for Question {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        type Make = fn(i64) -> Question;
        const PREFIXES: [(&str, Make); 9] = [
            (">=", Question::AtLeast),
            ("≥", Question::AtLeast),
            ("<=", Question::AtMost),
            ("≤", Question::AtMost),
            ("..", Question::AtMost),
            (">", Question::Above),
            ("<", Question::Below),
            ("==", Question::Exactly),
            ("=", Question::Exactly),
        ];
        let mut scanner = Scanner::new(text)?;
        let mark = scanner.mark();
        let prefix = PREFIXES.iter().find(|(token, _)| scanner.eat(token));
        let sum = scanner.sum(Flaw::ExpectedQuestion)?;
        let question = match prefix {
            Some((_, make)) => make(sum),
            None if scanner.eat("+") => Self::AtLeast(sum),
            None if !scanner.eat("..") => Self::Exactly(sum),
            None if scanner.peek().is_none() => Self::AtLeast(sum),
            None => Self::Between(sum, scanner.sum(Flaw::ExpectedQuestion)?),
        };
        scanner.end(Flaw::ExpectedQuestion)?;
        if question.range().is_empty() {
            return Err(scanner.error(scanner.since(mark), Flaw::BackwardRange));
        }
        Ok(question)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(sum) => write!(f, "={sum}"),
            Self::Between(low, high) => write!(f, "{low}..{high}"),
            Self::AtLeast(sum) => write!(f, ">={sum}"),
            Self::AtMost(sum) => write!(f, "<={sum}"),
            Self::Above(sum) => write!(f, ">{sum}"),
            Self::Below(sum) => write!(f, "<{sum}"),
        }
    }
}

/// A probability that knows whether it is 1, so that rounding never claims certainty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub value: Fine,
    pub certain: bool,
}

impl Chance {
    pub fn exact(count: &BigUint, total: &BigUint) -> Self {
        Self { value: Fine::ratio(count, total), certain: count == total }
    }

    pub fn rounded(value: impl Into<Fine>, certain: bool) -> Self {
        let value = value.into();
        Self { value: if certain || Wide::from(value) > Wide::ONE { Fine::ONE } else { value }, certain }
    }

    pub fn wide(self) -> Wide {
        self.value.into()
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub chance: Chance,
    /// The count and the total, where they are known.
    pub exact: Option<(BigUint, BigUint)>,
}

impl Answer {
    pub fn exact(count: BigUint, total: BigUint) -> Self {
        Self { chance: Chance::exact(&count, &total), exact: Some((count, total)) }
    }

    pub fn fraction(&self) -> Option<Fraction> {
        self.exact.clone().map(|(count, total)| Fraction::new(count.into(), total))
    }
}
