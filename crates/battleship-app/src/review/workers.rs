//! Does the tasks of a review: on every core with the `std` feature, and otherwise one by one.

use alloc::vec::Vec;
use battleship_bots::Tracker;
use core::ops::ControlFlow;

/// Takes a task's results as they come, and says whether the task should go on.
pub(super) type Sink<'a, R> = &'a mut dyn FnMut(R) -> ControlFlow<()>;

/// Does tasks until none is left. `hire` makes a worker, and `take` gets each result.
#[cfg(not(feature = "std"))]
pub(super) fn run<T, R, W: FnMut(T, Sink<'_, R>) -> ControlFlow<()>>(
    tasks: Vec<T>,
    hire: impl Fn(Tracker) -> W,
    take: Sink<'_, R>,
) -> ControlFlow<()> {
    let mut work = hire(Tracker::new());
    tasks.into_iter().try_for_each(|task| work(task, take))
}

/// Does tasks until none is left. `hire` makes a worker for each thread, and `take` gets each
/// result, in no fixed order.
#[cfg(feature = "std")]
pub(super) fn run<T: Send, R: Send, W: FnMut(T, Sink<'_, R>) -> ControlFlow<()> + Send>(
    tasks: Vec<T>,
    hire: impl Fn(Tracker) -> W,
    take: Sink<'_, R>,
) -> ControlFlow<()> {
    use battleship_bots::SharedCache;
    use std::{sync::Mutex, sync::mpsc, thread};

    let threads = thread::available_parallelism().map_or(1, usize::from).min(tasks.len());
    let waiting = Mutex::new(tasks.into_iter());
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in std::vec![sender; threads] {
            // The tasks meet the same early positions. With a cache each, two threads take as long as one.
            let mut work = hire(Tracker::new().sharing(SharedCache::get()));
            let mut send = move |result| match sender.send(result) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            };
            scope.spawn(move || core::iter::from_fn(next).try_for_each(|it| work(it, &mut send)));
        }
        results.into_iter().try_for_each(take)
    })
}
