//! One sort for the whole crate. Each use of the library's brings 10 KB of its own to a download.

use alloc::vec::Vec;

/// Lowest `key` first. Equals keep their order.
pub(crate) fn sort_by<T: Copy>(items: &mut [T], key: impl Fn(&T) -> f64) {
    let (order, unsorted) = (order(items.iter().map(key).zip(0..).collect()), items.to_vec());
    items.iter_mut().zip(order).for_each(|(item, (_, from))| *item = unsorted[from]);
}

#[inline(never)]
fn order(mut keys: Vec<(f64, usize)>) -> Vec<(f64, usize)> {
    keys.sort_by(|one, other| one.0.total_cmp(&other.0));
    keys
}
