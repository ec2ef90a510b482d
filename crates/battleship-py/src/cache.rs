//! Results that are slow to make, and are kept for the whole process.
//!
//! A fork copies a lock but not the thread that holds it, so nothing here may make a child wait
//! for a thread of its parent.

use battleship_bots::{SharedCache, Tracker, UniformLayouts};
use battleship_core::Rules;
use std::sync::Mutex;

/// Makes `tracker` keep its early positions in the cache of whichever process it finds itself in.
pub fn sharing(tracker: Tracker) -> Tracker {
    tracker.sharing(SharedCache::get())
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
