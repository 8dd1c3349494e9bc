//! Finds the function to call in a source file, without parsing it.

use regex_lite::{Captures, Regex};

use super::{answer::Kind, trouble::Trouble};

/// What a function is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A judge says what it returns, for each sum.
    Returns(Kind),
    /// LeetCode 1155.
    Modular,
    /// It may return or print anything that can be read.
    Free,
}

/// In lower case, with no underscores. A file that has several is checked by the first.
const KNOWN: [(&str, Role); 7] = [
    ("dicesprobability", Role::Returns(Kind::Probability)),
    ("statisticsprobability", Role::Returns(Kind::Probability)),
    ("twosum", Role::Returns(Kind::Probability)),
    ("dicessum", Role::Returns(Kind::Probability)),
    ("numberofdice", Role::Returns(Kind::Count)),
    ("numrollstotarget", Role::Modular),
    ("printprobability", Role::Free),
];
const KEYWORDS: [&str; 10] =
    ["if", "for", "while", "switch", "catch", "function", "main", "_tmain", "return", "constructor"];

/// Patterns that tell a language's source apart.
#[derive(Debug)]
pub struct Syntax {
    /// A comment or a string.
    pub noise: &'static str,
    /// The start of a function. Its groups are the name, and the parameters that need an argument.
    pub definitions: &'static [&'static str],
    /// A parameter that can take a number of dice.
    pub number: &'static str,
    /// Code that takes input.
    pub input: &'static str,
}

/// Comments and strings, as C and the languages after it write them.
pub const C_NOISE: &str = r#"//[^\n]*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`"#;

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub role: Role,
    /// The namespaces and the class that it lies in, outermost first.
    pub scopes: Vec<Scope>,
    parameters: usize,
}

#[derive(Clone, Debug)]
pub struct Scope {
    pub name: String,
    pub is_class: bool,
}

pub struct Source<'a> {
    pub text: &'a str,
    /// The text with blanks for its comments and strings, byte for byte.
    pub code: String,
    syntax: &'static Syntax,
}

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, syntax: &'static Syntax) -> Self {
        let blank =
            |found: &Captures| found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect::<String>();
        Self { text, code: pattern(syntax.noise).replace_all(text, blank).into_owned(), syntax }
    }

    /// The text with blanks wherever its code matches, so that every line keeps its number.
    pub fn without(&self, unwanted: &str) -> String {
        let mut text = self.text.to_owned();
        for found in pattern(unwanted).find_iter(&self.code) {
            let blanks: String = found.as_str().bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
            text.replace_range(found.range(), &blanks);
        }
        text
    }

    /// The function to call, or `None` for a whole program that reads n.
    pub fn function(&self, wanted: Option<&str>) -> Result<Option<Function>, Trouble> {
        let mut functions = self.functions();
        let chosen = match wanted {
            Some(wanted) => functions.iter().find(|function| function.name == wanted),
            None => known(&functions),
        };
        if let Some(function) = chosen {
            return Ok(Some(function.clone()));
        }
        functions.retain(|function| function.parameters == 1);
        if wanted.is_none() && pattern(self.syntax.input).is_match(&self.code) {
            Ok(None)
        } else if wanted.is_none() && functions.len() == 1 {
            Ok(functions.pop())
        } else {
            let found = functions.into_iter().map(|function| function.name).collect();
            Err(Trouble::NoFunction { wanted: wanted.map(str::to_owned), found })
        }
    }

    /// Those that take one number, or three, in the order of the text.
    fn functions(&self) -> Vec<Function> {
        let number = pattern(self.syntax.number);
        let mut functions = Vec::new();
        for definition in self.syntax.definitions {
            for found in pattern(definition).captures_iter(&self.code) {
                let (Some(name), Some(parameters)) = (found.get(1), found.get(2)) else { continue };
                let parameters = parameters.as_str().split(',').map(str::trim);
                let needed: Vec<_> = parameters.filter(|&text| !["", "self", "cls"].contains(&text)).collect();
                let optional = needed.iter().skip(1).filter(|text| text.contains('=')).count();
                let needed = &needed[..needed.len() - optional];
                let (class, own_name) =
                    name.as_str().rsplit_once("::").map_or((None, name.as_str()), |(class, own)| (Some(class), own));
                if matches!(needed.len(), 1 | 3)
                    && needed.iter().all(|text| number.is_match(text))
                    && !KEYWORDS.contains(&own_name)
                {
                    let mut scopes = self.scopes(name.start());
                    scopes.extend(class.map(|class| Scope { name: class.to_owned(), is_class: true }));
                    let role = role(own_name, needed.len());
                    functions.push((
                        name.start(),
                        Function { name: own_name.to_owned(), role, scopes, parameters: needed.len() },
                    ));
                }
            }
        }
        functions.sort_by_key(|&(start, _)| start);
        functions.dedup_by_key(|&mut (start, _)| start);
        functions.into_iter().map(|(_, function)| function).collect()
    }

    /// The named braces that are open at a place.
    fn scopes(&self, place: usize) -> Vec<Scope> {
        let mut open = Vec::new();
        for found in pattern(r"\b(class|struct|namespace)\s+(\w+)[^;{}()]*\{|[{}]").captures_iter(&self.code[..place]) {
            match (&found[0], found.get(2)) {
                ("}", _) => drop(open.pop()),
                (_, name) => open.push(
                    name.map(|name| Scope { name: name.as_str().to_owned(), is_class: &found[1] != "namespace" }),
                ),
            }
        }
        open.into_iter().flatten().collect()
    }
}

fn simplified(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn role(name: &str, parameters: usize) -> Role {
    match KNOWN.iter().find(|(known, _)| simplified(name) == *known) {
        _ if parameters == 3 => Role::Modular,
        Some(&(_, Role::Returns(kind))) => Role::Returns(kind),
        _ => Role::Free,
    }
}

/// A function with a known name or else, as in `PrintProbability_Solution1`, with one that begins so.
fn known(functions: &[Function]) -> Option<&Function> {
    let find = |is_named: fn(&str, &str) -> bool| {
        KNOWN.iter().find_map(|&(known, role)| {
            let fits = |function: &&Function| (function.role == Role::Modular) == (role == Role::Modular);
            functions.iter().filter(fits).find(|function| is_named(&simplified(&function.name), known))
        })
    };
    find(|name, known| name == known).or_else(|| find(|name, known| name.starts_with(known)))
}
