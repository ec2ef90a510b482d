//! Sees to it that no program, and nothing that one starts, outlives the run.

#[cfg(target_os = "linux")]
mod strays;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    io,
    process::{Child, Command, ExitStatus},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};
use system::Family;

/// How long to wait for a killed process. One that we may not kill must not hang the run.
const PATIENCE: Duration = Duration::from_secs(1);

/// Empty until a program starts, so that a run of levels leaves the signals alone.
#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Option<Family>>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Option<Family>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Ends all that is left when it is dropped.
#[derive(Default)]
pub struct Supervisor(Shared);

impl Supervisor {
    pub fn spawn(&self, command: &mut Command) -> io::Result<Supervised<'_>> {
        // Held throughout, so that a signal never finds a program started but not yet listed.
        let mut family = self.0.lock();
        let family = match &mut *family {
            Some(family) => family,
            none => none.insert(Family::found(&self.0)?),
        };
        Ok(Supervised { child: family.spawn(command)?, supervisor: self, is_stopped: false })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.0.lock().iter_mut().for_each(Family::end_all);
    }
}

/// A process that is stopped, with its children, when this is dropped.
pub struct Supervised<'a> {
    child: Child,
    supervisor: &'a Supervisor,
    is_stopped: bool,
}

impl Supervised<'_> {
    pub fn child(&mut self) -> &mut Child {
        &mut self.child
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn stop(&mut self) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            self.supervisor.0.lock().iter_mut().for_each(|family| family.end(&mut self.child));
        }
    }
}

impl Drop for Supervised<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Waits until `is_done`, but no longer than `limit`.
pub fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() && began.elapsed() < limit {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Kills `child` alone.
fn kill(child: &mut Child) {
    let _ = child.kill();
    wait_until(PATIENCE, || !matches!(child.try_wait(), Ok(None)));
}
