//! What tells the server to stop.

use std::{io, time::Duration};

/// Ends at Ctrl-C, at SIGTERM, when the terminal is closed, or `after` so long. The signals are caught
/// from this call on.
pub fn requested(after: Option<Duration>) -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate, mut hangup) = {
        use tokio::signal::unix::{SignalKind, signal};
        let hangup = if ignores_hangups() { None } else { Some(signal(SignalKind::hangup())?) };
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?, hangup)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate, mut hangup) = {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
        (ctrl_c()?, ctrl_break()?, Some(ctrl_close()?))
    };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
            () = tokio::time::sleep(after.unwrap_or(Duration::MAX)) => {}
        }
    })
}

/// Whether the server was started with `nohup`, which a handler would undo. Safe code cannot ask the
/// system, but a child inherits the setting, and outlives its own SIGHUP only then.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}
