//! The explorer.
//!
//! A key becomes an [`action::Action`], an action updates the [`app::App`], and a draw reads it.
//! No view computes anything long: it says which [`job::Job`] it wants, and the worker replies.

mod action;
mod app;
mod chrome;
mod compare;
mod estimate;
mod event_loop;
mod explore;
mod explorer;
mod histogram;
mod input;
mod job;
mod keymap;
mod loader;
mod mistakes;
mod popup;
mod prompt;
mod screen;
mod session;
mod steps;
mod system;
mod terminal;
mod theme;
mod tour;
mod worker;

pub use self::{
    action::View, app::Options, event_loop::run, explorer::Explorer, input::CannotReadKeys, terminal::Terminal,
    tour::STOPS,
};
