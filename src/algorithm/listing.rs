//! An algorithm as a program for given dice.

use std::ops::Range;

use super::{code_language::CodeLanguage, list::Algorithm};
use crate::dice::{Dice, Die, Run};

/// What a line does. In the source it is a comment such as `# @term @set` or `// @term @set`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The first line that the code pane shows: the function, with its helpers.
    Begin,
    /// The last such line.
    End,
    /// Where a run of calls starts.
    Call,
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
            Self::Begin => "@begin",
            Self::End => "@end",
            Self::Call => "@call",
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
    pub language: CodeLanguage,
    /// Each line's code, and its marks.
    lines: Vec<(String, String)>,
}

/// Marks the line that the dice on show take the place of.
const DICE: &str = "@dice";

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
        let mut listing = Self { language: CodeLanguage::Python, lines: Vec::new() };
        for (code, marks) in Self::marked(CodeLanguage::Python, source).lines {
            if marks.contains(DICE) {
                listing.lines.push((dice_line.clone(), [Mark::Begin.tag(), Mark::Call.tag()].join(" ")));
            } else if !code.trim_start().starts_with(IN_PROBABILITIES) {
                listing.lines.push((code, marks));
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

    /// Splits each line's marks off its code.
    pub fn marked(language: CodeLanguage, source: &str) -> Self {
        let lead = format!("  {} @", language.comment());
        let mut lines = Vec::new();
        for line in source.lines() {
            let (code, marks) = line.split_at(line.find(&lead).unwrap_or(line.len()));
            lines.push((code.trim_end().to_owned(), marks.to_owned()));
        }
        Self { language, lines }
    }

    /// The lines that the code pane shows.
    pub fn function(&self) -> Range<usize> {
        self.find(Mark::Begin).unwrap_or(0)..self.find(Mark::End).map_or(self.lines.len(), |end| end + 1)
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
