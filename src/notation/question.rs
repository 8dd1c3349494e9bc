//! A question about the sum.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::scanner::Scanner;
use crate::error::{Error, Flaw};

/// Is the sum one of these?
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Exactly(i64),
    Not(i64),
    /// Both bounds are included.
    Between(i64, i64),
    AtLeast(i64),
    AtMost(i64),
    Above(i64),
    Below(i64),
    /// Two or more of the others.
    Any(Vec<Question>),
}

impl Question {
    /// The sums that say yes: at least one range, in order, and none overlapping.
    pub fn ranges(&self) -> Vec<RangeInclusive<i64>> {
        match *self {
            Self::Exactly(sum) => vec![sum..=sum],
            Self::Not(sum) => vec![i64::MIN..=sum - 1, sum + 1..=i64::MAX],
            Self::Between(low, high) => vec![low..=high],
            Self::AtLeast(low) => vec![low..=i64::MAX],
            Self::AtMost(high) => vec![i64::MIN..=high],
            Self::Above(sum) => vec![sum + 1..=i64::MAX],
            Self::Below(sum) => vec![i64::MIN..=sum - 1],
            Self::Any(ref parts) => merged(parts.iter().flat_map(Self::ranges).collect()),
        }
    }
}

fn merged(mut ranges: Vec<RangeInclusive<i64>>) -> Vec<RangeInclusive<i64>> {
    ranges.sort_by_key(|range| *range.start());
    let mut merged: Vec<RangeInclusive<i64>> = Vec::new();
    for range in ranges {
        match merged.last_mut() {
            Some(last) if range.start() <= last.end() => *last = *last.start()..=*last.end().max(range.end()),
            _ => merged.push(range),
        }
    }
    merged
}

impl FromStr for Question {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text)?;
        let start = scanner.mark();
        let mut parts = vec![part(&mut scanner)?];
        while scanner.eat(",") {
            parts.push(part(&mut scanner)?);
        }
        scanner.end(Flaw::ExpectedQuestion)?;
        // "Not 7, or 11" is hardly what `!=7,11` is meant to say.
        if parts.len() > 1 && parts.iter().any(|part| matches!(part, Self::Not(_))) {
            return Err(scanner.error(scanner.since(start), Flaw::NegatedList));
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Self::Any(parts) })
    }
}

/// A question with no comma in it.
fn part(scanner: &mut Scanner) -> Result<Question, Error> {
    type Make = fn(i64) -> Question;
    const PREFIXES: [(&str, Make); 11] = [
        (">=", Question::AtLeast),
        ("≥", Question::AtLeast),
        ("<=", Question::AtMost),
        ("≤", Question::AtMost),
        ("..", Question::AtMost),
        (">", Question::Above),
        ("<", Question::Below),
        ("==", Question::Exactly),
        ("=", Question::Exactly),
        ("!=", Question::Not),
        ("≠", Question::Not),
    ];
    let mark = scanner.mark();
    let prefix = PREFIXES.iter().find(|(token, _)| scanner.eat(token));
    let first = sum(scanner)?;
    Ok(match prefix {
        Some((_, make)) => make(first),
        None if scanner.eat("+") => Question::AtLeast(first),
        None if !scanner.eat("..") => Question::Exactly(first),
        None if matches!(scanner.peek(), None | Some(',')) => Question::AtLeast(first),
        None => match sum(scanner)? {
            last if last < first => return Err(scanner.error(scanner.since(mark), Flaw::BackwardRange)),
            last => Question::Between(first, last),
        },
    })
}

/// Refuses `1,050`, which may be one sum or two.
fn sum(scanner: &mut Scanner) -> Result<i64, Error> {
    let mark = scanner.mark();
    let sum = scanner.sum(Flaw::ExpectedQuestion)?;
    if (1..1000).contains(&sum.abs())
        && let Some(group) = scanner.thousands()
    {
        return Err(scanner.error(scanner.since(mark), Flaw::ThousandsOrList { first: sum, group }));
    }
    Ok(sum)
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(sum) => write!(f, "={sum}"),
            Self::Not(sum) => write!(f, "!={sum}"),
            Self::Between(low, high) => write!(f, "{low}..{high}"),
            Self::AtLeast(sum) => write!(f, ">={sum}"),
            Self::AtMost(sum) => write!(f, "<={sum}"),
            Self::Above(sum) => write!(f, ">{sum}"),
            Self::Below(sum) => write!(f, "<{sum}"),
            Self::Any(parts) => f.write_str(&parts.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
        }
    }
}
