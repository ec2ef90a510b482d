//! A program's three streams. Each has a thread, because only a channel can be waited on with a
//! time limit on every system. Nobody joins them: they end when the program's ends are closed.

use super::{fault::Cause, log::Log};
use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::Child,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender, SyncSender},
    },
    thread::{self, JoinHandle},
};

/// The most that either output may have for one answer.
const MOST_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: usize = 4096;

/// A line of standard output, or why there will be no more.
pub type Output = Result<Vec<u8>, Cause>;

pub struct Pipes {
    input: Option<Sender<Vec<u8>>>,
    /// Has a message for each line that has gone into the pipe.
    pub written: Receiver<()>,
    pub output: Receiver<Output>,
    errors: Errors,
    error_reader: JoinHandle<()>,
}

impl Pipes {
    /// Takes the streams of `child`, which must all be piped.
    pub fn of(child: &mut Child, log: Option<Log>) -> io::Result<Self> {
        let streams = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(stdin), Some(stdout), Some(stderr)) = streams else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let ((input, lines), (done, written)) = (mpsc::channel(), mpsc::channel());
        // Bounded, so that a flood blocks the program instead of filling the memory.
        let (sender, output) = mpsc::sync_channel(1);
        let errors = Errors::default();
        let (kept, alarm) = (errors.clone(), sender.clone());
        thread::Builder::new().spawn(move || write_input(stdin, &lines, &done))?;
        thread::Builder::new().spawn(move || read_output(stdout, &sender))?;
        let error_reader = thread::Builder::new()
            .spawn(move || read_errors(stderr, &kept, log.as_ref(), &alarm))?;
        Ok(Self { input: Some(input), written, output, errors, error_reader })
    }

    pub fn write(&self, line: Vec<u8>) {
        // Without a writer nothing is ever `written`, which the caller notices.
        let _ = self.input.as_ref().map(|input| input.send(line));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Renews what the program may write to its standard error.
    pub fn note_answer(&self) {
        self.errors.lock().since_answer = 0;
    }

    pub fn has_all_errors(&self) -> bool {
        self.error_reader.is_finished()
    }

    pub fn end_of_errors(&self) -> Vec<u8> {
        self.errors.lock().end.clone()
    }
}

#[derive(Clone, Default)]
struct Errors(Arc<Mutex<ErrorsSoFar>>);

#[derive(Default)]
struct ErrorsSoFar {
    end: Vec<u8>,
    since_answer: usize,
}

impl Errors {
    fn lock(&self) -> MutexGuard<'_, ErrorsSoFar> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn write_input(mut stdin: impl Write, lines: &Receiver<Vec<u8>>, done: &Sender<()>) {
    for line in lines {
        // A program that has gone is noticed at its output, after all that it did write.
        let _ = stdin.write_all(&line);
        let _ = done.send(());
    }
}

fn read_output(stdout: impl Read, sender: &SyncSender<Output>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let output = match stdout.by_ref().take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line)
        {
            Ok(0) | Err(_) => Err(Cause::Closed),
            Ok(1..=MOST_BYTES) => Ok(line),
            Ok(_) => Err(Cause::OutputFlood),
        };
        let is_last = output.is_err();
        if sender.send(output).is_err() || is_last {
            return;
        }
    }
}

fn read_errors(
    mut stderr: impl Read,
    errors: &Errors,
    log: Option<&Log>,
    alarm: &SyncSender<Output>,
) {
    let mut chunk = [0; KEPT_ERROR_BYTES];
    while let Ok(length @ 1..) = stderr.read(&mut chunk) {
        log.inspect(|log| log.add(&chunk[..length]));
        let mut so_far = errors.lock();
        so_far.end.extend(&chunk[..length]);
        let excess = so_far.end.len().saturating_sub(KEPT_ERROR_BYTES);
        so_far.end.drain(..excess);
        so_far.since_answer += length;
        if so_far.since_answer > MOST_BYTES {
            drop(so_far);
            let _ = alarm.send(Err(Cause::ErrorFlood));
            return;
        }
    }
}
