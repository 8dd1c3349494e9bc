//! Why there is no answer to hold against the right one.

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// With the compiler's first error.
    Compile(String),
    /// With the program's own message.
    Crash(String),
    Timeout {
        seconds: f64,
    },
    Flood,
    /// A judge's function gave no list of numbers.
    NoValue,

    /// With the system's message.
    NoFile(String),
    UnknownLanguage {
        known: Vec<&'static str>,
    },
    NoProgram(String),
    NoLibrary(String),
    NoFunction {
        wanted: Option<String>,
        /// Those that take one argument.
        found: Vec<String>,
    },
    IgnoresDice,
    Silent,
    Illegible {
        numbers: usize,
    },
    System(String),
}

impl Trouble {
    /// Whether it says nothing about the program being right or wrong.
    pub fn prevents_checking(&self) -> bool {
        !matches!(self, Self::Compile(_) | Self::Crash(_) | Self::Timeout { .. } | Self::Flood | Self::NoValue)
    }

    /// Whether the program was ended from outside, and might have been right in the end.
    pub fn was_cut_short(&self) -> bool {
        matches!(self, Self::Timeout { .. } | Self::Flood)
    }

    /// Whether it is a crash whose message blames an index.
    pub fn is_bad_index(&self) -> bool {
        const SIGNS: [&str; 5] = ["IndexError", "IndexOutOfBounds", "out_of_range", "this->size()", "index out of"];
        matches!(self, Self::Crash(message) if SIGNS.iter().any(|sign| message.contains(sign)))
    }
}
