//! The counts of early positions, which are slow to make and come up in game after game.

use super::census::Outcome;
use crate::evidence::Evidence;
use alloc::{sync::Arc, vec::Vec};
use battleship_core::{Size, Spacing};

/// Keeps counts for the [`Tracker`](crate::Tracker)s of many games and threads. A lock is beyond this
/// crate, so that is the implementer's: `battleship-store` has a `SharedCache`.
pub trait OddsCache: Send + Sync {
    /// What is kept for `position`, or else the result of `count`. Any entry may be dropped at any
    /// time. Callers with the same position should wait for the first.
    fn get_or_count(&self, position: Position, count: &mut dyn FnMut() -> Counted) -> Counted;
}

/// The key of an [`OddsCache`]. Mirror images and rotations of a position share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Size, Spacing, Vec<u16>);

impl Position {
    pub(super) fn of(evidence: &Evidence) -> Self {
        let mut facts = Vec::from_iter(evidence.marks.iter().map(|&mark| mark as u16));
        for group in &evidence.groups {
            let is_named = group.first_named.is_some();
            facts.extend([
                group.ships.len() as u16,
                group.length.into(),
                is_named.into(),
                group.places.len() as u16,
            ]);
            facts.extend(group.places.iter().map(|place| place.order()));
        }
        Self(evidence.size, evidence.spacing, facts)
    }
}

/// The value of an [`OddsCache`]. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Counted(pub(super) Option<Arc<Outcome>>);

impl Counted {
    /// The memory that a cache may spend, in bytes.
    pub const BUDGET: usize = 32 << 20;

    /// About the bytes that it takes with its `position`.
    pub fn bytes(&self, position: &Position) -> usize {
        const OVERHEAD: usize = 512;
        OVERHEAD + position.2.len() * (size_of::<u16>() + size_of::<u64>())
    }
}
