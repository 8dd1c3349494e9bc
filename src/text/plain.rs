//! Text as a terminal needs it: harmless, measured in columns, and ASCII on request.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn width(text: &str) -> usize {
    text.width()
}

/// A user's character, unless it could steer the terminal or hide itself.
pub fn harmless(c: char) -> char {
    match c.width() {
        _ if c.is_whitespace() && c != '　' => ' ',
        None | Some(0) => '\u{FFFD}',
        Some(_) => c,
    }
}

/// A user's text, harmless and short enough to quote.
pub fn quote(text: &str) -> String {
    cut(&text.chars().take(100).map(harmless).collect::<String>(), 60)
}

/// At most `columns` wide, with an ellipsis if something had to go.
pub fn cut(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).chain((columns > 0).then_some('…')).collect()
}

pub fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

pub fn pad_right(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Rows in columns at least `least` wide, of which the first `left` are aligned to the left.
pub fn align<const N: usize>(rows: &[[String; N]], least: [usize; N], left: usize, gap: usize) -> Vec<String> {
    let widths: [_; N] =
        std::array::from_fn(|column| rows.iter().map(|row| width(&row[column])).fold(least[column], usize::max));
    let cell = |(column, text): (usize, &String)| {
        if column < left { pad_right(text, widths[column]) } else { pad_left(text, widths[column]) }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join(&" ".repeat(gap))).collect()
}

/// The text around some of its characters, and a line of carets to print under it.
pub fn point_at(text: &str, at: Range<usize>) -> (String, String) {
    let from = at.start.saturating_sub(30);
    let part = |range: Range<usize>| text.chars().skip(range.start).take(range.len()).map(harmless).collect::<String>();
    let before = format!("{}{}", if from > 0 { "…" } else { "" }, part(from..at.start));
    let carets = width(&part(at.clone())).clamp(1, 40);
    (
        format!("{before}{}", cut(&part(at.start..at.start + 50), 40)),
        format!("{}{}", " ".repeat(width(&before)), "^".repeat(carets)),
    )
}

/// The ASCII stand-in, one column wide, for a character that the program draws with.
pub fn ascii(c: char) -> char {
    match c {
        '█' | '▉' | '▊' | '▋' | '▌' | '▇' | '▆' | '■' => '#',
        '▅' | '▄' | '▃' | '░' => ':',
        '▂' | '▁' => '_',
        '·' | '▍' | '▎' | '▏' => '.',
        '─' => '-',
        '━' => '=',
        '│' | '┤' | '├' => '|',
        '┌' | '┐' | '└' | '┘' | '╭' | '╮' | '╰' | '╯' => '+',
        '▲' | '↑' => '^',
        '↓' => 'v',
        '←' => '<',
        '→' => '>',
        '×' | '•' => '*',
        '○' => 'o',
        '◆' => '@',
        '✓' => '+',
        '✗' => 'x',
        '…' | '≈' | '±' => '~',
        '\u{FFFD}' => '?',
        _ => c,
    }
}
