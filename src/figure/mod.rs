//! What a chart or a grid holds: data, with no terminal and no words in it.

mod grid;
mod picture;

pub use self::{
    grid::{CellRole, Grid, GridCell, Strip, window},
    picture::{Picture, Sight},
};
