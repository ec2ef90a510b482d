//! Each program leads a process group, which its children inherit and one signal ends.

#[cfg(target_os = "linux")]
use super::strays::Strays;
use super::{PATIENCE, Shared, kill, wait_until};
use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid};
use signal_hook::{
    consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM},
    iterator::Signals,
    low_level::emulate_default_handler,
};
use std::{
    fs, io,
    os::unix::process::CommandExt,
    process::{Child, Command},
    thread,
};

pub struct Family {
    groups: Vec<Pid>,
    #[cfg(target_os = "linux")]
    strays: Strays,
}

impl Family {
    /// The terminal's signals do not reach other groups, so from now on those end the family.
    pub(super) fn found(shared: &Shared) -> io::Result<Self> {
        let hangup = (!ignores_hangups()).then_some(SIGHUP);
        let mut signals =
            Signals::new([SIGCHLD, SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup))?;
        let shared = shared.clone();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                // Held to the end, so that no thread reports a crash or starts a program again.
                let mut family = shared.lock();
                if signal == SIGCHLD {
                    #[cfg(target_os = "linux")]
                    family.iter().for_each(|family| family.strays.reap(&family.groups));
                    continue;
                }
                family.iter_mut().for_each(Self::end_all);
                let _ = emulate_default_handler(signal);
            }
        })?;
        Ok(Self {
            groups: Vec::new(),
            #[cfg(target_os = "linux")]
            strays: Strays::adopt(),
        })
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        let child = command.process_group(0).spawn()?;
        self.groups.push(Pid::from_child(&child));
        Ok(child)
    }

    pub fn end(&mut self, child: &mut Child) {
        let group = Pid::from_child(child);
        self.groups.retain(|&it| it != group);
        let _ = kill_process_group(group, Signal::KILL);
        kill(child);
        reap(group);
    }

    pub fn end_all(&mut self) {
        for group in self.groups.drain(..) {
            let _ = kill_process_group(group, Signal::KILL);
            reap(group);
        }
        #[cfg(target_os = "linux")]
        self.strays.end();
    }
}

/// Waits for those members of a killed group that are our own children.
fn reap(group: Pid) {
    wait_until(PATIENCE, || {
        loop {
            match waitpgid(group, WaitOptions::NOHANG) {
                Ok(Some(_)) => {}
                result => break result.is_err(),
            }
        }
    });
}

/// As under `nohup`, which a handler would undo. Only Linux tells this to safe code.
fn ignores_hangups() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|it| u64::from_str_radix(it.trim(), 16).ok())
        .is_some_and(|mask| mask & (1 << (SIGHUP - 1)) != 0)
}
