//! What the views draw with, and what opens over them.

mod histogram;
mod loader;
mod popup;
mod prompt;
mod screen;
mod theme;

pub use self::{
    histogram::{Axes, Heights, Histogram, OUTLINE, Overlay},
    loader::Loader,
    popup::Popup,
    prompt::{Field, Prompt},
    screen::{Drawn, Line, Screen, padded, split_bottom, split_left, split_top, wrap},
    theme::{Theme, Tone},
};
