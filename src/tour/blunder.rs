//! What can be wrong with a tour file.

use crate::{error::Error, lesson::Lack};

/// A blunder, and the byte of the file at which it stands.
#[derive(Debug)]
pub struct Misread {
    pub at: usize,
    pub blunder: Blunder,
}

#[derive(Debug)]
pub enum Blunder {
    NotUtf8,
    /// In the parser's own words.
    NotToml(String),
    /// A word processor or an input method has put one character for another.
    Lookalike {
        found: char,
        meant: char,
    },
    UnclosedText,
    NeedsLongQuote,
    Backslash,
    Repeated,
    NoVersion,
    LaterVersion(i64),
    NoSlides,
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    /// The key belongs to other views than the slide's.
    WrongView {
        key: &'static str,
        views: Vec<&'static str>,
    },
    /// The key means nothing without another.
    Lacks {
        key: &'static str,
        other: &'static str,
    },
    WrongKind {
        key: &'static str,
        wanted: Wanted,
    },
    UnknownName {
        key: &'static str,
        name: String,
        known: Vec<String>,
    },
    TooLong {
        key: &'static str,
        lines: usize,
        columns: usize,
    },
    /// What a key asks for cannot be shown with another.
    Clash {
        key: &'static str,
        other: &'static str,
    },
    NoListing(Lack),
    TooManyPins(usize),
    /// The mistake cannot be made in the slide's algorithm, but only in these.
    NoSuchForm {
        forms: Vec<&'static str>,
    },
    NoSuchCell,
    NoSuchSum,
    TooFar,
    /// Dice, a question or a cell that cannot be read, or a run that is refused.
    Dice(Error),
}

#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Text,
    Switch,
    Number,
    Slides,
}
