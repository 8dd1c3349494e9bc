//! A guided tour, and its TOML file. Users keep such files, so every later release must read version 1 as this does.

mod blunder;
mod content;
mod fields;
mod read;
mod slide;
mod slips;
mod stepping;

pub use self::{
    blunder::{Blunder, Misread, Wanted},
    read::{BUILT_IN, MOST_BYTES, VERSION},
    slide::{Content, Mistake, Overlays, Pane, Slide, Staging, Stepping, Tour, Wording},
};
