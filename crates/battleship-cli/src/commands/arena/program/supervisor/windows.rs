//! This process joins a job, which its descendants inherit. Windows ends the job's members when
//! its last handle closes, which is when this process ends, in whatever way.

use super::{Shared, kill};
use std::{
    io,
    process::{Child, Command},
};
use win32job::{ExtendedLimitInfo, Job};

pub struct Family;

impl Family {
    pub(super) fn found(_: &Shared) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        // Closing the handle any earlier would end this process too.
        std::mem::forget(job);
        Ok(Self)
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn end(&mut self, child: &mut Child) {
        kill(child);
    }

    pub fn end_all(&mut self) {}
}
