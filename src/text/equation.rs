//! A recurrence, in symbols and with the numbers put in.

use super::plain::{cut, pad_left, width};

/// Something in symbols, and the same in numbers.
pub type Part = [String; 2];

/// `left = before term + term … after`.
#[derive(Clone, Debug, Default)]
pub struct Equation {
    pub left: Part,
    pub before: Part,
    /// Each with the sign that leads it.
    pub terms: Vec<(char, Part)>,
    /// Whether there were terms before these.
    pub earlier: bool,
    pub after: Part,
}

impl Equation {
    /// Both forms and the result on one line, with every term.
    pub fn one_line(&self) -> String {
        let [symbols, numbers] = [0, 1].map(|form| self.right(usize::MAX, " ", &|part| part[form].clone()));
        match numbers == self.left[1] {
            true => format!("{} = {symbols} = {numbers}", self.left[0]),
            false => format!("{} = {symbols} = {numbers} = {}", self.left[0], self.left[1]),
        }
    }

    /// The symbols over the numbers, lined up if there is room, and otherwise each as full as fits.
    pub fn lines(&self, columns: usize) -> [String; 2] {
        let all = self.terms.len();
        let aligned = |part: &Part, form: usize| pad_left(&part[form], width(&part[0]).max(width(&part[1])));
        let line = |form, keep, gap, show: &dyn Fn(&Part) -> String| {
            format!("{} = {}", aligned(&self.left, form), self.right(keep, gap, show))
        };
        let roomy = [" ", ""]
            .into_iter()
            .map(|gap| [0, 1].map(|form| line(form, all, gap, &|part| aligned(part, form)).trim_end().to_owned()));
        roomy.into_iter().find(|lines| lines.iter().all(|line| width(line) <= columns)).unwrap_or_else(|| {
            [0, 1].map(|form| {
                let with = |keep| line(form, keep, " ", &|part| part[form].clone());
                let fitting = (2..=all.min(columns / 4)).map(with).take_while(|line| width(line) <= columns).last();
                let tight = line(form, all, "", &|part| part[form].clone());
                [with(all), tight]
                    .into_iter()
                    .find(|line| width(line) <= columns)
                    .or(fitting)
                    .unwrap_or_else(|| cut(&with(1), columns))
            })
        })
    }

    /// The right side with at most `keep` terms: the first few and the last.
    fn right(&self, keep: usize, gap: &str, show: &dyn Fn(&Part) -> String) -> String {
        let mut text = show(&self.before);
        let last = self.terms.len().saturating_sub(1);
        let mut skipped = self.earlier;
        let mut first = true;
        for (index, (sign, part)) in self.terms.iter().enumerate() {
            let kept = if self.earlier { last - index < keep } else { index + 1 < keep || index == last };
            if !kept {
                skipped = true;
                continue;
            }
            let lead = |sign: char, first: bool| match (first, sign) {
                (true, '-') => "-".to_owned(),
                (true, _) => String::new(),
                (false, ',') => ", ".to_owned(),
                (false, _) => format!("{gap}{sign}{gap}"),
            };
            if std::mem::take(&mut skipped) {
                text += &(lead(if *sign == ',' { ',' } else { '+' }, std::mem::take(&mut first)) + "…");
            }
            text += &(lead(*sign, std::mem::take(&mut first)) + &show(part));
        }
        text + &show(&self.after)
    }
}
