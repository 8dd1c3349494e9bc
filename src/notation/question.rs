//! A question about the sum.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::scanner::Scanner;
use crate::error::{Error, Flaw};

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
