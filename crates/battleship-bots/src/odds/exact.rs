//! Counts every layout, by either exact method, within a bound on its work.

use super::{
    places::{Exact, PlaceOdds},
    search,
    sweep::{self, Bounds},
};
use crate::{bit_set::BitSet, evidence::Evidence};

/// Under a second, and enough for every position of every named set but the Brazilian.
pub(crate) const QUICK_SWEEP: Bounds =
    Bounds { layer: 30_000, states: 1_200_000, parts: 20_000_000 };
/// On a larger board most sweeps fail, and a bot should not wait long to find that out.
const QUICK_SWEEP_OF_A_LARGE_BOARD: Bounds =
    Bounds { layer: 15_000, states: 400_000, parts: 6_000_000 };
/// A few seconds, and a few hundred megabytes. It picks a sampler's method, so seeds depend on it.
pub(crate) const PATIENT_SWEEP: Bounds =
    Bounds { layer: 100_000, states: 4_000_000, parts: 40_000_000 };
/// About 100 ms.
const QUICK_SEARCH: u64 = 10_000_000;
pub(crate) const PATIENT_SEARCH: u64 = 400_000_000;
/// Up to so many, the search is the quicker under any spacing.
const FEW_SHIPS: usize = 5;

/// By whichever method is likely to be quickest. `None` if that would take over a second.
pub(crate) fn quickly(evidence: &Evidence) -> Option<Exact> {
    let search = || search::count(evidence, QUICK_SEARCH).map(Exact::Whole);
    let is_large = evidence.size.area() > BitSet::CAPACITY;
    let sweep = || {
        sweep::count(evidence, if is_large { QUICK_SWEEP_OF_A_LARGE_BOARD } else { QUICK_SWEEP })
    };
    if suits_the_search(evidence) { search().or_else(sweep) } else { sweep().or_else(search) }
}

/// The search counts its last ships at once, but the sweep gains most where many keep apart.
pub(super) fn suits_the_search(evidence: &Evidence) -> bool {
    evidence.groups.iter().all(|group| group.is_straight)
        && (!evidence.keeps_apart() || evidence.ships() <= FEW_SHIPS)
}

/// For a position that the quick ways have given up. `None` if these do too.
pub(super) fn patiently(evidence: &Evidence) -> Option<PlaceOdds> {
    let (search, sweep) =
        (|| by_search(evidence, PATIENT_SEARCH), || by_sweep(evidence, PATIENT_SWEEP));
    if suits_the_search(evidence) { search().or_else(sweep) } else { sweep().or_else(search) }
}

pub(crate) fn by_search(evidence: &Evidence, work: u64) -> Option<PlaceOdds> {
    search::count(evidence, work).map(|counts| Exact::Whole(counts).odds())
}

pub(super) fn by_sweep(evidence: &Evidence, bounds: Bounds) -> Option<PlaceOdds> {
    sweep::count(evidence, bounds).as_ref().map(Exact::odds)
}
