//! What checking needs to know about a language.

use std::ffi::OsString;

use crate::{
    algorithm::CodeLanguage,
    check::{
        process::{Halt, Workshop},
        source::{Function, Source, Syntax, pattern},
        trouble::Trouble,
    },
};

/// The file that a driver writes, beside itself.
pub const RETURNED: &str = "returned.txt";
/// Words in the message of a program that cannot start for want of a library.
pub const NO_LIBRARY: [&str; 3] = ["ModuleNotFoundError", "Cannot find module", "No such file or directory"];

/// A program, and its arguments before the numbers.
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<&'static str>,
}

#[derive(Debug)]
pub struct Language {
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    /// Compiles the source with a driver for the function or, given none, as a whole program.
    pub prepare: fn(&Workshop, &Source, Option<&Function>) -> Result<Launch, Halt>,
    /// The language whose integers its own are like, unless that is up to the program.
    pub numbers_like: Option<CodeLanguage>,
    /// The listings that the line to look for is taken from, and how such a line is put into this language.
    pub lines_from: CodeLanguage,
    pub translate: fn(&str) -> String,
}

/// A compiler names the `copy` that it was given, which the learner never saw. Only the line is theirs.
pub fn by_line(halt: Halt, copy: &str) -> Halt {
    let Halt::Trouble(Trouble::Compile(message)) = &halt else { return halt };
    match pattern(r"^(?:\./)?([^:]+):(\d+):(?:\d+:)? (?:error: )?(.*)").captures(message) {
        Some(found) if &found[1] == copy => Trouble::Compile(format!("{} (line {})", &found[3], &found[2])).into(),
        _ => halt,
    }
}
