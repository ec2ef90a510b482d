//! Long work, without the GIL and open to Ctrl-C.

use battleship_core::Rules;
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use std::{
    num::NonZero,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Whether anybody still waits for the result. Loops ask, and bounded work just runs out.
#[derive(Debug, Default)]
pub struct Interest(AtomicBool);

impl Interest {
    pub fn is_lost(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn lose(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// How long work may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// Milliseconds. A thread would cost more than it is worth.
    Short,
    Long,
}

impl Length {
    /// Of one count, move or random layout.
    pub fn under(rules: &Rules) -> Self {
        let fleet = rules.fleet();
        let is_roomy = 4 * fleet.tile_count() <= rules.size().area();
        if fleet.ships().len() <= 5 && fleet.is_straight() && rules.size().area() <= 100 && is_roomy
        {
            Self::Short
        } else {
            Self::Long
        }
    }
}

/// Does `work` without the GIL. If Ctrl-C comes meanwhile, its result is dropped.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    length: Length,
    work: impl FnOnce(&Interest) -> T + Send + 'static,
) -> PyResult<T> {
    if length == Length::Short {
        let result = py.detach(|| work(&Interest::default()));
        return py.check_signals().map(|()| result);
    }
    let interest = Arc::new(Interest::default());
    let ((done, mut result), workers) = (mpsc::channel(), interest.clone());
    thread::Builder::new().spawn(move || drop(done.send(work(&workers))))?;
    receive(py, &mut result).inspect_err(|_| interest.lose())
}

/// Waits for the next message without the GIL, or until a signal's handler raises an exception.
pub fn receive<T: Send>(py: Python<'_>, messages: &mut Receiver<T>) -> PyResult<T> {
    loop {
        let messages = &mut *messages;
        let received = py.detach(move || messages.recv_timeout(BETWEEN_LOOKS));
        py.check_signals()?;
        match received {
            Ok(message) => return Ok(message),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the work has failed"));
            }
        }
    }
}

/// Shares `jobs` out among the cores. No thread outlives the call, so a later fork is safe.
pub fn on_all_cores<J: Send>(jobs: &mut [J], interest: &Interest, work: impl Fn(&mut J) + Sync) {
    let cores = match jobs.len() {
        1 => 1,
        count => thread::available_parallelism().map_or(1, NonZero::get).min(count),
    };
    let jobs = Mutex::new(jobs.iter_mut());
    let next = || jobs.lock().ok()?.next().filter(|_| !interest.is_lost());
    let worker = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..cores {
            // If the system refuses a thread, the others do its part.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}
