//! Waits for something to happen, takes all that has, and draws once. Idle, it sleeps.

use std::{
    io,
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event, MouseEventKind};

use super::{Explorer, Options, Terminal, app::Exit};

/// A frame waits this long for the worker, so that a quick result needs no second frame.
const GRACE: Duration = Duration::from_millis(12);
/// A flood of events still gets a frame this often.
const FRAME: Duration = Duration::from_millis(30);

enum Message {
    Event(Event),
    Reply,
    /// The process must end with this status.
    End(u8),
}

/// Runs the explorer until it ends, and returns the exit status.
pub fn run(options: Options) -> io::Result<u8> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    watch_for_the_end(&sender)?;
    let waker = sender.clone();
    let mut explorer = Explorer::new(options, move || drop(waker.send(Message::Reply)))?;
    let mut terminal = Terminal::open()?;
    read_events(sender);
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
                Message::Event(event) => {
                    explorer.send(event);
                    changed = true;
                }
                Message::Reply => {}
                Message::End(status) => return Ok(status),
            }
            match explorer.take_exit() {
                Some(Exit::Quit) => return Ok(0),
                Some(Exit::Suspend) => terminal.suspend()?,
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

fn read_events(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if !matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved) {
                sender.send(Message::Event(event)).ok();
            }
        }
        sender.send(Message::End(1)).ok();
    });
}

/// Ends the loop on a signal, or when the terminal closes.
#[cfg(unix)]
fn watch_for_the_end(sender: &Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let end = |sender: Sender<Message>, signal: i32| drop(sender.send(Message::End(128 + signal as u8)));
    let (mut signals, on_signal) =
        (signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?, sender.clone());
    thread::spawn(move || signals.forever().next().map(|signal| end(on_signal, signal)));

    // A closed terminal does not always bring SIGHUP, and crossterm would read from it for ever.
    let on_hangup = sender.clone();
    thread::spawn(move || {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        if rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().contains(PollFlags::HUP)
        {
            end(on_hangup, SIGHUP);
        }
    });
    Ok(())
}
