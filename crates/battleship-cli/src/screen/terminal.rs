//! Takes over the terminal, and gives it back however the program ends.

use super::sixteen::NamedColours;
use ratatui::{
    Terminal,
    backend::CrosstermBackend,
    crossterm::{
        cursor::Show,
        event::{DisableMouseCapture, EnableMouseCapture},
        execute,
        style::ResetColor,
        terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
    },
};
use std::{
    io::{self, Stdout},
    mem::ManuallyDrop,
    panic, process,
};

/// The terminal in full-screen mode, until this is dropped.
///
/// ratatui's own clean-up knows nothing of the mouse, and panics if it cannot print its complaint,
/// as after a hang-up. So its terminal is never dropped, and `restore` does the whole job.
pub struct FullScreen(pub ManuallyDrop<Terminal<CrosstermBackend<NamedColours<Stdout>>>>);

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on another thread must not leave this one drawing on a restored terminal.
            process::exit(101);
        }));
        let backend = CrosstermBackend::new(NamedColours::new(io::stdout()));
        let mut screen = Self(ManuallyDrop::new(Terminal::new(backend)?));
        screen.take_over()?;
        Ok(screen)
    }

    /// Takes the terminal over afresh, whatever happened to it. The next drawing is a whole one.
    pub fn take_over(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        #[cfg(unix)]
        insist_on_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // `clear` would ask the terminal where its cursor is, and wait for the answer.
        let area = self.0.size()?.into();
        self.0.resize(area)
    }

    /// Gives the terminal back, stops by `stop`, and takes it again when the program goes on.
    #[cfg(unix)]
    pub fn suspend(&mut self, stop: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        restore();
        stop()?;
        self.take_over()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// crossterm sets raw mode only if it believes that it is off. Turning it off first would garble an
/// Enter that is pressed in between.
#[cfg(unix)]
fn insist_on_raw_mode() -> io::Result<()> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    let mut modes = tcgetattr(io::stdin())?;
    modes.make_raw();
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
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
