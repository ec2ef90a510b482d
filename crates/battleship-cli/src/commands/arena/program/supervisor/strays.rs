//! Finds the processes that left their program's group, as daemons do. Linux can make them our
//! children once their parents have gone.

use super::{PATIENCE, wait_until};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};
use std::fs;

pub struct Strays {
    /// Children from before the first program, such as the `tee` of `2> >(tee log)`.
    spared: Vec<Pid>,
}

impl Strays {
    pub fn adopt() -> Self {
        // Where this is refused, the process groups still hold all but daemons.
        let _ = set_child_subreaper(Some(getpid()));
        Self { spared: children() }
    }

    /// Lets go of those that have ended, which would stay as zombies. The `programs` are not theirs.
    pub fn reap(&self, programs: &[Pid]) {
        for stray in children()
            .into_iter()
            .filter(|child| !programs.contains(child) && !self.spared.contains(child))
        {
            let _ = waitpid(Some(stray), WaitOptions::NOHANG);
        }
    }

    /// Each round hands us the children of those that it kills.
    pub fn end(&self) {
        wait_until(PATIENCE, || {
            let mut strays = children();
            strays.retain(|child| !self.spared.contains(child));
            for &stray in &strays {
                let _ = kill_process(stray, Signal::KILL);
                let _ = waitpid(Some(stray), WaitOptions::NOHANG);
            }
            strays.is_empty()
        });
    }
}

fn children() -> Vec<Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all = entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
    all.filter(|&process| parent(process) == Some(getpid())).collect()
}

fn parent(process: Pid) -> Option<Pid> {
    let stat = fs::read(format!("/proc/{}/stat", process.as_raw_pid())).ok()?;
    // The line is `id (name) state parent ...`, and a name may hold anything.
    let stat = String::from_utf8_lossy(&stat);
    Pid::from_raw(stat.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()?)
}
