//! What a chart or a grid holds: data, with no terminal and no words in it.
//!
//! A [`Plot`] says what is to be shown. Given room for so many bars it becomes a [`Histogram`], which only needs
//! painting.

mod atlas;
mod bins;
mod grid;
mod growth;
mod histogram;
mod mistake;
mod mode;
mod overview;
mod picture;
mod scale;
mod sheet;

pub use self::{
    atlas::Atlas,
    grid::{CellRole, Grid, GridCell, Strip, window},
    growth::{Growth, Point, Series, Trend},
    histogram::{Histogram, Overlay, OverlayKind, Plot, Role},
    mistake::plot_mistake,
    mode::Mode,
    overview::{Overview, lineup},
    picture::{Picture, Sight},
    scale::Scale,
    sheet::{Filling, Sheet, SheetCell, SheetRow},
};
