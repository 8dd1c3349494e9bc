//! Waits for something to happen, takes all that has, and draws once. Idle, it sleeps.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use anyhow::Result;
use crossterm::event::Event;

use super::{Explorer, Terminal, input, input::CannotReadKeys, system, system::Request};
use crate::tui::app::{Exit, Options};

/// A frame waits this long for the worker, so that a quick result needs no second frame.
const GRACE: Duration = Duration::from_millis(12);
/// A flood of events still gets a frame this often.
const FRAME: Duration = Duration::from_millis(30);

enum Message {
    Input(Result<Event, CannotReadKeys>),
    System(Request),
    Reply,
}

/// Runs the explorer until it ends, and returns the exit status.
pub fn run(options: Options) -> Result<u8> {
    match serve(options) {
        // A read or a write may find the terminal closed before the watch does.
        Err(_) if system::has_hung_up() => Ok(system::HUNG_UP),
        outcome => outcome,
    }
}

fn serve(options: Options) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    let (requests, waker) = (sender.clone(), sender.clone());
    system::watch(move |request| drop(requests.send(Message::System(request))))?;
    let mut explorer = Explorer::new(options, move || drop(waker.send(Message::Reply)))?;
    let mut terminal = Terminal::open()?;
    input::watch(move |event| drop(sender.send(Message::Input(event))));
    explorer.settle(GRACE);

    let (mut last_beat, mut changed) = (Instant::now(), true);
    loop {
        if changed {
            terminal.draw(&mut explorer)?;
        }
        let until_beat = explorer.beat().map(|beat| beat.saturating_sub(last_beat.elapsed()));
        let mut next = match until_beat.into_iter().chain(explorer.refresh()).min() {
            Some(timeout) => messages.recv_timeout(timeout).ok(),
            None => messages.recv().ok(),
        };
        let began = Instant::now();
        changed = next.is_none();
        while let Some(message) = next {
            match message {
                Message::Input(event) => {
                    explorer.send(event?);
                    changed = true;
                }
                Message::System(Request::End(status)) => return Ok(status),
                Message::System(Request::Stop) => system::stop(|| terminal.release())?,
                Message::System(Request::Continue) => {
                    terminal.take()?;
                    changed = true;
                }
                Message::Reply => {}
            }
            match explorer.take_exit() {
                Some(Exit::Quit) => return Ok(0),
                Some(Exit::Suspend) => system::suspend_job(|| terminal.release())?,
                None => changed |= explorer.settle(GRACE.saturating_sub(began.elapsed())),
            }
            next = if began.elapsed() < FRAME { messages.try_recv().ok() } else { None };
        }
        if explorer.beat().is_some_and(|beat| last_beat.elapsed() >= beat) {
            last_beat = Instant::now();
            explorer.tick();
            changed = true;
        }
    }
}
