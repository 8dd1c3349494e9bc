//! The `dicedp` command.

fn main() -> std::process::ExitCode {
    dicedp::app::main()
}
