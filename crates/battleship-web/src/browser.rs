//! Opening the page in a browser.

use battleship_console as console;
use std::{
    env, io,
    process::{Command, Stdio},
    thread,
};

/// Ctrl-C goes to every process of the terminal's group, and a browser that we started would be one.
/// So a copy of this program starts it, from a group of its own.
pub fn open_apart(url: &str) {
    let url = url.to_owned();
    let launch = |url: &str| -> io::Result<()> {
        let mut launcher = Command::new(env::current_exe()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut launcher, 0);
        launcher
            .args(["--only-open", url])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .status()
            .map(drop)
    };
    thread::spawn(move || launch(&url).unwrap_or_else(|_| open(&url)));
}

pub fn open(url: &str) {
    if webbrowser::open(url).is_err() {
        console::complain(&format!("No browser could be started. Open {url} in one."));
    }
}
