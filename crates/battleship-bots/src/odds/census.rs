//! Counts every layout, by whichever method is likely to be quickest.

use super::{
    count::Count,
    search,
    sweep::{Bounds, Sweep},
    witness,
};
use crate::evidence::{Beliefs, Evidence};

/// How much counting may cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub sweep: Bounds,
    /// The work of a search, where the sweep is out of reach.
    pub search: u64,
}

impl Effort {
    /// Under a second, and enough for every position of every named set.
    pub const MOVE: Self = Self {
        sweep: Bounds { layer: 30_000, states: 1_200_000, counts: 20_000_000 },
        search: QUICK_SEARCH,
    };
    /// A few seconds, and a few hundred megabytes.
    pub const PATIENT: Self = Self {
        sweep: Bounds { layer: 100_000, states: 4_000_000, counts: 40_000_000 },
        search: 400_000_000,
    };
}

/// About 100 ms.
const QUICK_SEARCH: u64 = 10_000_000;
/// Up to so many, the search is the quicker under any spacing.
const FEW_SHIPS: usize = 5;

#[derive(Debug)]
pub(crate) struct Census {
    pub layouts: Count,
    pub beliefs: Beliefs,
}

impl Census {
    /// `None` if that would take more than `effort`.
    pub fn take(evidence: &Evidence, effort: Effort) -> Option<Self> {
        if witness::is_plainly_impossible(evidence) {
            return Some(Self::of_nothing(evidence));
        }
        // The search counts its last ships at once, but the sweep gains most where many keep apart.
        let sweeps_first = evidence.keeps_apart() && evidence.ships() > FEW_SHIPS;
        let tried = if sweeps_first { 0 } else { QUICK_SEARCH };
        let search = |work: u64| Self::by_search(evidence, work);
        (Some(tried).filter(|&work| work > 0).and_then(search))
            .or_else(|| Self::by_sweep(evidence, effort.sweep))
            .or_else(|| Some(effort.search).filter(|&work| work > tried).and_then(search))
    }

    pub fn by_search(evidence: &Evidence, work: u64) -> Option<Self> {
        let (layouts, beliefs) = search::count(evidence, work)?;
        Some(Self { layouts: Count::exactly(layouts.into()), beliefs })
    }

    pub fn by_sweep(evidence: &Evidence, bounds: Bounds) -> Option<Self> {
        let sweep = Sweep::new(evidence, bounds)?;
        Some(Self { layouts: sweep.layouts(evidence), beliefs: sweep.beliefs(evidence) })
    }

    pub fn of_nothing(evidence: &Evidence) -> Self {
        Self { layouts: Count::exactly(0), beliefs: evidence.blank_beliefs() }
    }

    pub fn has_layouts(&self) -> bool {
        self.layouts.exact() != Some(0)
    }
}
