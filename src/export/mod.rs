//! Pictures and text to take away.

mod charts;
mod file;
pub mod html;
pub mod markdown;
mod markup;
mod page;
mod photo;
mod svg;
mod worksheet;

pub use self::{
    charts::{growth_chart, lineup_chart, mistake_chart, overview_chart, plot_chart},
    file::save,
    photo::{Glyph, Ink, Photo},
    svg::{Heading, sheets_svg},
    worksheet::worksheet_page,
};
