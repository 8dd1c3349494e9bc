//! Takes over the terminal, and gives it back as it was, however the program ends.

use std::{
    io::{self, BufWriter, Stdout},
    panic, process,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    terminal::{
        BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};
use ratatui::backend::CrosstermBackend;

use super::Explorer;

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub struct Terminal(ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl Terminal {
    /// From now on a panic on any thread restores the terminal, prints its message and ends the process.
    ///
    /// # Errors
    /// If there is no terminal to take.
    pub fn open() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Holding the lock keeps another thread from drawing over the message.
            let _stdout = io::stdout().lock();
            restore();
            report(panic);
            process::exit(101);
        }));
        let terminal =
            Self(ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?);
        take()?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, explorer: &mut Explorer) -> io::Result<()> {
        // A terminal that knows these shows the frame whole, however it arrives.
        queue!(self.0.backend_mut(), BeginSynchronizedUpdate)?;
        self.0.draw(|frame| {
            if let Some(cursor) = explorer.draw(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        })?;
        execute!(self.0.backend_mut(), EndSynchronizedUpdate)
    }

    /// Raw mode swallows Ctrl-Z, so the process stops itself, and goes on from here after `fg`.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            // The whole group, as the terminal would: a parent such as `cargo run` stops too.
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            take()?;
        }
        // The screen is blank again, so everything must be drawn afresh.
        let size = self.0.size()?;
        self.0.resize(size.into())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Otherwise ratatui tries on its own drop, and reports a failure where no one can read it.
        self.0.show_cursor().ok();
        restore();
    }
}

fn take() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Old Windows consoles lack this, and then a paste arrives as keys.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    Ok(())
}

fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), EndSynchronizedUpdate, DisableMouseCapture, LeaveAlternateScreen, Show).ok();
    disable_raw_mode().ok();
}
