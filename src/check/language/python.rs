//! Python.

use super::spec::{Language, Launch};
use crate::{
    algorithm::CodeLanguage,
    check::{
        process::{Halt, Workshop},
        source::{Function, Source, Syntax},
    },
};

pub static PYTHON: Language = Language {
    extensions: &["py"],
    syntax: Syntax {
        noise: r#"#[^\n]*|"""[\s\S]*?"""|\x27{3}[\s\S]*?\x27{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        definitions: &[r"\bdef\s+(\w+)\s*\(([^()]*)\)"],
        number: r"^\w+\s*(:\s*(int)?\s*)?(=.*)?$",
        input: r"\binput\s*\(|\bstdin\b|\bargv\b",
    },
    prepare,
    numbers_like: None,
    lines_from: CodeLanguage::Python,
    translate: str::to_owned,
};

fn prepare(workshop: &Workshop, source: &Source, function: Option<&Function>) -> Result<Launch, Halt> {
    let name = function.map_or("", |function| &function.name);
    workshop.write("solution.py", source.text)?;
    workshop.write("dicedp_driver.py", &include_str!("dicedp_driver.py").replace("FUNCTION_NAME", name))?;
    // With no numbers, the driver only compiles, and names the interpreter. That skips a slow shim, such as pyenv's.
    let arguments = vec!["-B", "-X", "utf8", "dicedp_driver.py"];
    let tools = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
    let interpreter = workshop.compile(&tools, &arguments)?;
    Ok(Launch { program: interpreter.trim().into(), arguments })
}
