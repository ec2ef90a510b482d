//! Counts every layout, by either exact method, within a bound on its work.

use super::{
    count::Count,
    search,
    sweep::{self, Bounds},
};
use crate::evidence::{Beliefs, Evidence};
use alloc::vec::Vec;

/// Under a second, and enough for every position of every named set.
pub(crate) const QUICK_SWEEP: Bounds =
    Bounds { layer: 30_000, states: 1_200_000, parts: 20_000_000 };
/// A few seconds, and a few hundred megabytes. It picks a sampler's method, so seeds depend on it.
pub(crate) const PATIENT_SWEEP: Bounds =
    Bounds { layer: 100_000, states: 4_000_000, parts: 40_000_000 };
/// About 100 ms.
const QUICK_SEARCH: u64 = 10_000_000;
pub(crate) const PATIENT_SEARCH: u64 = 400_000_000;
/// Up to so many, the search is the quicker under any spacing.
const FEW_SHIPS: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Census {
    pub layouts: Count,
    pub beliefs: Beliefs,
}

/// The number of layouts, and of those with a ship on each place of each group.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    pub layouts: u64,
    pub on_places: Vec<Vec<u64>>,
}

/// What an exact method comes to.
#[derive(Clone, Debug)]
pub(super) enum Outcome {
    /// Whole numbers, from which the next position's can be had.
    Whole(Counts),
    /// There are too many layouts for that.
    Shares(Census),
}

impl Outcome {
    /// By whichever method is likely to be quickest. `None` if that would take over a second.
    pub fn quickly(evidence: &Evidence) -> Option<Self> {
        let search = || search::count(evidence, QUICK_SEARCH).map(Self::Whole);
        let sweep = || sweep::count(evidence, QUICK_SWEEP);
        if suits_the_search(evidence) { search().or_else(sweep) } else { sweep().or_else(search) }
    }

    pub fn census(&self) -> Census {
        match self {
            Self::Whole(Counts { layouts, on_places }) => {
                let share = |&on_place: &u64| on_place as f64 / (*layouts).max(1) as f64;
                let beliefs = on_places.iter().map(|counts| counts.iter().map(share).collect());
                Census { layouts: Count::exactly((*layouts).into()), beliefs: beliefs.collect() }
            }
            Self::Shares(census) => census.clone(),
        }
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
        search::count(evidence, work).map(|counts| Outcome::Whole(counts).census())
    }

    pub fn by_sweep(evidence: &Evidence, bounds: Bounds) -> Option<Self> {
        sweep::count(evidence, bounds).as_ref().map(Outcome::census)
    }

    pub fn of_nothing(evidence: &Evidence) -> Self {
        Self { layouts: Count::exactly(0), beliefs: evidence.blank_beliefs() }
    }

    pub fn has_layouts(&self) -> bool {
        self.layouts.exact() != Some(0)
    }
}
