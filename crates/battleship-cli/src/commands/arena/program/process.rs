//! One life of a program: lines to it and from it, none of which is waited for without a limit.

use super::{
    fault::{Cause, Fault, Quote},
    log::Log,
    pipes::Pipes,
    supervisor::{Supervised, Supervisor, wait_until},
};
use serde::Serialize;
use std::{
    io,
    process::{Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

/// How often a wait looks whether the program has ended. Its own children may keep its pipes open.
const TICK: Duration = Duration::from_millis(50);
/// How long a program that is on its way out may take to end, and its last errors to arrive.
const LAST_WORDS: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub answer: Duration,
    /// What the first answer gets on top, because an interpreter takes a while to load.
    pub start: Duration,
}

pub struct Process<'a> {
    child: Supervised<'a>,
    pipes: Pipes,
    limits: TimeLimits,
    is_starting: bool,
}

impl<'a> Process<'a> {
    pub fn start(
        mut command: Command,
        limits: TimeLimits,
        supervisor: &'a Supervisor,
        log: Option<Log>,
    ) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = supervisor.spawn(&mut command)?;
        Ok(Self { pipes: Pipes::of(child.child(), log)?, child, limits, is_starting: true })
    }

    pub fn is_starting(&self) -> bool {
        self.is_starting
    }

    /// Sends `message`, and gives the line that answers it.
    pub fn ask(&mut self, message: &impl Serialize) -> Result<Vec<u8>, Cause> {
        // Taking such a line for the answer would put every later one out of step.
        if !self.is_starting
            && let Ok(output) = self.pipes.output.try_recv()
        {
            return Err(Cause::Unasked(Quote::of(&output?)));
        }
        let mut left = self.limit();
        self.send(message, &mut left)?;
        let answer = receive(&self.pipes.output, &mut left, &mut self.child);
        let answer = answer.ok_or(Cause::Late(self.limit()))??;
        self.is_starting = false;
        self.pipes.note_answer();
        // .NET starts its output with a byte-order mark.
        Ok(answer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&answer).into())
    }

    pub fn tell(&mut self, message: &impl Serialize) -> Result<(), Cause> {
        self.send(message, &mut self.limit())
    }

    fn send(&mut self, message: &impl Serialize, left: &mut Duration) -> Result<(), Cause> {
        // Our messages have only text for keys, so they always serialise.
        let mut line = serde_json::to_vec(message).unwrap_or_default();
        line.push(b'\n');
        self.pipes.write(line);
        receive(&self.pipes.written, left, &mut self.child).ok_or(Cause::NotReading(self.limit()))
    }

    fn limit(&self) -> Duration {
        let start = if self.is_starting { self.limits.start } else { Duration::ZERO };
        self.limits.answer.saturating_add(start)
    }

    /// Stops it for `cause`. If that is only the silence of a program that has ended, says so.
    pub fn fail(mut self, cause: Cause) -> Fault {
        if matches!(cause, Cause::Closed) {
            wait_until(LAST_WORDS, || self.child.status().is_some());
        }
        let cause = match (cause, self.child.status()) {
            (Cause::Closed | Cause::Late(_) | Cause::NotReading(_), Some(status)) => {
                Cause::Ended(status)
            }
            (cause, _) => cause,
        };
        self.child.stop();
        wait_until(LAST_WORDS, || self.pipes.has_all_errors());
        Fault { cause, errors: self.pipes.end_of_errors() }
    }
}

impl Drop for Process<'_> {
    /// Lets it read its last messages and end by itself, so that it can save what it has learnt.
    fn drop(&mut self) {
        self.pipes.close_input();
        wait_until(self.limit(), || self.child.status().is_some());
    }
}

/// The next message, unless the time `left` runs out or `child` has ended.
fn receive<T>(channel: &Receiver<T>, left: &mut Duration, child: &mut Supervised<'_>) -> Option<T> {
    loop {
        let began = Instant::now();
        let received = channel.recv_timeout(TICK.min(*left));
        // A longer wait means that we were suspended, which is not the program's fault.
        *left = left
            .saturating_sub(Some(began.elapsed()).filter(|&it| it < 4 * TICK).unwrap_or_default());
        match received {
            Ok(message) => return Some(message),
            Err(RecvTimeoutError::Timeout) if !left.is_zero() => {}
            Err(_) => return None,
        }
        if child.status().is_some() {
            return channel.recv_timeout(TICK).ok();
        }
    }
}
