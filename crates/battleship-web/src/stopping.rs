//! What tells the server to stop.

use std::{io, time::Duration};

/// Ends at Ctrl-C, at SIGTERM, or `after` so long. The signals are caught from this call on.
pub fn requested(after: Option<Duration>) -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_break()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            () = tokio::time::sleep(after.unwrap_or(Duration::MAX)) => {}
        }
    })
}
