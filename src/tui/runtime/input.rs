//! Reads keys, clicks and pastes, on a thread of its own.

use std::{fmt, io, thread, time::Duration};

use crossterm::event::{self, Event, MouseEventKind};

/// A read also fails in the moment that the process spends in the background, on its way to a stop or to its end.
const RETRIES: usize = 10;
const PAUSE: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub struct CannotReadKeys(pub io::Error);

impl fmt::Display for CannotReadKeys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for CannotReadKeys {}

/// Hands over each event, and at last the failure that ends them.
pub fn watch(deliver: impl Fn(Result<Event, CannotReadKeys>) + Send + 'static) {
    thread::spawn(move || {
        loop {
            match read() {
                // A Windows console reports moves, wanted or not.
                Ok(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved => {}
                Ok(event) => deliver(Ok(event)),
                Err(error) => return deliver(Err(CannotReadKeys(error))),
            }
        }
    });
}

fn read() -> io::Result<Event> {
    for _ in 0..RETRIES {
        if let Ok(event) = event::read() {
            return Ok(event);
        }
        thread::sleep(PAUSE);
    }
    event::read()
}
