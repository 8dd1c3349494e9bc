//! The languages whose source files can be checked. Each is one file here, and its driver.
//!
//! A driver is run as `driver n` or `driver n faces target…`. It calls the function, and writes what comes back to
//! [`RETURNED`], an item on each line. If nothing does, it writes no file.

mod cpp;
mod java;
mod javascript;
mod python;
mod spec;

pub use self::spec::{Language, Launch, NO_LIBRARY, RETURNED};

pub static LANGUAGES: [&Language; 4] = [&java::JAVA, &python::PYTHON, &cpp::CPP, &javascript::JAVASCRIPT];
