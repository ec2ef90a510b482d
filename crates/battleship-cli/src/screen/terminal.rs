//! Takes over the terminal, and gives it back however the program ends.

use ratatui::{
    DefaultTerminal, Terminal,
    backend::CrosstermBackend,
    crossterm::{
        cursor::Show,
        event::{DisableMouseCapture, EnableMouseCapture},
        execute,
        style::ResetColor,
        terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
    },
};
use std::{io, mem::ManuallyDrop, panic, process};

/// The terminal in full-screen mode, until this is dropped.
///
/// ratatui's own clean-up knows nothing of the mouse, and panics if it cannot print its complaint,
/// as after a hang-up. So its terminal is never dropped, and `restore` does the whole job.
pub struct FullScreen(pub ManuallyDrop<DefaultTerminal>);

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on another thread must not leave this one drawing on a restored terminal.
            process::exit(101);
        }));
        let screen = Self(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?));
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}

#[cfg(all(test, unix))]
#[path = "../../tests/binary/pty.rs"]
#[allow(dead_code, reason = "the binary's tests use the rest")]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use super::{FullScreen, pty::Pty};
    use std::{env, thread};

    /// Runs itself again in a pseudo-terminal, where it panics with the screen taken over.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal() {
        if env::var_os("PANIC_IN_FULL_SCREEN").is_some() {
            let _screen = FullScreen::enter().unwrap();
            thread::spawn(|| panic!("on purpose")).join().unwrap_err();
        }
        let args = ["a_panic_on_any_thread_restores_the_terminal", "--nocapture"];
        let variables = [("PANIC_IN_FULL_SCREEN", "1"), ("RUST_BACKTRACE", "0")];
        let mut pty = Pty::spawn(&env::current_exe().unwrap(), &args, &variables);
        assert_eq!(pty.wait_until_restored().exit_code(), 101);
        assert!(pty.text().contains("on purpose"));
    }
}
