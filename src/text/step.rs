//! One step of a run in words and symbols, for the Steps view and the `steps` command alike.

use num_bigint::BigInt;

use super::{
    Label, Lang,
    equation::{Equation, Part},
    numeral,
    phrase::Why,
    plain::{pad_right, width},
};
use crate::{
    algorithm::{Algorithm, Cell, Picture, normal::Curve, series, squaring::schedule},
    distribution::Moments,
    number::{Number, Value, Wide},
    trace::{Frame, How, Kind, State, Term},
};

/// How to read a state aloud.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub state: &'a State,
    pub lang: Lang,
    /// Show counts as probabilities.
    pub chances: bool,
    /// The program is a mistake, so its steps need no excuse.
    pub buggy: bool,
    /// Longer numbers are shortened.
    pub columns: usize,
}

pub struct Description {
    pub equation: Option<Equation>,
    pub sentence: String,
}

impl Reading<'_> {
    pub fn describe(&self) -> Description {
        Description { equation: self.equation(), sentence: self.sentence() }
    }

    fn algorithm(&self) -> Algorithm {
        self.state.shape().algorithm
    }

    fn frame(&self) -> &Frame {
        self.state.frame()
    }

    /// What the listing calls a cell.
    pub fn name(&self, Cell { row, sum }: Cell) -> String {
        match self.algorithm() {
            Algorithm::Series => format!("a[{}]", self.state.shape().dice.span().nearest(sum)),
            _ => self.named(row, sum),
        }
    }

    fn named(&self, row: u32, sum: impl std::fmt::Display) -> String {
        match self.algorithm() {
            Algorithm::Enumerate => format!("tally[{sum}]"),
            Algorithm::Recursion | Algorithm::Memo => format!("ways({row},{sum})"),
            Algorithm::InPlace | Algorithm::Formula => format!("dp[{sum}]"),
            Algorithm::Normal => format!("p[{sum}]"),
            _ => format!("dp[{row}][{sum}]"),
        }
    }

    /// A value as it is shown, given what its row adds up to.
    pub fn scaled(&self, value: &Value, total: impl FnOnce() -> Wide) -> Value {
        match value {
            Value::Log(_) if self.chances => Value::Probability(value.wide()),
            _ if self.chances && value.is_count() => Value::Probability(value.wide() / total()),
            _ => value.clone(),
        }
    }

    /// A value of some row, in figures.
    pub fn figure(&self, value: &Value, row: u32) -> String {
        let value = self.scaled(value, || self.state.shape().total(row));
        numeral::value(
            &value,
            if value.is_count() {
                self.columns
            } else {
                self.columns.min(6).max(if value.wide() < 1e-3.into() { 9 } else { 0 })
            },
        )
    }

    /// The listing's variables, as `i = 3   s = 9   k = 6`.
    pub fn variables(&self, hide_terms: bool) -> String {
        let (Cell { row, sum }, kind) = (self.frame().cell, self.state.kind);
        let dice = &self.state.shape().dice;
        let back = self.frame().terms.back().filter(|_| !hide_terms).map(|term| sum - term.from.sum);
        let variables = match self.algorithm() {
            _ if matches!(kind, Kind::Start | Kind::Finish) => vec![("n", Some(dice.count().into()))],
            Algorithm::Enumerate => vec![("s", (row == dice.count()).then_some(sum))],
            Algorithm::Formula => vec![("s", Some(sum)), ("j", back.map(|back| self.past_top(back)))],
            Algorithm::Series => {
                vec![("k", Some(dice.span().nearest(sum) as i64)), ("j", back.map(|back| back / dice.span().step))]
            }
            Algorithm::Squaring => {
                vec![("s", Some(sum - dice.constant())), ("t", back.map(|back| sum - back - dice.constant()))]
            }
            Algorithm::Normal => vec![("s", Some(sum))],
            Algorithm::Window => vec![("i", Some(row.into())), ("s", Some(sum))],
            _ => vec![("i", Some(row.into())), ("s", Some(sum)), ("k", back.filter(|&back| back != 0 || !self.buggy))],
        };
        let mut shown: Vec<_> =
            variables.into_iter().filter_map(|(name, value)| Some(format!("{name} = {}", value?))).collect();
        if self.algorithm() == Algorithm::Enumerate && !matches!(kind, Kind::Start | Kind::Finish) {
            shown.insert(0, format!("roll = ({})", numeral::list(&self.state.roll(), 24)));
        }
        shown.join("   ")
    }

    fn past_top(&self, back: i64) -> i64 {
        back / self.state.shape().dice.equal_fair().unwrap_or(1) as i64
    }

    fn is_square(&self) -> bool {
        self.algorithm() == Algorithm::Squaring && schedule::is_square(&self.state.shape().dice, self.frame().cell.row)
    }

    /// What the terms of the finished cell are divided by, if anything.
    pub fn divisor(&self) -> Option<Value> {
        let (frame, shape) = (self.frame(), self.state.shape());
        frame.value.as_ref().filter(|_| self.state.mirror().is_none())?;
        match self.algorithm() {
            Algorithm::Series if self.state.kind == Kind::Start => Some(Value::Whole(BigInt::ONE)),
            Algorithm::Series => {
                Some(Value::Whole(series::divisor(&shape.dice, frame.cell.sum, shape.cost.accuracy.is_exact())))
            }
            Algorithm::Normal => Some(Value::Probability(Curve::new(&shape.dice).whole())),
            _ => None,
        }
    }

    fn equation(&self) -> Option<Equation> {
        let (frame, kind) = (self.frame(), self.state.kind);
        let (cell, shape) = (frame.cell, self.state.shape());
        let both = |text: &str| [text.to_owned(), text.to_owned()];
        let value = frame.value.as_ref().map(|value| self.figure(value, cell.row));
        let mut equation = Equation {
            left: [self.name(cell), value.clone().unwrap_or_else(|| self.running_total())],
            ..Equation::default()
        };
        if let Some(twin) = self.state.mirror() {
            equation.terms.push(('+', [self.name(twin), value?]));
            return Some(equation);
        }
        match kind {
            Kind::Start | Kind::Enter | Kind::Finish => return None,
            _ if frame.terms.is_empty() => return None,
            _ if shape.picture == Picture::Odometer => {
                value.as_ref()?;
                let before =
                    frame.replaced.as_ref().map_or("0".to_owned(), |entry| self.figure(&entry.value, cell.row));
                equation.terms =
                    vec![('+', [self.name(cell), before]), ('+', both(&self.figure(&frame.terms[0].weight, cell.row)))];
                return Some(equation);
            }
            _ => {}
        }
        equation.terms = frame.terms.iter().map(|term| self.term(term)).collect();
        equation.earlier = frame.dropped > 0;
        if let Some(divisor) = self.divisor() {
            let divisor = numeral::value(&divisor.brief(), self.columns);
            (equation.before, equation.after) = (both("("), both(&format!(") / {divisor}")));
        } else if self.algorithm() == Algorithm::Log && !self.chances {
            (equation.before, equation.after) = (both("lse("), both(")"));
        } else if self.algorithm() == Algorithm::Log {
            equation.left[0] = format!("exp({})", self.name(cell));
        }
        if value.is_none() {
            equation.after[1] += &format!("  {}", self.lang.label(Label::SoFar));
            equation.after[0] = pad_right(&equation.after[0], width(&equation.after[1]));
        }
        Some(equation)
    }

    /// What the terms so far come to, if they are all at hand.
    fn running_total(&self) -> String {
        let Frame { terms, cell, dropped, .. } = self.frame();
        let exact = |term: &Term| match (&term.weight, &term.value) {
            (Value::Whole(weight), Value::Whole(value)) => Some(weight * value),
            _ => None,
        };
        let rough = terms.iter().map(|term| term.weight.wide() * term.value.wide()).sum::<Wide>();
        let total = match terms.front().map(|term| &term.value) {
            _ if *dropped > 0 || self.algorithm() == Algorithm::Series => return "?".to_owned(),
            Some(Value::Log(_)) => Value::Log(rough.log10() * std::f64::consts::LN_10),
            Some(Value::Probability(_)) => Value::Probability(rough),
            _ => terms.iter().map(exact).sum::<Option<BigInt>>().map_or(Value::Rounded(rough), Value::Whole),
        };
        self.figure(&total, cell.row)
    }

    fn term(&self, term: &Term) -> (char, Part) {
        let (cell, shape) = (self.frame().cell, self.state.shape());
        let (negative, weight) = term.weight.signed();
        let sign = if negative { '-' } else { '+' };
        let (name, back) = (self.name(term.from), cell.sum - term.from.sum);
        let value = self.figure(&term.value, term.from.row);
        let part = match self.algorithm() {
            Algorithm::Formula => {
                let n = i64::from(cell.row);
                let above = term.from.sum - shape.dice.span().low + n - 1;
                let scale = if shape.dice.is_weighted() { "w×" } else { "" };
                let share = if self.chances { format!("/{}", self.total()) } else { String::new() };
                let rest = numeral::value(&term.value, self.columns);
                [
                    format!("{scale}C({n},{})×C({above},{}){share}", self.past_top(back), n - 1),
                    format!("{}×{rest}", self.figure(&weight, cell.row)),
                ]
            }
            Algorithm::Normal => [format!("tail({})", self.edge(!negative)), value],
            Algorithm::Log if !self.chances => {
                return (',', [format!("{name}+lp[{back}]"), format!("{value}{}", self.figure(&weight, 0))]);
            }
            Algorithm::Log => {
                let product = Value::Probability(term.value.wide() * weight.wide());
                [format!("exp({name}+lp[{back}])"), self.figure(&product, cell.row)]
            }
            Algorithm::Squaring if self.is_square() => {
                let other = Cell { sum: back + shape.dice.constant(), ..term.from };
                [format!("{name}×{}", self.name(other)), format!("{value}×{}", self.figure(&weight, other.row))]
            }
            _ if self.chances && term.from.row != cell.row => {
                let die = Value::Rounded(shape.total(cell.row) / shape.total(cell.row - 1));
                let chance =
                    format!("{}/{}", numeral::value(&weight, self.columns), numeral::value(&die, self.columns));
                let face = if self.algorithm() == Algorithm::Window { "p".to_owned() } else { format!("p[{back}]") };
                [format!("{name}×{face}"), format!("{value}×{chance}")]
            }
            _ if weight.is_one() => [name, value],
            _ => {
                let weight = numeral::value(&weight, self.columns);
                [format!("{weight}×{name}"), format!("{weight}×{value}")]
            }
        };
        (sign, part)
    }

    /// The near or far edge of the sum at hand, in standard deviations.
    fn edge(&self, near: bool) -> String {
        let sum = self.frame().cell.sum;
        let edges = Curve::new(&self.state.shape().dice).edges(sum, sum);
        numeral::signed(if near { edges.0 } else { edges.1 }.into(), 3)
    }

    fn sentence(&self) -> String {
        let (frame, shape, why) = (self.frame(), self.state.shape(), |why: Why| self.lang.why(why));
        let Cell { row, sum } = frame.cell;
        if let Some(twin) = self.state.mirror() {
            return why(Why::Mirror { sum, twin: twin.sum });
        }
        match (self.state.kind, frame.terms.back()) {
            (Kind::Start, _) => self.opening(),
            (Kind::Finish, _) if !shape.cost.accuracy.is_exact() => why(Why::FinishChances),
            (Kind::Finish, _) if self.chances => why(Why::FinishUndivided { low: shape.dice.span().low }),
            (Kind::Finish, _) => why(Why::Finish { total: &self.total(), low: shape.dice.span().low }),
            (Kind::Enter, _) if shape.picture == Picture::Odometer => {
                why(Why::Wheel { die: row, face: self.state.roll().pop().unwrap_or(0) })
            }
            (Kind::Set(How::Base), _) => why(Why::Base { sum }),
            (Kind::Set(How::OutOfReach), _) => {
                why(Why::OutOfReach { dice: row, sum, low: shape.reach(row).low, high: shape.reach(row).high() })
            }
            (Kind::Set(How::Known), _) if shape.picture == Picture::Tree => why(Why::Hit),
            (Kind::Set(_), None) => why(Why::NoWay { sum }),
            (Kind::Enter, _) | (Kind::Term, None) => why(Why::Begin { dice: row, sum }),
            (Kind::Term | Kind::Set(_), Some(_)) if self.buggy => {
                match frame.terms.iter().rfind(|term| term.from.row + 1 != row) {
                    Some(term) => why(Why::StaleRead { sum: term.from.sum, row: term.from.row, wanted: row - 1 }),
                    None => why(Why::Buggy { sum }),
                }
            }
            (Kind::Term, Some(term)) => self.adding(term),
            (Kind::Set(how), Some(term)) => self.finishing(how, term),
        }
    }

    /// What the last row adds up to.
    pub fn total(&self) -> String {
        let dice = &self.state.shape().dice;
        if dice.bits() < 128.0 {
            numeral::count(&dice.total(), self.columns.max(12))
        } else {
            numeral::value(&Value::Rounded(self.state.shape().total(dice.count())), 12)
        }
    }

    /// How the last row becomes the answer: `result[s - 3] = dp[3][s] / 216`.
    pub fn division(&self, total: &str) -> String {
        let dice = &self.state.shape().dice;
        let (span, n) = (dice.span(), dice.count());
        let offset = match span.low {
            0 => "s".to_owned(),
            low if low < 0 => format!("s + {}", -low),
            low => format!("s - {low}"),
        };
        let index = if span.step == 1 { offset } else { format!("({offset}) / {}", span.step) };
        let cell = match self.algorithm() {
            Algorithm::Series => format!("a[{index}]"),
            Algorithm::Log => format!("exp(dp[{n}][s])"),
            _ => self.named(n, "s"),
        };
        if self.state.shape().cost.accuracy.is_exact() && !self.chances {
            format!("result[{index}] = {cell} / {total}")
        } else {
            format!("result[{index}] = {cell}")
        }
    }

    fn opening(&self) -> String {
        let dice = &self.state.shape().dice;
        let (mean, deviation) = (
            || numeral::statistic(Moments::of(dice).mean.to_f64()),
            || numeral::statistic(Moments::of(dice).variance.to_f64().sqrt()),
        );
        match self.algorithm() {
            Algorithm::Normal => self.lang.why(Why::CurveStart { mean: &mean(), deviation: &deviation() }),
            algorithm => self.lang.why(match algorithm {
                Algorithm::Enumerate => Why::OdometerStart,
                Algorithm::Recursion | Algorithm::Memo => Why::TreeStart { cached: algorithm == Algorithm::Memo },
                Algorithm::InPlace if dice.count() > 0 => Why::ArrayStart,
                Algorithm::Formula => Why::FormulaStart,
                Algorithm::Series => Why::SeriesStart { sum: dice.span().low },
                Algorithm::Log => Why::LogStart,
                _ => Why::Base { sum: dice.constant() },
            }),
        }
    }

    fn adding(&self, term: &Term) -> String {
        let (Cell { row, sum }, dice) = (self.frame().cell, &self.state.shape().dice);
        let (back, negative) = (sum - term.from.sum, term.weight.signed().0);
        let weight = (!term.weight.is_one()).then(|| numeral::value(&term.weight, self.columns));
        let z = if self.algorithm() == Algorithm::Normal { self.edge(!negative) } else { String::new() };
        self.lang.why(match self.algorithm() {
            Algorithm::Enumerate => Why::Tally { sum, weight: weight.as_deref() },
            Algorithm::Window if term.from.row == row => Why::Neighbour,
            Algorithm::Window => {
                Why::Window { enters: (!negative).then_some(term.from.sum), leaves: negative.then_some(term.from.sum) }
            }
            Algorithm::Formula => Why::FormulaTerm { past_top: self.past_top(back) },
            Algorithm::Squaring if self.is_square() => {
                Why::SquareTerm { half: row / 2, first: term.from.sum - dice.constant(), second: back }
            }
            Algorithm::Series => Why::SeriesTerm { back: back / dice.span().step },
            Algorithm::Log => Why::LogTerm { face: back },
            Algorithm::Normal => Why::Tail { z: &z, near: !negative },
            _ => Why::LastDieTerm { face: back, others: row - 1, rest: term.from.sum, weight: weight.as_deref() },
        })
    }

    fn finishing(&self, how: How, last: &Term) -> String {
        let (frame, dice, why) = (self.frame(), &self.state.shape().dice, |why: Why| self.lang.why(why));
        let Cell { row, sum } = frame.cell;
        let last_die = || {
            let mut in_reach = frame.terms.iter().filter(|term| term.how != How::OutOfReach);
            let first = in_reach.next().unwrap_or(last);
            let last = in_reach.next_back().unwrap_or(first);
            let first = if frame.dropped > 0 { self.state.shape().reach(row - 1).high() } else { first.from.sum };
            let lowest = self
                .state
                .shape()
                .dice_of(row)
                .last_die()
                .filter(|_| frame.dropped > 0)
                .map_or(i64::MIN, |die| die.low());
            let ways = frame.value.as_ref().map(|value| numeral::value(value, self.columns)).unwrap_or_default();
            let faces = ((sum - first).max(lowest), sum - last.from.sum);
            why(if self.chances {
                Why::LastDieChance { dice: row, sum }
            } else {
                Why::LastDie { dice: row, sum, ways: &ways, faces, weighted: dice.is_weighted() }
            })
        };
        let from_above = |negative| {
            frame
                .terms
                .iter()
                .find(|term| term.from.row < row && term.weight.signed().0 == negative)
                .map(|term| term.from.sum)
        };
        match self.algorithm() {
            Algorithm::Enumerate => self.adding(last),
            Algorithm::Recursion if how == How::Repeated => self.lang.sentences(&[last_die(), why(Why::Repeated)]),
            Algorithm::Memo => self.lang.sentences(&[last_die(), why(Why::Cached)]),
            Algorithm::InPlace => why(Why::Overwrite { dice: row, sum }),
            Algorithm::Window => why(Why::Window { enters: from_above(false), leaves: from_above(true) }),
            Algorithm::Formula => why(Why::Formula { sum }),
            Algorithm::Squaring if self.is_square() => why(Why::Square { half: row / 2, sum }),
            Algorithm::Series => why(Why::Series { terms: frame.terms.len() as u64 + frame.dropped, sum }),
            Algorithm::Log => why(Why::LogSum),
            Algorithm::Normal => {
                let [low, high] =
                    [-0.5, 0.5].map(|side| numeral::statistic(sum as f64 + side * dice.span().step as f64));
                why(Why::Area { low: &low, high: &high })
            }
            Algorithm::Recursion | Algorithm::Table | Algorithm::Squaring => last_die(),
        }
    }
}
