//! From a program's text to its answer. The shape of the text settles how it is read, never what comes out right.

mod fit;
mod layout;
mod lines;

use self::lines::Line;
use super::{
    answer::{Answer, Column, Kind},
    trial::Trial,
    trouble::Trouble,
};

/// A byte-order mark says which encoding it is. Bytes that are no text become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Whatever a program printed, with its labels, headers and other lines.
pub fn printed(text: &str, trial: &Trial) -> Result<Answer, Trouble> {
    if text.trim().is_empty() {
        return Err(Trouble::Silent);
    }
    let lines = lines::read(text);
    let numbers = lines.iter().map(|line| line.figures.len()).sum();
    layout::find(&lines, trial, text.contains('%')).ok_or(Trouble::Illegible { numbers })
}

/// What a judge's function returned: a value, or a sum and its value, on each line. Nothing is passed over.
pub fn returned(text: &str, trial: &Trial, kind: Kind) -> Result<Answer, Trouble> {
    let lines: Vec<_> = text.lines().flat_map(lines::read).map(|Line { figures, .. }| figures).collect();
    let kind = lines.iter().flatten().find_map(|figure| figure.kind).unwrap_or(kind);
    if lines.len() != text.lines().count() {
        return Err(Trouble::NoValue);
    }
    if lines.iter().all(|line| line.len() == 1) {
        let figures = lines.into_iter().flatten();
        return Ok(match &trial.targets {
            Some(targets) => Answer::bare(kind, targets.iter().copied(), figures),
            None => Answer::bare(kind, trial.span().low.., figures),
        });
    }
    let mut column = Column { kind, figures: Default::default() };
    for line in lines {
        let [sum, value] = &line[..] else { return Err(Trouble::NoValue) };
        let is_repeated = column.figures.insert(sum.as_sum().ok_or(Trouble::NoValue)?, value.clone()).is_some();
        if is_repeated {
            return Err(Trouble::NoValue);
        }
    }
    Ok(Answer { columns: vec![column], names_sums: true })
}

/// Whether two outputs have the same numbers, but for one such as a time.
pub fn are_alike(one: &str, other: &str) -> bool {
    let [one, other] =
        [one, other].map(|text| lines::read(text).into_iter().flat_map(|line| line.figures).collect::<Vec<_>>());
    let differing = one.iter().zip(&other).filter(|(one, other)| one.text != other.text).count();
    one.len() == other.len() && one.len() > 2 && differing <= 1
}
