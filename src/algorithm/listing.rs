//! An algorithm as a Python program for given dice.

use super::list::Algorithm;
use crate::dice::{Dice, Die, Run};

/// What a line does. In a `.py` file it is a comment such as `# @term @set`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Dice,
    Base,
    Enter,
    Term,
    Set,
    /// A sum out of reach.
    Out,
    /// A value that is looked up: in the cache, or on the other side of the centre.
    Known,
    Result,
}

impl Mark {
    fn tag(self) -> &'static str {
        match self {
            Self::Dice => "@dice",
            Self::Base => "@base",
            Self::Enter => "@enter",
            Self::Term => "@term",
            Self::Set => "@set",
            Self::Out => "@out",
            Self::Known => "@known",
            Self::Result => "@result",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Listing {
    /// Each line's code, and its marks.
    lines: Vec<(String, &'static str)>,
}

/// Leads a comment that stands in for the line above it, in the form that works in probabilities.
const IN_PROBABILITIES: &str = "# % ";

/// What a program's cells hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Counts,
    Probabilities,
}

impl Listing {
    pub fn new(algorithm: Algorithm, dice: &Dice, holds: Holds) -> Self {
        let spec = algorithm.spec();
        let (source, dice_line) = match spec.plain_listing.zip(dice.plain()) {
            Some((source, faces)) => (source, format!("n, faces = {}, {faces}", dice.count())),
            None => {
                let groups: Vec<_> =
                    dice.groups().map(|group| format!("({}, {})", group.count, dictionary(&group.die))).collect();
                (spec.listing, format!("pool, start = [{}], {}", groups.join(", "), dice.constant()))
            }
        };
        let mut listing = Self { lines: Vec::new() };
        for line in source.lines() {
            let (code, marks) = line.find("  # @").map_or((line, ""), |at| line.split_at(at));
            if marks.contains(Mark::Dice.tag()) {
                listing.lines.push((dice_line.clone(), marks));
            } else if !code.trim_start().starts_with(IN_PROBABILITIES) {
                listing.lines.push((code.to_owned(), marks));
            } else if let (Holds::Probabilities, Some((above, _))) = (holds, listing.lines.last_mut()) {
                *above = code.replace(IN_PROBABILITIES, "");
            }
        }
        if holds == Holds::Probabilities {
            listing.lines.retain(|(code, _)| !code.starts_with("total = "));
            listing.replace("p = Decimal(count) / total", "p = Decimal(count)  # already a probability");
            listing.replace(r#"print(s, Decimal(count), f"{p:.15g}")"#, r#"print(s, "-", f"{p:.15g}")"#);
        }
        listing
    }

    pub fn lines(&self) -> impl ExactSizeIterator<Item = &str> {
        self.lines.iter().map(|(code, _)| code.as_str())
    }

    /// The index of the line with this mark.
    pub fn find(&self, mark: Mark) -> Option<usize> {
        self.lines.iter().position(|(_, marks)| marks.contains(mark.tag()))
    }

    /// Swaps a line for another at the same depth.
    pub fn replace(&mut self, line: &str, with: &str) {
        for (code, _) in self.lines.iter_mut().filter(|(code, _)| code.trim_start() == line) {
            *code = code.replace(line, with);
        }
    }
}

/// A die as a Python dictionary from face to weight.
fn dictionary(die: &Die) -> String {
    let entries = |run: &Run| match run.len() {
        ..=6 => (run.low..=run.high).map(|face| format!("{face}: {}", run.weight)).collect::<Vec<_>>().join(", "),
        _ => format!("**dict.fromkeys(range({}, {}), {})", run.low, run.high + 1, run.weight),
    };
    format!("{{{}}}", die.runs().iter().map(entries).collect::<Vec<_>>().join(", "))
}
