//! Counts every layout, by either exact method, within a bound on its work.

use super::{
    count::Count,
    search::{self, Counts},
    sweep::{self, Bounds},
};
use crate::evidence::{Beliefs, Evidence};

/// Under a second, and enough for every position of every named set.
pub(crate) const QUICK_SWEEP: Bounds =
    Bounds { layer: 30_000, states: 1_200_000, counts: 25_000_000 };
/// A few seconds, and a few hundred megabytes.
pub(crate) const PATIENT_SWEEP: Bounds =
    Bounds { layer: 100_000, states: 4_000_000, counts: 60_000_000 };
/// About 100 ms.
pub(super) const QUICK_SEARCH: u64 = 10_000_000;
pub(crate) const PATIENT_SEARCH: u64 = 400_000_000;
/// Up to so many, the search is the quicker under any spacing.
const FEW_SHIPS: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Census {
    pub layouts: Count,
    pub beliefs: Beliefs,
}

impl From<&Counts> for Census {
    fn from(counts: &Counts) -> Self {
        Self { layouts: Count::exactly(counts.layouts.into()), beliefs: counts.beliefs() }
    }
}

/// The search counts its last ships at once, but the sweep gains most where many keep apart.
pub(super) fn suits_the_search(evidence: &Evidence) -> bool {
    !evidence.keeps_apart() || evidence.ships() <= FEW_SHIPS
}

impl Census {
    /// For a position that the quick ways have given up. `None` if these do too.
    pub fn patiently(evidence: &Evidence) -> Option<Self> {
        Self::by_sweep(evidence, PATIENT_SWEEP)
            .or_else(|| Self::by_search(evidence, PATIENT_SEARCH))
    }

    pub fn by_search(evidence: &Evidence, work: u64) -> Option<Self> {
        search::count(evidence, work).as_ref().map(Self::from)
    }

    pub fn by_sweep(evidence: &Evidence, bounds: Bounds) -> Option<Self> {
        sweep::count(evidence, bounds).map(|(layouts, beliefs)| Self { layouts, beliefs })
    }

    pub fn of_nothing(evidence: &Evidence) -> Self {
        Self { layouts: Count::exactly(0), beliefs: evidence.blank_beliefs() }
    }

    pub fn has_layouts(&self) -> bool {
        self.layouts.exact() != Some(0)
    }
}
