//! What the views draw with, and what opens over them.

mod dots;
mod hands;
mod help;
mod histogram;
mod loader;
mod popup;
mod prompt;
mod rolls;
mod screen;
mod syntax;
mod theme;

pub use self::{
    dots::Dots,
    histogram::{Axes, GUTTER, draw_bar, draw_chart, overlay_glyph},
    loader::Loader,
    popup::Popup,
    prompt::{Field, Prompt},
    screen::{BORDERS, Drawn, Line, Screen, WIDE_SCREEN, padded, split_bottom, split_left, split_top, wrap},
    syntax::highlight,
    theme::{Theme, Tone},
};
