//! Pictures and text to take away.

mod charts;
mod file;
pub mod markdown;
mod svg;

pub use self::{
    charts::{growth_chart, lineup_chart, mistake_chart, overview_chart, plot_chart},
    file::save,
    svg::{Heading, sheets_svg},
};
