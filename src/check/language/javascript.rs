//! JavaScript, under Node.

use super::spec::{Language, Launch};
use crate::{
    algorithm::CodeLanguage,
    check::{
        process::{Halt, Workshop},
        source::{C_NOISE, Function, Source, Syntax, pattern},
    },
};

pub static JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs"],
    syntax: Syntax {
        noise: C_NOISE,
        definitions: &[
            r"(\w+)\s*\(([^()]*)\)\s*\{",
            r"(\w+)\s*=\s*function\s*\w*\s*\(([^()]*)\)",
            r"(\w+)\s*=\s*\(?([^()=;]*)\)?\s*=>",
        ],
        number: r"^\w+(\s*=.*)?$",
        input: r"\bstdin\b|\breadFileSync\b|\bargv\b",
    },
    prepare,
    numbers_like: None,
    lines_from: CodeLanguage::Java,
    translate,
};

fn prepare(workshop: &Workshop, source: &Source, function: Option<&Function>) -> Result<Launch, Halt> {
    let callee = match function.map(|function| (function.scopes.last(), &function.name)) {
        Some((Some(class), name)) => {
            format!("(...numbers) => ({0}.{name} ? {0} : new {0}()).{name}(...numbers)", class.name)
        }
        Some((None, name)) => format!("typeof {name} === 'function' ? {name} : module.exports.{name}"),
        None => "null".to_owned(),
    };
    workshop.write("solution.cjs", &source.without(r"\bexport\s+(default\s|\{[^}]*\})?"))?;
    workshop.write("driver.cjs", &include_str!("driver.cjs").replace("FUNCTION_VALUE", &callee))?;
    // With no numbers, the driver only compiles.
    workshop.compile(&["node"], &["driver.cjs"])?;
    Ok(Launch { program: "node".into(), arguments: vec!["driver.cjs"] })
}

fn translate(java: &str) -> String {
    let line = pattern(r"^(int|long|double)(\[\])* |\b(int) ").replace_all(java, "let ");
    let line =
        pattern(r"new \w+\[([^\]]*)\]\[([^\]]*)\]").replace(&line, "Array.from({length: $1}, () => Array($2).fill(0))");
    let line = pattern(r"new \w+\[([^\]]*)\]").replace(&line, "Array($1).fill(0)");
    pattern(r"\((int|long|double)\) ").replace_all(&line, "").into_owned()
}
