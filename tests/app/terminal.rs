//! The real binary in a pseudo-terminal.

use std::{
    env,
    io::{Read, Write},
    process::Command,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{Event, KeyCode};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{
    monkey,
    support::{BINARY, HANG},
};

struct Session {
    master: Box<dyn MasterPty>,
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    /// The screen, and all the bytes that made it.
    output: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    settings: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn program(path: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(path);
    command.args(arguments);
    command.env("LANGUAGE", "en");
    command.env("TERM", "xterm");
    command.env_remove("NO_COLOR");
    command
}

#[track_caller]
fn wait_until(mut done: impl FnMut() -> bool, context: impl Fn() -> String) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < HANG / 4, "{}", context());
        thread::sleep(Duration::from_millis(5));
    }
}

impl Session {
    fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let output =
            Arc::new(Mutex::new((vt100::Parser::new(200.try_into().unwrap(), 400.try_into().unwrap(), 0), Vec::new())));
        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), output.clone());
        thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(len @ 1..) = reader.read(&mut bytes) {
                let mut output = shared.lock().unwrap();
                output.0.process(&bytes[..len]);
                output.1.extend(&bytes[..len]);
            }
        });
        Self { input: pair.master.take_writer().unwrap(), master: pair.master, child, output, settings }
    }

    fn explorer() -> Self {
        let session = Self::start(program(BINARY, &[]));
        session.wait_for("P(sum = 10)");
        assert!(!session.is_restored());
        session
    }

    fn send(&mut self, text: &str) {
        self.input.write_all(text.as_bytes()).unwrap();
    }

    fn screen(&self) -> String {
        self.output.lock().unwrap().0.screen().contents()
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        wait_until(|| self.screen().contains(text), || format!("no {text:?} in\n{}", self.screen()));
    }

    fn has_its_screen_back(&self) -> bool {
        let output = self.output.lock().unwrap();
        let screen = output.0.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    /// Mode, screen, cursor and mouse.
    fn is_restored(&self) -> bool {
        self.has_its_screen_back()
            && !self.output.lock().unwrap().0.screen().bracketed_paste()
            && format!("{:?}", self.master.get_termios()) == self.settings
    }

    #[track_caller]
    fn ends_restored_with(mut self, status: u32) {
        wait_until(|| self.child.try_wait().unwrap().is_some(), || "it does not end".to_owned());
        assert_eq!(self.child.wait().unwrap().exit_code(), status, "{}", self.screen());
        wait_until(|| self.is_restored(), || "the terminal is not restored".to_owned());
    }
}

#[test]
fn quitting_restores_the_terminal() {
    for quit in ["q", "\x03", "d\x03"] {
        let mut session = Session::explorer();
        session.send("+");
        session.wait_for("146/1296");
        session.send(quit);
        session.ends_restored_with(0);
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    let session = Session::explorer();
    Command::new("sh").args(["-c", &format!("kill -TERM {}", session.child.process_id().unwrap())]).status().unwrap();
    session.ends_restored_with(143);
}

/// The test runs itself in a terminal, to panic there on a second thread.
#[test]
fn a_panic_restores_the_terminal() {
    if env::var_os("DICEDP_TEST_PANIC").is_some() {
        let _terminal = dicedp::app::Terminal::open().unwrap();
        thread::spawn(|| panic!("on purpose")).join().ok();
        thread::sleep(HANG);
    }
    let mut command =
        program(env::current_exe().unwrap().to_str().unwrap(), &["a_panic_restores_the_terminal", "--nocapture"]);
    command.env("DICEDP_TEST_PANIC", "1");
    let session = Session::start(command);
    session.wait_for("on purpose");
    session.ends_restored_with(101);
}

#[test]
fn control_z_suspends_and_fg_redraws() {
    let mut session = Session::start(program("bash", &["--norc", "--noprofile", "--noediting", "+o", "history", "-i"]));
    session.send(&format!("'{BINARY}'\n"));
    session.wait_for("P(sum = 10)");
    session.send("\x1a");
    session.wait_for("Stopped");
    assert!(session.is_restored());
    session.send("fg\n");
    session.wait_for("P(sum = 10)");
    session.send("q");
    wait_until(|| session.has_its_screen_back(), || session.screen());
    session.send("exit\n");
    session.ends_restored_with(0);
}

#[test]
fn the_process_ends_when_its_terminal_closes() {
    // A shell that ignores SIGHUP stands between, so that no signal tells the explorer.
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = pair.slave.spawn_command(program("sh", &["-c", r#"trap '' HUP; "$0"; exit 7"#, BINARY])).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 1000]).unwrap();
    drop(pair);
    wait_until(|| child.try_wait().unwrap().is_some(), || "it does not end".to_owned());
    assert_eq!(child.wait().unwrap().exit_code(), 7);
}

#[test]
fn no_color_keeps_markers_and_emphasis() {
    let mut command = program(BINARY, &[]);
    command.env("NO_COLOR", "1");
    let mut session = Session::start(command);
    session.wait_for("> 10");
    {
        let output = session.output.lock().unwrap();
        let mut cells = (0..24)
            .flat_map(|row| (0..80).map(move |column| (row, column)))
            .filter_map(|(row, column)| output.0.screen().cell(row, column));
        assert!(cells.clone().all(|cell| cell.fgcolor() == vt100::Color::Default));
        assert!(cells.any(|cell| cell.contents() == ">" && cell.bold()));
    }
    session.send("q");
    session.ends_restored_with(0);
}

#[test]
fn a_long_command_shows_progress() {
    let mut session = Session::start(program(BINARY, &["table", "12d6", "--algorithm", "enumerate"]));
    session.wait_for("computing [");
    session.child.kill().unwrap();
}

#[test]
fn compare_prints_a_quick_row_while_a_slow_one_runs() {
    let arguments = ["compare", "12d6", "--algorithm", "enumerate", "--algorithm", "series"];
    let mut session = Session::start(program(BINARY, &arguments));
    session.wait_for("exact");
    session.wait_for("computing [");
    assert!(!session.screen().contains("enumerate"), "{}", session.screen());
    session.child.kill().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_explorer_never_wakes() {
    let mut session = Session::explorer();
    let tasks = format!("/proc/{}/task", session.child.process_id().unwrap());
    let switches = || {
        let statuses = std::fs::read_dir(&tasks)
            .unwrap()
            .map(|task| std::fs::read_to_string(task.unwrap().path().join("status")).unwrap());
        statuses
            .flat_map(|status| {
                status
                    .lines()
                    .filter(|line| line.contains("ctxt_switches") || line.contains("(running)"))
                    .map(str::to_owned)
                    .collect::<Vec<_>>()
            })
            .collect::<Vec<_>>()
    };
    let sleeps_through = || {
        let before = switches();
        thread::sleep(Duration::from_millis(600));
        before == switches() && !before.concat().contains("running")
    };
    wait_until(sleeps_through, || "it keeps waking".to_owned());
    session.send("q");
    session.ends_restored_with(0);
}

#[test]
fn random_input_leaves_the_real_terminal_restored() {
    for seed in 0..4 {
        let mut session = Session::explorer();
        for event in (0..5).flat_map(|part| monkey::sequence(5 * seed + part)) {
            match event {
                Event::Resize(columns, rows) => session.master.resize(size(columns, rows)).unwrap(),
                Event::Paste(text) => session.send(&format!("\x1b[200~{text}\x1b[201~")),
                Event::Mouse(mouse) => session.send(&format!("\x1b[<0;{};{}M", mouse.column + 1, mouse.row + 1)),
                Event::Key(key) => session.send(&match key.code {
                    KeyCode::Char(c) => c.to_string(),
                    KeyCode::Enter => "\r".to_owned(),
                    KeyCode::Esc => "\x1b[27u".to_owned(),
                    KeyCode::Down => "\x1b[B".to_owned(),
                    KeyCode::End => "\x1b[F".to_owned(),
                    _ => "\x1b[C".to_owned(),
                }),
                _ => {}
            }
            thread::sleep(Duration::from_millis(2));
        }
        session.send("\x03");
        session.ends_restored_with(0);
    }
}
