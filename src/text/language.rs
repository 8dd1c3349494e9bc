//! The languages, and the sentences that are put together in the same way in each.

use super::{
    Hint, Label, Say, Topic, Usage, en, number,
    phrase::{RECIPES, Why},
    with_place, zh,
};
use crate::{
    algorithm::{Algorithm, Number, Value},
    distribution::{Chance, Question, Statistics},
    error::{Cause, Error, Obstacle},
    lesson::{
        compare::{Agreement, Outcome},
        mistake::Ending,
        report::Report,
    },
};

/// What a language's file provides.
pub struct Language {
    pub code: &'static str,
    pub error: fn(&Cause) -> String,
    pub label: fn(Label) -> &'static str,
    pub say: fn(Say) -> String,
    pub why: fn(Why) -> String,
    pub idea: fn(Algorithm) -> &'static str,
    pub hint: fn(Hint) -> (&'static str, &'static str),
    pub topic: fn(Topic) -> (&'static str, &'static [&'static str]),
    pub usage: fn(Usage) -> &'static str,
    pub recipes: [&'static str; RECIPES.len()],
    /// What stands between two sentences.
    pub gap: &'static str,
}

const LANGUAGES: [&Language; 2] = [&en::ENGLISH, &zh::CHINESE];

/// One of the languages. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang(usize);

impl Lang {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// From a code or a locale's name, such as `zh` or `zh-CN`.
    pub fn named(name: &str) -> Option<Self> {
        let code = name.split(['-', '_', '.']).next()?;
        Self::all().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % LANGUAGES.len())
    }

    fn words(self) -> &'static Language {
        LANGUAGES[self.0]
    }

    pub fn code(self) -> &'static str {
        self.words().code
    }

    pub fn label(self, label: Label) -> &'static str {
        (self.words().label)(label)
    }

    pub fn say(self, say: Say) -> String {
        (self.words().say)(say)
    }

    pub(super) fn why(self, why: Why) -> String {
        (self.words().why)(why)
    }

    /// An algorithm in a sentence.
    pub fn idea(self, algorithm: Algorithm) -> &'static str {
        (self.words().idea)(algorithm)
    }

    pub fn hint(self, hint: Hint) -> (&'static str, &'static str) {
        (self.words().hint)(hint)
    }

    /// A title, and a caption for the start of the stop and for each of its moves.
    pub fn topic(self, topic: Topic) -> (&'static str, &'static [&'static str]) {
        (self.words().topic)(topic)
    }

    pub fn usage(self, usage: Usage) -> &'static str {
        (self.words().usage)(usage)
    }

    /// Dice, a question, and what they find out.
    pub fn recipes(self) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
        RECIPES.into_iter().zip(self.words().recipes).map(|((dice, question), meaning)| (dice, question, meaning))
    }

    pub fn sentences(self, sentences: &[String]) -> String {
        sentences.join(self.words().gap)
    }

    pub fn error(self, error: &Error) -> String {
        (self.words().error)(&error.0)
    }

    /// The error, over the text that it is about.
    pub fn error_in_place(self, error: &Error) -> String {
        with_place(self.error(error), error)
    }

    pub fn obstacle(self, algorithm: Algorithm, obstacle: Obstacle) -> String {
        (self.words().error)(&Cause::Refused { algorithm: Some(algorithm.name()), obstacle, instead: None })
    }

    pub fn exactness(self, exact: bool) -> &'static str {
        self.label(if exact { Label::Exact } else { Label::Approximate })
    }

    /// `P(sum = 10) = 27/216 = 1/8 = 12.5%, 1 in 8`. With no count and total, it is approximate.
    pub fn answer(self, question: Question, ratio: Option<(Value, Value)>, chance: Chance, columns: usize) -> String {
        // A shortened count that reads the same as the total would claim certainty.
        let telling = |(count, total): &&(Value, Value)| {
            chance.certain || number::value(count, columns) != number::value(total, columns)
        };
        let fraction = ratio.as_ref().filter(telling).map(|(count, total)| number::fraction(count, total, columns));
        let fraction = fraction.map(|fraction| format!(" = {fraction}")).unwrap_or_default();
        let odds = if chance.value.is_zero() { String::new() } else { self.say(Say::OneIn(&number::one_in(chance))) };
        format!("{}{fraction} {}{odds}", self.event(question), number::relation(chance, ratio.is_some()))
    }

    /// `P(sum = 10)`.
    pub fn event(self, question: Question) -> String {
        let sum = self.label(Label::Sum);
        let event = match question {
            Question::Exactly(at) => format!("{sum} = {at}"),
            Question::Between(low, high) => format!("{low} <= {sum} <= {high}"),
            Question::AtLeast(at) => format!("{sum} >= {at}"),
            Question::AtMost(at) => format!("{sum} <= {at}"),
            Question::Above(at) => format!("{sum} > {at}"),
            Question::Below(at) => format!("{sum} < {at}"),
        };
        format!("P({event})")
    }

    pub fn statistics(self, statistics: &Statistics) -> String {
        let parts = [
            (Label::Mean, number::mean(&statistics.mean, 5)),
            (Label::ShortDeviation, number::statistic(statistics.variance.sqrt())),
            (Label::Median, statistics.median.to_string()),
            (Label::modes(&statistics.modes), number::sums(&statistics.modes, 24)),
        ];
        parts.map(|(label, value)| format!("{} {value}", self.label(label))).join("   ")
    }

    /// An algorithm's name, growth, operations, stored cells, time and agreement. Estimates start with `~`.
    pub fn outcome(self, algorithm: Algorithm, outcome: Option<&Outcome>, columns: usize) -> [String; 6] {
        let pending = || ["", "", "", "…"].map(str::to_owned);
        let [operations, stored, time, result] = outcome.map_or_else(pending, |outcome| self.figures(outcome, columns));
        [algorithm.name().to_owned(), algorithm.spec().growth.to_owned(), operations, stored, time, result]
    }

    fn figures(self, outcome: &Outcome, columns: usize) -> [String; 4] {
        let count = |count: u64| number::value(&u128::from(count).exact(), columns);
        match *outcome {
            Outcome::Ran { counts, time, agreement } => {
                let agreement = match agreement {
                    Agreement::Exact => self.label(Label::Exact).to_owned(),
                    Agreement::Differs => self.label(Label::Differs).to_owned(),
                    Agreement::Approximate(Some(error)) => format!("±{}", number::signed(error.into(), 1)),
                    Agreement::Approximate(None) => self.label(Label::Approximate).to_owned(),
                };
                [
                    count(counts.operations),
                    count(counts.most_stored),
                    number::seconds(time.as_secs_f64().into()),
                    agreement,
                ]
            }
            Outcome::Skipped { obstacle, cost } => {
                let reason = self.label(match obstacle {
                    Obstacle::Needs(_) => Label::DoesNotApply,
                    Obstacle::Time { .. } => Label::TooSlow,
                    Obstacle::Memory { .. } => Label::TooLarge,
                });
                let operations = cost.map(|cost| format!("~{}", number::from_log10(cost.operations.log10())));
                let time = cost.map(|cost| format!("~{}", number::seconds(cost.seconds)));
                [operations.unwrap_or_default(), String::new(), time.unwrap_or_default(), reason.to_owned()]
            }
        }
    }

    /// Where a mistake first goes wrong and why, or that it does not.
    pub fn finding(self, report: &Report) -> String {
        let reason = |row| {
            self.say(Say::Reason { mistake: report.mistake, row, total: &number::value(&report.total.brief(), 12) })
        };
        match (&report.ending, &report.first_wrong) {
            (&Ending::Crash { cell, len }, _) => {
                self.sentences(&[self.say(Say::Crash { index: cell.sum, len }), reason(cell.row)])
            }
            (_, Some(wrong)) => {
                let (expected, got) = (
                    number::count(&wrong.expected, 12),
                    number::value(&wrong.got.clone().unwrap_or_default().brief(), 12),
                );
                let place = self.say(Say::FirstWrong {
                    row: wrong.cell.row,
                    sum: wrong.cell.sum,
                    expected: &expected,
                    got: &got,
                });
                self.sentences(&[place, reason(wrong.cell.row)])
            }
            _ if report.bites => reason(0),
            _ => {
                let other = report
                    .bites_at
                    .and_then(|count| report.dice.prefix(1).with_count(count).ok())
                    .map(|dice| dice.to_string());
                self.say(Say::Harmless { dice: &report.dice.to_string(), bites_at: other.as_deref() })
            }
        }
    }

    /// The faulty lines against the right ones, what came of them, and the checks. Each line comes
    /// with whether it is good news, if it is news. `offer` follows the word on other dice.
    pub fn account(self, report: &Report, offer: Option<Label>) -> Vec<(Option<bool>, String)> {
        let marked = |(good, text): (bool, String)| (Some(good), format!("{} {text}", if good { '✓' } else { '✗' }));
        let code = report
            .mistake
            .lines()
            .iter()
            .flat_map(|&(right, wrong)| [(false, format!("  {wrong}")), (true, format!("  {right}"))]);
        let offer = offer.filter(|_| report.bites_at.is_some()).map(|offer| self.label(offer).to_owned());
        let finding = self.sentences(&[self.finding(report)].into_iter().chain(offer).collect::<Vec<_>>());
        code.map(marked).chain([(None, finding)]).chain(self.checks(report).into_iter().map(marked)).collect()
    }

    /// The checks that would catch a mistake, each with whether it passes.
    pub fn checks(self, report: &Report) -> Vec<(bool, String)> {
        let Some(checks) = &report.checks else { return Vec::new() };
        let (counts, total) = (number::value(&checks.counts.brief(), 14), number::count(&checks.true_total, 14));
        let probabilities = number::signed(checks.probabilities, 6);
        vec![
            (checks.counts_pass, self.say(Say::CountCheck { sum: &counts, total: &total, passes: checks.counts_pass })),
            (
                checks.probabilities_pass,
                self.say(Say::ProbabilityCheck { sum: &probabilities, passes: checks.probabilities_pass }),
            ),
        ]
    }
}
