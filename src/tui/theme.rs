//! Colours, from the terminal's own palette, so that they suit a light or a dark background.
//!
//! Colour is never the only signal: whatever has a tone also has a marker.

use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Inverse,
    Bar,
    Selected,
    /// Part of an answer, or a source of the current cell.
    Marked,
    Wrong,
    Key,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Under `NO_COLOR` no colour may be set at all, since crossterm would then also reset bold and reverse.
    pub colour: bool,
    pub ascii: bool,
}

impl Theme {
    pub fn style(self, tone: Tone) -> Style {
        let plain = Style::reset();
        let coloured = |colour| if self.colour { plain.fg(colour) } else { plain };
        match tone {
            Tone::Plain => plain,
            Tone::Strong => plain.bold(),
            Tone::Faint => plain.dim(),
            Tone::Inverse => plain.reversed().bold(),
            Tone::Bar => coloured(Color::Cyan),
            Tone::Selected => coloured(Color::Magenta).bold(),
            Tone::Marked => coloured(Color::Green).bold(),
            Tone::Wrong => coloured(Color::Red).bold(),
            Tone::Key => coloured(Color::Cyan).bold(),
        }
    }
}
