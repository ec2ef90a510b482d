//! Long work, without the GIL and open to Ctrl-C.

use battleship_core::Rules;
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use std::{
    num::NonZero,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Whether anybody still waits for the result. Loops ask, and bounded work just runs out.
#[derive(Clone, Default)]
pub struct Interest(Arc<AtomicBool>);

impl Interest {
    pub fn is_lost(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How long work may take.
#[derive(Clone, Copy, PartialEq)]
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
        if fleet.ships().len() <= 5 && rules.size().area() <= 100 && is_roomy {
            Self::Short
        } else {
            Self::Long
        }
    }
}

pub fn run<T: Send + 'static>(
    py: Python<'_>,
    length: Length,
    work: impl FnOnce(&Interest) -> T + Send + 'static,
) -> PyResult<T> {
    let interest = Interest::default();
    if length == Length::Short {
        return Ok(py.detach(|| work(&interest)));
    }
    let ((done, result), workers) = (mpsc::channel(), interest.clone());
    thread::Builder::new().spawn(move || drop(done.send(work(&workers))))?;
    py.detach(move || {
        loop {
            match result.recv_timeout(BETWEEN_LOOKS) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the work has failed"));
                }
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                    .inspect_err(|_| interest.0.store(true, Ordering::Relaxed))?,
            }
        }
    })
}

/// As [`run`], for work that changes `state`. After Ctrl-C that is as it was.
pub fn change<S: Clone + Send + 'static, T: Send + 'static>(
    py: Python<'_>,
    length: Length,
    state: &mut S,
    work: impl FnOnce(&mut S, &Interest) -> T + Send + 'static,
) -> PyResult<T> {
    if length == Length::Short {
        return Ok(py.detach(|| work(state, &Interest::default())));
    }
    let mut copy = state.clone();
    let (result, changed) = run(py, length, move |interest| (work(&mut copy, interest), copy))?;
    *state = changed;
    Ok(result)
}

/// Lets a `worker` on each core take from `jobs`. No thread outlives the call, so a fork is safe.
pub fn on_all_cores<J, T: Send>(
    jobs: impl Iterator<Item = J> + Send,
    interest: &Interest,
    worker: impl Fn(&mut dyn Iterator<Item = J>) -> T + Sync,
) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(jobs.size_hint().0);
    let jobs = Mutex::new(jobs);
    let work = || {
        worker(&mut std::iter::from_fn(|| jobs.lock().ok()?.next().filter(|_| !interest.is_lost())))
    };
    thread::scope(|scope| {
        let others = Vec::from_iter(
            (1..cores).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)),
        );
        [work()].into_iter().chain(others.into_iter().flat_map(|other| other.join())).collect()
    })
}
