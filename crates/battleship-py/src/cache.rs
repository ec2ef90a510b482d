//! Results that are slow to make, and are kept for the whole process.
//!
//! A fork copies a lock but not the thread that holds it, so nothing here may make a child wait
//! for a thread of its parent.

use battleship_bots::{Counted, OddsCache, Position, Tracker, UniformLayouts};
use battleship_core::Rules;
use quick_cache::{Weighter, sync::Cache};
use std::{
    convert::Infallible,
    process,
    sync::{Arc, Mutex, OnceLock},
};

/// Makes `tracker` keep its early positions in the cache of whichever process it finds itself in.
pub fn sharing(tracker: Tracker) -> Tracker {
    tracker.sharing(Arc::new(ProcessCache))
}

/// A prepared one may take tens of megabytes, so all environments under the same rules share it.
pub fn uniform_layouts(rules: &Rules) -> UniformLayouts {
    static LAST: Mutex<Option<(Rules, UniformLayouts)>> = Mutex::new(None);
    if let Ok(last) = LAST.try_lock()
        && let Some((_, layouts)) = last.as_ref().filter(|(kept, _)| kept == rules)
    {
        return layouts.clone();
    }
    let layouts = UniformLayouts::prepared(rules);
    if let Ok(mut last) = LAST.try_lock() {
        *last = Some((rules.clone(), layouts.clone()));
    }
    layouts
}

/// In a cache, a thread that wants a position waits for the thread that is counting it. So each
/// process has a cache of its own.
struct ProcessCache;

#[derive(Clone)]
struct Bytes;

impl Weighter<Position, Counted> for Bytes {
    fn weight(&self, position: &Position, counted: &Counted) -> u64 {
        counted.bytes(position) as u64
    }
}

/// The cache of one process, which is this one or an ancestor of it.
struct Generation {
    process: u32,
    cache: Cache<Position, Counted, Bytes>,
    next: OnceLock<Box<Generation>>,
}

impl OddsCache for ProcessCache {
    fn get_or_count(&self, position: Position, count: &mut dyn FnMut() -> Counted) -> Counted {
        const TYPICAL_ENTRIES: usize = 4096;
        static FIRST: OnceLock<Box<Generation>> = OnceLock::new();
        let (process, mut slot) = (process::id(), &FIRST);
        loop {
            let generation = slot.get_or_init(|| {
                let cache = Cache::with_weighter(TYPICAL_ENTRIES, Counted::BUDGET as u64, Bytes);
                Box::new(Generation { process, cache, next: OnceLock::new() })
            });
            if generation.process == process {
                let count = || Ok::<_, Infallible>(count());
                let Ok(counted) = generation.cache.get_or_insert_with(&position, count);
                return counted;
            }
            slot = &generation.next;
        }
    }
}
