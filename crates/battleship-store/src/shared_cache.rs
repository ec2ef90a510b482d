//! The lock that the bots' cache of odds needs between threads.

use battleship_bots::{Counted, OddsCache, Position};
use quick_cache::{Weighter, sync::Cache};
use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
};

/// The one [`OddsCache`] of this process, in memory, within [`Counted::BUDGET`]. Threads that want
/// the same position wait for the first, so it is counted once.
///
/// ```
/// use battleship_bots::Tracker;
/// use battleship_core::{Player, Rules, View};
/// use battleship_store::SharedCache;
///
/// let opening = View::opening(&Rules::classic(), Player::First);
/// let odds = || Tracker::new().sharing(SharedCache::get()).odds(&opening);
/// std::thread::scope(|scope| assert_eq!(scope.spawn(odds).join().unwrap(), odds()));
/// ```
#[derive(Debug)]
pub struct SharedCache(Cache<Position, Counted, Bytes>);

impl SharedCache {
    /// The same one at each call.
    pub fn get() -> Arc<dyn OddsCache> {
        const TYPICAL_BYTES: usize = 8 << 10;
        static CACHE: LazyLock<Arc<SharedCache>> = LazyLock::new(|| {
            Arc::new(SharedCache(Cache::with_weighter(
                Counted::BUDGET / TYPICAL_BYTES,
                Counted::BUDGET as u64,
                Bytes,
            )))
        });
        CACHE.clone()
    }
}

impl OddsCache for SharedCache {
    fn get_or_count(&self, position: Position, count: &mut dyn FnMut() -> Counted) -> Counted {
        let Ok(counted) = self.0.get_or_insert_with(&position, || Ok::<_, Infallible>(count()));
        counted
    }
}

#[derive(Clone, Copy, Debug)]
struct Bytes;

impl Weighter<Position, Counted> for Bytes {
    fn weight(&self, position: &Position, counted: &Counted) -> u64 {
        counted.bytes(position) as u64
    }
}
