//! A recurrence, in symbols and with the numbers put in.

use super::plain::{cut, pad_left, width};

/// The least that a term takes, with its sign.
const TERM_COLUMNS: usize = 4;

/// Something in symbols, and the same in numbers.
#[derive(Clone, Debug, Default)]
pub struct Part {
    pub symbols: String,
    pub numbers: String,
}

#[derive(Clone, Copy)]
enum Form {
    Symbols,
    Numbers,
}

impl Part {
    pub fn new(symbols: String, numbers: String) -> Self {
        Self { symbols, numbers }
    }

    /// The same in both forms.
    pub fn same(text: &str) -> Self {
        Self::new(text.to_owned(), text.to_owned())
    }

    fn text(&self, form: Form) -> &str {
        match form {
            Form::Symbols => &self.symbols,
            Form::Numbers => &self.numbers,
        }
    }

    /// As wide as its other form.
    fn aligned(&self, form: Form) -> String {
        pad_left(self.text(form), width(&self.symbols).max(width(&self.numbers)))
    }
}

/// What leads a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
    /// The terms are a function's arguments.
    Comma,
}

/// `left = before term + term … after`.
#[derive(Clone, Debug, Default)]
pub struct Equation {
    pub left: Part,
    pub before: Part,
    pub terms: Vec<(Sign, Part)>,
    /// Whether there were terms before these.
    pub earlier: bool,
    pub after: Part,
}

/// One way to set an equation's line.
#[derive(Clone, Copy)]
struct Setting {
    form: Form,
    /// Each part stands over or under its other form.
    aligned: bool,
    /// On each side of a sign.
    gap: &'static str,
    most_terms: usize,
}

impl Setting {
    fn full(form: Form) -> Self {
        Self { form, aligned: false, gap: " ", most_terms: usize::MAX }
    }

    fn part(self, part: &Part) -> String {
        if self.aligned { part.aligned(self.form) } else { part.text(self.form).to_owned() }
    }

    fn sign(self, sign: Sign, is_first: bool) -> String {
        let gap = self.gap;
        match (sign, is_first) {
            (Sign::Minus, true) => "-".to_owned(),
            (Sign::Plus | Sign::Comma, true) => String::new(),
            (Sign::Plus, false) => format!("{gap}+{gap}"),
            (Sign::Minus, false) => format!("{gap}-{gap}"),
            (Sign::Comma, false) => ", ".to_owned(),
        }
    }
}

impl Equation {
    /// Both forms and the result on one line, with every term.
    pub fn one_line(&self) -> String {
        let symbols = self.right(Setting::full(Form::Symbols));
        let numbers = self.right(Setting::full(Form::Numbers));
        let Part { symbols: name, numbers: result } = &self.left;
        if numbers == *result {
            format!("{name} = {symbols} = {numbers}")
        } else {
            format!("{name} = {symbols} = {numbers} = {result}")
        }
    }

    /// The symbols over the numbers, lined up if there is room, and otherwise each as full as fits.
    pub fn lines(&self, columns: usize) -> [String; 2] {
        const FORMS: [Form; 2] = [Form::Symbols, Form::Numbers];
        let lines = FORMS.map(|form| self.line(Setting { aligned: true, ..Setting::full(form) }).trim_end().to_owned());
        if lines.iter().all(|line| width(line) <= columns) {
            return lines;
        }
        FORMS.map(|form| self.fullest_line(form, columns))
    }

    fn fullest_line(&self, form: Form, columns: usize) -> String {
        let fits = |line: &String| width(line) <= columns;
        let with_gap = |gap| self.line(Setting { gap, ..Setting::full(form) });
        let with_terms = |most_terms| self.line(Setting { most_terms, ..Setting::full(form) });
        // Symbols follow a pattern, and can spare some terms. Numbers would rather close up.
        let gaps: &[_] = if matches!(form, Form::Numbers) { &[" ", ""] } else { &[" "] };
        if let Some(whole) = gaps.iter().copied().map(with_gap).find(fits) {
            return whole;
        }
        let shortened = (2..=self.terms.len().min(columns / TERM_COLUMNS)).map(with_terms);
        shortened.take_while(fits).last().unwrap_or_else(|| cut(&with_terms(1), columns))
    }

    fn line(&self, setting: Setting) -> String {
        format!("{} = {}", self.left.aligned(setting.form), self.right(setting))
    }

    /// The right side, with the first few terms and the last.
    fn right(&self, setting: Setting) -> String {
        let mut terms = String::new();
        let mut has_skipped = self.earlier;
        for (index, &(sign, ref part)) in self.terms.iter().enumerate() {
            let after = self.terms.len() - 1 - index;
            let is_kept =
                if self.earlier { after < setting.most_terms } else { index + 1 < setting.most_terms || after == 0 };
            if is_kept && has_skipped {
                terms += &setting.sign(if sign == Sign::Comma { sign } else { Sign::Plus }, terms.is_empty());
                terms += "…";
            }
            if is_kept {
                terms += &setting.sign(sign, terms.is_empty());
                terms += &setting.part(part);
            }
            has_skipped = !is_kept;
        }
        setting.part(&self.before) + &terms + &setting.part(&self.after)
    }
}
