//! Text that stays text in Markdown.

use crate::text::plain::disarmed;

/// A user's text, for a cell of a table.
pub fn text(text: &str) -> String {
    escaped(&disarmed(text), |c| c.is_ascii_punctuation() && !matches!(c, '+' | '-' | ',' | '\'' | '='))
}

/// Our own lines, in which only dice can look like markup: `d6*d6*2`, `2d6ro<=2`.
pub fn dice(text: &str) -> String {
    escaped(text, |c| matches!(c, '*' | '<'))
}

fn escaped(text: &str, is_special: impl Fn(char) -> bool) -> String {
    text.chars().flat_map(|c| is_special(c).then_some('\\').into_iter().chain([c])).collect()
}

/// A table whose first `left` columns are aligned to the left. The first row is its heading.
pub fn table(rows: &[Vec<String>], left: usize) -> Vec<String> {
    let mut lines: Vec<_> = rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect();
    let rule: String = (0..rows[0].len()).map(|column| if column < left { "|---" } else { "|---:" }).collect();
    lines.insert(1, rule + "|");
    lines
}
