//! Slow work, away from the threads that answer requests.

use crate::error::HttpError;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use std::{num::NonZero, sync::Arc, thread};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

/// Each kind of work has threads and a queue of its own, so that none waits behind another kind.
#[derive(Clone, Copy)]
pub enum Lane {
    /// Placing a fleet at random, which is a search on a tight board.
    Layouts,
    /// The moves of the levels that count no odds.
    QuickBots,
    HeavyBots,
    Hints,
    Reviews,
    /// The high-score file, whose lock a terminal game may hold.
    Scores,
}

struct Queue {
    places: Arc<Semaphore>,
    threads: Arc<ThreadPool>,
}

/// Its threads are few and always the same, because the allocator keeps tens of megabytes for each
/// one that has counted odds.
pub struct Pool(Vec<Queue>);

/// A place in a lane's queue.
pub struct Ticket {
    place: OwnedSemaphorePermit,
    threads: Arc<ThreadPool>,
}

impl Pool {
    pub fn new() -> Result<Self, ThreadPoolBuildError> {
        let cores = thread::available_parallelism().map_or(2, NonZero::get).clamp(2, 4);
        let queue = |(threads, places)| {
            // A panic fails its own request, by dropping the way back.
            let threads =
                ThreadPoolBuilder::new().num_threads(threads).panic_handler(drop).build()?;
            Ok(Queue { places: Arc::new(Semaphore::new(places)), threads: Arc::new(threads) })
        };
        // In the order of `Lane`. A game has at most one computer's move waiting.
        let lanes =
            [(2 * cores, 256), (cores, 1 << 20), (cores, 1 << 20), (cores, 64), (4, 32), (1, 4096)];
        lanes.into_iter().map(queue).collect::<Result<_, _>>().map(Self)
    }

    /// Refuses at once if the queue is full.
    pub fn ticket(&self, lane: Lane) -> Result<Ticket, HttpError> {
        let queue = &self.0[lane as usize];
        let place = queue.places.clone().try_acquire_owned();
        let place =
            place.map_err(|_| HttpError::too_many("The server is busy. Try again soon."))?;
        Ok(Ticket { place, threads: queue.threads.clone() })
    }
}

impl Ticket {
    /// Work that has begun keeps its thread and its place, even if nobody waits for it any more.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, HttpError> {
        let (Self { place, threads }, (done, result)) = (self, oneshot::channel());
        threads.spawn(move || {
            if !done.is_closed() {
                let outcome = work();
                drop(place);
                let _ = done.send(outcome);
            }
        });
        result.await.map_err(|_| HttpError::broken())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    #[tokio::test]
    async fn a_full_lane_refuses_and_holds_up_no_other() {
        let pool = Pool::new().unwrap();
        let (finish, finished) = mpsc::channel::<()>();
        let slow = tokio::spawn(pool.ticket(Lane::Reviews).unwrap().run(move || finished.recv()));
        assert_eq!(pool.ticket(Lane::Reviews).unwrap().run(|| 6).await.unwrap(), 6);
        let waiting = Vec::from_iter(std::iter::from_fn(|| pool.ticket(Lane::Reviews).ok()));
        assert_eq!(waiting.len(), 31);
        assert_eq!(pool.ticket(Lane::Hints).unwrap().run(|| 7).await.unwrap(), 7);
        finish.send(()).unwrap();
        slow.await.unwrap().unwrap().unwrap();
        assert!(pool.ticket(Lane::Reviews).is_ok());
    }
}
