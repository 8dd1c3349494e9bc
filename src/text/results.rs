//! Answers, statistics and measurements, put together in the same way in each language.

use super::{Label, Lang, Say, numeral};
use crate::{
    algorithm::Algorithm,
    distribution::{Chance, Statistics},
    error::Obstacle,
    lesson::compare::{Agreement, Outcome},
    notation::Question,
    number::{Number, Value},
};

impl Lang {
    /// `P(sum = 10) = 27/216 = 1/8 = 12.5%, 1 in 8`. With no count and total, it is approximate.
    pub fn answer(self, question: Question, ratio: Option<(Value, Value)>, chance: Chance, columns: usize) -> String {
        // A shortened count that reads the same as the total would claim certainty.
        let telling = |(count, total): &&(Value, Value)| {
            chance.certain || numeral::value(count, columns) != numeral::value(total, columns)
        };
        let fraction = ratio.as_ref().filter(telling).map(|(count, total)| numeral::fraction(count, total, columns));
        let fraction = fraction.map(|fraction| format!(" = {fraction}")).unwrap_or_default();
        let odds = if chance.value.is_zero() { String::new() } else { self.say(Say::OneIn(&numeral::one_in(chance))) };
        format!("{}{fraction} {}{odds}", self.event(question), numeral::relation(chance, ratio.is_some()))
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
            (Label::Mean, numeral::mean(&statistics.moments.mean, 5)),
            (Label::ShortDeviation, numeral::statistic_to(statistics.moments.deviation(), 4)),
            (Label::Median, statistics.median.to_string()),
            (Label::modes(&statistics.modes), numeral::sums(&statistics.modes, 24)),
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
        let count = |count: u64| numeral::value(&u128::from(count).exact(), columns);
        match *outcome {
            Outcome::Ran { counts, time, agreement } => {
                let agreement = match agreement {
                    Agreement::Exact => self.label(Label::Exact).to_owned(),
                    Agreement::Differs => self.label(Label::Differs).to_owned(),
                    Agreement::Approximate(Some(error)) => format!("±{}", numeral::signed(error.into(), 1)),
                    Agreement::Approximate(None) => self.label(Label::Approximate).to_owned(),
                };
                [
                    count(counts.operations),
                    count(counts.most_stored),
                    numeral::seconds(time.as_secs_f64().into()),
                    agreement,
                ]
            }
            Outcome::Skipped { obstacle, cost } => {
                let reason = self.label(match obstacle {
                    Obstacle::Needs(_) => Label::DoesNotApply,
                    Obstacle::Time { .. } => Label::TooSlow,
                    Obstacle::Memory { .. } => Label::TooLarge,
                });
                let operations = cost.map(|cost| format!("~{}", numeral::from_log10(cost.operations.log10())));
                let time = cost.map(|cost| format!("~{}", numeral::seconds(cost.seconds)));
                [operations.unwrap_or_default(), String::new(), time.unwrap_or_default(), reason.to_owned()]
            }
        }
    }
}
