//! The account of a mistake, for the view and the command alike.

use super::{Label, Lang, Say, numeral};
use crate::{
    lesson::{mistake::Ending, report::Report},
    number::Number,
};

impl Lang {
    /// Where a mistake first goes wrong and why, or that it does not.
    pub fn finding(self, report: &Report) -> String {
        let reason = |row| {
            self.say(Say::Reason { mistake: report.mistake, row, total: &numeral::value(&report.total.brief(), 12) })
        };
        match (&report.ending, &report.first_wrong) {
            (&Ending::Crash { cell, len }, _) => {
                self.sentences(&[self.say(Say::Crash { index: cell.sum, len }), reason(cell.row)])
            }
            (_, Some(wrong)) => {
                let (expected, got) = (
                    numeral::count(&wrong.expected, 12),
                    numeral::value(&wrong.got.clone().unwrap_or_default().brief(), 12),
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
                let other = report.bites_at.as_ref().map(ToString::to_string);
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
        let (counts, total) = (numeral::value(&checks.counts.brief(), 14), numeral::count(&checks.true_total, 14));
        let probabilities = numeral::signed(checks.probabilities, 6);
        vec![
            (checks.counts_pass, self.say(Say::CountCheck { sum: &counts, total: &total, passes: checks.counts_pass })),
            (
                checks.probabilities_pass,
                self.say(Say::ProbabilityCheck { sum: &probabilities, passes: checks.probabilities_pass }),
            ),
        ]
    }
}
