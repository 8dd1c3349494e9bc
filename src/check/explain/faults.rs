//! Solutions with one or two faults that give just what a program gave, at every number of dice.

use crate::{
    algorithm::CodeLanguage,
    check::{
        answer::Answer,
        judge::{Attempt, Expected, Judge},
        trial::Trial,
        trouble::Trouble,
    },
    solution::{Crash, Form, Num, Output, Solution, Style, Variant},
};

/// An explanation is shown in the first of these that fits. `recursion` gives what `memo` gives.
const FORMS: [Form; 5] = [Form::Table, Form::TwoArrays, Form::InPlace, Form::Push, Form::Memo];
/// `enumerate` is held against no more dice than this, and pairs of faults need a first row as short.
const FEW_DICE: u32 = 4;
/// Most solutions drop out on the first, short rows. Without those, the search takes as long as the first row is.
const MOST_FIRST_DICE: u32 = 30;
/// Two faults can mimic a great many things, so they must fit this many rows, or one as long.
const LEAST_DICE_FOR_TWO: u32 = 3;

#[derive(Clone, Debug)]
pub struct Explanation {
    pub solution: Solution,
    /// The most dice at which the two were held together.
    pub up_to: u32,
}

/// `language` is the one that the program's numbers behave like, if that is known.
pub fn find(attempts: &[Attempt], first_wrong: u32, language: Option<CodeLanguage>) -> Vec<Explanation> {
    let judge = Judge::of(attempts);
    let telling = attempts.iter().take_while(|attempt| matches!(attempt.answer, Ok(_) | Err(Trouble::Crash(_))));
    let attempts: Vec<_> = telling.collect();
    let Some(last) = attempts.last().filter(|last| last.trial.dice >= first_wrong) else { return Vec::new() };
    let first_dice = attempts[0].trial.dice;
    if first_dice > MOST_FIRST_DICE {
        return Vec::new();
    }
    let search = Search { attempts: &attempts, judge, language, is_modular: last.trial.is_modular() };

    let mut found = search.among(&FORMS, with_one_more, u32::MAX);
    if found.is_empty() && first_wrong <= FEW_DICE {
        found = search.among(&[Form::Enumerate], with_one_more, FEW_DICE);
    }
    let has_values = attempts.iter().any(|attempt| attempt.answer.is_ok() && attempt.trial.dice >= first_wrong);
    if found.is_empty() && has_values && first_dice <= FEW_DICE && last.trial.dice >= LEAST_DICE_FOR_TWO {
        found = search.among(&FORMS, |right| with_one_more(right).iter().flat_map(with_one_more).collect(), u32::MAX);
    }
    found.sort_by_key(|explanation| explanation.solution.faults().collect::<Vec<_>>());
    found
}

/// Only with a fault that comes after its own, so that each pair comes once.
fn with_one_more(solution: &Solution) -> Vec<Solution> {
    let later = Variant::all().filter(|variant| solution.faults().all(|fault| fault < variant.fault));
    later.filter_map(|variant| solution.with(variant)).collect()
}

struct Search<'a> {
    attempts: &'a [&'a Attempt],
    judge: Judge,
    language: Option<CodeLanguage>,
    is_modular: bool,
}

impl Search<'_> {
    /// One explanation for each form and set of faults that fits.
    fn among(&self, forms: &[Form], faulty: impl Fn(&Solution) -> Vec<Solution>, most_dice: u32) -> Vec<Explanation> {
        let attempts: Vec<_> = self.attempts.iter().filter(|attempt| attempt.trial.dice <= most_dice).collect();
        let up_to = attempts.last().map_or(0, |attempt| attempt.trial.dice);
        let styles =
            forms.iter().flat_map(|&form| Style::all_of(form)).filter(|style| style.modular == self.is_modular);
        let mut found: Vec<Explanation> = Vec::new();
        for solution in styles.flat_map(|style| faulty(&Solution::right(style))) {
            let is_known = |known: &Explanation| {
                known.solution.style.form == solution.style.form && known.solution.faults().eq(solution.faults())
            };
            if found.iter().any(is_known) {
                continue;
            }
            let mut twins = self.languages(&solution).into_iter().map(|language| solution.in_language(language));
            if let Some(solution) = twins.find(|twin| attempts.iter().all(|attempt| self.fits(twin, attempt))) {
                found.push(Explanation { solution, up_to });
            }
        }
        found
    }

    /// Languages differ only in what becomes of a number that does not fit.
    fn languages(&self, solution: &Solution) -> Vec<CodeLanguage> {
        match self.language {
            Some(language) => vec![language],
            None if solution.overflows() => vec![CodeLanguage::Java, CodeLanguage::Cpp],
            None if self.is_modular => vec![CodeLanguage::Python, CodeLanguage::Java],
            None => vec![CodeLanguage::Python],
        }
    }

    fn fits(&self, solution: &Solution, attempt: &Attempt) -> bool {
        let Ok(ending) = solution.run(attempt.trial.dice, attempt.trial.faces, &mut ()) else { return false };
        match (&attempt.answer, ending) {
            (Ok(answer), Ok(output)) => self.gives(&output, &attempt.trial, answer),
            (Err(trouble), Err(crash)) => trouble.is_bad_index() && names_this_crash(trouble, crash),
            (Err(Trouble::Crash(message)), Ok(output)) => output.divisor.is_zero() && message.contains("Zero"),
            _ => false,
        }
    }

    /// A sum that the program leaves out counts as 0.
    fn gives(&self, output: &Output, trial: &Trial, answer: &Answer) -> bool {
        let whole = |number: &Num| if let Num::Whole(whole) = number { Some(whole.clone()) } else { None };
        let expected = |index: usize| Expected {
            count: whole(&output.results[index]),
            total: whole(&output.divisor),
            probability: output.results[index].to_f64() / output.divisor.to_f64(),
        };
        trial.sums().into_iter().chain(answer.sums().filter(|&sum| !trial.span().contains(sum))).all(|sum| {
            let expected = trial.span().index(sum).map_or_else(Expected::zero, expected);
            answer.columns.iter().all(|column| match column.figures.get(&sum) {
                Some(figure) => self.judge.precision(column.kind).agrees(figure, &expected),
                None => expected.probability == 0.0,
            })
        })
    }
}

/// Java's message has the index and the length. Others leave them open.
fn names_this_crash(trouble: &Trouble, Crash { cell, len }: Crash) -> bool {
    let Trouble::Crash(message) = trouble else { return false };
    !message.contains("for length") || message.contains(&format!("Index {} out of bounds for length {len}", cell.sum))
}
