//! Java.

use super::spec::{Language, Launch, by_line};
use crate::{
    algorithm::CodeLanguage,
    check::{
        process::{Halt, Workshop},
        source::{C_NOISE, Function, Source, Syntax, pattern},
    },
};

pub static JAVA: Language = Language {
    extensions: &["java"],
    syntax: Syntax {
        noise: C_NOISE,
        definitions: &[r"[\w\]>]\s+(\w+)\s*\(([^()]*)\)\s*(?:throws[\w\s,.]+)?\{"],
        number: r"^(final\s+)?(int|long|Integer)\s+\w+$",
        input: r"System\s*\.\s*in\b|args\s*\[\s*0",
    },
    prepare,
    numbers_like: Some(CodeLanguage::Java),
    lines_from: CodeLanguage::Java,
    translate: str::to_owned,
};

/// What a judge imports for its users.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
/// The file is compiled alone: out of its package, and without a test framework.
const PROJECT: &str = r"\bpackage\s+[\w.]+\s*;|\bimport\s+(static\s+)?(org|junit|javafx)\.[\w.*]+\s*;|@Test\b";

fn prepare(workshop: &Workshop, source: &Source, function: Option<&Function>) -> Result<Launch, Halt> {
    let mut text = source.without(PROJECT);
    if !pattern(r"\b(class|interface|enum|record)\s+\w").is_match(&source.code) {
        let after_imports =
            pattern(r"\bimport\s[^;]*;").find_iter(&source.code).last().map_or(0, |import| import.end());
        text.insert_str(after_imports, "class Solution { ");
        text += "\n}";
    }
    let public_class = pattern(r"\bpublic\s+(?:final\s+|abstract\s+)?class\s+(\w+)").captures(&source.code);
    let file = format!("{}.java", public_class.as_ref().map_or("Solution", |found| &found[1]));
    workshop.write(&file, &format!("{IMPORTS}{text}"))?;
    let name = function.map_or("main", |function| &function.name);
    workshop.write("DicedpDriver.java", &include_str!("DicedpDriver.java").replace("FUNCTION_NAME", name))?;

    let quick_start = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Duser.language=en"];
    let arguments = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", ".", &file, "DicedpDriver.java"];
    workshop.compile(&["javac"], &[&quick_start[..], &arguments].concat()).map_err(|halt| by_line(halt, &file))?;
    let options =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8"];
    Ok(Launch { program: "java".into(), arguments: [&options[..], &["-cp", ".", "DicedpDriver"]].concat() })
}
