//! The counts of early positions, which are slow to make and come up in game after game.

use super::places::Exact;
use crate::evidence::Evidence;
use alloc::{sync::Arc, vec::Vec};
use battleship_core::{Shape, Size, Spacing};
use hashbrown::HashMap;

/// The memory that a cache may spend, in bytes.
const BUDGET: usize = 32 << 20;

/// The count of a position, or `None` if counting it takes too long.
pub(super) type Entry = Option<Arc<Exact>>;

/// All that a count depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(Size, Spacing, Vec<u16>, Vec<Shape>);

impl Key {
    pub fn of(evidence: &Evidence) -> Self {
        let mut facts = Vec::from_iter(evidence.marks.iter().map(|&mark| mark as u16));
        let mut shapes = Vec::new();
        for group in &evidence.groups {
            let is_named = group.first_named.is_some();
            facts.extend([group.ships.len() as u16, is_named.into()]);
            // No start has either of these numbers, which begin a shape and end a group.
            for alike in group.places.chunk_by(|one, other| one.order().0 == other.order().0) {
                shapes.push(alike[0].placement.shape());
                facts.extend([u16::MAX].into_iter().chain(alike.iter().map(|place| place.start)));
            }
            facts.push(u16::MAX - 1);
        }
        Self(evidence.size, evidence.spacing, facts, shapes)
    }

    /// About the bytes that it takes with its entry.
    fn bytes(&self) -> usize {
        const OVERHEAD: usize = 512;
        OVERHEAD + self.2.len() * (size_of::<u16>() + size_of::<u64>())
    }
}

#[derive(Clone)]
pub(super) enum Cache {
    Own { entries: HashMap<Key, Entry>, bytes: usize },
    Shared(SharedCache),
}

impl Default for Cache {
    fn default() -> Self {
        Self::Own { entries: HashMap::new(), bytes: 0 }
    }
}

impl Cache {
    pub fn get_or_count(&mut self, key: Key, count: &mut dyn FnMut() -> Entry) -> Entry {
        let (entries, bytes) = match self {
            Self::Shared(shared) => return shared.0(key, count),
            Self::Own { entries, bytes } => (entries, bytes),
        };
        if *bytes > BUDGET {
            (*entries, *bytes) = Default::default();
        }
        let key_bytes = key.bytes();
        let count = || {
            *bytes += key_bytes;
            count()
        };
        entries.entry(key).or_insert_with(count).clone()
    }
}

/// A cache of at most 32 MB that all the [`Tracker`](crate::Tracker)s of a process can share.
/// Threads that want the same position wait for the first, so it is counted once.
///
/// It needs a lock, so only the `std` feature can make one, with `SharedCache::get()`.
#[derive(Clone, Copy, Debug)]
pub struct SharedCache(fn(Key, &mut dyn FnMut() -> Entry) -> Entry);

#[cfg(feature = "std")]
impl SharedCache {
    /// The cache of this process.
    ///
    /// ```
    /// use battleship_bots::{SharedCache, Tracker};
    /// use battleship_core::{Player, Rules, View};
    ///
    /// let opening = View::opening(&Rules::classic(), Player::First);
    /// let odds = || Tracker::new().sharing(SharedCache::get()).odds(&opening);
    /// std::thread::scope(|scope| assert_eq!(scope.spawn(odds).join().unwrap(), odds()));
    /// ```
    pub fn get() -> Self {
        Self(of_the_process::get_or_count)
    }
}

#[cfg(feature = "std")]
mod of_the_process {
    extern crate std;

    use super::{BUDGET, Entry, Key};
    use quick_cache::{Weighter, sync::Cache};
    use std::{boxed::Box, convert::Infallible, process, sync::OnceLock};

    #[derive(Clone)]
    struct Bytes;

    impl Weighter<Key, Entry> for Bytes {
        fn weight(&self, key: &Key, _: &Entry) -> u64 {
            key.bytes() as u64
        }
    }

    /// The cache of this process, or of one that it was forked from. A fork copies a lock but not the
    /// thread that holds it, so a child that used its parent's cache could wait for ever.
    struct Generation {
        process: u32,
        cache: Cache<Key, Entry, Bytes>,
        next: OnceLock<Box<Generation>>,
    }

    pub fn get_or_count(key: Key, count: &mut dyn FnMut() -> Entry) -> Entry {
        const TYPICAL_ENTRIES: usize = 4096;
        static FIRST: OnceLock<Box<Generation>> = OnceLock::new();
        let (process, mut slot) = (process::id(), &FIRST);
        loop {
            let generation = slot.get_or_init(|| {
                let cache = Cache::with_weighter(TYPICAL_ENTRIES, BUDGET as u64, Bytes);
                Box::new(Generation { process, cache, next: OnceLock::new() })
            });
            if generation.process == process {
                let Ok(entry) =
                    generation.cache.get_or_insert_with(&key, || Ok::<_, Infallible>(count()));
                return entry;
            }
            slot = &generation.next;
        }
    }
}
